//! The grace that a landed piece gets before it locks.

use crate::rules::{LockDown, LockRules};
use crate::time::Micros;

/// Tracks the lock delay: how long a piece may rest on the stack before it locks, and how often
/// moving it has restarted that wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LockTimer {
    /// The timer runs only while the piece rests on something.
    resting_since: Option<Micros>,
    /// Time used up in earlier rests.
    used: Micros,
    resets: u32,
    lowest_row: i32,
}

impl LockTimer {
    pub fn new(row: i32) -> Self {
        Self { resting_since: None, used: Micros::ZERO, resets: 0, lowest_row: row }
    }

    pub fn is_resting(&self) -> bool {
        self.resting_since.is_some()
    }

    /// The piece has just moved; its lowest block is on `row`. A resting piece cannot fall, so
    /// any move from rest is the player's shift or turn.
    pub fn note_move(&mut self, row: i32, is_resting: bool, now: Micros, rules: &LockRules) {
        if let Some(since) = self.resting_since {
            self.used += now - since;
            match rules.down {
                LockDown::Extended => {
                    self.resets += 1;
                    self.used = Micros::ZERO;
                }
                LockDown::Infinite => self.used = Micros::ZERO,
                LockDown::Classic | LockDown::Step => {}
            }
        }
        // Merely leaving the ground earns nothing, or a piece could hop in place for ever.
        if row < self.lowest_row {
            *self = Self::new(row);
        }
        self.resting_since = is_resting.then_some(now);
    }

    /// Garbage rose, lifting the piece by `rows`.
    pub fn note_lift(&mut self, rows: i32, is_resting: bool, now: Micros) {
        self.used += self.resting_since.map_or(Micros::ZERO, |since| now - since);
        self.lowest_row += rows;
        self.resting_since = is_resting.then_some(now);
    }

    /// Whether the piece is resting with no resets left, and so locks this very instant.
    pub fn is_spent(&self, rules: &LockRules) -> bool {
        self.is_resting() && self.resets >= rules.resets.get()
    }

    /// When the piece locks if it is left alone, unless it is in the air.
    pub fn deadline(&self, rules: &LockRules) -> Option<Micros> {
        let left =
            if self.is_spent(rules) { Micros::ZERO } else { rules.delay_ms.get() - self.used };
        self.resting_since.map(|since| since + left)
    }
}
