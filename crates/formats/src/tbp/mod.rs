//! TBP, the protocol in which games and bots talk: one JSON object a line.
//!
//! Either side must pass over types and fields that it does not know, so that the protocol can
//! grow. [`Translator`] turns what the messages hold into the engine's values and back.

mod lines;
mod translator;

use minofall_engine::rules::RuleSheet;
use minofall_engine::{Facing, Spin, named_enum};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Number, Value};

pub use self::lines::{BadMessage, LONGEST_LINE, read_messages, write_message};
pub use self::translator::Translator;

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;

/// A bot that lists this among its features may be sent [`ExactRules`] and each [`Situation`].
/// Those are Minofall's own additions to the protocol.
pub const SITUATION_FEATURE: &str = "minofall_situation";

/// What a game says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "an object with a type")]
pub enum ToBot {
    Rules {
        #[serde(default, deserialize_with = "if_understood")]
        randomizer: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        minofall: Option<Box<ExactRules>>,
    },
    Start(Start),
    #[serde(rename = "minofall_situation")]
    Situation(Situation),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Piece,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// What a bot says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "an object with a type")]
pub enum FromBot {
    Info(Info),
    Ready,
    Error {
        #[serde(default, deserialize_with = "or_default")]
        reason: String,
    },
    Suggestion(Suggestion),
    #[serde(other)]
    Unknown,
}

/// How a bot introduces itself. The game needs none of it, so a malformed field is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Info {
    #[serde(deserialize_with = "or_default")]
    pub name: String,
    #[serde(deserialize_with = "or_default")]
    pub version: String,
    #[serde(deserialize_with = "or_default")]
    pub author: String,
    #[serde(deserialize_with = "or_default")]
    pub features: Vec<String>,
}

/// A position to think about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Piece>,
    /// The piece in play comes first.
    pub queue: Vec<Piece>,
    /// Pieces in a row that have cleared a line.
    pub combo: u32,
    pub back_to_back: bool,
    /// The floor's row comes first.
    pub board: Vec<Row>,
    #[serde(default, deserialize_with = "if_understood", skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

/// The rules of a game that is not the usual one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExactRules {
    pub rules: RuleSheet,
    /// The least time between two keys.
    pub key_interval_us: u32,
}

/// What a player sees besides the board and the pieces. It holds until the next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    /// The attacks that are waiting to rise, oldest first.
    pub incoming: Vec<Incoming>,
    /// Quads and spins in a row.
    pub chain: u16,
    /// How long gravity takes over a row.
    pub row_us: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Box<Opponent>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incoming {
    pub rows: u8,
    /// How long it must still wait before it can rise.
    pub delay_us: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opponent {
    pub start: Start,
    pub situation: Situation,
}

/// Each block is a piece's letter, or `G` for garbage.
pub type Row = [Option<char>; COLUMNS];

/// What is known of the pieces that follow the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag { bag_state: Vec<Piece> },
}

/// A bot's answer to `suggest`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// The moves, best first.
    pub moves: Vec<Move>,
    #[serde(default, deserialize_with = "if_understood", skip_serializing_if = "Option::is_none")]
    pub move_info: Option<MoveInfo>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveInfo {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<Number>,
    /// Nodes a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nps: Option<Number>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    pub spin: Spin,
}

/// A piece, by the place of its centre. The numbers are small so that no sum of them overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: Piece,
    pub orientation: Facing,
    pub x: i16,
    pub y: i16,
}

named_enum! {
    pub enum Piece {
        I = "I",
        O = "O",
        T = "T",
        L = "L",
        J = "J",
        S = "S",
        Z = "Z",
    }
}

/// Reads an optional field, and gives `None` for a form that we do not know, so that the rest of
/// the message still counts.
fn if_understood<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(Value::deserialize(deserializer)?).ok())
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    if_understood(deserializer).map(Option::unwrap_or_default)
}
