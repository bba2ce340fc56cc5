//! The history on a desktop. `store` keeps it in SQLite, `schema` makes and migrates that file,
//! `salvage` saves what it can of a damaged one, and `rescue` holds the games that it refuses.

mod pages;
mod rescue;
mod rows;
mod salvage;
mod schema;
mod store;

use futures_lite::future::block_on;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_history::{Calendar, History, Rescue, UnixMillis};

use self::rescue::RescueFolder;
pub use self::store::SqliteStore;
use crate::home::Home;

/// Brings back any games that earlier runs could not store. The file is opened when first needed.
pub fn open_history(home: &Home) -> History<SqliteStore> {
    let mut history = history_on(SqliteStore::new(home), home);
    block_on(history.return_rescued());
    history
}

/// Opens the history for a command that only reads. It leaves no empty database behind, and does
/// not migrate an older one, which its own release may still need.
pub fn open_history_to_read(home: &Home) -> History<SqliteStore> {
    if RescueFolder(home.replays()).all().is_empty() {
        history_on(SqliteStore::to_read(home), home)
    } else {
        open_history(home)
    }
}

fn history_on(store: SqliteStore, home: &Home) -> History<SqliteStore> {
    History::new(store, RescueFolder(home.replays()), SystemCalendar)
}

struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn now(&self) -> UnixMillis {
        UnixMillis(Timestamp::now().as_millisecond().max(0))
    }

    fn date(&self, at: UnixMillis) -> String {
        let moment = Timestamp::from_millisecond(at.0).unwrap_or_default();
        TimeZone::system().to_datetime(moment).date().to_string()
    }
}
