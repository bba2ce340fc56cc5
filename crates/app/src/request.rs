//! What the app asks of the world, and what it hears back.

use std::net::SocketAddr;
use std::path::PathBuf;

use minofall_coach::opener::Opener;
use minofall_coach::{Answer, Task};
use minofall_engine::{Micros, Mode};
use minofall_formats::net::{RoomCode, Terms};
use minofall_formats::{Name, Recording, TetrioConfig};
use minofall_search::{Errand, Plan};
use minofall_versus::{LinkEvent, LinkOrder};

use crate::choice::RuleEntry;
use crate::coaching::{Note, Notebook};
use crate::look::OwnSkin;
use crate::pad::PadEvent;
use crate::record::{Record, Score, ScoreTable, TableId, Trend};
use crate::settings::Settings;
use crate::sound::{Cue, Music, Volumes};

/// Whatever carries out requests: the desktop, a browser or a test. A method must not wait,
/// because the thread that calls them also receives the keys.
pub trait Platform {
    /// The clock that every input is stamped by.
    fn now(&self) -> Micros;
    fn perform(&mut self, request: Request);
    fn next_reply(&mut self) -> Option<Reply>;
    /// `wake` is to be called, from any thread, whenever a reply becomes ready.
    fn on_reply(&mut self, wake: Box<dyn Fn() + Send + Sync>);

    /// The one call that waits: until all that was asked for is stored. No more is stored after it.
    fn finish_saving(&mut self) {}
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
    SaveGame(Record, Recording),
    /// Saves a game that is still going. The next save of either kind takes its place.
    SaveDraft(Record, Recording),
    /// Writes rules as a file of the player's own, called `name`. Answered by [`Reply::RulesSaved`].
    SaveRules {
        name: String,
        rules: RuleEntry,
    },
    /// Answered by [`Reply::Exported`].
    Export(Recording),
    /// Answered by [`Reply::Copied`].
    Copy(String),
    /// Answered by [`Reply::Pasted`].
    Paste,
    /// Answered by [`Reply::Replay`], even if there is none, or by [`Reply::ReplayUnreadable`].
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
    /// Has another program choose the move, and starts it if its number is new. Answered by
    /// [`Reply::Plan`] or [`Reply::ProgramFailed`].
    Consult {
        program: u64,
        command: String,
        errand: Box<Errand>,
    },
    DismissPrograms,
    /// Runs the task on another thread. Answered by [`Reply::Coach`], with the same ticket.
    Coach(u64, Box<Task>),
    Note(Note),
    /// Answered by [`Reply::Notebook`].
    ReadNotebook,
    /// Answered by [`Reply::Openers`].
    LoadOpeners,
    /// Opens a room. Answered by [`Reply::Hosting`].
    Host(SocketAddr, Terms),
    /// Names the address that the link is to dial.
    Connect(String),
    /// What comes of it is told by [`Reply::Link`].
    Link(LinkOrder),
    /// Ends the link, and closes any room that is hosted here.
    HangUp,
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

/// How to get into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Likeliest first. The last is the one to use from this machine.
    pub addresses: Vec<String>,
    pub code: RoomCode,
}

/// Any replay in one has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Replay(ReplayQuery, Option<Recording>),
    /// The cause is told as a problem.
    ReplayUnreadable(ReplayQuery),
    ReplayFile(Recording),
    /// One page, and how many there are in all.
    Games(Vec<Score>, u32),
    Trend(Box<Trend>),
    RulesSaved(RuleEntry),
    /// One that was dropped on the window.
    RuleFile(RuleEntry),
    /// Where the file is.
    Exported(String),
    Copied,
    Pasted(String),
    Table(ScoreTable),
    /// Every table that has a score.
    Tables(Vec<TableId>),
    GamesPlayed(u32),
    Plan(Box<Plan>),
    /// With the cause.
    ProgramFailed(u64, String),
    Coach(u64, Answer),
    Notebook(Box<Notebook>),
    /// The player's own.
    Openers(Vec<Opener>),
    Hosting(Invitation),
    /// With when it arrived, by which the round's clock is set.
    Link(Micros, LinkEvent),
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
    NoSoundDevice,
    BadSoundFile,
    NoPads,
    NoKeyReleases,
    BadSkin,
    CannotOpen,
    CannotWrite,
    NoClipboard,
    EmptyClipboard,
    BadFumen,
    BadQueue,
    SettingsUnreadable,
    SettingsNotSaved,
    BadRuleFile,
    BadRuleName,
    RuleNameTaken,
    HistoryUnreadable,
    GameSetAside,
    GameNotSaved,
    UnplayableOptions,
    CannotHost,
    BadOpener,
    NoteNotSaved,
}

impl Problem {
    pub(crate) fn message_key(self) -> &'static str {
        match self {
            Self::NoSound => "problem-sound",
            Self::NoSoundDevice => "problem-sound-device",
            Self::BadRuleName => "problem-rule-name",
            Self::RuleNameTaken => "problem-rule-name-taken",
            Self::EmptyClipboard => "problem-clipboard-empty",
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
            Self::BadOpener => "problem-opener",
            Self::NoteNotSaved => "problem-notebook",
            Self::CannotHost => "problem-host",
            Self::UnplayableOptions => "problem-options",
        }
    }
}
