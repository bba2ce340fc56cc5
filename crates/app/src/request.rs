//! What the app asks of the world, and what it hears back.

use std::path::PathBuf;

use minofall_engine::{Micros, Mode};
use minofall_formats::{Replay, TetrioConfig};

use crate::choice::RuleEntry;
use crate::look::OwnSkin;
use crate::pad::PadEvent;
use crate::play::{Errand, Plan};
use crate::record::{Name, Record, Score, ScoreTable, TableId, Trend};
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
    SaveGame(Record, Box<Replay>),
    /// Saves a game that is still going. The next save of either kind takes its place.
    SaveDraft(Record, Box<Replay>),
    /// Writes rules as a file of the player's own, called `name`. Answered by [`Reply::RulesSaved`].
    SaveRules {
        name: String,
        rules: RuleEntry,
    },
    /// Answered by [`Reply::Exported`].
    Export(Box<Replay>),
    /// Answered by [`Reply::Copied`].
    Copy(String),
    /// Answered by [`Reply::Pasted`].
    Paste,
    /// Answered by [`Reply::Replay`], even if there is none.
    LoadReplay(ReplayQuery),
    /// Newest first. Answered by [`Reply::Games`].
    ListGames {
        mode: Option<Mode>,
        skip: u32,
        take: u32,
    },
    /// Answered by [`Reply::Trend`].
    LoadTrend(TableId),
    /// Changes the name on the game that was saved last.
    NameLatestGame(Name),
    /// Answered by [`Reply::Table`].
    LoadTable(TableId),
    /// Answered by [`Reply::Tables`].
    ListTables,
    /// Runs the errand on another thread. Answered by [`Reply::Plan`].
    Think(Box<Errand>),
    /// Counts games played to their end, up to `most`. Answered by [`Reply::GamesPlayed`].
    CountGames {
        most: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayQuery {
    Game(i64),
    Best(TableId),
    Latest(TableId),
}

/// Any replay in one has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Replay(ReplayQuery, Option<Box<Replay>>),
    ReplayFile(Box<Replay>),
    /// One page, and how many there are in all.
    Games(Vec<Score>, u32),
    Trend(Box<Trend>),
    RulesSaved(RuleEntry),
    /// Where the file is.
    Exported(String),
    Copied,
    Pasted(String),
    Table(ScoreTable),
    /// Every table that has a score.
    Tables(Vec<TableId>),
    GamesPlayed(u32),
    Plan(Box<Plan>),
    Pad(PadEvent),
    Skin {
        name: String,
        skin: OwnSkin,
    },
    /// A picture was copied into the skins folder under this name.
    SkinAdded(String),
    TetrioConfig(Box<TetrioConfig>),
    /// The system wants the game to close.
    Quit,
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
    CannotWrite,
    NoClipboard,
    BadFumen,
    BadQueue,
    SettingsUnreadable,
    SettingsNotSaved,
    BadRuleFile,
    HistoryUnreadable,
    GameSetAside,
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
            Self::CannotWrite => "problem-write",
            Self::NoClipboard => "problem-clipboard",
            Self::BadFumen => "problem-fumen",
            Self::BadQueue => "problem-queue",
            Self::SettingsUnreadable => "problem-settings-read",
            Self::SettingsNotSaved => "problem-settings-save",
            Self::BadRuleFile => "problem-rules",
            Self::HistoryUnreadable => "problem-history",
            Self::GameSetAside => "problem-game-read",
            Self::GameNotSaved => "problem-game-save",
            Self::UnplayableOptions => "problem-options",
        }
    }
}
