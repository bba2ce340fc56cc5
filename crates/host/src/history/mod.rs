//! Every game played, in SQLite. High scores are queries on it.

mod notebook;
mod queries;

use std::cell::Cell;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use minofall_app::Record;
use minofall_formats::Recording;
use rusqlite::{Connection, Transaction, TransactionBehavior, named_params, params};

use crate::files::FileError;

/// Each takes the database from the version that is its index to the next.
const MIGRATIONS: [&str; 2] = [include_str!("schema.sql"), include_str!("notebook.sql")];

pub struct History {
    path: PathBuf,
    database: Connection,
    /// Why a game was left out of an answer, if one was.
    set_aside: Cell<Option<FileError>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    pub id: i64,
    pub ended: Timestamp,
    pub record: Record,
}

impl History {
    /// Opens the database, making it if need be. One that is damaged, or is from a newer
    /// release, is left as it is.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        folder.map_err(|error| FileError::new(path, error))?;
        Self::open_at_version(path, MIGRATIONS.len())
    }

    /// For those who only read games, which every version keeps alike. It leaves no empty database
    /// behind, and does not take an older one away from its own release.
    pub fn open_if_any(path: &Path) -> Result<Option<Self>, FileError> {
        let exists = path.try_exists().map_err(|error| FileError::new(path, error))?;
        exists.then(|| Self::open_at_version(path, 1)).transpose()
    }

    fn open_at_version(path: &Path, least: usize) -> Result<Self, FileError> {
        let database = Connection::open(path).map_err(|error| FileError::new(path, error))?;
        let mut history = Self { path: path.to_owned(), database, set_aside: Cell::default() };
        let version =
            migrate(&mut history.database, least).map_err(|error| history.fault(error))?;
        if version > MIGRATIONS.len() {
            return Err(history.fault("it is from a newer release of Minofall"));
        }
        Ok(history)
    }

    /// Returns the game's id once it and its replay are safely on disk. An `earlier` save of the
    /// same game goes in the same transaction.
    pub fn save(
        &self,
        earlier: Option<i64>,
        record: &Record,
        replay: &Recording,
        ended: Timestamp,
    ) -> Result<i64, FileError> {
        self.insert(earlier, record, &replay.to_bytes().map_err(|it| self.fault(it))?, ended)
            .map_err(|error| self.fault(error))
    }

    fn insert(
        &self,
        earlier: Option<i64>,
        record: &Record,
        replay: &[u8],
        ended: Timestamp,
    ) -> rusqlite::Result<i64> {
        let transaction =
            Transaction::new_unchecked(&self.database, TransactionBehavior::Immediate)?;
        transaction.execute("DELETE FROM replays WHERE game = ?", [earlier])?;
        transaction.execute("DELETE FROM games WHERE id = ?", [earlier])?;
        transaction.execute(
            "INSERT INTO games (ended_ms, name, mode, goal, rules, variant, start_level, rank, seed,
                                score, lines, level, pieces, keys, attack, faults, time_us, outcome)
             VALUES (:ended_ms, :name, :mode, :goal, :rules, :variant, :start_level, :rank, :seed,
                     :score, :lines, :level, :pieces, :keys, :attack, :faults, :time_us, :outcome)",
            named_params! {
                ":ended_ms": ended.as_millisecond(),
                ":name": record.name,
                ":mode": record.table.mode.name(),
                ":goal": record.table.goal,
                ":rules": record.table.rules,
                ":variant": record.table.variant,
                ":start_level": record.table.start_level,
                ":rank": record.rank,
                ":seed": record.seed.cast_signed(),
                ":score": record.score.cast_signed(),
                ":lines": record.lines,
                ":level": record.level,
                ":pieces": record.pieces,
                ":keys": record.keys,
                ":attack": record.attack,
                ":faults": record.finesse_faults,
                ":time_us": record.time.0.cast_signed(),
                ":outcome": record.outcome.map(|outcome| outcome.name()),
            },
        )?;
        let id = transaction.last_insert_rowid();
        transaction.execute("INSERT INTO replays VALUES (?, ?)", params![id, replay])?;
        transaction.commit()?;
        Ok(id)
    }

    pub fn rename(&self, id: i64, name: &str) -> Result<(), FileError> {
        let renamed =
            self.database.execute("UPDATE games SET name = ? WHERE id = ?", params![name, id]);
        renamed.map(drop).map_err(|error| self.fault(error))
    }

    /// A game that cannot be read is left out, so that the others still show. This tells of it.
    pub fn take_set_aside(&self) -> Option<FileError> {
        self.set_aside.take()
    }

    fn fault(&self, cause: impl ToString) -> FileError {
        FileError::new(&self.path, cause)
    }
}

/// Brings a database that is older than `least` up to date, and returns the version that it was found at.
fn migrate(database: &mut Connection, least: usize) -> rusqlite::Result<usize> {
    let version_of = |database: &Connection| {
        database
            .pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
            .map(|v| v as usize)
    };
    let found = version_of(database)?;
    if found < least {
        // Another copy of the game may be doing the same, so look again under the lock.
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for (version, migration) in (1_u32..).zip(MIGRATIONS).skip(version_of(&transaction)?) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", version)?;
        }
        transaction.commit()?;
    }
    Ok(found)
}
