//! What the history needs of the world.

use std::cmp::Ordering;

use minofall_coach::drill::{Spot, Weaknesses};
use minofall_engine::Mode;

use crate::game::{GameKey, PastGame, SavedGame, UnixMillis};
use crate::notebook::{PuzzleId, Schedule};
use crate::table::TableId;

/// Why a store could not do something, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

impl StoreError {
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

pub type StoreResult<T> = Result<T, StoreError>;

/// Keeps games and puzzles, and decides nothing. Its methods are `async` because a browser's
/// database is; the others' are ready at once.
#[expect(async_fn_in_trait, reason = "a store is used from one thread, so needs no `Send` bound")]
pub trait Store {
    /// Makes all of the changes, or none.
    async fn write(&mut self, changes: &[Change]) -> StoreResult<()>;

    async fn game(&mut self, key: GameKey) -> StoreResult<Option<PastGame>>;
    async fn replay(&mut self, key: GameKey) -> StoreResult<Option<Vec<u8>>>;
    async fn games(&mut self, of: &Listing, skip: u32, take: u32) -> StoreResult<Vec<PastGame>>;
    async fn count(&mut self, of: &Listing) -> StoreResult<u32>;
    /// Every table that has a ranked game, in any order.
    async fn tables(&mut self) -> StoreResult<Vec<TableId>>;

    /// Every puzzle's id and schedule, in any order.
    async fn puzzles(&mut self) -> StoreResult<Vec<(PuzzleId, Schedule)>>;
    async fn puzzle_replay(&mut self, id: PuzzleId) -> StoreResult<Option<Vec<u8>>>;
    async fn weak_spots(&mut self) -> StoreResult<Weaknesses>;

    /// What the player should hear of, though no call failed.
    fn take_notices(&mut self) -> Vec<StoreNotice>;
}

/// One write to a [`Store`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Adds a game, or replaces the one with its key.
    PutGame(SavedGame),
    /// Replaces a game but for its replay. One that is not there stays gone.
    UpdateGame(PastGame),
    DeleteGame(GameKey),
    /// Adds a puzzle, given the bytes of its replay. The same bytes twice are one puzzle.
    AddPuzzle(Vec<u8>, Schedule),
    Reschedule(PuzzleId, Schedule),
    /// Sets the clean placings that a spot is owed. A spot that is owed none is forgotten.
    Owe(Spot, u32),
}

/// Some games, in an order. All but `Best` are newest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listing {
    All,
    Mode(Mode),
    Seed(u64),
    /// The table's ranked games.
    Ranked(TableId),
    /// The table's ranked games, best first. Of equals, the earlier comes first.
    Best(TableId),
}

impl Listing {
    pub(crate) fn includes(&self, PastGame { record, .. }: &PastGame) -> bool {
        match self {
            Self::All => true,
            Self::Mode(mode) => record.table.mode == *mode,
            Self::Seed(seed) => record.seed == *seed,
            Self::Ranked(id) | Self::Best(id) => record.rank.is_some() && record.table == *id,
        }
    }

    pub(crate) fn order(&self, a: &PastGame, b: &PastGame) -> Ordering {
        let oldest_first = (a.ended, a.key).cmp(&(b.ended, b.key));
        match self {
            Self::Best(_) => b.record.rank.cmp(&a.record.rank).then(oldest_first),
            _ => oldest_first.reverse(),
        }
    }
}

/// Something that the player should hear of, though no call failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreNotice {
    /// An entry cannot be read. It stays where it is, and was left out of an answer.
    LeftOut(StoreError),
    /// The store was damaged, and has been made anew from what could be read.
    Salvaged { games: u32, damaged_copy: String },
}

/// A second place for games, which holds them until the store has them.
pub trait Rescue {
    /// Replaces any earlier save of the same game. Returns where it is, if a player can look there.
    fn put(&mut self, saved: &SavedGame) -> StoreResult<Option<String>>;
    fn all(&self) -> Vec<StoreResult<SavedGame>>;
    fn get(&self, key: GameKey) -> Option<PastGame>;
    fn remove(&mut self, key: GameKey);
}

/// The wall clock, and the player's time zone.
pub trait Calendar {
    fn now(&self) -> UnixMillis;
    /// The local date, written as `2027-01-31`.
    fn date(&self, at: UnixMillis) -> String;
}
