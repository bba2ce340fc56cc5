//! The link that lets a friend into a room.

use std::fmt;
use std::str::FromStr;

use minofall_engine::text::BadValue;

use serde::{Deserialize, Serialize};

use super::{Rejoin, RoomCode, ServerAddress};
use crate::is_hidden_control;

/// A room on a server. It is written as a link, such as `https://example.org/?room=K7QM2X`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub code: RoomCode,
}

/// A member's own place in a room. Unlike an invitation, it is a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPlace {
    pub server: ServerAddress,
    pub rejoin: Rejoin,
}

impl Invitation {
    /// Finds a link anywhere in a text, such as a chat message with words and brackets round it.
    pub fn find_link(text: &str) -> Option<Self> {
        let is_gap =
            |c: char| c.is_whitespace() || "<>()\"'`*“”".contains(c) || is_hidden_control(c);
        text.split(is_gap).find_map(|word| {
            let (server, query) = word.split_once('?')?;
            let mut pairs = query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
            let (_, code) = pairs.find(|(name, _)| name.eq_ignore_ascii_case("room"))?;
            let code = code.trim_end_matches(['.', ',', '!', '?', ';', ':', ']']).parse().ok()?;
            Some(Self { server: ServerAddress::of_website(server).ok()?, code })
        })
    }

    /// Reads an address and then a code, at the end of a sentence or a command.
    fn find_address_and_code(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().rev();
        Some(Self { code: words.next()?.parse().ok()?, server: words.next()?.parse().ok()? })
    }
}

impl FromStr for Invitation {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let found = Self::find_link(text).or_else(|| Self::find_address_and_code(text));
        found.ok_or_else(|| BadValue::new("a room's link, or an address and a room code", text))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}?room={}", self.server, self.code)
    }
}
