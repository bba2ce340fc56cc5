//! What the app asks of the world, and what it hears back.

use std::net::SocketAddr;
use std::path::PathBuf;

use minofall_coach::opener::Opener;
use minofall_coach::{Answer, Task};
use minofall_engine::Micros;
use minofall_formats::net::{
    Invitation, MatchRules, PlayerSecret, RoomCode, RoomPlace, ServerAddress,
};
use minofall_formats::{Name, Recording, TetrioConfig};
use minofall_history::{HistoryReply, HistoryRequest};
use minofall_search::{MoveRequest, PlannedMove};
use minofall_settings::{OwnSkin, Settings, SettingsChange};
use minofall_storage::ImportReport;
use minofall_versus::{LinkEvent, LinkOrder};

use crate::choice::RuleEntry;
use crate::controls::PadEvent;
use minofall_cues::{Cue, Music, Volumes};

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

/// Something for the platform to do. Each group goes to one part of the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Sound(SoundRequest),
    Storage(StorageRequest),
    Clipboard(ClipboardRequest),
    Search(SearchRequest),
    Network(NetworkRequest),
}

macro_rules! requests_from {
    ($($group:ty => $wrap:expr,)+) => {$(
        impl From<$group> for Request {
            fn from(request: $group) -> Self {
                $wrap(request)
            }
        }
    )+};
}

requests_from! {
    SoundRequest => Self::Sound,
    StorageRequest => Self::Storage,
    ClipboardRequest => Self::Clipboard,
    SearchRequest => Self::Search,
    NetworkRequest => Self::Network,
    HistoryRequest => |request| Self::Storage(StorageRequest::History(request)),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundRequest {
    Play(Cue),
    SetMusic(Music),
    SetVolumes(Volumes),
}

/// Reading and writing the player's files. These are carried out in the order asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageRequest {
    History(HistoryRequest),
    SaveSettings(Box<SettingsChange>),
    /// Reads what another copy of the game may have stored meanwhile. It is answered by
    /// [`Reply::Reloaded`], with the same ticket.
    Reload {
        ticket: u64,
        known_rules: Vec<String>,
    },
    /// Writes all that the player has made as one file. It is answered by [`Reply::Exported`].
    BackUp,
    /// Lets the player pick what to import. A desktop answers with [`Reply::FilesChosen`], and a
    /// browser goes on to open them.
    Choose(Picking),
    /// Each is answered according to what it is, and all of them by one [`Reply::Imported`].
    OpenFiles(Vec<PathBuf>),
    /// Imports a pasted replay of another game. It is answered by [`Reply::Imported`].
    ImportText(String),
    /// Says who the player is in the TETR.IO games that are stored. It is answered by
    /// [`Reply::GamesClaimed`].
    ClaimGames(Option<Name>),
    /// It is answered by [`Reply::Skin`].
    LoadSkin(String),
    /// It is answered by [`Reply::Openers`].
    LoadOpeners,
    /// For a match, a secret is made if there is none. It is answered by [`Reply::Secrets`].
    LoadSecrets {
        for_match: bool,
    },
    /// Keeps rules as a set of the player's own. It is answered by [`Reply::RulesSaved`].
    SaveRules {
        name: String,
        rules: RuleEntry,
    },
    /// Deletes a rule set that is kept in a browser, by its file's name.
    DeleteRules(String),
    /// It is answered by [`Reply::Exported`].
    Export(Recording),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    Files,
    Folder,
}

/// These are answered by [`Reply::Copied`] and [`Reply::Pasted`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    Paste,
}

/// Work for a bot or the coach, which is done off the thread that receives the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchRequest {
    /// Has our own bot choose a move. It is answered by [`Reply::BotMove`].
    ChooseMove(Box<MoveRequest>),
    /// Has another program choose a move, and starts it if its number is new. It is answered by
    /// [`Reply::BotMove`] or [`Reply::ProgramFailed`].
    AskProgram {
        program: u64,
        command: String,
        request: Box<MoveRequest>,
    },
    StopPrograms,
    /// It is answered by [`Reply::Coach`], with the same ticket.
    Coach(u64, Box<Task>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkRequest {
    /// Opens a room. It is answered by [`Reply::Hosting`].
    Host(SocketAddr, MatchRules),
    /// Closes the room that is hosted here.
    StopHosting,
    /// Names the server that a new link is to dial.
    Connect(LinkId, ServerAddress),
    /// What comes of it is told by [`Reply::Link`].
    Link(LinkId, LinkOrder),
    HangUp(LinkId),
    /// Has a browser's tab remember its place in a room through a reload, or forget it.
    KeepPlace(Option<RoomPlace>),
    /// Has a browser leave this page for that of the invitation.
    Visit(Invitation),
}

/// Tells one connection to a server from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkId(pub u64);

/// The player's files as they are now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reloaded {
    /// There are none if they cannot be read, or lack a change that could not be saved.
    pub settings: Option<Settings>,
    /// The rule sets that the app did not know.
    pub rule_files: Vec<RuleEntry>,
    pub skin_files: Vec<String>,
}

/// A room that this machine is hosting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostedRoom {
    /// Likeliest first. The last is the one to use from this machine.
    pub addresses: Vec<SocketAddr>,
    pub code: RoomCode,
}

/// What the platform tells the app. Any replay in one has been verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    History(HistoryReply),
    Reloaded(u64, Box<Reloaded>),
    FilesChosen(Vec<PathBuf>),
    /// So many files of an import have been read.
    ImportProgress {
        done: usize,
        total: usize,
    },
    Imported(ImportReport),
    /// So many of the stored TETR.IO games are now the player's own.
    GamesClaimed(u32),
    ReplayFile(Recording),
    RulesSaved(RuleEntry),
    /// A rule file was dropped on the window.
    RuleFile(RuleEntry),
    /// A file was written at this path.
    Exported(String),
    Copied,
    Pasted(String),
    BotMove(Box<PlannedMove>),
    ProgramFailed {
        program: u64,
        cause: String,
    },
    Coach(u64, Answer),
    /// These are the player's own openers.
    Openers(Vec<Opener>),
    /// These say who the player is on a ladder.
    Secrets {
        secrets: Vec<PlayerSecret>,
        for_match: bool,
    },
    Hosting(HostedRoom),
    /// The time is that of its arrival, by which the round's clock is set.
    Link(LinkId, Micros, LinkEvent),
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
    BadName,
    SettingsUnreadable,
    SettingLeftOut,
    SettingsNotSaved,
    BadRuleFile,
    BadRuleName,
    RuleNameTaken,
    UnplayableOptions,
    CannotHost,
    BadOpener,
}

impl From<&minofall_cues::OutputError> for Problem {
    fn from(error: &minofall_cues::OutputError) -> Self {
        match error {
            minofall_cues::OutputError::NoDevice => Self::NoSoundDevice,
            minofall_cues::OutputError::Unusable(_) => Self::NoSound,
        }
    }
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
            Self::BadName => "problem-name",
            Self::SettingLeftOut => "problem-setting",
            Self::BadOpener => "problem-opener",
            Self::CannotHost => "problem-host",
            Self::UnplayableOptions => "problem-options",
        }
    }
}
