//! What a public server tells anyone who asks: its listed rooms and its ladder.

use serde::{Deserialize, Deserializer, Serialize};

use super::RoomCode;
use crate::name::Name;
use crate::replay::{FirstTo, plain_rules_name};

/// A server's listed rooms and the top of its ladder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Directory {
    /// The fullest come first.
    pub rooms: Vec<ListedRoom>,
    pub ladder: Vec<LadderRow>,
    /// The row of the player who asked, wherever on the ladder it is.
    pub own_row: Option<LadderRow>,
}

/// A room that its owner has listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub code: RoomCode,
    pub owner: Name,
    #[serde(deserialize_with = "deserialize_rules_name")]
    pub rules_name: String,
    pub first_to: FirstTo,
    pub members: u32,
    pub is_playing: bool,
}

/// One player on the ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderRow {
    /// It is counted from 1.
    pub rank: u32,
    pub name: Name,
    pub rating: Rating,
    pub wins: u32,
    pub losses: u32,
}

/// A Glicko-2 rating, as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i16,
    /// It rests on too few matches to be trusted.
    pub is_provisional: bool,
    /// What the match in this room did to it.
    pub change: Option<i16>,
}

fn deserialize_rules_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    String::deserialize(deserializer).map(|name| plain_rules_name(&name))
}
