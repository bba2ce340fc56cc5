//! What players call themselves.

use std::fmt;
use std::str::FromStr;

use minofall_engine::serde_as_text;
use minofall_engine::text::BadValue;

/// A player's name: plain text, short enough to fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 16;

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
        let name = text.trim();
        if (1..=Self::LONGEST).contains(&name.chars().count()) && !name.contains(char::is_control) {
            return Ok(Self(name.to_owned()));
        }
        Err(BadValue::new(format_args!("a name of 1 to {} characters", Self::LONGEST), text))
    }
}

serde_as_text!(Name);
