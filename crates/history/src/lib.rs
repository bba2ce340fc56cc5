//! Past games, high scores and the coach's puzzles.
//!
//! [`History`] holds every rule about them, and a [`Store`] only keeps and fetches. Another copy
//! of the game may write to the store at any time, so nothing read from it is remembered.

pub mod contract;
mod game;
mod history;
mod memory;
mod notebook;
mod record;
mod request;
mod scores;
mod store;
mod table;

pub use game::{GameKey, PastGame, SavedGame, UnixMillis};
pub use history::{History, SaveId, Unreviewed};
pub use memory::{MemoryRescue, MemoryStore, TickingCalendar};
pub use notebook::{DuePuzzle, Note, Notebook, PuzzleId, Schedule};
pub use record::{Ranking, Record};
pub use request::{HistoryProblem, HistoryReply, HistoryRequest};
pub use scores::{CoachedGame, Score, ScoreTable, Trend};
pub use store::{Calendar, Change, Listing, Rescue, Store, StoreError, StoreNotice, StoreResult};
pub use table::{GameOption, OptionValue, TableGoal, TableId, Variant};
