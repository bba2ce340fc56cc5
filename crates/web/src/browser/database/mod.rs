//! The history's store, in IndexedDB.

mod schema;

use idb::{KeyRange, Query, TransactionMode};
use js_sys::{Array, Uint8Array};
use minofall_coach::drill::{Spot, Standing, Weaknesses};
use minofall_history::{
    Change, GameKey, Listing, PastGame, PuzzleId, Schedule, Store, StoreError, StoreNotice,
    StoreResult, TableId,
};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use self::schema::{Index, ObjectStore, end_of, game_json, game_value, range_of};
use crate::stored::{PuzzleEntry, give_up_earlier_sittings, json, read_old_game};

type Result<T> = std::result::Result<T, idb::Error>;

pub struct IndexedDbStore {
    name: String,
    /// None until it is first needed, and for as long as it will not open.
    database: Option<idb::Database>,
    notices: Vec<StoreNotice>,
}

impl IndexedDbStore {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), database: None, notices: Vec::new() }
    }

    async fn database(&mut self) -> StoreResult<&idb::Database> {
        let database = match self.database.take() {
            Some(database) => database,
            None => {
                let database = schema::open(&self.name).await.map_err(StoreError::new)?;
                self.move_old_games(&database).await?;
                database
            }
        };
        Ok(self.database.insert(database))
    }

    /// It is done apart from the upgrade, so that a page closed halfway only has it to do again.
    async fn move_old_games(&mut self, database: &idb::Database) -> StoreResult<()> {
        let notices = &mut self.notices;
        transact(database, async |transaction| {
            let old = transaction.object_store(ObjectStore::OldGames.name())?;
            let new = transaction.object_store(ObjectStore::Games.name())?;
            let texts = old.get_all(None, None)?.await?.into_iter().filter_map(|it| it.as_string());
            let mut games =
                Vec::from_iter(texts.filter_map(|it| or_left_out(read_old_game(&it), notices)));
            give_up_earlier_sittings(&mut games);
            for game in games {
                new.put(&game_value(&game), Some(&number(game.key.get())))?;
                old.delete(number(game.key.get()))?;
            }
            Ok(())
        })
        .await
    }

    async fn read<T>(
        &mut self,
        store: ObjectStore,
        read: impl AsyncFnOnce(idb::ObjectStore) -> Result<T>,
    ) -> StoreResult<T> {
        let transaction =
            self.database().await?.transaction(&[store.name()], TransactionMode::ReadOnly);
        let store =
            transaction.and_then(|it| it.object_store(store.name())).map_err(StoreError::new)?;
        read(store).await.map_err(StoreError::new)
    }

    async fn bytes(&mut self, store: ObjectStore, key: JsValue) -> StoreResult<Option<Vec<u8>>> {
        let value = self.read(store, async |store| store.get(key)?.await).await?;
        Ok(value.map(|value| Uint8Array::new(&value).to_vec()))
    }

    async fn all<T: DeserializeOwned>(&mut self, store: ObjectStore) -> StoreResult<Vec<T>> {
        let texts = self.read(store, async |store| store.get_all(None, None)?.await).await?;
        Ok(self.parse(texts))
    }

    fn parse<T: DeserializeOwned>(&mut self, texts: impl IntoIterator<Item = JsValue>) -> Vec<T> {
        let parse = |text: JsValue| serde_json::from_str(&text.as_string().unwrap_or_default());
        texts.into_iter().filter_map(|text| or_left_out(parse(text), &mut self.notices)).collect()
    }
}

impl Store for IndexedDbStore {
    async fn write(&mut self, changes: &[Change]) -> StoreResult<()> {
        transact(self.database().await?, async |transaction| {
            for change in changes {
                write_change(transaction, change).await?;
            }
            Ok(())
        })
        .await
    }

    async fn game(&mut self, key: GameKey) -> StoreResult<Option<PastGame>> {
        let value =
            self.read(ObjectStore::Games, async |it| it.get(number(key.get()))?.await).await?;
        Ok(self.parse(value.as_ref().map(game_json)).pop())
    }

    async fn replay(&mut self, key: GameKey) -> StoreResult<Option<Vec<u8>>> {
        self.bytes(ObjectStore::GameReplays, number(key.get())).await
    }

    async fn games(&mut self, of: &Listing, skip: u32, take: u32) -> StoreResult<Vec<PastGame>> {
        let read = async |store: idb::ObjectStore| {
            let (index, range) = range_of(of)?;
            let index = store.index(index.name())?;
            let (query, most) = (Some(Query::KeyRange(range)), Some(skip.saturating_add(take)));
            if skip == 0 {
                return index.get_all(query, most)?.await;
            }
            // Keys are far quicker to pass over than games.
            let mut values = Vec::new();
            for key in index.get_all_keys(query, most)?.await?.into_iter().skip(skip as usize) {
                values.extend(store.get(key)?.await?);
            }
            Ok(values)
        };
        let values = self.read(ObjectStore::Games, read).await?;
        Ok(self.parse(values.iter().map(game_json)))
    }

