//! Things that a player can press.

use std::fmt;
use std::str::FromStr;

pub use keyboard_types::Code as KeyCode;
use minofall_engine::serde_as_text;
use minofall_engine::text::BadValue;

use crate::{PadButton, PadControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    /// A key by its place on the keyboard, whatever the layout prints on it.
    Key(KeyCode),
    /// Ctrl with the key that is marked with this letter, wherever the layout puts it.
    Chord(char),
    Pad(PadControl),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Control {
    pub fn is_ctrl(self) -> bool {
        matches!(self, Self::Key(KeyCode::ControlLeft | KeyCode::ControlRight))
    }

    pub fn is_on_number_pad(self) -> bool {
        self.to_string().starts_with("Numpad")
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Chord(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }
}

impl From<KeyCode> for Control {
    fn from(code: KeyCode) -> Self {
        Self::Key(code)
    }
}

impl From<PadButton> for Control {
    fn from(button: PadButton) -> Self {
        Self::Pad(PadControl::Standard(button))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(code) => code.fmt(formatter),
            Self::Chord(letter) => write!(formatter, "Ctrl+{letter}"),
            Self::Pad(control) => write!(formatter, "pad:{control}"),
        }
    }
}

impl FromStr for Control {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let lower = text.trim().to_ascii_lowercase();
        if let Some(control) = lower.strip_prefix("pad:") {
            return control.parse().map(Self::Pad);
        }
        if let Some(Ok(letter @ 'a'..='z')) = lower.strip_prefix("ctrl+").map(str::parse::<char>) {
            return Ok(Self::Chord(letter.to_ascii_uppercase()));
        }
        let expected =
            "a key such as KeyZ, ArrowLeft, Space or Numpad4, or a button such as pad:south";
        let code = text.trim().parse().ok().or_else(|| recapitalised(&lower));
        code.map(Self::Key).ok_or_else(|| BadValue::new(expected, text))
    }
}

serde_as_text!(Control);

/// A key's code is up to three capitalised words. This tries each place where they could start.
fn recapitalised(lower: &str) -> Option<KeyCode> {
    const LONGEST_CODE: usize = 24;
    let length = Some(lower.len()).filter(|&length| length <= LONGEST_CODE)?;
    let mut starts =
        (0..length).flat_map(|second| (second..length).map(move |third| [0, second, third]));
    starts.find_map(|starts| {
        let capitalise = |(index, c): (usize, char)| {
            if starts.contains(&index) { c.to_ascii_uppercase() } else { c }
        };
        lower.char_indices().map(capitalise).collect::<String>().parse().ok()
    })
}
