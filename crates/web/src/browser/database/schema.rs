//! The object stores of the database, and the indexes that keep games in order.

use idb::builder::{DatabaseBuilder, IndexBuilder, ObjectStoreBuilder};
use idb::{KeyPath, KeyRange};
use js_sys::{Array, Object, Reflect};
use minofall_engine::named_enum;
use minofall_history::{Listing, PastGame};
use wasm_bindgen::JsValue;

use crate::stored::json;

const VERSION: u32 = 2;

named_enum! {
    /// An upgrade deletes any store that is not listed here.
    pub enum ObjectStore {
        Games = "records",
        /// Version 1's. Each is moved out as soon as it can be read.
        OldGames = "games",
        GameReplays = "game-replays",
        Puzzles = "puzzles",
        PuzzleReplays = "puzzle-replays",
        WeakSpots = "weak-spots",
    }
}

named_enum! {
    /// One for each kind of [`Listing`]. Its key is what the listing asks for, then its order.
    pub enum Index {
        All = "all",
        Mode = "mode",
        Seed = "seed",
        Ranked = "ranked",
        Best = "best",
    }
}

pub(super) async fn open(name: &str) -> Result<idb::Database, idb::Error> {
    let index = |it: Index| IndexBuilder::new(it.to_string(), KeyPath::new_single(it.name()));
    let object_store = |store: ObjectStore| {
        let indexes = Index::ALL.into_iter().filter(|_| store == ObjectStore::Games).map(index);
        indexes.fold(ObjectStoreBuilder::new(store.name()), ObjectStoreBuilder::add_index)
    };
    let builder = DatabaseBuilder::new(name).version(VERSION);
    let stores = ObjectStore::ALL.into_iter().map(object_store);
    let mut database = stores.fold(builder, DatabaseBuilder::add_object_store).build().await?;
    // A later release cannot change the stores until every older page has let go of them.
    database.on_version_change(|event| {
        if let Some(Ok(database)) = event.target().map(idb::Database::try_from) {
            database.close();
        }
    });
    Ok(database)
}

/// A game as its JSON, with its key in each index that lists it. Indexes are read upwards, so
/// whatever comes highest first is negated.
pub(super) fn game_value(game: &PastGame) -> JsValue {
    let (record, ended, key) = (&game.record, game.ended.0 as f64, game.key.get() as f64);
    let (table, newest_first) = (json(&record.table), [-ended, -key]);
    let index_key = |group: &str, order: &[f64]| {
        Array::from_iter(
            [JsValue::from(group)].into_iter().chain(order.iter().map(|&it| it.into())),
        )
    };
    let mut index_keys = vec![
        (Index::All, index_key("", &newest_first)),
        (Index::Mode, index_key(record.table.mode.name(), &newest_first)),
        (Index::Seed, index_key(&record.seed.to_string(), &newest_first)),
    ];
    if let Some(rank) = record.rank {
        index_keys.push((Index::Ranked, index_key(&table, &newest_first)));
        index_keys.push((Index::Best, index_key(&table, &[-(rank as f64), ended, key])));
    }
    let value = Object::new();
    let fields = index_keys.into_iter().map(|(index, key)| (index.name(), key.into()));
    for (name, field) in fields.chain([("json", JsValue::from(json(game)))]) {
        Reflect::set(&value, &name.into(), &field).expect("a new object takes any field");
    }
    value.into()
}

pub(super) fn game_json(value: &JsValue) -> JsValue {
    Reflect::get(value, &"json".into()).unwrap_or_default()
}

/// The index that has a listing's games, and their range in it.
pub(super) fn range_of(listing: &Listing) -> Result<(Index, KeyRange), idb::Error> {
    let (index, group) = match listing {
        Listing::All => (Index::All, String::new()),
        Listing::Mode(mode) => (Index::Mode, mode.to_string()),
        Listing::Seed(seed) => (Index::Seed, seed.to_string()),
        Listing::Ranked(table) => (Index::Ranked, json(table)),
        Listing::Best(table) => (Index::Best, json(table)),
    };
    let group = JsValue::from(group);
    Ok((index, KeyRange::bound(&Array::of1(&group), &end_of(&group), None, None)?))
}

/// A key that follows all those of a group, since arrays sort after numbers.
pub(super) fn end_of(group: &JsValue) -> JsValue {
    Array::of2(group, &Array::new()).into()
}
