//! An opener being built in one game.

use std::cell::LazyCell;
use std::sync::Arc;

use minofall_engine::{Board, Cell, Game, KeyPlanner, Lock, Move, PieceKind, Ruleset, Spin};
use minofall_solver::Solver;

use super::ending::{MOST_ADDED, perfect_clear, with_spares};
use super::move_finder::MoveFinder;
use super::opener_stage::{COLUMNS, OpenerStage, PieceSet, StageBoard};
use super::order::OrderSearch;
use super::upcoming::UpcomingPieces;
use super::{Opener, Variant};

/// The limit on searching one side of an opener, or on one question about a build. A stage of one
/// bag takes a few dozen.
const EFFORT: u32 = 4_000;

/// One variant that a game's pieces can finish, and how far the player has come with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    rules: Arc<Ruleset>,
    stages: Vec<OpenerStage>,
    is_mirrored: bool,
    current: usize,
    /// The pieces of the current stage that are placed. It is all of them only when the last stage
    /// is done.
    placed: PieceSet,
    upcoming: UpcomingPieces,
}

/// A piece that is still to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub kind: PieceKind,
    /// Its cells on the board as it now stands. Rows that must clear first may lie between them.
    pub cells: [Cell; 4],
    /// The spin that it must score.
    pub spin: Spin,
}

/// What a lock did to a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    OnCourse,
    Done,
    /// It was none of the targets.
    Astray,
    /// It filled the right cells without the spin.
    NoSpin,
    /// It was a target, but in an order that cannot be finished.
    Stuck,
}

impl Build {
    /// The ways to build `opener` to its end from `game`'s empty board: at most one plain, and
    /// then at most one mirrored. It looks at pieces beyond the previews.
    pub fn of(opener: &Opener, game: &Game) -> Vec<Self> {
        let rules = game.rules();
        if !game.board().is_empty() || rules.size().columns() != COLUMNS {
            return Vec::new();
        }
        let length = |variant: &Variant| variant.iter().map(|stage| stage.pieces.len()).sum();
        let longest: usize = opener.variants.iter().map(length).max().unwrap_or(0);
        let upcoming = UpcomingPieces::of(game, longest + MOST_ADDED + 1);
        let mut finder = MoveFinder::new(rules, EFFORT);
        let solver = LazyCell::new(|| Solver::new(rules).ok());

        let builds = [false, true].into_iter().filter_map(|is_mirrored| {
            finder.refill(EFFORT);
            let stages = opener.variants.iter().find_map(|variant| {
                let side = |stage: &OpenerStage| {
                    if is_mirrored { stage.mirrored() } else { stage.clone() }
                };
                let mut stages: Vec<OpenerStage> =
                    variant.iter().map(|stage| side(stage)).collect();
                let rest = play_through(&mut stages, &upcoming, &mut finder)?;
                let last = stages.last()?;
                let is_cleared = || last.stage_board(last.all(), rules.size()).board.is_empty();
                if opener.ends_in_perfect_clear && !is_cleared() {
                    stages.push(perfect_clear(last, &rest, solver.as_ref()?, &mut finder)?);
                }
                Some(stages)
            })?;
            let rules = rules.clone();
            let upcoming = upcoming.clone();
            Some(Self {
                rules,
                stages,
                is_mirrored,
                current: 0,
                placed: PieceSet::default(),
                upcoming,
            })
        });
        builds.collect()
    }

    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// The current stage, counted from 1, and how many there are.
    pub fn stage(&self) -> (usize, usize) {
        (self.current + 1, self.stages.len())
    }

    /// The pieces that this stage still needs. There are none once the build is done.
    pub fn targets(&self) -> Vec<Target> {
        let stage_board = self.stage_board();
        let targets = self.current_stage().pieces_outside(self.placed).filter_map(|(_, piece)| {
            Some(Target {
                kind: self.rules.kind(piece.letter).ok()?,
                cells: stage_board.cells_of(piece),
                spin: piece.spin.map_or(Spin::None, |wanted| wanted.spin),
            })
        });
        targets.collect()
    }

