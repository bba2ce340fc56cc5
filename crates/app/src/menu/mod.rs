//! Menus, described once as data. Each front end has one way to draw them, so every menu works
//! by every device.

mod hints;
mod rows;
mod view;

use minofall_settings::{Control, Device, Purpose, Settings};

use crate::screen::Command;
use crate::shared::Shared;
use crate::view::DialStyle;
use crate::words::Words;

/// A screen's menu, as the screen fills it in. A row's `key` names the message with its label and
/// its help.
pub(crate) struct Menu<'a> {
    pub shared: &'a Shared,
    pub words: &'a Words,
    pub settings: &'a Settings,
    /// The versus player whose keys and handling its rows change, in place of the usual ones.
    pub player: Option<usize>,
    pub title: String,
    /// A remark on the whole screen.
    pub note: Option<String>,
    pub rows: Vec<Row>,
    /// On the title screen: how many of the rows are ways to play.
    pub ways_to_play: Option<usize>,
    pub has_back_hint: bool,
    /// The message that hints at choosing a line of its list, if that does anything.
    pub entry_hint: Option<&'static str>,
    /// Where Enter acts on the sliders: the messages that hint at moving one, and at choosing it.
    pub slider_hints: Option<[&'static str; 2]>,
}

impl<'a> Menu<'a> {
    pub fn new(shared: &'a Shared) -> Self {
        Self {
            shared,
            words: &shared.words,
            settings: &shared.settings,
            player: None,
            title: String::new(),
            note: None,
            rows: Vec::new(),
            ways_to_play: None,
            has_back_hint: true,
            entry_hint: None,
            slider_hints: None,
        }
    }

    pub fn set_title(&mut self, key: &str) {
        self.title = self.words.get(key);
    }
}

pub(crate) struct Row {
    pub label: String,
    pub help: String,
    pub widget: Widget,
}

impl Row {
    /// Puts `help` in place of the row's own, if there is any.
    pub fn prefer_help(&mut self, help: Option<String>) {
        if let Some(help) = help {
            self.help = help;
        }
    }
}

pub(crate) enum Widget {
    Button(Command),
    /// Leads to a further screen of settings.
    Link(Command),
    Field(Field),
    /// A line of a list, with its three cells.
    Entry(Command, [String; 3]),
    Binding(KeyBinding),
    Dial(Dial),
}

/// A row that takes typed text.
pub(crate) struct Field {
    pub text: String,
    pub longest: usize,
    /// The message that shows while the player types.
    pub prompt: &'static str,
    /// A field that may be left empty starts with this text, so that emptying it is a choice.
    pub first_draft: Option<String>,
    pub commit: Box<dyn Fn(String) -> Command>,
}

impl Field {
    pub fn new(text: String, longest: usize, commit: impl Fn(String) -> Command + 'static) -> Self {
        Self { text, longest, prompt: "text-editing", first_draft: None, commit: Box::new(commit) }
    }
}

/// A row that shows and changes the controls of one purpose on one device.
#[derive(Clone, Copy)]
pub(crate) struct KeyBinding {
    pub purpose: Purpose,
    pub device: Device,
    pub player: Option<usize>,
}

impl KeyBinding {
    pub fn controls(self, shared: &Shared) -> Vec<Control> {
        shared.settings.keys_of(self.player).on(self.device, self.purpose)
    }
}

/// A row with numbered positions, such as a switch or a slider.
pub(crate) struct Dial {
    pub style: DialStyle,
    pub position: usize,
    pub last: usize,
    /// The present value, for the player to read.
    pub text: String,
    pub pick: Box<dyn Fn(usize) -> Command>,
    /// What Enter does on a slider, which it does not move.
    pub on_choose: Option<Command>,
}

impl Dial {
    pub fn new(
        style: DialStyle,
        (position, count): (usize, usize),
        text: String,
        pick: impl Fn(usize) -> Command + 'static,
    ) -> Self {
        Self { style, position, last: count - 1, text, pick: Box::new(pick), on_choose: None }
    }

    /// The command for a step forwards or back, unless there is nowhere to go.
    pub fn step(&self, forwards: bool) -> Option<Command> {
        self.go_to(match (self.style, forwards) {
            (DialStyle::Slider | DialStyle::Timeline, true) => (self.position + 1).min(self.last),
            (DialStyle::Slider | DialStyle::Timeline, false) => self.position.saturating_sub(1),
            (_, true) => (self.position + 1) % (self.last + 1),
            (_, false) => (self.position + self.last) % (self.last + 1),
        })
    }

    pub fn go_to(&self, position: usize) -> Option<Command> {
        (position != self.position).then(|| (self.pick)(position.min(self.last)))
    }
}
