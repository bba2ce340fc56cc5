//! Ways to even out a match between unequal players.

use serde::{Deserialize, Serialize};

use crate::garbage::Cheese;
use crate::progress::Level;
use crate::setup::Setup;
use crate::text::Bounded;

/// Makes a match easier or harder for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handicap {
    /// Scales what the player sends, after cancelling.
    pub attack_percent: Bounded<0, 400>,
    /// To dig through at the start of each round.
    pub garbage_rows: Bounded<0, 12>,
    /// Pieces fall as they do so many levels after the first.
    pub extra_gravity: Bounded<0, 19>,
}

impl Default for Handicap {
    /// The default is no handicap.
    fn default() -> Self {
        Self {
            attack_percent: Bounded::clamped(100),
            garbage_rows: Bounded::clamped(0),
            extra_gravity: Bounded::clamped(0),
        }
    }
}

impl Handicap {
    /// Adds the garbage and the gravity, as far as the rules have room and levels for them.
    pub fn applied_to(self, mut setup: Setup) -> Setup {
        let room =
            setup.rules.most_starting_rows().saturating_sub(setup.board.stack_height() as u32);
        let mut cheese = Cheese::new(setup.seed);
        for _ in 0..self.garbage_rows.get().min(room) {
            cheese.raise(&mut setup.board);
        }
        let level = setup.level.get() + self.extra_gravity.get();
        Setup { level: Level::clamped(level.min(*setup.rules.start_levels().end())), ..setup }
    }
}