    /// A move after which the build can still be finished, with the piece in play if that has one
    /// and otherwise by way of hold. None if a hold or a drop has put them all out of reach.
    pub fn next_move(&self, game: &Game) -> Option<Move> {
        let stage = self.current_stage();
        let in_play = game.piece().map(|piece| self.rules.letter(piece.kind));
        let mut pieces: Vec<_> = stage.pieces_outside(self.placed).collect();
        pieces.sort_by_key(|(_, piece)| Some(piece.letter) != in_play);

        let mut finder = MoveFinder::new(&self.rules, EFFORT);
        pieces.into_iter().find_map(|(index, _)| {
            finder.refill(EFFORT);
            let way = OrderSearch::new(stage, &mut finder).good_move(
                index,
                self.placed,
                &self.upcoming,
            )?;
            KeyPlanner::INSTANT.plan(game, way).map(|_| way)
        })
    }

    /// Judges a lock, given the game just after it. The build moves on only if the lock was good.
    pub fn follow(&mut self, lock: &Lock, game: &Game) -> Step {
        let (stage, stage_board) = (self.current_stage(), self.stage_board());
        let letter = self.rules.letter(lock.piece.kind);
        let Some((index, piece)) = stage.pieces_outside(self.placed).find(|(_, piece)| {
            piece.letter == letter
                && stage_board.cells_of(piece).into_iter().all(|cell| lock.shape.contains(cell))
        }) else {
            return Step::Astray;
        };
        // A T that comes too early for its rows is a fault of order, with or without a spin.
        if piece.spin.is_some_and(|wanted| lock.clear.lines < wanted.lines) {
            return Step::Stuck;
        }
        if !piece.accepts(lock.clear.spin) {
            return Step::NoSpin;
        }

        let placed = self.placed.with(index);
        let is_as_planned =
            same_cells(game.board(), &stage.stage_board(placed, self.rules.size()).board);
        let mut finder = MoveFinder::new(&self.rules, EFFORT);
        let can_finish = |upcoming: &UpcomingPieces| {
            OrderSearch::new(stage, &mut finder).can_finish(placed, Some(upcoming))
        };
        match self.upcoming.after(letter).filter(can_finish) {
            Some(upcoming) if is_as_planned => self.advance(placed, upcoming),
            _ => Step::Stuck,
        }
    }

    fn advance(&mut self, placed: PieceSet, upcoming: UpcomingPieces) -> Step {
        self.placed = placed;
        self.upcoming = upcoming;
        if placed == self.current_stage().all() {
            if self.current + 1 == self.stages.len() {
                return Step::Done;
            }
            self.current += 1;
            self.placed = PieceSet::default();
        }
        Step::OnCourse
    }

    fn current_stage(&self) -> &OpenerStage {
        &self.stages[self.current]
    }

    fn stage_board(&self) -> StageBoard {
        self.current_stage().stage_board(self.placed, self.rules.size())
    }
}

/// The pieces that are left after building every stage, if that can be done. The last of several
/// may gain spares; an earlier one may not, since the next is drawn without them.
fn play_through(
    stages: &mut [OpenerStage],
    upcoming: &UpcomingPieces,
    finder: &mut MoveFinder<'_>,
) -> Option<UpcomingPieces> {
    let (last, earlier) = stages.split_last_mut()?;
    let build = |upcoming: UpcomingPieces, stage: &OpenerStage| {
        OrderSearch::new(stage, finder).upcoming_after(&upcoming)
    };
    let upcoming = earlier.iter().try_fold(upcoming.clone(), build)?;
    let rest = OrderSearch::new(last, finder).upcoming_after(&upcoming);
    if rest.is_some() || earlier.is_empty() {
        return rest;
    }
    *last = with_spares(last, &upcoming, finder)?;
    OrderSearch::new(last, finder).upcoming_after(&upcoming)
}

fn same_cells(one: &Board, other: &Board) -> bool {
    (0..one.stack_height().max(other.stack_height())).all(|y| one.row(y) == other.row(y))
}