    async fn count(&mut self, of: &Listing) -> StoreResult<u32> {
        self.read(ObjectStore::Games, async |store| {
            let (index, range) = range_of(of)?;
            store.index(index.name())?.count(Some(Query::KeyRange(range)))?.await
        })
        .await
    }

    async fn tables(&mut self) -> StoreResult<Vec<TableId>> {
        // It jumps from the first game of each table to the first of the next.
        let read = async |store: idb::ObjectStore| {
            let (index, mut tables) = (store.index(Index::Ranked.name())?, Vec::new());
            loop {
                let rest = tables.last().map(|last| KeyRange::lower_bound(&end_of(last), None));
                let first = index.open_key_cursor(rest.transpose()?.map(Query::KeyRange), None)?;
                let Some(cursor) = first.await? else { return Ok(tables) };
                tables.push(Array::from(&cursor.key()?).get(0));
            }
        };
        let tables = self.read(ObjectStore::Games, read).await?;
        Ok(self.parse(tables))
    }

    async fn puzzles(&mut self) -> StoreResult<Vec<(PuzzleId, Schedule)>> {
        let scheduled = |PuzzleEntry { id, standing, due_ms }| {
            (PuzzleId(id), Schedule { standing: Standing(standing), due: due_ms })
        };
        Ok(self.all(ObjectStore::Puzzles).await?.into_iter().map(scheduled).collect())
    }

    async fn puzzle_replay(&mut self, id: PuzzleId) -> StoreResult<Option<Vec<u8>>> {
        self.bytes(ObjectStore::PuzzleReplays, number(id.0.cast_unsigned())).await
    }

    async fn weak_spots(&mut self) -> StoreResult<Weaknesses> {
        let spots = self.all::<(String, u32)>(ObjectStore::WeakSpots).await?;
        Ok(spots.into_iter().map(|(spot, owed)| (Spot(spot), owed)).collect())
    }

    fn take_notices(&mut self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.notices)
    }
}

/// Makes all of the writes of `work`, or none.
async fn transact(
    database: &idb::Database,
    work: impl AsyncFnOnce(&idb::Transaction) -> Result<()>,
) -> StoreResult<()> {
    let stores = ObjectStore::ALL.map(ObjectStore::name);
    let transaction =
        database.transaction(&stores, TransactionMode::ReadWrite).map_err(StoreError::new)?;
    if let Err(error) = work(&transaction).await {
        transaction.abort().ok();
        return Err(StoreError::new(error));
    }
    // The error of a failed transaction says nothing of why.
    let is_kept = transaction.await.is_ok_and(|result| result.is_committed());
    is_kept
        .then_some(())
        .ok_or(StoreError::new("the browser's storage refused it, and may be full"))
}

async fn write_change(transaction: &idb::Transaction, change: &Change) -> Result<()> {
    use ObjectStore::*;
    let store = |store: ObjectStore| transaction.object_store(store.name());
    let put = |to, key: JsValue, value: JsValue| store(to)?.put(&value, Some(&key)).map(drop);
    let delete = |from, key: JsValue| store(from)?.delete(key).map(drop);
    let has =
        async |of, key: JsValue| Ok::<_, idb::Error>(store(of)?.get_key(key)?.await?.is_some());
    let schedule = |id: i64, schedule: &Schedule| {
        let entry = PuzzleEntry { id, standing: schedule.standing.0, due_ms: schedule.due };
        put(Puzzles, number(id.cast_unsigned()), json(&entry).into())
    };
    match change {
        Change::PutGame(saved) => {
            put(Games, number(saved.game.key.get()), game_value(&saved.game))?;
            put(
                GameReplays,
                number(saved.game.key.get()),
                Uint8Array::from(&saved.replay[..]).into(),
            )
        }
        Change::UpdateGame(game) if !has(Games, number(game.key.get())).await? => Ok(()),
        Change::UpdateGame(game) => put(Games, number(game.key.get()), game_value(game)),
        Change::DeleteGame(key) => {
            delete(Games, number(key.get()))?;
            delete(GameReplays, number(key.get()))
        }
        Change::AddPuzzle(replay, first) => {
            let id = GameKey::of_bytes(replay).get();
            if has(Puzzles, number(id)).await? {
                return Ok(());
            }
            put(PuzzleReplays, number(id), Uint8Array::from(&replay[..]).into())?;
            schedule(id.cast_signed(), first)
        }
        Change::Reschedule(id, next) => schedule(id.0, next),
        Change::Owe(spot, 0) => delete(WeakSpots, spot.0.as_str().into()),
        Change::Owe(spot, owed) => {
            put(WeakSpots, spot.0.as_str().into(), json(&(&spot.0, owed)).into())
        }
    }
}

/// What cannot be read stays where it is. One notice stands for all.
fn or_left_out<T>(read: serde_json::Result<T>, notices: &mut Vec<StoreNotice>) -> Option<T> {
    read.map_err(|error| *notices = vec![StoreNotice::LeftOut(StoreError::new(error))]).ok()
}

/// Keys and ids are small enough for JavaScript's numbers to hold exactly.
fn number(key: u64) -> JsValue {
    (key as f64).into()
}
