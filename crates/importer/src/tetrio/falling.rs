//! The height of the piece in play, which in TETR.IO has fractions of a row, and its lock timer.

use minofall_engine::Cell;

/// What TETR.IO knows of a piece besides its cells.
#[derive(Default)]
pub(super) struct FallingPiece {
    /// The corner of its box, as the engine has it.
    corner: Cell,
    /// That corner's height, in the millionths of a row that TETR.IO rounds it to.
    height: i32,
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
    const ROW: i32 = 1_000_000;

    /// A new piece is just short of falling its first row.
    pub fn new(corner: Cell) -> Self {
        Self {
            corner,
            height: corner.y * Self::ROW + Self::ROW / 25,
            lowest_row: corner.y,
            ..Self::default()
        }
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
            self.height = self.corner.y * Self::ROW + Self::ROW / 10 * 9;
        }
        self.note_lift(corner);
        self.note_shift(corner);
        self.recent_turns = (self.recent_turns + 1).min(Self::MOST_COUNTED_TURNS);
        self.turns += 1;
    }

    pub fn note_lift(&mut self, corner: Cell) {
        self.height += (corner.y - self.corner.y) * Self::ROW;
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

    /// Falls by `distance` and returns true, if that is all that would happen.
    pub fn sink_within_row(&mut self, distance: f64) -> bool {
        let lower = self.height - Self::millionths(distance.clamp(0.0, 1.0));
        let is_free = self.corner.y > self.landing_row && self.recent_turns <= Self::FREE_TURNS;
        let sinks = is_free && lower > self.corner.y * Self::ROW;
        if sinks {
            self.height = lower;
        }
        sinks
    }

    /// Counts the frames of a blocked fall, and returns whether the piece then locks.
    pub fn rest_for(&mut self, frames: f64) -> bool {
        self.rest += frames;
        self.rest > Self::LOCK_FRAMES || self.resets >= Self::MOST_RESETS
    }

    fn millionths(rows: f64) -> i32 {
        (rows * f64::from(Self::ROW) + 0.5) as i32
    }

    fn step(&mut self, distance: f64) -> bool {
        let lower = self.height - Self::millionths(distance);
        // A height is never whole, so that it is always clear which row it is in.
        let row = (lower - 1).div_euclid(Self::ROW);
        if row < self.landing_row || self.corner.y <= self.landing_row {
            return false;
        }
        (self.height, self.corner.y) = (lower.min((row + 1) * Self::ROW - 1), row);
        if self.corner.y < self.lowest_row {
            (self.lowest_row, self.resets, self.recent_turns) = (self.corner.y, 0, 0);
        }
        true
    }
}
