//! The height of the piece in play, which in TETR.IO has fractions of a row, and its lock timer.

use minofall_engine::Cell;

/// What TETR.IO knows of a piece besides its cells.
#[derive(Default)]
pub(super) struct FallingPiece {
    /// The corner of its box, as the engine has it.
    corner: Cell,
    /// That corner's height. Its whole part is the row.
    height: f64,
    /// The row that the corner would land on.
    pub landing_row: i32,
    lowest_row: i32,
    /// The frames that it has rested for.
    rest: f64,
    resets: u32,
    /// The turns since it was last on a new lowest row, and all of them.
    recent_turns: u32,
    turns: u32,
}

/// What came of a fall.
pub(super) struct Fall {
    pub rows: u8,
    pub is_blocked: bool,
}

impl FallingPiece {
    const LOCK_FRAMES: f64 = 30.0;
    const MOST_RESETS: u32 = 15;
    /// Past this many turns, a piece is kept from stalling.
    const FREE_TURNS: u32 = 30;
    const MOST_COUNTED_TURNS: u32 = 63;
    const MILLIONTH: f64 = 1e-6;

    /// A new piece is just short of falling its first row.
    pub fn new(corner: Cell) -> Self {
        Self { corner, height: f64::from(corner.y) + 0.04, lowest_row: corner.y, ..Self::default() }
    }

    pub fn note_shift(&mut self, corner: Cell) {
        self.corner = corner;
        self.resets += 1;
        if self.resets < Self::MOST_RESETS {
            self.rest = 0.0;
        }
    }

    /// A kick leaves the piece near the top of its new row.
    pub fn note_turn(&mut self, corner: Cell) {
        if corner != self.corner && self.turns <= Self::FREE_TURNS {
            self.height = self.height.ceil() - 0.1;
        }
        self.note_lift(corner);
        self.note_shift(corner);
        self.recent_turns = (self.recent_turns + 1).min(Self::MOST_COUNTED_TURNS);
        self.turns += 1;
    }

    pub fn note_lift(&mut self, corner: Cell) {
        self.height += f64::from(corner.y - self.corner.y);
        self.corner = corner;
    }

    /// The rows a frame by which it falls faster, for having turned so often.
    pub fn extra_gravity(&self) -> f64 {
        0.5 * f64::from(self.recent_turns.saturating_sub(Self::FREE_TURNS))
    }

    /// Falls by `distance`, a row at most at a time.
    pub fn fall(&mut self, mut distance: f64) -> Fall {
        let from = self.corner.y;
        while distance > 0.0 && self.step(distance.min(1.0)) {
            distance -= distance.min(1.0);
        }
        Fall { rows: (from - self.corner.y) as u8, is_blocked: distance > 0.0 }
    }

    /// Counts the frames of a blocked fall, and returns whether the piece then locks.
    pub fn rest_for(&mut self, frames: f64) -> bool {
        self.rest += frames;
        self.rest > Self::LOCK_FRAMES || self.resets >= Self::MOST_RESETS
    }

    /// A height is never whole, so that it is always clear which row it is in.
    fn step(&mut self, distance: f64) -> bool {
        let unless_whole =
            |height: f64, nudge: f64| if height.fract() == 0.0 { height + nudge } else { height };
        let lower = unless_whole(((self.height - distance) * 1e6).round() / 1e6, -Self::MILLIONTH);
        let row_below = unless_whole(self.height - 1.0, 2.0 * Self::MILLIONTH);
        if lower.min(row_below) < f64::from(self.landing_row) {
            return false;
        }
        (self.height, self.corner.y) = (lower, lower.floor() as i32);
        if self.corner.y < self.lowest_row {
            (self.lowest_row, self.resets, self.recent_turns) = (self.corner.y, 0, 0);
        }
        true
    }
}
