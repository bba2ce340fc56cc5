//! The JSON in which a browser stores things, in this release's form and in version 1's.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use minofall_engine::Mode;
use minofall_history::{PastGame, Record, SavedGame, UnixMillis};
use serde::{Deserialize, Serialize};

/// A puzzle without its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleEntry {
    pub id: i64,
    pub standing: u32,
    /// None once it is solved.
    pub due_ms: Option<UnixMillis>,
}

/// A game as version 1 stored it.
#[derive(Deserialize)]
struct OldEntry {
    /// When it was first saved. Its replay is stored under this too, so it becomes the game's key.
    id: i64,
    record: Record,
}

impl From<OldEntry> for PastGame {
    fn from(OldEntry { id, record }: OldEntry) -> Self {
        Self::new(id.cast_unsigned().into(), UnixMillis(id), record)
    }
}

pub fn read_old_game(json: &str) -> serde_json::Result<PastGame> {
    serde_json::from_str::<OldEntry>(json).map(PastGame::from)
}

/// In version 1, Zen went on from its last sitting. An earlier one with more points had been
/// started over from.
pub fn give_up_earlier_sittings(games: &mut [PastGame]) {
    games.sort_by_key(|game| game.ended);
    let mut latest = BTreeMap::new();
    for game in games.iter_mut().rev().filter(|game| game.record.table.mode == Mode::Zen) {
        game.is_given_up = *latest.entry(game.record.table.clone()).or_insert(game.key) != game.key;
    }
}

/// A game in local storage, on its way to the database.
#[derive(Serialize, Deserialize)]
struct WaitingGame {
    game: PastGame,
    /// In base 64.
    replay: String,
}

#[derive(Deserialize)]
struct OldWaitingGame {
    entry: OldEntry,
    replay: Vec<u8>,
}

pub fn write_waiting_game(saved: &SavedGame) -> String {
    json(&WaitingGame { game: saved.game.clone(), replay: BASE64.encode(&saved.replay) })
}

pub fn read_waiting_game(json: &str) -> Result<SavedGame, Box<dyn std::error::Error>> {
    if let Ok(OldWaitingGame { entry, replay }) = serde_json::from_str(json) {
        return Ok(SavedGame { game: entry.into(), replay });
    }
    let WaitingGame { game, replay } = serde_json::from_str(json)?;
    Ok(SavedGame { game, replay: BASE64.decode(replay)? })
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries are plain values")
}
