//! The search for an order in which a stage's pieces can be played.
//!
//! The set of placed pieces decides both the board and which pieces are left, whatever order they
//! came in. So a set that led nowhere need never be tried again, and each stage can be searched
//! without a thought for the next.

use std::collections::HashSet;

use minofall_engine::{Move, Spin};

use super::move_finder::MoveFinder;
use super::opener_stage::{OpenerStage, PieceSet, StageBoard};
use super::upcoming::UpcomingPieces;

/// A depth-first search for an order in which to place one stage's pieces.
pub struct OrderSearch<'a, 'rules> {
    stage: &'a OpenerStage,
    finder: &'a mut MoveFinder<'rules>,
    dead_ends: HashSet<PieceSet>,
    ever_placed: PieceSet,
}

impl<'a, 'rules> OrderSearch<'a, 'rules> {
    pub fn new(stage: &'a OpenerStage, finder: &'a mut MoveFinder<'rules>) -> Self {
        Self { stage, finder, dead_ends: HashSet::new(), ever_placed: PieceSet::default() }
    }

    /// The pieces that were placed in any order tried so far.
    pub fn ever_placed(&self) -> PieceSet {
        self.ever_placed
    }

    /// Whether the rest can follow `placed`. With no `upcoming`, they may come in any order.
    pub fn can_finish(&mut self, placed: PieceSet, upcoming: Option<&UpcomingPieces>) -> bool {
        self.finish(placed, upcoming).is_some()
    }

    /// The pieces that are left once the whole stage is built, if it can be.
    pub fn upcoming_after(&mut self, upcoming: &UpcomingPieces) -> Option<UpcomingPieces> {
        let order = self.finish(PieceSet::default(), Some(upcoming))?;
        let mut letters = order.into_iter().rev().map(|index| self.stage.pieces[index].letter);
        letters.try_fold(upcoming.clone(), |upcoming, letter| upcoming.after(letter))
    }

    /// The move that places one piece next, if the rest can still follow it.
    pub fn good_move(
        &mut self,
        index: usize,
        placed: PieceSet,
        upcoming: &UpcomingPieces,
    ) -> Option<Move> {
        let rest = upcoming.after(self.stage.pieces[index].letter)?;
        let way =
            self.way(index, placed, &self.stage.stage_board(placed, self.finder.rules.size()))?;
        self.can_finish(placed.with(index), Some(&rest)).then_some(way)
    }

    /// An order for the rest, last piece first.
    fn finish(
        &mut self,
        placed: PieceSet,
        upcoming: Option<&UpcomingPieces>,
    ) -> Option<Vec<usize>> {
        let stage = self.stage;
        if placed == stage.all() {
            return Some(Vec::new());
        }
        if self.finder.is_spent() || self.dead_ends.contains(&placed) {
            return None;
        }
        let stage_board = stage.stage_board(placed, self.finder.rules.size());
        let order = stage.pieces_outside(placed).find_map(|(index, piece)| {
            let rest = match upcoming {
                Some(upcoming) => Some(upcoming.after(piece.letter)?),
                None => None,
            };
            self.way(index, placed, &stage_board)?;
            self.ever_placed = self.ever_placed.with(index);
            let mut order = self.finish(placed.with(index), rest.as_ref())?;
            order.push(index);
            Some(order)
        });
        if order.is_none() {
            self.dead_ends.insert(placed);
        }
        order
    }

    /// The plainest move that puts a piece in its place and achieves what it must.
    fn way(&mut self, index: usize, placed: PieceSet, stage_board: &StageBoard) -> Option<Move> {
        let piece = &self.stage.pieces[index];
        let lines = || self.stage.lines_cleared_by(index, placed, stage_board.board.size());
        if piece.spin.is_some_and(|wanted| lines() < wanted.lines) {
            return None;
        }
        let ways = self.finder.ways_to(piece, stage_board).into_iter();
        ways.filter(|way| piece.accepts(way.spin)).min_by_key(|way| way.spin != Spin::None)
    }
}
