//! Menus, described once as data. Each front end has one way to draw them, so every menu works
//! by every device.

mod coaching;
mod games;
mod pages;
mod rows;
mod settings;
mod versus;

use minofall_engine::Mode;
use minofall_history::TableId;

pub(crate) use self::rows::Rows;
use crate::app::{CoachAct, ExhibitionAct, HistoryAct, RoomAct, Tool, Transport};
use crate::bindings::Purpose;
use crate::control::Device;
use crate::input::TextTarget;
use crate::request::Request;
use crate::settings::Settings;

/// A screen. The app keeps a stack of them, so there is always a way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Title,
    /// Over the title at the first launch, offering the lesson.
    Welcome,
    Modes,
    Options,
    Custom,
    Settings,
    Handling,
    /// The same page, with the keys playing the board beside it.
    HandlingTest,
    Controls(Device),
    Look,
    Screen,
    Totals,
    Scores,
    History,
    /// Asks before a past game is deleted.
    DeleteGame,
    /// Backing up and importing.
    Data,
    Replay,
    /// Watching the bot.
    BotGame,
    Help,
    Review,
    /// The list of drills, one of them in play, and that one's menu.
    Drills,
    Drill,
    DrillMenu,
    Play,
    Pause,
    /// Asks before an endless game is given up.
    StartOver,
    Results,
    Versus,
    /// One of those who play at this screen.
    Player(usize),
    Join,
    Room,
    /// A match in play, its menu, and its results.
    Bout,
    BoutMenu,
    Standings,
}

impl Page {
    /// Whether it shows a game that can be paused but not played.
    pub fn is_watched(self) -> bool {
        matches!(self, Self::Replay | Self::BotGame)
    }

    /// The page that covers a game in play.
    pub fn pause_menu(self) -> Option<Self> {
        match self {
            Self::Play => Some(Self::Pause),
            Self::Bout => Some(Self::BoutMenu),
            Self::Drill => Some(Self::DrillMenu),
            _ => None,
        }
    }

    /// Whether its last row only goes back.
    fn has_back_row(self) -> bool {
        use Page::*;
        !matches!(
            self,
            Play | Title
                | Pause
                | StartOver
                | DeleteGame
                | Results
                | Room
                | Bout
                | BoutMenu
                | Standings
                | Welcome
                | Drill
                | DrillMenu
        )
    }

    pub fn title_key(self) -> Option<&'static str> {
        Some(match self {
            Self::Title | Self::Play | Self::Results | Self::Bout | Self::Standings => return None,
            Self::Welcome | Self::Drill | Self::DrillMenu => return None,
            Self::Review => "review",
            Self::Drills => "drills",
            Self::Versus => "versus",
            Self::Player(_) => "players",
            Self::Join => "join",
            Self::Room => "room",
            Self::Modes => "modes",
            Self::Options => "options",
            Self::Custom => "custom",
            Self::Totals => "figures",
            Self::History => "history",
            Self::DeleteGame => "delete-game-title",
            Self::Data => "data",
            Self::Replay => "replay",
            Self::BotGame => "exhibition",
            Self::Settings => "settings",
            Self::Handling | Self::HandlingTest => "handling",
            Self::Controls(Device::Keyboard) => "keyboard",
            Self::Controls(Device::Pad) => "gamepad",
            Self::Look => "look",
            Self::Screen => "screen",
            Self::Scores => "scores",
            Self::Help => "help",
            Self::Pause | Self::BoutMenu => "paused",
            Self::StartOver => "start-over-title",
        })
    }
}

/// What a row of a menu can make happen.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Open(Page),
    /// In place of the page in view.
    Replace(Page),
    Back,
    Start(Mode),
    Retry,
    /// To the title screen.
    Leave,
    /// To the versus menu.
    LeaveMatch,
    InRoom(RoomAct),
    Quit,
    Change(Box<Settings>),
    ShowTable(TableId),
    /// The keys, or an example of the scoring demonstration.
    ShowExample(Option<usize>),
    History(HistoryAct),
    /// Something that only the platform does.
    Ask(Request),
    /// The game that has just ended.
    WatchLatest,
    Transport(Transport),
    Direct(ExhibitionAct),
    Tool(Tool),
    Coach(CoachAct),
    CopyFumen,
    Type(TextTarget),
    /// Waits for a control to add to a purpose.
    Bind(Purpose, Device),
}

pub(crate) struct Row {
    pub label: String,
    pub help: String,
    pub widget: Widget,
}

pub(crate) enum Widget {
    Button(Command),
    /// Leads to a further page of settings.
    Link(Command),
    /// Shows the text that it edits.
    Field(TextTarget, String),
    /// A line of a list.
    Entry(Command, [String; 3]),
    Binding(Purpose, Device),
    Dial(Dial),
}

/// A setting with numbered positions.
pub(crate) struct Dial {
    pub style: DialStyle,
    pub position: u32,
    pub last: u32,
    /// The present value, for the player to read.
    pub text: String,
    pub pick: Box<dyn Fn(u32) -> Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialStyle {
    Switch,
    /// A few named values, which wrap round.
    Choice,
    /// A range of numbers, which stops at its ends.
    Slider,
    /// A slider over the length of a replay.
    Timeline,
}

impl Dial {
    /// The command for a step forwards or back, unless there is nowhere to go.
    pub fn step(&self, forwards: bool) -> Option<Command> {
        let to = match (self.style, forwards) {
            (DialStyle::Slider | DialStyle::Timeline, true) => (self.position + 1).min(self.last),
            (DialStyle::Slider | DialStyle::Timeline, false) => self.position.saturating_sub(1),
            (_, true) => (self.position + 1) % (self.last + 1),
            (_, false) => (self.position + self.last) % (self.last + 1),
        };
        self.go_to(to)
    }

    pub fn go_to(&self, position: u32) -> Option<Command> {
        (position != self.position).then(|| (self.pick)(position.min(self.last)))
    }
}
