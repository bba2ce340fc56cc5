//! The move generator. `tables` restates the rules, `batch` lays boards out across a vector,
//! `flood` and `turns` find all that a piece can reach, and `finder` makes that into moves.
//! `single` does the same for one board, whose columns `map` lays out across a vector instead.
//! `race` is the flood under fast gravity.

mod batch;
mod boards;
mod finder;
mod flood;
mod list;
mod map;
mod race;
mod single;
mod spins;
mod tables;
mod turns;

use fearless_simd::{Level, dispatch};
use minofall_engine::rules::Promotion;
use minofall_engine::{PieceKind, Ruleset};

pub(crate) use self::batch::{Batch, Rows, Vector, lanes};
pub use self::boards::Boards;
pub(crate) use self::boards::{Height, Pile};
pub(crate) use self::finder::{Finder, Slot};
pub use self::list::MoveList;
pub(crate) use self::list::PackedMove;
pub(crate) use self::race::{Gravity, Race};
pub(crate) use self::tables::PieceTable;
use crate::stack::COLUMNS;
use crate::vectors::Vectors;

/// Finds every way in which a piece can lock, starting from where it appears, with no gravity.
#[derive(Clone, Debug)]
pub struct Generator {
    pieces: Vec<PieceTable>,
    ceiling: i32,
    spawn_drops: bool,
    promotion_sticks: bool,
    pub(crate) level: Level,
}

impl Generator {
    /// Returns `None` unless the rules have ten columns, 16 to 26 rows and the usual tetrominoes,
    /// turned by SRS or SRS+.
    pub fn new(rules: &Ruleset) -> Option<Self> {
        let sheet = rules.sheet();
        let pieces: Vec<_> =
            rules.kinds().map(|kind| PieceTable::new(rules, kind)).collect::<Option<_>>()?;
        // Pieces must appear above all that a 16-bit column holds, and within a 32-bit one.
        let suits = sheet.board.columns() == COLUMNS as i32
            && pieces.iter().all(|piece| (16..=26).contains(&piece.spawn.y))
            && !sheet.spawn.may_overlap;
        suits.then(|| Self {
            pieces,
            ceiling: sheet.board.ceiling(),
            spawn_drops: sheet.spawn.drop,
            promotion_sticks: sheet.spins.promotion == Promotion::AnyTurn,
            level: Level::new(),
        })
    }

    /// Uses these vector instructions. Returns `None` if this processor lacks them.
    pub fn with_vectors(self, vectors: Vectors) -> Option<Self> {
        Some(Self { level: vectors.level()?, ..self })
    }

    /// Replaces `list` with the moves of `kind` on each board. Moves that fill the same cells
    /// with the same spin come once.
    pub fn list(&self, kind: PieceKind, boards: &Boards, list: &mut MoveList) {
        list.reset(kind);
        if let Some(stack) = boards.single().filter(|stack| stack.height() <= single::TALLEST) {
            let (piece, moves) = (self.piece(kind), &mut list.single);
            return dispatch!(self.level, simd => single::list(simd, self, piece, &stack, moves));
        }
        let Boards { low, high, towering } = boards;
        dispatch!(self.level, simd => {
            list.low.fill(simd, self, kind, (low, 0));
            list.high.fill(simd, self, kind, (high, low.len()));
            list.towering.fill(simd, self, kind, (towering, low.len() + high.len()));
        });
    }

    pub(crate) fn piece(&self, kind: PieceKind) -> &PieceTable {
        &self.pieces[kind.index()]
    }
}
