//! Games as the screens list them.

use minofall_coach::review::Digest;

use crate::game::GameKey;
use crate::record::Record;
use crate::table::TableId;

/// A past game, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub key: GameKey,
    pub record: Record,
    /// The day on the player's calendar, as `2027-01-31`.
    pub date: String,
    /// Whether it heads its table.
    pub is_best: bool,
}

/// A game that shows how the player plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachedGame {
    pub game: Score,
    /// There is none until it has been reviewed.
    pub digest: Option<Digest>,
}

/// The best games of one kind, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    pub id: TableId,
    pub scores: Vec<Score>,
}

impl ScoreTable {
    pub const LENGTH: u32 = 10;
}

/// The ranked games of one table over time. In versus they are the matches that were played to
/// their end, whatever number of wins those needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    pub id: TableId,
    pub count: u32,
    /// In versus, how many of them the player won.
    pub matches_won: u32,
    pub best: Option<Score>,
    /// The last [`Trend::LENGTH`] at most, oldest first.
    pub recent: Vec<Score>,
}

impl Trend {
    pub const LENGTH: u32 = 200;
}
