//! All that can happen to a game from outside.

use serde::{Deserialize, Serialize};

use crate::board::Block;
use crate::game::Recorded;
use crate::garbage::Garbage;
use crate::geometry::{Cell, Direction, Turn};
use crate::handling::Handling;
use crate::named_enum;
use crate::piece::{PieceKind, Placement};

named_enum! {
    /// A game key.
    pub enum Action {
        Left = "left",
        Right = "right",
        SoftDrop = "soft",
        HardDrop = "hard",
        Clockwise = "cw",
        CounterClockwise = "ccw",
        HalfTurn = "flip",
        Hold = "hold",
    }
}

impl Action {
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }

    /// Whether it goes on acting for as long as its key is down.
    pub fn is_held(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::SoftDrop)
    }

    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::CounterClockwise => Some(Turn::CounterClockwise),
            Self::HalfTurn => Some(Turn::Half),
            _ => None,
        }
    }
}

impl From<Direction> for Action {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl From<Turn> for Action {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Clockwise,
            Turn::CounterClockwise => Self::CounterClockwise,
            Turn::Half => Self::HalfTurn,
        }
    }
}

/// Something that reaches a game from outside. A setup and its timed inputs decide the whole game,
/// so they are all that a replay needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Press(Action),
    Release(Action),
    /// The player changed their handling.
    Handling(Handling),
    /// An attack of so many rows arrived. It waits for a lock, which may cancel it.
    Attack(u8),
    /// An attack arrived, with its gap chosen beforehand.
    Garbage(Garbage),
    Edit(Edit),
    Recorded(Recorded),
}

/// A change by hand, which only a sandbox takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Paint(Cell, Option<Block>),
    /// Empties the board, and forgets any waiting garbage.
    Wipe,
    Gravity(bool),
    /// Puts this piece in play in place of the present one.
    Piece(Placement),
    Hold(Option<PieceKind>),
    /// Throws away the coming pieces and deals anew.
    FreshQueue,
    /// Slips a piece into the queue, behind so many others.
    Queue(u8, PieceKind),
}
