//! The menu of the page in view.

use minofall_engine::HandlingOverrides;
use minofall_formats::is_hidden_control;

use super::KeyHint;
use crate::app::App;
use crate::bindings::Purpose;
use crate::control::Device;
use crate::input::Capture;
use crate::menu::{Command, DialStyle, Page, Row, Widget};
use crate::play::OpenFumen;

pub struct MenuView {
    pub title: String,
    /// A remark on the whole page, if there is one to make.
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

impl App {
    pub(super) fn menu_view(&self) -> MenuView {
        let (page, words) = (self.page(), &self.words);
        let rows = self.rows(page);
        let opens_options =
            |row: &Row| matches!(row.widget, Widget::Button(Command::Open(Page::Options)));
        let ways_to_play = rows.iter().position(opens_options);
        let rows: Vec<RowView> = rows.into_iter().map(|row| self.row_view(row)).collect();
        let focus = self.focused_row().min(rows.len().saturating_sub(1));
        let is_overridden = self.rules.sheet().handling != HandlingOverrides::default();
        let note = match page {
            Page::Handling | Page::HandlingTest if is_overridden => Some(
                words.with("handling-fixed", [("rules", self.rules_title(&self.entry().name))]),
            ),
            Page::Versus | Page::Player(_) | Page::Controls(_)
                if let Some(note) = self.lineup_note() =>
            {
                Some(note)
            }
            Page::DeleteGame => self.history.chosen.as_ref().map(|game| {
                let ([_, result, date], title) =
                    (self.entry_cells(game), self.goal_title(&game.record.table));
                format!("{title} · {result} · {date}")
            }),
            Page::Data if self.is_in_browser => Some(words.get("data-note-browser")),
            Page::Data if self.is_text_only => Some(words.get("data-note-terminal")),
            Page::Data => Some(words.get("data-note")),
            Page::Settings if self.controls.is_on_touch => None,
            Page::Settings if self.is_in_browser => Some(words.get("drop-files-browser")),
            Page::Settings if !self.is_text_only => Some(words.get("drop-files")),
            Page::Play | Page::Pause => {
                let fumen = self.session.as_ref().and_then(|session| session.fumen());
                let comment = fumen.map(OpenFumen::page).filter(|page| page.quiz().is_none());
                let plain = |page: &minofall_formats::FumenPage| {
                    page.comment.replace(is_hidden_control, " ").chars().take(200).collect()
                };
                comment.filter(|page| !page.comment.is_empty()).map(plain)
            }
            _ => None,
        };
        let is_in_room = self.guest().is_some();
        let title = match (page.title_key(), self.player_in_view()) {
            _ if page == Page::BoutMenu && is_in_room => words.get("match-goes-on"),
            (Some(key), Some(index)) => format!("{} · {}", words.get(key), self.player_name(index)),
            (key, _) => key.map(|key| words.get(key)).unwrap_or_default(),
        };
        let hints = self.menu_hints(rows.get(focus).map(|row| &row.kind));
        MenuView { title, note, rows, focus, ways_to_play, hints }
    }

    fn lineup_note(&self) -> Option<String> {
        let is_about_players =
            !matches!(self.page(), Page::Controls(_)) || self.player_in_view().is_some();
        let (players, control) = self.settings.versus.clash().filter(|_| is_about_players)?;
        let [first, second] = players.map(|index| self.player_name(index).to_string());
        let key = self.controls.names.of(control, &self.words);
        Some(self.words.with("clash", [("first", first), ("second", second), ("key", key)]))
    }

    fn row_view(&self, Row { label, mut help, widget }: Row) -> RowView {
        let kind = match (widget, &self.controls.capture) {
            (Widget::Button(_), _) => RowKind::Button,
            (Widget::Link(_), _) => RowKind::Link,
            (Widget::Entry(_, cells), _) => RowKind::Entry(cells),
            (Widget::Field(own, _), Some(Capture::Text(target, draft))) if own == *target => {
                help = self.words.get(target.prompt_key());
                RowKind::Field { text: draft.clone(), is_editing: true }
            }
            (Widget::Field(_, text), _) => RowKind::Field { text, is_editing: false },
            (Widget::Dial(dial), _) => {
                let fraction = dial.position as f32 / dial.last.max(1) as f32;
                RowKind::Dial { style: dial.style, text: dial.text, fraction }
            }
            (Widget::Binding(purpose, device), capture) => {
                let is_waiting =
                    matches!(capture, Some(Capture::Binding { purpose: p, .. }) if *p == purpose);
                let prompt = if device == Device::Pad { "press-button" } else { "press-key" };
                let (keys, conflicts) = self.bound_keys(purpose, device);
                help = conflicts.join(" ");
                RowKind::Binding { keys, prompt: is_waiting.then(|| self.words.get(prompt)) }
            }
        };
        RowView { label, help, kind }
    }

    /// A purpose's controls, and a sentence for each other thing that one of them does.
    fn bound_keys(&self, purpose: Purpose, device: Device) -> (Vec<BoundKey>, Vec<String>) {
        let (words, keys, mut conflicts) = (&self.words, &self.settings_in_view().keys, Vec::new());
        let key = |control| {
            let name = self.controls.names.of(control, words);
            let before = conflicts.len();
            for other in keys.purposes(control).filter(|&other| other != purpose) {
                let other = words.get(&format!("purpose-{other}"));
                conflicts.push(words.with("conflict", [("key", &name), ("other", &other)]));
            }
            BoundKey { name, is_in_conflict: conflicts.len() > before }
        };
        (keys.on(device, purpose).into_iter().map(key).collect(), conflicts)
    }
}
