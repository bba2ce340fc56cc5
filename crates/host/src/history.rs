//! Every game played, in SQLite. High scores are queries on it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use jiff::Timestamp;
use minofall_app::{Record, ScoreTable, TableId};
use minofall_engine::Micros;
use minofall_engine::text::BadValue;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Params, Row, TransactionBehavior, named_params, params};

use crate::files::FileError;

/// Each takes the database from the version that is its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];

pub struct History {
    path: PathBuf,
    database: Connection,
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
        let database = Connection::open(path).map_err(|error| FileError::new(path, error))?;
        let mut history = Self { path: path.to_owned(), database };
        let version = migrate(&mut history.database).map_err(|error| history.fault(error))?;
        if version > MIGRATIONS.len() {
            return Err(history.fault("it is from a newer release of Minofall"));
        }
        Ok(history)
    }

    /// Returns the game's id once it is safely on disk.
    pub fn add(&self, record: &Record, ended: Timestamp) -> Result<i64, FileError> {
        let added = self.database.execute(
            "INSERT INTO games (ended_ms, name, mode, goal, rules, variant, start_level, rank,
                                seed, score, lines, level, pieces, time_us, outcome)
             VALUES (:ended_ms, :name, :mode, :goal, :rules, :variant, :start_level, :rank,
                     :seed, :score, :lines, :level, :pieces, :time_us, :outcome)",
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
                ":time_us": record.time.0.cast_signed(),
                ":outcome": record.outcome.map(|outcome| outcome.name()),
            },
        );
        added.map(|_| self.database.last_insert_rowid()).map_err(|error| self.fault(error))
    }

    pub fn rename(&self, id: i64, name: &str) -> Result<(), FileError> {
        let renamed =
            self.database.execute("UPDATE games SET name = ? WHERE id = ?", params![name, id]);
        renamed.map(drop).map_err(|error| self.fault(error))
    }

    /// Oldest first.
    pub fn all_games(&self) -> Result<Vec<PastGame>, FileError> {
        self.query("SELECT * FROM games ORDER BY id", [], read_game)
    }

    /// Best first; of equals, the earlier.
    pub fn best_games(&self, table: &TableId) -> Result<Vec<PastGame>, FileError> {
        let TableId { mode, goal, rules, variant, start_level } = table;
        self.query(
            "SELECT * FROM games
             WHERE (mode, goal, rules, variant, start_level) = (?, ?, ?, ?, ?) AND rank IS NOT NULL
             ORDER BY rank DESC, id LIMIT ?",
            params![mode.name(), goal, rules, variant, start_level, ScoreTable::LENGTH as u32],
            read_game,
        )
    }

    pub fn tables(&self) -> Result<Vec<TableId>, FileError> {
        self.query(
            "SELECT DISTINCT mode, goal, rules, variant, start_level FROM games
             WHERE rank IS NOT NULL",
            [],
            read_table,
        )
    }

    /// Games played to their end, counting no further than `most`.
    pub fn count_ended(&self, most: u32) -> Result<u32, FileError> {
        let sql = "SELECT id FROM games WHERE outcome IS NOT NULL LIMIT ?";
        self.query(sql, [most], |_| Ok(())).map(|games| games.len() as u32)
    }

    fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, FileError> {
        let rows = self
            .database
            .prepare(sql)
            .and_then(|mut query| query.query_map(params, read)?.collect());
        rows.map_err(|error| self.fault(error))
    }

    fn fault(&self, cause: impl ToString) -> FileError {
        FileError::new(&self.path, cause)
    }
}

/// Brings an older database up to date, and returns the version that it was found at.
fn migrate(database: &mut Connection) -> rusqlite::Result<usize> {
    let version_of = |database: &Connection| {
        database
            .pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
            .map(|v| v as usize)
    };
    let found = version_of(database)?;
    if found < MIGRATIONS.len() {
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

/// A column that holds one of the engine's names.
struct Named<T>(T);

impl<T: FromStr<Err = BadValue>> FromSql for Named<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

fn read_table(row: &Row<'_>) -> rusqlite::Result<TableId> {
    Ok(TableId {
        mode: row.get::<_, Named<_>>("mode")?.0,
        goal: row.get("goal")?,
        rules: row.get("rules")?,
        variant: row.get("variant")?,
        start_level: row.get("start_level")?,
    })
}

fn read_game(row: &Row<'_>) -> rusqlite::Result<PastGame> {
    let unsigned = |column| row.get::<_, i64>(column).map(i64::cast_unsigned);
    let record = Record {
        table: read_table(row)?,
        rank: row.get("rank")?,
        name: row.get("name")?,
        seed: unsigned("seed")?,
        score: unsigned("score")?,
        lines: row.get("lines")?,
        level: row.get("level")?,
        pieces: row.get("pieces")?,
        time: Micros(unsigned("time_us")?),
        outcome: row.get::<_, Option<Named<_>>>("outcome")?.map(|named| named.0),
    };
    let ended = Timestamp::from_millisecond(row.get("ended_ms")?).map_err(FromSqlError::other)?;
    Ok(PastGame { id: row.get("id")?, ended, record })
}
