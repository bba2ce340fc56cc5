//! The keys of menus. They are fixed, so no rebinding can lock a player out.

use minofall_settings::{Control, KeyCode, PadButton, PadControl};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MenuKey {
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
