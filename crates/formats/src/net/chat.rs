//! What the members of a room say to each other.

use std::fmt;
use std::str::FromStr;

use minofall_engine::text::BadValue;
use minofall_engine::{named_enum, serde_as_text};
use serde::{Deserialize, Serialize};

use super::MemberId;
use crate::name::{Name, is_hidden_control};

/// One line of a room's chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Lines are counted through the room's life, so a client can tell one that it has had.
    pub number: u64,
    pub from: MemberId,
    pub name: Name,
    pub remark: Remark,
}

/// Something that a member says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Remark {
    Text(ChatText),
    Phrase(Phrase),
}

named_enum! {
    /// A set phrase, which each player reads in their own language. Strangers can say nothing else.
    pub enum Phrase {
        Hello = "hello",
        GoodLuck = "good-luck",
        GoodGame = "good-game",
        WellPlayed = "well-played",
        OneMore = "one-more",
        Thanks = "thanks",
        Goodbye = "goodbye",
    }
}

/// Typed words: one line, with nothing in it that could steer a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatText(String);

impl ChatText {
    pub const LONGEST: usize = 200;
}

impl FromStr for ChatText {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let line = text.trim();
        if (1..=Self::LONGEST).contains(&line.chars().count()) && !line.contains(is_hidden_control)
        {
            return Ok(Self(line.to_owned()));
        }
        Err(BadValue::new(format_args!("one line of 1 to {} characters", Self::LONGEST), text))
    }
}

impl fmt::Display for ChatText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

serde_as_text!(ChatText);
