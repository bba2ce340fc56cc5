//! A replay's limits, as a game in play comes near them.

use minofall_engine::{Game, Input};

use crate::script::{MOST_PIECES, MOST_STEPS, Script};

/// How much of one replay a game has used up. Whoever records a game stops before it is full,
/// because a longer one could be written but never read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplayUsage {
    /// The space that the inputs take, counted in key presses.
    inputs: u64,
    /// The steps of the games that are [over](Self::add_game).
    steps: u64,
}

impl ReplayUsage {
    /// They take 28 bytes each at most, so this many fit a file with room for its rules.
    const MOST_INPUTS: u64 = 1_000_000;

    pub fn add_input(&mut self, input: Input) {
        self.inputs += match input {
            Input::Press(_) | Input::Release(_) | Input::Attack(_) => 1,
            Input::Recorded(_) => 2,
            Input::Garbage(_) | Input::Edit(_) => 4,
            Input::Handling(_) => 8,
        };
    }

    /// Counts a round that is over, since the rounds of a match share one replay.
    pub fn add_game(&mut self, game: &Game) {
        self.steps += game.steps();
    }

    /// How much of the nearest limit is used, counting `game` as well.
    pub fn percent_used(self, game: &Game) -> u64 {
        let shares = [
            (self.inputs, Self::MOST_INPUTS),
            (self.steps + game.steps(), MOST_STEPS),
            (game.progress().pieces.into(), MOST_PIECES.into()),
            (game.now().0, Script::LONGEST.0),
        ];
        shares.into_iter().map(|(used, most)| used * 100 / most).max().unwrap_or(0)
    }
}
