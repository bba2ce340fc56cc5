//! Moving about a menu. These keys are fixed, so no rebinding can lock a player out.

use minofall_engine::Micros;

use crate::app::{App, ExhibitionAct, Transport};
use crate::control::{Control, KeyCode};
use crate::menu::{Command, DialStyle, Widget};
use crate::pad::{PadButton, PadControl};
use minofall_cues::Sound;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl MenuKey {
    /// Space is not here: it is the key that a player is still hitting when a game ends.
    pub fn of(control: Control) -> Option<Self> {
        Some(match control {
            Control::Key(code) => match code {
                KeyCode::ArrowUp | KeyCode::Numpad8 => Self::Up,
                KeyCode::ArrowDown | KeyCode::Numpad2 | KeyCode::Tab => Self::Down,
                KeyCode::ArrowLeft | KeyCode::Numpad4 => Self::Left,
                KeyCode::ArrowRight | KeyCode::Numpad6 => Self::Right,
                KeyCode::Enter | KeyCode::NumpadEnter => Self::Choose,
                KeyCode::Escape | KeyCode::Backspace => Self::Back,
                _ => return None,
            },
            Control::Pad(PadControl::Standard(button)) => match button {
                PadButton::Up | PadButton::StickUp => Self::Up,
                PadButton::Down | PadButton::StickDown => Self::Down,
                PadButton::Left | PadButton::StickLeft => Self::Left,
                PadButton::Right | PadButton::StickRight => Self::Right,
                PadButton::South | PadButton::Start => Self::Choose,
                PadButton::East => Self::Back,
                _ => return None,
            },
            Control::Pad(PadControl::Other(_)) | Control::Chord(_) => return None,
        })
    }

    pub fn repeats(self) -> bool {
        !matches!(self, Self::Choose | Self::Back)
    }
}

impl App {
    pub(crate) fn focused_row(&self) -> usize {
        self.pages.last().map_or(0, |&(_, row)| row)
    }

    pub(super) fn focused_widget(&self) -> Option<Widget> {
        // A room's menus can lose rows from under the focus, which then shows on the last.
        let mut rows = self.rows(self.page());
        rows.truncate(self.focused_row() + 1);
        rows.pop().map(|row| row.widget)
    }

    pub(super) fn focus(&mut self, row: usize) {
        if row != self.focused_row()
            && row < self.rows(self.page()).len()
            && let Some((_, focused)) = self.pages.last_mut()
        {
            *focused = row;
            self.play(Sound::MenuMove);
        }
    }

    pub(super) fn menu_key(&mut self, at: Micros, key: MenuKey) {
        let count = self.rows(self.page()).len().max(1);
        let (command, sound) = match (key, self.focused_widget()) {
            (MenuKey::Up, _) => return self.focus((self.focused_row() + count - 1) % count),
            (MenuKey::Down, _) => return self.focus((self.focused_row() + 1) % count),
            (MenuKey::Back, _) | (MenuKey::Choose, Some(Widget::Button(Command::Back))) => {
                (Some(Command::Back), Sound::MenuBack)
            }
            (
                MenuKey::Choose,
                Some(Widget::Button(command) | Widget::Link(command) | Widget::Entry(command, _)),
            ) => (Some(command), Sound::MenuChoose),
            (MenuKey::Choose, Some(Widget::Field(target, _))) => {
                (Some(Command::Type(target)), Sound::MenuChoose)
            }
            (MenuKey::Choose, Some(Widget::Dial(dial))) if dial.style == DialStyle::Timeline => {
                (self.play_or_pause(), Sound::MenuChoose)
            }
            (MenuKey::Choose, Some(Widget::Dial(dial))) if dial.style == DialStyle::Slider => {
                return;
            }
            (_, Some(Widget::Dial(dial))) => (dial.step(key != MenuKey::Left), Sound::MenuMove),
            (MenuKey::Choose, Some(Widget::Binding(purpose, device))) => {
                (Some(Command::Bind(purpose, device)), Sound::MenuChoose)
            }
            (MenuKey::Left, Some(Widget::Binding(purpose, device))) => {
                let last = self.settings_in_view().keys.on(device, purpose).len().checked_sub(1);
                return last.map_or((), |index| self.unbind(at, purpose, device, index));
            }
            _ => return,
        };
        self.run_with_sound(at, command, sound);
    }

    pub(super) fn play_or_pause(&self) -> Option<Command> {
        Some(match &self.viewer {
            Some(viewer) => Command::Transport(Transport::Play(!viewer.is_playing())),
            None => Command::Direct(ExhibitionAct::Play(!self.is_exhibition_playing())),
        })
    }

    pub(super) fn run_with_sound(&mut self, at: Micros, command: Option<Command>, sound: Sound) {
        if let Some(command) = command {
            self.run(command, at);
            self.play(sound);
        }
    }
}
