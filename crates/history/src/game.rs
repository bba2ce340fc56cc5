//! A game as a store keeps it.

use std::fmt;
use std::hash::Hasher;

use minofall_engine::{Micros, Mode};
use minofall_formats::{Recording, ReplayError};
use serde::{Deserialize, Serialize};

use crate::record::Record;

/// Names one game in every store and backup that has it. It is random, so that copies of the
/// program need not agree on a count, and all the saves of one game share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u64")]
pub struct GameKey(u64);

impl GameKey {
    /// A key that depends only on `bytes`, and is the same on every machine.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut hash = fnv::FnvHasher::default();
        hash.write(bytes);
        hash.finish().into()
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

/// Keeps 53 bits, which is what JavaScript's numbers hold exactly.
impl From<u64> for GameKey {
    fn from(bits: u64) -> Self {
        Self(bits & ((1 << 53) - 1))
    }
}

impl fmt::Display for GameKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A moment on the wall clock, in milliseconds since 1970 began in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixMillis(pub i64);

impl UnixMillis {
    /// Up to the year 9000 or so, which every calendar library can show.
    pub fn is_plausible(self) -> bool {
        (0..220_000_000_000_000).contains(&self.0)
    }

    pub(crate) fn after(self, wait: Micros) -> Self {
        Self(self.0 + wait.as_millis().cast_signed())
    }

    pub(crate) fn since(self, earlier: Self) -> Micros {
        Micros(self.0.abs_diff(earlier.0).saturating_mul(1_000))
    }
}

/// A game in the history, without its replay. Browsers and backups store it by these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub key: GameKey,
    /// When it was last saved.
    #[serde(rename = "ended_ms")]
    pub ended: UnixMillis,
    pub record: Record,
    /// It is a Zen sitting that the player has since started over from.
    #[serde(rename = "given_up")]
    pub is_given_up: bool,
    /// What the coach found, if it has reviewed the game. It is kept as text, so that one that
    /// cannot be read costs only another review.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub review: String,
}

impl PastGame {
    pub fn new(key: GameKey, ended: UnixMillis, record: Record) -> Self {
        Self { key, ended, record, is_given_up: false, review: String::new() }
    }

    /// Of two saves of one game, whether this one holds more of it. The game's own clock is asked
    /// before the wall's, which may have been put back.
    pub(crate) fn is_further_than(&self, other: &Self) -> bool {
        let extent = |game: &Self| (game.record.outcome.is_some(), game.record.time, game.ended);
        extent(self) > extent(other)
    }

    /// Two tabs can have had the same seat in an online match. The one that lost it must not put
    /// its unfinished copy in place of the result.
    pub(crate) fn is_result_of(&self, other: &Self) -> bool {
        let is_match = self.record.table.mode == Mode::Versus;
        is_match && self.record.outcome.is_some() && other.record.outcome.is_none()
    }

    /// A copy that was left paused must not undo a start-over just by being closed, so only
    /// further pieces bring a sitting back.
    pub(crate) fn stay_given_up_like(&mut self, stored: &Self) {
        self.is_given_up |= stored.is_given_up && stored.record.pieces >= self.record.pieces;
    }
}

/// A game with the bytes of its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: PastGame,
    /// Empty if it was lost with a damaged part of the store.
    pub replay: Vec<u8>,
}

impl SavedGame {
    pub fn new(
        key: GameKey,
        record: Record,
        replay: &Recording,
        ended: UnixMillis,
    ) -> Result<Self, ReplayError> {
        Ok(Self { game: PastGame::new(key, ended, record), replay: replay.to_bytes()? })
    }
}
