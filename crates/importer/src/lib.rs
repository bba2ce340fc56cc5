//! Reads other games' replays as our own.
//!
//! A reader simulates only the other game's timing. It tells an engine game of each key and of
//! each fall, repeat and lock that they led to, so kicks, spins, attack and the board are the
//! engine's. What the engine was told is then the replay.

mod error;
mod jstris;
mod recorder;
mod tetrio;

use minofall_formats::{Name, OtherGame, Recording};

pub use self::error::ImportError;

/// The limit on a file. A long match has 2 MiB.
pub const MOST_MIB: usize = 32;

/// Another game's replay, as one of ours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedGame {
    pub recording: Recording,
    pub source: OtherGame,
    /// Who played a solo game, if its file says.
    pub player: Option<Name>,
    /// When it was played, in milliseconds since 1970, if its file says.
    pub played_ms: Option<i64>,
    /// Whether the player chose its rules, so that two such games need not be alike.
    pub is_custom: bool,
}

impl ImportedGame {
    pub fn read(source: OtherGame, text: &str) -> Result<Self, ImportError> {
        if text.len() > MOST_MIB << 20 {
            return Err(ImportError::TooLarge(MOST_MIB));
        }
        match source {
            OtherGame::Tetrio => tetrio::read(text),
            OtherGame::Jstris => jstris::read(text),
        }
    }
}

/// The game whose replay starts with this text, if it looks like one.
pub fn source_of(start: &str) -> Option<OtherGame> {
    let has =
        |key: &str| start.trim_start().starts_with('{') && start.contains(&format!("\"{key}\""));
    if jstris::is_code(start) || has("softDropId") {
        Some(OtherGame::Jstris)
    } else {
        let is_tetrio = has("endcontext") || has("subframe") || (has("gamemode") && has("replay"));
        is_tetrio.then_some(OtherGame::Tetrio)
    }
}
