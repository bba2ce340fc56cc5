//! Where a piece can lock, within a limit on how often that is asked.

use minofall_engine::{Board, Cell, Move, PieceKind, Playfield, Reach, Ruleset};
use minofall_search::{Boards, Generator, MoveList, Stack};

use super::opener_stage::{Piece, StageBoard};

/// The path finder's effort for one board, where the generator's is 1.
const PATH_FINDER_EFFORT: u32 = 4;

/// Finds moves until its effort is used up. Every opener search goes through one, so no file can
/// make a search take long.
pub struct MoveFinder<'a> {
    pub rules: &'a Ruleset,
    /// It gives the path finder's moves much sooner, but only under the usual rules.
    generator: Option<Generator>,
    list: MoveList,
    effort_left: u32,
}

impl<'a> MoveFinder<'a> {
    pub fn new(rules: &'a Ruleset, effort: u32) -> Self {
        let generator = Generator::new(rules);
        Self { rules, generator, list: MoveList::default(), effort_left: effort }
    }

    pub fn refill(&mut self, effort: u32) {
        self.effort_left = effort;
    }

    pub fn spend(&mut self, effort: u32) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }

    /// Whether its effort is used up, after which it finds no moves.
    pub fn is_spent(&self) -> bool {
        self.effort_left == 0
    }

    /// The moves that put `piece` in its place, one for each spin that it can score there.
    pub fn ways_to(&mut self, piece: &Piece, stage_board: &StageBoard) -> Vec<Move> {
        let rules = self.rules;
        let cells = stage_board.cells_of(piece);
        let rests = cells.iter().any(|&cell| stage_board.board.is_solid(cell + Cell::DOWN));
        let mut moves = match rules.kind(piece.letter) {
            Ok(kind) if rests => self.moves(kind, &stage_board.board),
            _ => Vec::new(),
        };
        moves.retain(|way| {
            let shape = rules.shape(way.piece);
            cells.iter().all(|&cell| shape.contains(cell)) && shape.cells().count() == cells.len()
        });
        moves
    }

    /// Every way in which a new piece can lock.
    pub fn moves(&mut self, kind: PieceKind, board: &Board) -> Vec<Move> {
        if self.is_spent() {
            return Vec::new();
        }
        self.spend(if self.generator.is_some() { 1 } else { PATH_FINDER_EFFORT });
        if let Some(generator) = &self.generator {
            generator.list(kind, &Boards::from_iter([Stack::of(board)]), &mut self.list);
            return self.list.iter(generator).map(|(_, way)| way).collect();
        }
        Playfield { rules: self.rules, board }.moves_of(kind, Reach::Anywhere)
    }
}
