//! IndexedDB, as a few shelves of values. It does its work in the order in which it is asked.

use std::rc::Rc;

use idb::{DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use minofall_engine::named_enum;
use wasm_bindgen::JsValue;

named_enum! {
    pub enum Shelf {
        Games = "games",
        GameReplays = "game-replays",
        Puzzles = "puzzles",
        PuzzleReplays = "puzzle-replays",
        WeakSpots = "weak-spots",
    }
}

/// Puts a value under a key, or with none takes it away.
pub(super) type Change = (Shelf, JsValue, Option<JsValue>);

/// Or why there is none.
#[derive(Clone)]
pub(super) struct Database(Result<Rc<idb::Database>, String>);

impl Database {
    const VERSION: u32 = 1;

    pub async fn open() -> Self {
        let open = async {
            let mut request = Factory::new()?.open("minofall", Some(Self::VERSION))?;
            request.on_upgrade_needed(|event| {
                for shelf in Shelf::ALL {
                    // A shelf that is missing is reported when it is used.
                    let make = |it: idb::Database| {
                        it.create_object_store(shelf.name(), ObjectStoreParams::new())
                    };
                    event.database().and_then(make).ok();
                }
            });
            let mut database = request.await?;
            // A later release cannot change the shelves until every older page has let go of them.
            database.on_version_change(|event| {
                if let Some(Ok(database)) = event.target().map(idb::Database::try_from) {
                    database.close();
                }
            });
            Ok(database)
        };
        Self(open.await.map(Rc::new).map_err(words))
    }

    pub async fn all(&self, shelf: Shelf) -> Result<Vec<JsValue>, String> {
        self.shelf(shelf)?.get_all(None, None).map_err(words)?.await.map_err(words)
    }

    pub async fn get(&self, shelf: Shelf, key: JsValue) -> Result<JsValue, String> {
        let value = self.shelf(shelf)?.get(key).map_err(words)?.await.map_err(words)?;
        value.ok_or_else(|| "it is missing".to_owned())
    }

    /// Makes all of the changes, or none.
    pub async fn write(&self, changes: Vec<Change>) -> Result<(), String> {
        let database = self.0.clone()?;
        let write = async {
            let transaction =
                database.transaction(&Shelf::ALL.map(Shelf::name), TransactionMode::ReadWrite)?;
            for (shelf, key, value) in changes {
                let shelf = transaction.object_store(shelf.name())?;
                match value {
                    Some(value) => drop(shelf.put(&value, Some(&key))?),
                    None => drop(shelf.delete(key)?),
                }
            }
            // The error of a failed transaction says nothing of why.
            Ok(transaction.await.is_ok_and(|result| result.is_committed()))
        };
        let is_kept = write.await.map_err(words)?;
        is_kept
            .then_some(())
            .ok_or_else(|| "the browser's storage refused it, and may be full".to_owned())
    }

    fn shelf(&self, shelf: Shelf) -> Result<idb::ObjectStore, String> {
        let transaction = self.0.clone()?.transaction(&[shelf.name()], TransactionMode::ReadOnly);
        transaction.and_then(|it| it.object_store(shelf.name())).map_err(words)
    }
}

fn words(error: idb::Error) -> String {
    error.to_string()
}
