//! What the app asks of the history, and what it hears back.

use minofall_coach::review::Digest;
use minofall_engine::{Mode, Setup};
use minofall_formats::{Name, Recording};

use crate::game::GameKey;
use crate::history::{SaveId, Unreviewed};
use crate::notebook::{Note, Notebook};
use crate::record::Record;
use crate::scores::{CoachedGame, Score, ScoreTable, Trend};
use crate::table::TableId;

/// Something that the app asks the history to save, change or fetch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryRequest {
    /// Saves a game, over or not, in place of any earlier save of it.
    Save(GameKey, Box<Record>, Recording),
    Rename(GameKey, Name),
    /// Answered by [`HistoryReply::Deleted`].
    Delete(GameKey),
    /// No Zen sitting that the table has so far will be resumed.
    StartOver(TableId),
    /// Answered by [`HistoryReply::Sitting`] or [`HistoryReply::SittingUnreadable`].
    Resume(TableId),
    /// Answered by [`HistoryReply::Replay`].
    LoadReplay(GameKey),
    /// Answered by [`HistoryReply::BestReplay`], if the table has a game.
    LoadBestReplay(TableId),
    /// Newest first. Answered by [`HistoryReply::Games`].
    ListGames {
        mode: Option<Mode>,
        skip: u32,
        take: u32,
    },
    /// Answered by [`HistoryReply::Table`].
    LoadTable(TableId),
    /// Answered by [`HistoryReply::Trend`].
    LoadTrend(TableId),
    /// Answered by [`HistoryReply::Tables`].
    ListTables,
    /// Counts games played to their end, up to `most`. Answered by [`HistoryReply::GamesPlayed`].
    CountGames {
        most: u32,
    },
    Note(Note),
    /// Answered by [`HistoryReply::Notebook`].
    ReadNotebook,
    /// Answered by [`HistoryReply::CoachedGames`].
    ListCoachedGames,
    /// Looks among so many of the latest games. Answered by [`HistoryReply::ToReview`].
    NextToReview {
        latest: u32,
    },
    /// Answered by [`HistoryReply::Digest`].
    KeepDigest(SaveId, Digest),
}

/// The history's answer to a request. Any replay in one has been verified, since a store can be
/// passed around like any file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryReply {
    Deleted,
    /// Where the table's Zen game stands. None if it has yet to begin.
    Sitting(TableId, Option<Box<Setup>>),
    /// The table's Zen game cannot be read. A `Problem` reply says why.
    SittingUnreadable(TableId),
    /// The replay, or `None` if it cannot be read. A `Problem` reply then says why.
    Replay(GameKey, Option<Recording>),
    BestReplay(TableId, Recording),
    /// One page, and how many there are in all.
    Games(Vec<Score>, u32),
    Table(ScoreTable),
    Trend(Box<Trend>),
    /// Every table that has a score.
    Tables(Vec<TableId>),
    GamesPlayed(u32),
    Notebook(Box<Notebook>),
    /// Oldest first.
    CoachedGames(Vec<CoachedGame>),
    ToReview(Option<Box<Unreviewed>>),
    /// A game has just been reviewed.
    Digest(GameKey, Digest),
    /// The store was damaged. It now holds the games that could be read.
    Salvaged {
        games: u32,
        damaged_copy: String,
    },
    /// Something failed. The text says why.
    Problem(HistoryProblem, String),
}

/// What the history failed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryProblem {
    Unreadable,
    /// Something that cannot be read was left out, so that the rest still shows.
    LeftOut,
    GameNotSaved,
    NoteNotSaved,
    NotDeleted,
}
