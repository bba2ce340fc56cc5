//! What the app asks of the world, and what it hears back.

use std::path::PathBuf;

use minofall_engine::Micros;
use minofall_formats::TetrioConfig;

use crate::look::OwnSkin;
use crate::pad::PadEvent;
use crate::record::{Name, Record, ScoreTable, TableId};
use crate::settings::Settings;
use crate::sound::{Cue, Music, Volumes};

/// Whatever carries out requests: the desktop, a browser or a test. No method may wait,
/// because the thread that calls them also receives the keys.
pub trait Platform {
    /// The clock that every input is stamped by.
    fn now(&self) -> Micros;
    fn perform(&mut self, request: Request);
    fn next_reply(&mut self) -> Option<Reply>;
    /// `wake` is to be called, from any thread, whenever a reply becomes ready.
    fn on_reply(&mut self, wake: Box<dyn Fn() + Send + Sync>);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Play(Cue),
    SetMusic(Music),
    SetVolumes(Volumes),
    SaveSettings(Box<Settings>),
    /// Answered by [`Reply::Skin`].
    LoadSkin(String),
    /// Answered according to what the file is.
    OpenFile(PathBuf),
    SaveGame(Record),
    /// Changes the name on the game that was saved last.
    NameLatestGame(Name),
    /// Answered by [`Reply::Table`].
    LoadTable(TableId),
    /// Answered by [`Reply::Tables`].
    ListTables,
    /// Counts games played to their end, up to `most`. Answered by [`Reply::GamesPlayed`].
    CountGames {
        most: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Table(ScoreTable),
    /// Every table that has a score.
    Tables(Vec<TableId>),
    GamesPlayed(u32),
    Pad(PadEvent),
    Skin {
        name: String,
        skin: OwnSkin,
    },
    /// A picture was copied into the skins folder under this name.
    SkinAdded(String),
    TetrioConfig(Box<TetrioConfig>),
    Problem(Problem, String),
}

/// Something that went wrong outside the app. The game goes on, and tells the player the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoSound,
    BadSoundFile,
    NoPads,
    NoKeyReleases,
    BadSkin,
    CannotOpen,
    SettingsUnreadable,
    SettingsNotSaved,
    BadRuleFile,
    HistoryUnreadable,
    GameNotSaved,
    UnplayableOptions,
}

impl Problem {
    pub(crate) fn message_key(self) -> &'static str {
        match self {
            Self::NoSound => "problem-sound",
            Self::BadSoundFile => "problem-sound-file",
            Self::NoPads => "problem-pads",
            Self::NoKeyReleases => "problem-key-releases",
            Self::BadSkin => "problem-skin",
            Self::CannotOpen => "problem-open",
            Self::SettingsUnreadable => "problem-settings-read",
            Self::SettingsNotSaved => "problem-settings-save",
            Self::BadRuleFile => "problem-rules",
            Self::HistoryUnreadable => "problem-history",
            Self::GameNotSaved => "problem-game-save",
            Self::UnplayableOptions => "problem-options",
        }
    }
}
