//! A menu, as a front end draws it.

use super::KeyHint;

pub struct MenuView {
    pub title: String,
    /// A remark on the whole screen, if there is one to make.
    pub note: Option<String>,
    pub rows: Vec<RowView>,
    pub focus: usize,
    /// On the title screen: how many of the rows are ways to play.
    pub ways_to_play: Option<usize>,
    /// The keys that work here.
    pub hints: Vec<KeyHint>,
}

pub struct RowView {
    pub label: String,
    pub help: String,
    pub kind: RowKind,
}

impl RowView {
    /// Its label and its value, for a screen reader.
    pub fn spoken(&self) -> String {
        let value = match &self.kind {
            RowKind::Button | RowKind::Link => return self.label.clone(),
            RowKind::Binding { prompt: Some(text), .. }
            | RowKind::Field { text, .. }
            | RowKind::Dial { text, .. } => text.clone(),
            RowKind::Binding { keys, .. } => {
                Vec::from_iter(keys.iter().map(|it| &*it.name)).join(", ")
            }
            RowKind::Entry(cells) => cells.join(" "),
        };
        format!("{}: {value}", self.label)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowKind {
    Button,
    /// A button that opens a further screen of settings.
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
    /// A line of a list: a mark, a result and a date.
    Entry([String; 3]),
    /// The controls of one purpose. There is a `prompt` while it waits for a new one.
    Binding {
        keys: Vec<BoundKey>,
        prompt: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoundKey {
    pub name: String,
    /// It is bound to something else too.
    pub is_in_conflict: bool,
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
