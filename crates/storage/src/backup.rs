//! A backup: all that a player has made, as one file.
//!
//! It is lines of JSON, so that neither writing nor reading needs it all in memory. After the
//! heading, each line is one [`Entry`] with its own checksum, so damage costs only the lines hit.

use std::collections::HashSet;
use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use minofall_history::{History, PastGame, SavedGame, Store, UnixMillis};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use crate::files::{Files, Folder};
use crate::settings;

pub const BACKUP_ENDING: &str = "minofall-backup";
pub(crate) const VERSION: u32 = 1;
/// Enough for the largest picture or replay that the game takes.
pub(crate) const LONGEST_LINE_MIB: usize = 48;

#[derive(Serialize, Deserialize)]
pub(crate) struct Heading {
    pub minofall_backup: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    File {
        folder: Folder,
        name: String,
        bytes: Bytes,
    },
    /// It follows the files, because it may name them.
    Settings(String),
    Game {
        game: Box<PastGame>,
        replay: Bytes,
    },
    Puzzle {
        standing: u32,
        due_ms: Option<UnixMillis>,
        replay: Bytes,
    },
    WeakSpot {
        spot: String,
        owed: u32,
    },
    /// The last entry. Without it, a file that was cut short would pass for a whole one.
    End {},
}

impl Entry {
    /// Reads `["checksum",entry]`.
    pub fn from_line(line: &[u8]) -> Result<Self, String> {
        let damaged = |_| "it is damaged".to_owned();
        let (sum, entry): (&str, &RawValue) = serde_json::from_slice(line).map_err(damaged)?;
        if sum != checksum(entry.get()) {
            return Err("it is damaged".to_owned());
        }
        serde_json::from_str(entry.get()).map_err(|error| error.to_string())
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let json = serde_json::to_string(self)?;
        if json.len() >= (LONGEST_LINE_MIB << 20) - 16 {
            return Err(io::Error::other(format!("a part of it is over {LONGEST_LINE_MIB} MiB")));
        }
        writeln!(out, "[\"{}\",{json}]", checksum(&json))
    }
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

/// Bytes that are stored as base 64.
pub(crate) struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64.decode(<&str>::deserialize(deserializer)?).map(Self).map_err(Error::custom)
    }
}

/// What went into a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BackupSummary {
    pub games: usize,
    pub puzzles: usize,
    pub files: usize,
    /// For each file that could not be read, which it is and why.
    pub left_out: Vec<String>,
}

pub async fn write_backup(
    history: &mut History<impl Store>,
    files: &impl Files,
    out: &mut impl Write,
) -> io::Result<BackupSummary> {
    writeln!(out, "{}", serde_json::to_string(&Heading { minofall_backup: VERSION })?)?;
    let mut summary = BackupSummary::default();
    write_files(files, out, &mut summary)?;

    let mut keys = HashSet::new();
    let mut write_game = |SavedGame { game, replay }| {
        keys.insert(game.key);
        Entry::Game { game: Box::new(game), replay: Bytes(replay) }.write(out)
    };
    for game in history.all_games().await.map_err(io::Error::other)? {
        let replay = history.store().replay(game.key).await.map_err(io::Error::other)?;
        write_game(SavedGame { game, replay: replay.unwrap_or_default() })?;
    }
    history.waiting_games().into_iter().try_for_each(write_game)?;
    summary.games = keys.len();

    let store = history.store();
    for (id, schedule) in store.puzzles().await.map_err(io::Error::other)? {
        let Some(replay) = store.puzzle_replay(id).await.map_err(io::Error::other)? else {
            continue;
        };
        let (standing, due_ms) = (schedule.standing.0, schedule.due);
        Entry::Puzzle { standing, due_ms, replay: Bytes(replay) }.write(out)?;
        summary.puzzles += 1;
    }
    for (spot, owed) in store.weak_spots().await.map_err(io::Error::other)? {
        Entry::WeakSpot { spot: spot.0, owed }.write(out)?;
    }
    Entry::End {}.write(out).map(|()| summary)
}

fn write_files(
    files: &impl Files,
    out: &mut impl Write,
    summary: &mut BackupSummary,
) -> io::Result<()> {
    for folder in [Folder::Rules, Folder::Openers, Folder::Skins, Folder::Secrets] {
        for name in files.names(folder).into_iter().filter(|name| folder.takes(name)) {
            match files.read(folder, &name) {
                Ok(Some(bytes)) => {
                    Entry::File { folder, name, bytes: Bytes(bytes) }.write(out)?;
                    summary.files += 1;
                }
                Ok(None) => {}
                Err(error) => summary.left_out.push(error.to_string()),
            }
        }
    }
    match files.read_text(Folder::Top, settings::NAME) {
        Ok(Some(text)) => Entry::Settings(text).write(out)?,
        Ok(None) => {}
        Err(error) => summary.left_out.push(error.to_string()),
    }
    Ok(())
}
