//! What players call themselves.

use std::fmt;
use std::str::FromStr;

use minofall_engine::text::{BadValue, deserialize_text};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use unicode_width::UnicodeWidthChar;

/// A player's name: plain text, short enough to fit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 16;

    /// Whether `other` is this name, in any letter case.
    pub fn is(&self, other: &str) -> bool {
        self.0.to_lowercase() == other.to_lowercase()
    }

    /// The same, with a number after it if someone has it already.
    pub fn unlike(self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let stem: String = self.0.chars().take(Self::LONGEST - 5).collect();
        let numbered = (2..100).map(|number| Self(format!("{} ({number})", stem.trim_end())));
        [self.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or(self)
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Name {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        // A name pasted from a page in Arabic or Hebrew often brings these along unseen.
        let name = text.replace(is_direction_control, "").trim().to_owned();
        if name.chars().count() > Self::LONGEST || name.contains(is_hidden_control) {
            Err(BadValue::new(format_args!("a name of 1 to {} characters", Self::LONGEST), text))
        } else if !name.contains(is_visible) {
            let wanted = format!("a name of 1 to {} characters that can be seen", Self::LONGEST);
            Err(BadValue::new(wanted, text))
        } else {
            Ok(Self(name))
        }
    }
}

/// Stored settings and replays may hold an invisible name. They still open, with the usual one.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text: String = deserialize_text(deserializer)?;
        if !text.trim().is_empty() && !text.contains(is_visible) {
            return Ok(Self::default());
        }
        text.parse().map_err(Error::custom)
    }
}

/// Whether a character steers a terminal or rearranges the text round it, and is not itself shown.
pub fn is_hidden_control(character: char) -> bool {
    let is_line_break = matches!(character, '\u{2028}' | '\u{2029}');
    character.is_control() || is_line_break || is_direction_control(character)
}

/// Unicode's `Bidi_Control` characters.
fn is_direction_control(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_visible(character: char) -> bool {
    // These take up room but draw nothing: a Hangul filler, and a Braille cell with no dots.
    let is_blank = character.is_whitespace() || matches!(character, '\u{115f}' | '\u{2800}');
    !is_blank && character.width().is_some_and(|width| width > 0)
}
