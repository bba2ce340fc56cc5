//! Why a move was a mistake, and the habit that it shows.

use minofall_engine::{Cell, Clear, PieceKind, Spin, named_enum};

/// Something that is true of the move that was played, and not of the better one. Its cells are
/// as they lie before that move clears any rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It ends the game.
    TopsOut,
    /// The pieces in view could have cleared the board, and after it they cannot.
    MissesPerfectClear { pieces: u32 },
    /// It covers part of the well that had these cells.
    BlocksWell { cells: Vec<Cell> },
    /// It does away with the slot for a T-spin that clears two lines or more, by filling part of
    /// it or otherwise. A T was that many pieces away, or at hand if none.
    SpoilsSlot { is_filled: bool, t_in: u32, cells: Vec<Cell> },
    /// It covers these cells, and walls in one that has `rows` blocks over it.
    CoversHole { rows: u32, cells: Vec<Cell> },
    /// It covers cells that stay open to the side, and makes no T-spin by it.
    Overhang { cells: Vec<Cell> },
    /// The better line makes this clear with its piece of that number, and the best line after
    /// the move that was played makes none like it.
    MissesClear { clear: BigClear, pieces: u32 },
    /// It fills the same cells as the better move, but is not spun into them.
    ForgetsSpin,
    /// So many more rows of waiting garbage rise than after the better move's clear.
    LetsGarbageIn { rows: u32 },
    /// It puts off a clear that was ready. The player makes it so many `pieces` later, and by then
    /// `rows` of the garbage that was waiting have risen.
    TakesLate { clear: BigClear, pieces: u32, rows: u32 },
    /// It makes a small clear against so many `rows` of waiting garbage, which there was room for.
    FearsGarbage { rows: u32 },
    /// It clears no garbage, where the better move does.
    MissesDig { rows: u32 },
    /// It adds to the blocks over the highest hole, which then has `rows` of them.
    BuriesHole { rows: u32, cell: Cell },
    /// It clears lines the easy way, and so ends a back-to-back chain.
    BreaksChain { lines: u32 },
    /// It clears nothing after so many `clears` in a row, though `more` could have followed.
    DropsCombo { clears: u32, more: u32 },
    /// It raises the stack until there are only so many rows above it.
    TooHigh { room: u32 },
    /// It makes one more well that only an I can fill. There are then `wells` of them.
    MakesWell { wells: u32, cells: Vec<Cell> },
    /// Wherever this piece, which is in view, is put next, it covers a cell.
    NoPlaceFor(PieceKind),
    /// It leaves a surface with more steps than the better move does, and this is the tallest
    /// that it made.
    Rough { step: u32 },
}

named_enum! {
    /// A clear that is worth setting up: a quad or a T-spin.
    pub enum BigClear {
        Quad = "quad",
        SpinSingle = "spin-single",
        SpinDouble = "spin-double",
        SpinTriple = "spin-triple",
    }
}

named_enum! {
    /// What a player can work on.
    pub enum Habit {
        /// Missing a good move by one column or one turn.
        Slips = "slip",
        Holes = "hole",
        Wells = "well",
        Spins = "spin",
        PerfectClears = "perfect_clear",
        Clears = "clear",
        Combos = "combo",
        Digging = "digging",
        Survival = "survival",
        Surface = "surface",
        Finesse = "finesse",
        Pauses = "pause",
    }
}

impl BigClear {
    /// Whether it is worth naming when it is so many pieces off. A T-spin single earns little.
    pub(super) fn is_worth(self, pieces: u32) -> bool {
        self != Self::SpinSingle || pieces <= 2
    }

    pub fn of(clear: Clear) -> Option<Self> {
        match (clear.spin, clear.lines) {
            (_, 4..) => Some(Self::Quad),
            (Spin::Full, 1) => Some(Self::SpinSingle),
            (Spin::Full, 2) => Some(Self::SpinDouble),
            (Spin::Full, 3) => Some(Self::SpinTriple),
            _ => None,
        }
    }
}

impl Reason {
    /// Whether the move left a block over an empty cell.
    pub fn is_about_covering(&self) -> bool {
        matches!(self, Self::CoversHole { .. } | Self::Overhang { .. } | Self::BlocksWell { .. })
    }

    /// Whether it brings the end nearer, and does not only give up some attack or points.
    pub fn is_dangerous(&self) -> bool {
        matches!(self, Self::MissesClear { pieces: 1, .. } | Self::TakesLate { .. })
            || matches!(
                self.habit(),
                Habit::Survival | Habit::Holes | Habit::Wells | Habit::Digging
            )
    }

    pub fn habit(&self) -> Habit {
        match self {
            Self::TopsOut | Self::LetsGarbageIn { .. } | Self::TooHigh { .. } => Habit::Survival,
            Self::MissesPerfectClear { .. } => Habit::PerfectClears,
            Self::BlocksWell { .. } | Self::MakesWell { .. } => Habit::Wells,
            Self::CoversHole { .. } | Self::Overhang { .. } => Habit::Holes,
            Self::MissesClear { clear: BigClear::Quad, .. }
            | Self::TakesLate { clear: BigClear::Quad, .. }
            | Self::FearsGarbage { .. }
            | Self::BreaksChain { .. } => Habit::Clears,
            Self::ForgetsSpin
            | Self::SpoilsSlot { .. }
            | Self::MissesClear { .. }
            | Self::TakesLate { .. } => Habit::Spins,
            Self::DropsCombo { .. } => Habit::Combos,
            Self::MissesDig { .. } | Self::BuriesHole { .. } => Habit::Digging,
            Self::NoPlaceFor(_) | Self::Rough { .. } => Habit::Surface,
        }
    }

    /// The cells that it is about.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::BlocksWell { cells }
            | Self::SpoilsSlot { cells, .. }
            | Self::CoversHole { cells, .. }
            | Self::Overhang { cells }
            | Self::MakesWell { cells, .. } => cells,
            Self::BuriesHole { cell, .. } => std::slice::from_ref(cell),
            _ => &[],
        }
    }
}
