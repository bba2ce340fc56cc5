//! The history and the coach's notebook. The [`Ledger`] answers at once, and the database is kept
//! in step behind it.

mod database;
mod notebook;

use js_sys::{Date, Uint8Array};
use minofall_app::{Problem, Record, Reply, Request};
use minofall_formats::Recording;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use self::database::{Database, Shelf};
use super::Replies;
use super::local::{items_under, storage};
use crate::{Entry, Ledger};

/// A closing page cannot wait for the database. So each game goes first into local storage, which
/// is done at once, and stays there until the database has it.
const ON_ITS_WAY: &str = "minofall/saving/";

#[derive(Serialize, Deserialize)]
struct Parcel {
    entry: Entry,
    replay: Vec<u8>,
}

pub(super) struct Store {
    database: Database,
    ledger: Ledger,
    /// The save of a game that is still going.
    draft: Option<i64>,
    replies: Replies,
}

impl Store {
    pub async fn open(replies: Replies) -> Self {
        let (database, ledger) = (Database::open().await, Ledger::default());
        let mut store = Self { database, ledger, draft: None, replies };
        let loaded = store.load().await;
        store.replies.unless_failed(Problem::HistoryUnreadable, loaded);
        for (_, text) in items_under(ON_ITS_WAY) {
            if let Some(parcel) = store.read(&text) {
                store.deliver(parcel, text);
            }
        }
        store
    }

    pub fn perform(&mut self, request: Request) {
        let ledger = &self.ledger;
        let reply = match request {
            Request::SaveGame(record, replay) => {
                let id = self.save(record, &replay);
                return self.ledger.latest = Some(id);
            }
            Request::SaveDraft(record, replay) => {
                return self.draft = Some(self.save(record, &replay));
            }
            Request::NameLatestGame(name) => return self.name_latest(name.to_string()),
            Request::LoadReplay(query) => {
                let (id, database, replies) =
                    (ledger.find(&query), self.database.clone(), self.replies.clone());
                return self.replies.later(Problem::HistoryUnreadable, async move {
                    let Some(id) = id else { return Ok(Some(Reply::Replay(query, None))) };
                    let replay = database
                        .get(Shelf::GameReplays, key(id))
                        .await
                        .and_then(|it| verified(&it));
                    Ok(Some(match replies.unless_failed(Problem::HistoryUnreadable, replay) {
                        Some(replay) => Reply::Replay(query, Some(replay)),
                        None => Reply::ReplayUnreadable(query),
                    }))
                });
            }
            Request::Note(note) => return self.note(note),
            Request::ReadNotebook => return self.read_notebook(),
            Request::LoadTable(id) => Reply::Table(ledger.table(id)),
            Request::LoadTrend(id) => Reply::Trend(Box::new(ledger.trend(id))),
            Request::ListTables => Reply::Tables(ledger.tables()),
            Request::ListGames { mode, skip, take } => {
                let (games, total) = ledger.page(mode, skip, take);
                Reply::Games(games, total)
            }
            Request::CountGames { most } => Reply::GamesPlayed(ledger.count_ended().min(most)),
            other => unreachable!("`Browser` deals with {other:?} itself"),
        };
        self.replies.send(reply);
    }

    async fn load(&mut self) -> Result<(), String> {
        self.ledger.games =
            self.read_all::<Entry>(Shelf::Games).await?.map(|it| (it.id, it)).collect();
        self.load_notebook().await
    }

    async fn read_all<T: DeserializeOwned>(
        &self,
        shelf: Shelf,
    ) -> Result<std::vec::IntoIter<T>, String> {
        let texts = self.database.all(shelf).await?.into_iter().map(|it| it.as_string());
        Ok(Vec::from_iter(texts.filter_map(|text| self.read(&text.unwrap_or_default())))
            .into_iter())
    }

    /// What cannot be read stays where it is, and is left out with a message.
    fn read<T: DeserializeOwned>(&self, text: &str) -> Option<T> {
        self.replies.unless_failed(Problem::GameSetAside, serde_json::from_str(text))
    }

    /// Returns its id, which all the saves of one game share, so that each replaces the last.
    fn save(&mut self, record: Record, replay: &Recording) -> i64 {
        let id = self.draft.take().unwrap_or_else(|| self.ledger.next_id(now_ms()));
        let parcel =
            Parcel { entry: Entry { id, date: today(), record }, replay: replay.to_bytes() };
        let text = json(&parcel);
        // If it does not fit there, the database may still take it, and says so if not.
        storage().map(|it| it.set_item(&format!("{ON_ITS_WAY}{id}"), &text)).ok();
        self.deliver(parcel, text);
        id
    }

    /// `text` is the parcel as local storage has it.
    fn deliver(&mut self, Parcel { entry, replay }: Parcel, text: String) {
        let (id, replay) = (entry.id, Uint8Array::from(&replay[..]));
        let changes = vec![
            (Shelf::Games, key(id), Some(json(&entry).into())),
            (Shelf::GameReplays, key(id), Some(replay.into())),
        ];
        self.ledger.games.insert(id, entry);
        let database = self.database.clone();
        self.replies.later(Problem::GameNotSaved, async move {
            database.write(changes).await?;
            // A later save of the same game may be waiting there by now.
            let name = format!("{ON_ITS_WAY}{id}");
            if let Ok(storage) = storage()
                && storage.get_item(&name) == Ok(Some(text))
            {
                storage.remove_item(&name).ok();
            }
            Ok(None)
        });
    }

    fn name_latest(&mut self, name: String) {
        if let Some(entry) = self.ledger.latest.and_then(|id| self.ledger.games.get_mut(&id)) {
            entry.record.name = name;
            let change = (Shelf::Games, key(entry.id), Some(json(entry).into()));
            self.write(Problem::GameNotSaved, vec![change]);
        }
    }

    fn write(&self, problem: Problem, changes: Vec<database::Change>) {
        let database = self.database.clone();
        self.replies.later(problem, async move { database.write(changes).await.map(|()| None) });
    }
}

/// The replay in some bytes, once it has been played through and found sound.
pub(super) fn verified(bytes: &JsValue) -> Result<Recording, String> {
    Recording::from_bytes_verified(&Uint8Array::new(bytes).to_vec())
        .map_err(|error| error.to_string())
}

pub(super) fn today() -> String {
    let now = Date::new_0();
    format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

fn now_ms() -> i64 {
    Date::now() as i64
}

/// Ids are small enough for JavaScript's numbers to hold exactly.
fn key(id: i64) -> JsValue {
    (id as f64).into()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries are plain values")
}
