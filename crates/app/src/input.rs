//! Where each press, release and click goes: to the game, to a menu, or into a name.

use minofall_engine::{Action, Input, Micros};

use crate::app::App;
use crate::bindings::Purpose;
use crate::control::{Control, KeyCode};
use crate::menu::{Command, DialStyle, Page, Widget};
use crate::record::Name;
use crate::sound::Sound;

/// A control going down.
#[derive(Clone, Copy, Debug)]
pub struct Press<'a> {
    pub control: Control,
    /// The system repeating a held key. Menus follow that; the game has its own repeats.
    pub is_repeat: bool,
    /// What the press would type.
    pub text: &'a str,
}

impl From<KeyCode> for Press<'_> {
    fn from(code: KeyCode) -> Self {
        Self { control: Control::Key(code), is_repeat: false, text: "" }
    }
}

/// What the mouse did. Numbers are rows of the menu in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Hover(usize),
    Choose(usize),
    Step {
        row: usize,
        forwards: bool,
    },
    /// Drags a slider to a fraction of its length.
    Slide {
        row: usize,
        to: f32,
    },
    /// The corner button: back from a menu, or pause in a game.
    Back,
    DismissNotices,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl MenuKey {
    /// Space is not here: it is the key that a player is still hitting when a game ends.
    fn of(control: Control) -> Option<Self> {
        use KeyCode::*;
        Some(match control {
            Control::Key(ArrowUp | Numpad8) => Self::Up,
            Control::Key(ArrowDown | Numpad2 | Tab) => Self::Down,
            Control::Key(ArrowLeft | Numpad4) => Self::Left,
            Control::Key(ArrowRight | Numpad6) => Self::Right,
            Control::Key(Enter | NumpadEnter) => Self::Choose,
            Control::Key(Escape | Backspace) => Self::Back,
            _ => return None,
        })
    }
}

impl App {
    /// `at` is when the press arrived, which may be well before this call.
    pub fn press(&mut self, at: Micros, press: Press<'_>) {
        self.advance_to(at);
        let is_new = !press.is_repeat && !self.held.contains(&press.control);
        if is_new {
            self.held.push(press.control);
        }
        if self.name_draft.is_some() {
            return self.type_name(at, press, is_new);
        }

        let page = self.page();
        let purposes: Vec<Purpose> = self.settings.keys.purposes(press.control).collect();
        let is_for = |purpose| is_new && purposes.contains(&purpose);
        if is_for(Purpose::Fullscreen) {
            let mut settings = Box::new(self.settings.clone());
            settings.screen.fullscreen ^= true;
            self.run(Command::Change(settings), at);
        } else if is_for(Purpose::Retry) && self.session.is_some() {
            self.run(Command::Retry, at);
        } else if is_for(Purpose::Pause) && matches!(page, Page::Play | Page::Pause) {
            self.pointer(at, Pointer::Back);
        } else if page == Page::Play {
            for action in purposes.iter().filter(|_| is_new).filter_map(|purpose| purpose.action())
            {
                // A second key for the same action acts afresh, though the first is still down.
                self.send(at, Input::Release(action));
                self.send(at, Input::Press(action));
            }
        } else if let Some(key) = MenuKey::of(press.control) {
            let is_game_key = purposes.iter().any(|purpose| purpose.action().is_some());
            let guard = if is_game_key { Self::RESULTS_GUARD } else { Self::LAST_LOOK };
            let is_guarded = page == Page::Results && self.time_since_end(at) < guard;
            if !is_guarded && (is_new || !matches!(key, MenuKey::Choose | MenuKey::Back)) {
                self.menu_key(at, key);
            }
        }
    }

    pub fn release(&mut self, at: Micros, control: Control) {
        self.advance_to(at);
        self.held.retain(|&held| held != control);
        let still_held = self.held_actions();
        let actions: Vec<_> =
            self.settings.keys.purposes(control).filter_map(Purpose::action).collect();
        for action in actions.into_iter().filter(|action| !still_held.contains(action)) {
            self.send(at, Input::Release(action));
        }
    }

    /// The window lost the keyboard: no key is held any more, and a game pauses.
    pub fn lose_focus(&mut self, at: Micros) {
        self.advance_to(at);
        self.held.clear();
        if self.page() == Page::Play {
            self.pointer(at, Pointer::Back);
        }
    }

