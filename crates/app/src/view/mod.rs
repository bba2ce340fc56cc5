//! What is on screen, described with no thought of pixels. A front end draws this and decides
//! nothing.

mod field;
mod pages;
mod tables;

pub use field::{Banner, Callout, Effect, FieldView, Hud};
pub use pages::{HelpView, LessonView, ResultsView};
pub use tables::TableView;

pub use crate::menu::DialStyle;

pub struct View<'a> {
    pub scene: Scene<'a>,
    /// The background's hue follows it.
    pub level: u32,
    /// Problems that the player should know of.
    pub notices: Vec<&'a str>,
}

pub enum Scene<'a> {
    Title {
        menu: MenuView,
        tagline: String,
        options: String,
    },
    Menu(MenuView),
    Play(FieldView<'a>, Hud),
    /// The field comes without its blocks.
    Paused(FieldView<'a>, Hud, MenuView),
    Results(ResultsView, Option<TableView>, MenuView),
    Scores(TableView, MenuView),
    Help(HelpView<'a>, MenuView),
}

impl Scene<'_> {
    pub fn menu(&self) -> Option<&MenuView> {
        match self {
            Self::Play(..) => None,
            Self::Title { menu, .. }
            | Self::Menu(menu)
            | Self::Paused(_, _, menu)
            | Self::Results(_, _, menu)
            | Self::Scores(_, menu)
            | Self::Help(_, menu) => Some(menu),
        }
    }
}

pub struct MenuView {
    pub title: String,
    /// A remark on the whole page, if there is one to make.
    pub note: Option<String>,
    pub rows: Vec<RowView>,
    pub focus: usize,
    /// The keys that work here.
    pub hints: Vec<KeyHint>,
}

pub struct RowView {
    pub label: String,
    pub help: String,
    pub kind: RowKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowKind {
    Button,
    /// A button that opens a further page of settings.
    Link,
    /// A button that shows the text that it edits.
    Field {
        text: String,
        is_editing: bool,
    },
    /// `fraction` is how far along its positions the dial stands.
    Dial {
        style: DialStyle,
        text: String,
        fraction: f32,
    },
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
