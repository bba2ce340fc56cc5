//! What a game reports. Sound, effects and statistics all read this one list.

use crate::board::RowSet;
use crate::geometry::{Direction, Turn};
use crate::named_enum;
use crate::piece::{PieceKind, Placement};
use crate::scoring::Clear;
use crate::shape::Shape;
use crate::spin::Spin;
use crate::time::Micros;

/// Something, and when it happened on the game's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed<T> {
    pub at: Micros,
    pub what: T,
}

/// Something that happened in a game. Each call that advances the game returns these, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spawned(Placement),
    /// `repeat` is false for the shift of the press itself.
    Shifted {
        direction: Direction,
        repeat: bool,
    },
    ShiftBlocked {
        direction: Direction,
        repeat: bool,
    },
    /// `spin` is what the piece would score if it locked there.
    Turned {
        turn: Turn,
        spin: Spin,
    },
    TurnFailed(Turn),
    SoftDropped {
        rows: u32,
    },
    HardDropped {
        to: Placement,
        rows: u32,
    },
    /// The piece came down on something, without locking yet.
    Landed,
    Held(PieceKind),
    Locked(Lock),
    LevelUp(u32),
    /// An attack left the board, with the rows that waiting garbage had not cancelled.
    Sent {
        rows: u32,
    },
    GarbageRose {
        rows: u32,
    },
    /// A game that cannot be lost had its full board emptied.
    Swept,
    Over(Outcome),
}

/// A piece became part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub piece: Placement,
    /// Its cells, before any rows were cleared.
    pub shape: Shape,
    /// Whether a straight drop could have put it there.
    pub open_to_sky: bool,
    pub cleared_rows: RowSet,
    pub clear: Clear,
    /// The points that it scored, not counting those for drops.
    pub points: u64,
    /// The rows of garbage that it sends, before any cancelling.
    pub attack: u32,
    /// How many of the cleared rows held any garbage block.
    pub garbage_rows: u32,
}

named_enum! {
    /// How a game ended.
    pub enum Outcome {
        /// The goal was reached.
        Finished = "finished",
        /// A new piece overlapped a block.
        BlockOut = "block_out",
        /// A piece locked above the visible rows.
        LockOut = "lock_out",
        /// Garbage pushed a block through the ceiling.
        TopOut = "top_out",
    }
}
