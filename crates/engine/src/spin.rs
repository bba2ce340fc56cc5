//! Telling a T-spin from an ordinary placement.

use crate::geometry::{Cell, Facing, Turn};
use crate::movement::{Playfield, Turned};
use crate::named_enum;
use crate::piece::{Piece, Placement};
use crate::rules::{Promotion, SpinRule};

named_enum! {
    /// Whether a piece was spun into its place, and how fully.
    #[derive(Default)]
    pub enum Spin {
        #[default]
        None = "none",
        Mini = "mini",
        Full = "full",
    }
}

impl Promotion {
    /// Whether this is the long kick that sinks a T two rows, as into a T-spin triple.
    /// Tests count from 1, as in [`Turned`].
    pub fn is_earned_by(turn: Turn, test: usize) -> bool {
        turn != Turn::Half && test == 5
    }
}

/// What the spin rules need to know of how a piece got where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Arrival {
    by_turn: bool,
    promoted: bool,
}

impl Arrival {
    pub fn note_turn(&mut self, turn: Turn, turned: Turned, promotion: Promotion) {
        let promotes = Promotion::is_earned_by(turn, turned.test);
        self.by_turn = true;
        self.promoted = match promotion {
            Promotion::Never => false,
            Promotion::LastTurn => promotes,
            Promotion::AnyTurn => promotes || self.promoted,
        };
    }

    pub fn note_shift_or_fall(&mut self) {
        self.by_turn = false;
    }

    /// The spin that `piece` would score if it locked now.
    pub fn spin(self, field: Playfield<'_>, piece: Placement) -> Spin {
        let rule = field.rules.sheet().spins.detect;
        if !self.by_turn || rule == SpinRule::None {
            return Spin::None;
        }
        let is_stuck = || SIDES.iter().all(|&step| field.moved(piece, step).is_none());
        match (corner_test(field, piece), rule) {
            (Some(Spin::Mini), _) if self.promoted => Spin::Full,
            (Some(Spin::None) | None, SpinRule::AllMiniPlus) | (None, SpinRule::AllMini)
                if is_stuck() =>
            {
                Spin::Mini
            }
            (None, SpinRule::All) if is_stuck() => Spin::Full,
            (spin, _) => spin.unwrap_or_default(),
        }
    }
}

const SIDES: [Cell; 4] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1), Cell::new(-1, 0)];

/// The four cells diagonal to a T's centre, counted from the corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corners {
    /// The two that flank its point.
    pub front: [Cell; 2],
    pub back: [Cell; 2],
}

impl Piece {
    /// The corners for the T-spin test, or `None` if this is no T. A T is known by its shape,
    /// whatever a rule file calls it: a centre with three arms.
    pub fn corners(&self, facing: Facing) -> Option<Corners> {
        let (shape, centre) = (self.shape(facing), self.centre(facing));
        let mut missing = SIDES.into_iter().filter(|&arm| !shape.contains(centre + arm));
        let (Some(back), None, 4) = (missing.next(), missing.next(), shape.cells().count()) else {
            return None;
        };
        let across = Cell::new(back.y, back.x);
        let beside = |cell: Cell| [cell + across, cell - across];
        Some(Corners { front: beside(centre - back), back: beside(centre + back) })
    }
}

/// Three of a T's corners must be solid; the spin is full when those include both front ones.
/// Gives nothing for any other piece.
fn corner_test(field: Playfield<'_>, piece: Placement) -> Option<Spin> {
    let Corners { front, back } = field.rules.piece(piece.kind).corners(piece.facing)?;
    let solid = |pair: [Cell; 2]| {
        pair.into_iter().filter(|&cell| field.board.is_solid(piece.corner + cell)).count()
    };
    Some(match (solid(front), solid(back)) {
        (2, 1..) => Spin::Full,
        (1, 2) => Spin::Mini,
        _ => Spin::None,
    })
}
