//! Reading the history.

use std::str::FromStr;

use jiff::Timestamp;
use minofall_app::{Record, ReplayQuery, ScoreTable, TableId};
use minofall_engine::text::BadValue;
use minofall_engine::{Micros, Mode};
use minofall_formats::Recording;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, Value, ValueRef};
use rusqlite::{Params, Row, params, params_from_iter};

use super::{History, PastGame};
use crate::files::FileError;

/// Picks one table's games, given the five values of [`table_values`].
const IN_TABLE: &str = "(mode, goal, rules, variant, start_level) = (?, ?, ?, ?, ?)";

impl History {
    /// Oldest first.
    pub fn all_games(&self) -> Result<Vec<PastGame>, FileError> {
        self.query("SELECT * FROM games ORDER BY id", [], read_game)
    }

    /// One page of a mode's games, or of all, newest first; and how many there are in all.
    pub fn page(
        &self,
        mode: Option<Mode>,
        skip: u32,
        take: u32,
    ) -> Result<(Vec<PastGame>, u32), FileError> {
        // Spelled out rather than left to OR, which would keep SQLite from using the index.
        let (filter, mode) =
            (if mode.is_some() { "mode = ?1" } else { "?1 IS NULL" }, mode.map(Mode::name));
        let sql = format!("SELECT * FROM games WHERE {filter} ORDER BY id DESC LIMIT ?2 OFFSET ?3");
        Ok((self.query(&sql, params![mode, take, skip], read_game)?, self.count(filter, [mode])?))
    }

    /// Best first; of equals, the earlier.
    pub fn best_games(&self, table: &TableId) -> Result<Vec<PastGame>, FileError> {
        let limit = ScoreTable::LENGTH;
        let sql = format!(
            "SELECT * FROM games WHERE {IN_TABLE} AND rank IS NOT NULL ORDER BY rank DESC, id LIMIT {limit}"
        );
        self.query(&sql, table_values(table), read_game)
    }

    /// A table's last ranked games, oldest first; and how many it has in all.
    pub fn recent_games(
        &self,
        table: &TableId,
        most: u32,
    ) -> Result<(Vec<PastGame>, u32), FileError> {
        let filter = format!("{IN_TABLE} AND rank IS NOT NULL");
        let sql = format!("SELECT * FROM games WHERE {filter} ORDER BY id DESC LIMIT {most}");
        let mut games = self.query(&sql, table_values(table), read_game)?;
        games.reverse();
        Ok((games, self.count(&filter, table_values(table))?))
    }

    pub fn tables(&self) -> Result<Vec<TableId>, FileError> {
        let sql = "SELECT DISTINCT mode, goal, rules, variant, start_level FROM games WHERE rank IS NOT NULL";
        self.query(sql, [], read_table)
    }

    /// Games played to their end, counting no further than `most`.
    pub fn count_ended(&self, most: u32) -> Result<u32, FileError> {
        let sql = "SELECT id FROM games WHERE outcome IS NOT NULL LIMIT ?";
        self.query(sql, [most], |_| Ok(())).map(|games| games.len() as u32)
    }

    /// Verified, since a database can be handed round like any file.
    pub fn replay(&self, query: &ReplayQuery) -> Result<Option<Recording>, FileError> {
        let id = match query {
            ReplayQuery::Game(id) => Some(*id),
            ReplayQuery::Best(table) => self.best_games(table)?.first().map(|game| game.id),
            ReplayQuery::Latest(table) => {
                let sql = format!("SELECT id FROM games WHERE {IN_TABLE} ORDER BY id DESC LIMIT 1");
                self.query(&sql, table_values(table), |row| row.get(0))?.pop()
            }
        };
        let stored = self.query("SELECT data FROM replays WHERE game = ?", [id], |row| {
            row.get::<_, Vec<u8>>(0)
        })?;

        stored
            .first()
            .map(|bytes| Recording::from_bytes_verified(bytes))
            .transpose()
            .map_err(|error| self.fault(format_args!("game {}: {error}", id.unwrap_or(0))))
    }

    fn count(&self, filter: &str, params: impl Params) -> Result<u32, FileError> {
        let sql = format!("SELECT count(*) FROM games WHERE {filter}");
        self.database.query_one(&sql, params, |row| row.get(0)).map_err(|error| self.fault(error))
    }

    pub(super) fn query<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, FileError> {
        let read_or_set_aside = |row: &Row<'_>| {
            let set_aside = |error| {
                let game =
                    row.get::<_, i64>("id").map_or("a game".to_owned(), |id| format!("game {id}"));
                self.set_aside.set(Some(self.fault(format_args!("{game}: {error}"))));
            };
            Ok(read(row).map_err(set_aside).ok())
        };
        let rows = self.database.prepare(sql).and_then(|mut query| {
            query.query_map(params, read_or_set_aside)?.filter_map(Result::transpose).collect()
        });
        rows.map_err(|error| self.fault(error))
    }
}

fn table_values(table: &TableId) -> impl Params {
    let texts = [table.mode.name(), &table.goal, &table.rules, &table.variant]
        .map(|text| Value::from(text.to_owned()));
    params_from_iter(texts.into_iter().chain([table.start_level.into()]))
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
        keys: row.get("keys")?,
        attack: row.get("attack")?,
        finesse_faults: row.get("faults")?,
        time: Micros(unsigned("time_us")?),
        outcome: row.get::<_, Option<Named<_>>>("outcome")?.map(|named| named.0),
    };
    let ended = Timestamp::from_millisecond(row.get("ended_ms")?).map_err(FromSqlError::other)?;
    Ok(PastGame { id: row.get("id")?, ended, record })
}
