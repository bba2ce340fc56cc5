//! A player's own mistakes, kept to be tried again.

use minofall_engine::{Micros, SetupError};
use minofall_formats::{Recording, Replay, ReplayError};

use crate::review::{Placing, Placings, Review};

/// A game, cut short at the piece that was misplaced. So it has the very gravity, chains and
/// waiting garbage of that moment, and opens in every later release as any replay does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub Replay);

impl Puzzle {
    const MOST_A_GAME: usize = 3;

    /// The worst mistakes of `replay`.
    pub fn from_review(replay: Replay, review: &Review) -> Result<Vec<Self>, SetupError> {
        let plans = review.mistakes().into_iter().filter(|mistake| mistake.makes_a_puzzle());
        let mut numbers =
            Vec::from_iter(plans.take(Self::MOST_A_GAME).map(|it| it.placing.number()));
        numbers.sort();
        let mut placings = Placings::of(replay)?;
        let cut = |number| {
            placings.find(|placing| placing.number() == number)?;
            Some(Self(placings.replay_so_far()))
        };
        Ok(numbers.into_iter().filter_map(cut).collect())
    }

    /// Reads a stored puzzle and verifies it, since a database can be passed around like any file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let puzzle = Recording::from_bytes_verified(bytes)?.into_solo().map(Self);
        let playable = puzzle.filter(|puzzle| puzzle.placing().is_some());
        playable.ok_or_else(|| ReplayError::Unreadable("it has no move".to_owned()))
    }

    /// The position to play, with the move that was made there.
    pub fn placing(&self) -> Option<Placing> {
        Placings::of(self.0.clone()).ok()?.last()
    }
}

/// How many times in a row a puzzle has been answered at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing(pub u32);

impl Standing {
    const DAY: u64 = 24 * 60 * 60;
    /// The seconds until a puzzle comes back, for each standing. Past the last of them it is
    /// solved.
    const WAITS: [u64; 4] = [10 * 60, Self::DAY, 3 * Self::DAY, 7 * Self::DAY];

    pub fn after(self, is_answered: bool) -> Self {
        Self(if is_answered { self.0.saturating_add(1) } else { 0 })
    }

    /// How long until the puzzle comes back, or `None` once it is solved for good.
    pub fn wait(self) -> Option<Micros> {
        Self::WAITS.get(self.0 as usize).copied().map(Micros::from_secs)
    }
}