    /// Notes what the player's layout prints on a key, so that it is shown by that name.
    pub fn learn_key(&mut self, code: KeyCode, character: char) {
        self.control_names.learn(code, character);
    }

    pub fn pointer(&mut self, at: Micros, pointer: Pointer) {
        self.advance_to(at);
        if !matches!(pointer, Pointer::Hover(_)) {
            self.commit_name(at);
        }
        match pointer {
            Pointer::Hover(row) if self.name_draft.is_none() => self.focus(row),
            Pointer::Hover(_) => {}
            Pointer::Choose(row) => self.use_row(at, row, MenuKey::Choose),
            Pointer::Step { row, forwards: true } => self.use_row(at, row, MenuKey::Right),
            Pointer::Step { row, forwards: false } => self.use_row(at, row, MenuKey::Left),
            Pointer::Slide { row, to } => {
                self.focus(row);
                if let Some(Widget::Dial(dial)) = self.focused_widget() {
                    let command = dial.go_to((to * dial.last as f32).round() as u32);
                    self.run_with_sound(at, command, Sound::MenuMove);
                }
            }
            Pointer::Back if self.page() == Page::Play => {
                self.run_with_sound(at, Some(Command::Open(Page::Pause)), Sound::Pause);
            }
            Pointer::Back => self.menu_key(at, MenuKey::Back),
            Pointer::DismissNotices => self.notices.clear(),
        }
    }

    pub(crate) fn held_actions(&self) -> Vec<Action> {
        let purposes = self.held.iter().flat_map(|&control| self.settings.keys.purposes(control));
        purposes.filter_map(Purpose::action).collect()
    }

    fn send(&mut self, at: Micros, input: Input) {
        if let Some(session) = &mut self.session {
            session.apply(at, input);
        }
    }

    fn menu_key(&mut self, at: Micros, key: MenuKey) {
        let count = self.rows(self.page()).len().max(1);
        let (command, sound) = match (key, self.focused_widget()) {
            (MenuKey::Up, _) => return self.focus((self.focused_row() + count - 1) % count),
            (MenuKey::Down, _) => return self.focus((self.focused_row() + 1) % count),
            (MenuKey::Back, _) | (MenuKey::Choose, Some(Widget::Button(Command::Back, _))) => {
                (Some(Command::Back), Sound::MenuBack)
            }
            (MenuKey::Choose, Some(Widget::Button(command, _))) => {
                (Some(command), Sound::MenuChoose)
            }
            (MenuKey::Choose, Some(Widget::Dial(dial))) if dial.style == DialStyle::Slider => {
                return;
            }
            (_, Some(Widget::Dial(dial))) => (dial.step(key != MenuKey::Left), Sound::MenuMove),
            _ => return,
        };
        self.run_with_sound(at, command, sound);
    }

    fn use_row(&mut self, at: Micros, row: usize, key: MenuKey) {
        self.focus(row);
        self.menu_key(at, key);
    }

    fn run_with_sound(&mut self, at: Micros, command: Option<Command>, sound: Sound) {
        if let Some(command) = command {
            self.run(command, at);
            self.play(sound);
        }
    }

    pub(crate) fn focused_row(&self) -> usize {
        self.pages.last().map_or(0, |&(_, row)| row)
    }

    fn focused_widget(&self) -> Option<Widget> {
        self.rows(self.page()).into_iter().nth(self.focused_row()).map(|row| row.widget)
    }

    fn focus(&mut self, row: usize) {
        if row != self.focused_row()
            && row < self.rows(self.page()).len()
            && let Some((_, focused)) = self.pages.last_mut()
        {
            *focused = row;
            self.play(Sound::MenuMove);
        }
    }

    fn type_name(&mut self, at: Micros, press: Press<'_>, is_new: bool) {
        let Some(draft) = &mut self.name_draft else { return };
        match (press.control, MenuKey::of(press.control)) {
            (Control::Key(KeyCode::Backspace), _) => drop(draft.pop()),
            (_, Some(MenuKey::Back)) => self.name_draft = None,
            (_, Some(MenuKey::Choose)) if is_new => {
                self.commit_name(at);
                self.focus(0);
            }
            _ => {
                let room = Name::LONGEST - draft.chars().count();
                draft.extend(press.text.chars().filter(|c| !c.is_control()).take(room));
            }
        }
    }
}
