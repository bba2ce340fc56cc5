//! A room as its members see it: its code, its rules and who is in it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use minofall_engine::rules::RuleSheet;
use minofall_engine::text::{BadValue, Bounded};
use minofall_engine::{BuiltIn, Handicap, Ruleset, serde_as_text};
use serde::{Deserialize, Serialize};

use super::Rating;
use crate::name::Name;
use crate::replay::{FirstTo, plain_rules_name, without_images};

/// Who is in a room, and who runs it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<Member>,
    /// The server's own rooms and those of quick matches have none.
    pub owner: Option<MemberId>,
    pub listing: Listing,
}

/// Who can find a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    /// Its server keeps no list of rooms.
    #[default]
    Private,
    Unlisted,
    Listed,
    /// It is for the two strangers of a quick match, and nobody else can enter.
    QuickMatch,
}

/// Identifies a member within one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u64);

/// A player or spectator, as everyone in the room sees them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Name,
    pub part: Part,
    pub is_ready: bool,
    /// Their connection has dropped, and they may yet come back.
    pub is_away: bool,
    /// The server plays for it.
    pub is_bot: bool,
    /// Only the players of a quick match have one.
    pub rating: Option<Rating>,
}

/// How a member takes part in the next match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub is_spectator: bool,
    pub handicap: Handicap,
}

/// What only a room's owner may ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnerCommand {
    SetRules(MatchRules),
    SetListed(bool),
    AddBot { level: Bounded<1, 10> },
    Remove(MemberId),
    HandOver(MemberId),
}

/// What the matches of a room are played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MatchRulesAsSent", into = "MatchRulesAsSent")]
pub struct MatchRules {
    pub rules_name: String,
    pub rules: Arc<Ruleset>,
    pub first_to: FirstTo,
}

impl MatchRules {
    pub fn built_in(set: BuiltIn, first_to: FirstTo) -> Self {
        Self { rules_name: set.name().to_owned(), rules: set.rules(), first_to }
    }
}

#[derive(Serialize, Deserialize)]
struct MatchRulesAsSent {
    rules_name: String,
    rules: RuleSheet,
    first_to: FirstTo,
}

impl From<MatchRules> for MatchRulesAsSent {
    fn from(MatchRules { rules_name, rules, first_to }: MatchRules) -> Self {
        Self { rules_name, rules: without_images(&rules), first_to }
    }
}

impl TryFrom<MatchRulesAsSent> for MatchRules {
    type Error = minofall_engine::rules::RuleError;

    fn try_from(sent: MatchRulesAsSent) -> Result<Self, Self::Error> {
        let rules_name = plain_rules_name(&sent.rules_name);
        // A server's thousands of rooms then share one copy of a built-in set.
        let rules = match rules_name.parse().map(BuiltIn::rules) {
            Ok(built_in) if *built_in.sheet() == sent.rules => built_in,
            _ => Arc::new(sent.rules.try_into()?),
        };
        Ok(Self { rules_name, rules, first_to: sent.first_to })
    }
}

/// What lets a player into a room. Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode(String);

impl RoomCode {
    /// One of 387 million, with no signs that look alike and no vowels to make words of.
    pub fn from_chance(mut chance: u64) -> Self {
        const SIGNS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
        let sign = |_| {
            let sign = SIGNS[(chance % SIGNS.len() as u64) as usize];
            chance /= SIGNS.len() as u64;
            char::from(sign)
        };
        Self((0..6).map(sign).collect())
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for RoomCode {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let code = text.trim();
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        if (4..=32).contains(&code.len()) && code.chars().all(is_allowed) {
            return Ok(Self(code.to_ascii_uppercase()));
        }
        Err(BadValue::new("a room code of 4 to 32 letters, digits or dashes", text))
    }
}

serde_as_text!(RoomCode);
