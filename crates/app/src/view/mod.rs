//! What is on screen, described with no thought of pixels. A front end draws this and decides
//! nothing.

mod classic;
mod drill;
mod effects;
mod field;
mod help;
mod hud;
mod marks;
mod menu;
mod past_games;
mod pieces;
mod pressed_keys;
mod progress;
mod results;
mod review;
mod room;
mod streaks;
mod summary;
mod tables;
mod versus;

pub use classic::ClassicFigures;
pub use drill::{DrillView, Remark, Tone};
pub use effects::{Effect, Trail, fade};
pub use field::{Callout, FieldView};
pub use help::{ExampleView, HelpView};
pub use hud::{Banner, Hud, Split};
pub use marks::{Mark, MarkStyle};
pub use menu::{BoundKey, DialStyle, MenuView, RowKind, RowView};
pub use pieces::PieceStyle;
pub use progress::{Chart, Series, SeriesStyle, TrendView};
pub use results::ResultsView;
pub use review::{MomentView, Pin, ReviewView};
pub use room::{InvitationView, RoomView};
pub use streaks::Streaks;
pub use summary::{SpikeMark, StackLane, SummaryRow, SummarySide, SummaryView};
pub use tables::TableView;
pub use versus::{BoardView, PlayerListView, VersusView};

use minofall_engine::{Action, Micros};
use minofall_settings::{LookSettings, Skin};

use crate::words::Words;

/// The title in blocks. Each letter takes the colour of the piece that it is written in.
pub const LOGO: [&str; 5] = [
    "Z...Z.LLL.O..O..SS..III..JJ..T...Z..",
    "ZZ.ZZ..L..OO.O.S..S.I...J..J.T...Z..",
    "Z.Z.Z..L..O.OO.S..S.II..JJJJ.T...Z..",
    "Z...Z..L..O..O.S..S.I...J..J.T...Z..",
    "Z...Z.LLL.O..O..SS..I...J..J.TTT.ZZZ",
];

/// All that one frame shows.
pub struct View<'a> {
    pub scene: Scene<'a>,
    pub look: &'a LookSettings,
    pub skin: &'a Skin,
    /// The background's hue follows it.
    pub level: u32,
    /// It is there while the player is using a touch screen.
    pub touch: Option<TouchView>,
    /// Problems that the player should know of.
    pub notices: Vec<&'a str>,
}

/// The layout of a screen, with what goes into it.
pub enum Scene<'a> {
    Title {
        menu: MenuView,
        tagline: String,
        options: String,
    },
    Menu(MenuView),
    /// Settings, beside a board that shows what they do.
    SettingsPreview(FieldView<'a>, KeysOn, MenuView),
    Play(FieldView<'a>, Hud),
    /// The field comes without its blocks.
    Paused(FieldView<'a>, Hud, MenuView),
    /// A sandbox, a replay or the bot's game, with its menu beside it.
    BoardWithMenu(FieldView<'a>, Hud, KeysOn, MenuView),
    Review(Box<ReviewView<'a>>, MenuView),
    /// It comes only where there is a window.
    Drill(Box<DrillView<'a>>, MenuView),
    /// A list beside a chart: the history, Insights, or the review of a whole match.
    Trend(TrendView, MenuView),
    Results(ResultsView<'a>, Option<TableView>, MenuView),
    Scores(TableView, MenuView),
    Help(HelpView<'a>, MenuView),
    Versus(VersusView<'a>),
    /// With a menu over it. Unless the match goes on meanwhile, the fields have no blocks.
    VersusPaused(VersusView<'a>, MenuView),
    VersusReplay(VersusView<'a>, MenuView),
    /// The results of a match, or a ladder.
    PlayerList(PlayerListView, MenuView),
    Room(RoomView<'a>, MenuView),
    /// A room's link, as large as there is space for.
    Invitation(&'a InvitationView, MenuView),
    /// The menu begins with a row for each round, which is drawn as that round's line of the table.
    MatchSummary(Box<SummaryView>, MenuView),
}

impl Scene<'_> {
    pub fn menu(&self) -> Option<&MenuView> {
        match self {
            Self::Play(..) | Self::Versus(_) => None,
            Self::Title { menu, .. }
            | Self::Menu(menu)
            | Self::SettingsPreview(_, _, menu)
            | Self::Paused(_, _, menu)
            | Self::Results(_, _, menu)
            | Self::BoardWithMenu(_, _, _, menu)
            | Self::Review(_, menu)
            | Self::Drill(_, menu)
            | Self::Trend(_, menu)
            | Self::Scores(_, menu)
            | Self::VersusPaused(_, menu)
            | Self::VersusReplay(_, menu)
            | Self::PlayerList(_, menu)
            | Self::Room(_, menu)
            | Self::Invitation(_, menu)
            | Self::MatchSummary(_, menu)
            | Self::Help(_, menu) => Some(menu),
        }
    }
}

/// Which of the two has the keys, where a board stands beside a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeysOn {
    Board,
    Menu,
}

/// What some keys do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub label: String,
    pub keys: Vec<String>,
}

/// A labelled figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub label: String,
    pub value: String,
}

impl Words {
    pub(crate) fn stat(&self, key: &str, value: String) -> Stat {
        Stat { label: self.get(key), value }
    }

    pub(crate) fn count(&self, key: &str, number: impl Into<u64>) -> Stat {
        self.stat(key, self.number(number))
    }

    pub(crate) fn share(&self, key: &str, part: u32, whole: u32) -> Stat {
        self.stat(key, format!("{part} / {whole}"))
    }
}

pub struct TouchView {
    /// It is empty if the player has turned them off.
    pub buttons: Vec<TouchButton>,
}

pub struct TouchButton {
    pub action: Action,
    pub sign: String,
    pub is_down: bool,
}

pub(crate) fn seconds(time: Micros) -> f32 {
    time.as_secs_f64() as f32
}
