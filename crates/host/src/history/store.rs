//! The history's store, in SQLite.

use std::collections::HashMap;
use std::path::PathBuf;

use minofall_coach::drill::{Spot, Standing, Weaknesses};
use minofall_history::{
    Change, GameKey, Listing, PastGame, PuzzleId, Schedule, Store, StoreError, StoreNotice,
    StoreResult, TableId, UnixMillis,
};
use minofall_storage::FileError;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, Row, TransactionBehavior, params_from_iter};

use super::rows::{clauses, read_game, read_key, read_table, write_change};
use super::salvage::salvage;
use super::schema;
use crate::home::Home;

/// The desktop's [`Store`]: one SQLite file, opened when it is first needed.
pub struct SqliteStore {
    path: PathBuf,
    /// Where replays go that have lost their games to damage.
    strays_folder: PathBuf,
    only_reads: bool,
    database: Option<Connection>,
    notices: Vec<StoreNotice>,
}

impl SqliteStore {
    pub fn new(home: &Home) -> Self {
        let (path, strays_folder) = (home.history(), home.replays().join("salvaged"));
        Self { path, strays_folder, only_reads: false, database: None, notices: Vec::new() }
    }

    pub(super) fn to_read(home: &Home) -> Self {
        Self { only_reads: true, ..Self::new(home) }
    }

    /// Lets go of the file until it is next needed, since another copy may have to replace it.
    pub fn close(&mut self) {
        self.database = None;
    }

    /// The short number of each game, by which the command line names it.
    pub fn numbers(&mut self) -> StoreResult<HashMap<GameKey, i64>> {
        let read = |row: &Row<'_>| Ok((read_key(row)?, row.get("id")?));
        Ok(self.query("SELECT id, key FROM games", Vec::new(), read)?.into_iter().collect())
    }

    /// The key of the game that has this short number.
    pub fn key_of(&mut self, number: i64) -> StoreResult<Option<GameKey>> {
        Ok(self.query("SELECT key FROM games WHERE id = ?", vec![number.into()], read_key)?.pop())
    }

    /// Does `work`, and does it again on what can be salvaged if the file turns out to be damaged.
    fn with_database<T>(
        &mut self,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> StoreResult<T> {
        let mut result = self.attempt(&work);
        let code = result.as_ref().err().and_then(rusqlite::Error::sqlite_error_code);
        if matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) {
            let salvaged = salvage(&self.path, &self.strays_folder);
            let failure =
                |error| self.fault(format!("it is damaged, and cannot be mended: {error}"));
            let notice = salvaged.map_err(failure)?;
            self.notices.extend(notice);
            result = self.attempt(&work);
        }
        let newer = || self.fault("it is from a newer release of Minofall");
        result.map_err(|error| self.fault(error))?.ok_or_else(newer)
    }

    /// Opens the database if need be, and does `work`. Returns `None` if the file is from a newer
    /// release.
    fn attempt<T>(
        &mut self,
        work: impl Fn(&mut Connection) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Option<T>> {
        let mut database = match self.database.take() {
            None if self.only_reads => schema::open_to_read(&self.path)?,
            None => {
                // If this fails, so does the opening, and that says why.
                self.path.parent().map(std::fs::create_dir_all);
                schema::open(&self.path)?
            }
            open => open,
        };
        let result = database.as_mut().map(work).transpose()?;
        self.database = database;
        Ok(result)
    }

    /// A row that cannot be read is left out, so that the others still show.
    fn query<T>(
        &mut self,
        sql: &str,
        values: Vec<Value>,
        read: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> StoreResult<Vec<T>> {
        let read_or_explain = |row: &Row<'_>| {
            let name = || row.get("id").map_or("a row".to_owned(), |id: i64| format!("game {id}"));
            Ok(read(row).map_err(|error| format!("{}: {error}", name())))
        };
        let rows: Vec<Result<T, String>> = self.with_database(|database| {
            let mut query = database.prepare_cached(sql)?;
            query.query_map(params_from_iter(&values), read_or_explain)?.collect()
        })?;
        if let Some(Err(cause)) = rows.iter().find(|row| row.is_err()) {
            self.notices.push(StoreNotice::LeftOut(self.fault(cause)));
        }
        Ok(rows.into_iter().flatten().collect())
    }

    fn fault(&self, cause: impl ToString) -> StoreError {
        StoreError::new(FileError::new(&self.path, cause))
    }
}

impl Store for SqliteStore {
    async fn write(&mut self, changes: &[Change]) -> StoreResult<()> {
        self.with_database(|database| {
            let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            changes.iter().try_for_each(|change| write_change(&transaction, change))?;
            transaction.commit()
        })
    }

    async fn game(&mut self, key: GameKey) -> StoreResult<Option<PastGame>> {
        let values = vec![key.get().cast_signed().into()];
        Ok(self.query("SELECT * FROM games WHERE key = ?", values, read_game)?.pop())
    }

    async fn replay(&mut self, key: GameKey) -> StoreResult<Option<Vec<u8>>> {
        let sql = "SELECT data FROM games JOIN replays ON game = id WHERE key = ?";
        Ok(self.query(sql, vec![key.get().cast_signed().into()], |row| row.get(0))?.pop())
    }

    async fn games(&mut self, of: &Listing, skip: u32, take: u32) -> StoreResult<Vec<PastGame>> {
        let (filter, order, mut values) = clauses(of);
        values.extend([take.into(), skip.into()]);
        let sql = format!("SELECT * FROM games WHERE {filter} ORDER BY {order} LIMIT ? OFFSET ?");
        self.query(&sql, values, read_game)
    }

    async fn count(&mut self, of: &Listing) -> StoreResult<u32> {
        let (filter, _, values) = clauses(of);
        let sql = format!("SELECT count(*) FROM games WHERE {filter}");
        Ok(self.query(&sql, values, |row| row.get(0))?.pop().unwrap_or(0))
    }

    async fn tables(&mut self) -> StoreResult<Vec<TableId>> {
        let sql = "SELECT DISTINCT mode, goal, rules, variant, start_level FROM games
                   WHERE rank IS NOT NULL";
        self.query(sql, Vec::new(), read_table)
    }

    async fn puzzles(&mut self) -> StoreResult<Vec<(PuzzleId, Schedule)>> {
        self.query("SELECT id AS number, standing, due_ms FROM puzzles", Vec::new(), |row| {
            let due = row.get::<_, Option<i64>>(2)?.map(UnixMillis);
            Ok((PuzzleId(row.get(0)?), Schedule { standing: Standing(row.get(1)?), due }))
        })
    }

    async fn puzzle_replay(&mut self, id: PuzzleId) -> StoreResult<Option<Vec<u8>>> {
        let sql = "SELECT replay FROM puzzles WHERE id = ?";
        Ok(self.query(sql, vec![id.0.into()], |row| row.get(0))?.pop())
    }

    async fn weak_spots(&mut self) -> StoreResult<Weaknesses> {
        let read = |row: &Row<'_>| Ok((Spot(row.get("spot")?), row.get("owed")?));
        Ok(self.query("SELECT * FROM weak_spots", Vec::new(), read)?.into_iter().collect())
    }

    fn take_notices(&mut self) -> Vec<StoreNotice> {
        self.notices.dedup();
        std::mem::take(&mut self.notices)
    }
}
