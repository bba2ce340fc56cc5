//! What a room's server and its clients say to each other: JSON, in WebSocket text messages.
//!
//! The server keeps a journal of each match, and sends every [`Entry`] to everyone in order. Each
//! client feeds them to a referee of its own, so no message needs to speak of boards or winners.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use minofall_engine::rules::RuleSheet;
use minofall_engine::text::BadValue;
use minofall_engine::{Handicap, Input, Micros, Ruleset, Seat, Timed, serde_as_text};
use serde::{Deserialize, Serialize};

use crate::name::Name;
use crate::replay::{Entrant, FirstTo, Retirement, plain_rules_name, without_images};

/// Goes up with any change to a message, or to how the engine plays. Whatever else changes, a
/// hello keeps its `version`, and [`Refusal::Version`] keeps its form.
pub const VERSION: u32 = 2;
pub const DEFAULT_PORT: u16 = 47_411;

/// A message from a client to the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// The first message, and only the first.
    Hello(Hello),
    Choose(Part),
    Ready(bool),
    /// `round` is the place in the journal of the entry that began it.
    Play {
        round: usize,
        steps: Steps,
    },
    Pong,
    Leave,
}

/// A client's request to join a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub code: RoomCode,
    #[serde(deserialize_with = "minofall_engine::text::deserialize_text")]
    pub name: Name,
    pub part: Part,
    pub rejoin: Option<Rejoin>,
}

/// What a client adds to its [`Hello`] to get its place back after a drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejoin {
    pub token: Token,
    /// The place in the journal of the first entry that the client lacks.
    pub next_entry: usize,
}

/// A secret that proves who a client is.
pub type Token = [u64; 2];

/// How a member takes part in the next match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub is_spectator: bool,
    pub handicap: Handicap,
}

/// A batch of one player's inputs. Times are microseconds on that board's clock.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps {
    pub inputs: Vec<(u64, Input)>,
    /// Nothing else happened up to here.
    pub clock: u64,
}

/// A message from the server to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    /// The server is closing the connection, for this reason.
    Refused(Refusal),
    /// The client is in. The journal follows from `next_entry` on, and then `CaughtUp`.
    Welcome {
        token: Token,
        you: MemberId,
        terms: MatchRules,
        next_entry: usize,
    },
    CaughtUp,
    Members(Vec<Member>),
    Entry(Entry),
    /// A board's clock ran on and nothing came of it, so the journal can do without.
    Clock(Seat, u64),
    /// Asks for a `Pong`, and gives the time on the round's clock if a round is on.
    Ping(Option<u64>),
}

/// One step of a match, as the server's journal records it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// A match begins, and so does its first round.
    Match {
        players: Vec<(MemberId, Entrant)>,
        seed: u64,
    },
    Round {
        seed: u64,
    },
    Played(Seat, Steps),
    Retired {
        seat: Seat,
        clock: u64,
        why: Retirement,
    },
    RoundOver {
        clocks: Vec<u64>,
    },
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
}

/// Why the server turned a client away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The client speaks another version of the protocol. This is the server's.
    Version(u32),
    WrongCode,
    TooManyGuesses,
    Full,
    /// It has been sending too many newcomers the match so far.
    Busy,
    /// The client was away too long to rejoin.
    TooLate,
    /// A message was malformed, too large, one of too many, or against the rules.
    Foul,
    Closing,
}

/// What the matches of a room are played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MatchRulesAsSent", into = "MatchRulesAsSent")]
pub struct MatchRules {
    pub rules_name: String,
    pub rules: Arc<Ruleset>,
    pub first_to: FirstTo,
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
        let rules = sent.rules.try_into()?;
        Ok(Self { rules_name, rules: Arc::new(rules), first_to: sent.first_to })
    }
}

impl Steps {
    pub fn new(inputs: &[Timed<Input>], clock: Micros) -> Self {
        Self { inputs: inputs.iter().map(|it| (it.at.0, it.what)).collect(), clock: clock.0 }
    }
}

impl ToServer {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    /// Reads a message. The error is the refusal to send back.
    pub fn from_text(text: &str) -> Result<Self, Refusal> {
        let version =
            || serde_json::from_str::<serde_json::Value>(text).ok()?["hello"]["version"].as_u64();
        match serde_json::from_str(text) {
            Ok(Self::Hello(hello)) if hello.version != VERSION => Err(Refusal::Version(VERSION)),
            Ok(message) => Ok(message),
            Err(_) if version().is_some_and(|it| it != u64::from(VERSION)) => {
                Err(Refusal::Version(VERSION))
            }
            Err(_) => Err(Refusal::Foul),
        }
    }
}

impl ToClient {
    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data")
    }

    pub fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

/// What lets a player into a room. Letter case does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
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
