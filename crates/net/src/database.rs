//! A public server's ratings and results, in SQLite.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use minofall_formats::net::PlayerHash;
use minofall_versus::{Ladder, RatedPlayer, UnixSeconds};
use rusqlite::{Connection, params};
use serde_json::json;

use crate::MatchReport;

/// Keeps every finished match and the ratings that it leads to. What the disk refuses waits here.
pub struct Database {
    connection: Connection,
    waiting: Vec<StoredMatch>,
    /// Two servers would each hold their own ladder in memory, and overwrite the other's ratings.
    _lock: File,
}

#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("another server is using it; give this one its own with --database")]
    InUse,
    #[error("it is from a newer release of Minofall")]
    Newer,
    #[error("this is not a Minofall server's database")]
    Foreign,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("{0}")]
    Sqlite(String),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string())
    }
}

struct StoredMatch {
    ended: UnixSeconds,
    rules: String,
    seats: String,
    winner: Option<u8>,
    players: Vec<RatedPlayer>,
}

impl Database {
    /// Opens the file, or makes it.
    pub fn open(path: &Path) -> Result<Self, DatabaseError> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let lock = File::create(path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => DatabaseError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let connection = Connection::open(path)?;
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        let has_ladder = connection.table_exists(None::<&str>, "players")?;
        match (number("PRAGMA user_version")?, number("SELECT count(*) FROM sqlite_schema")?) {
            (0, 0) => connection.execute_batch(concat!(
                "BEGIN;",
                include_str!("database.sql"),
                "COMMIT"
            ))?,
            (1, _) if has_ladder => {}
            (2.., _) if has_ladder => return Err(DatabaseError::Newer),
            _ => return Err(DatabaseError::Foreign),
        }
        // With FULL, a commit outlasts a power cut as well as a kill.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        Ok(Self { connection, waiting: Vec::new(), _lock: lock })
    }

    pub fn ladder(&self) -> Result<Ladder, DatabaseError> {
        let mut query = self.connection.prepare("SELECT * FROM players")?;
        let players = query.query_map([], |row| {
            Ok(RatedPlayer {
                hash: PlayerHash(row.get("hash")?),
                name: row.get::<_, String>("name")?.parse().unwrap_or_default(),
                rating: row.get("rating")?,
                deviation: row.get("deviation")?,
                volatility: row.get("volatility")?,
                wins: row.get("wins")?,
                losses: row.get("losses")?,
                last_played: UnixSeconds(row.get("last_played")?),
            })
        })?;
        Ok(players.collect::<Result<_, _>>()?)
    }

    /// Notes a match for the next [`Database::write`].
    pub fn add(&mut self, report: &MatchReport) {
        let replay = &report.replay;
        let seats = replay.seats().zip(&replay.entrants).map(|(seat, entrant)| {
            json!({"name": entrant.name, "wins": replay.wins(seat), "retirement": entrant.retirement})
        });
        let rules = replay.rounds.first().map(|round| round.boards[0].rules_name.clone());
        self.waiting.push(StoredMatch {
            ended: report.ended,
            rules: rules.unwrap_or_default(),
            seats: serde_json::Value::from_iter(seats).to_string(),
            winner: replay.winner().map(|seat| seat.0 as u8),
            players: report.rated.iter().flatten().cloned().collect(),
        });
    }

    /// Writes all the matches that are waiting, with their ratings, or none of them.
    pub fn write(&mut self) -> Result<(), DatabaseError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let transaction = self.connection.transaction()?;
        for StoredMatch { ended, rules, seats, winner, players } in &self.waiting {
            for it in players {
                transaction
                    .prepare_cached("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?
                    .execute(params![
                        it.hash.0,
                        it.name.to_string(),
                        it.rating,
                        it.deviation,
                        it.volatility,
                        it.wins,
                        it.losses,
                        it.last_played.0,
                    ])?;
            }
            let [first, second] = [0, 1].map(|seat| players.get(seat).map(|it| it.hash.0));
            let insert = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?)";
            transaction
                .prepare_cached(insert)?
                .execute(params![ended.0, rules, seats, winner, first, second])?;
        }
        transaction.commit()?;
        self.waiting.clear();
        Ok(())
    }
}
