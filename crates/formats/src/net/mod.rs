//! What a server and its clients say to each other: JSON, in WebSocket text messages.
//!
//! The server keeps a journal of each match, and sends every [`Entry`] to everyone in order. Each
//! client feeds them to a referee of its own, so no message needs to speak of boards or winners.

mod address;
mod chat;
mod directory;
mod invitation;
mod room;
mod secret;

use minofall_engine::{Input, Micros, Seat, Timed};
use serde::{Deserialize, Serialize};

pub use self::address::{DEFAULT_PORT, ServerAddress};
pub use self::chat::{ChatLine, ChatText, Phrase, Remark};
pub use self::directory::{Directory, LadderRow, ListedRoom, Rating};
pub use self::invitation::{Invitation, RoomPlace};
pub use self::room::{Listing, MatchRules, Member, MemberId, OwnerCommand, Part, RoomCode, Roster};
pub use self::secret::{PlayerHash, PlayerSecret};
use crate::name::Name;
use crate::replay::{Entrant, Retirement};

/// Goes up with any change to a message, or to how the engine plays. Whatever else changes, a
/// hello keeps its `version`, and [`Refusal::Version`] keeps its form.
pub const VERSION: u32 = 3;

/// A message from a client to the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    /// The first message, and only the first.
    Hello(Hello),
    Choose(Part),
    Rename(#[serde(deserialize_with = "minofall_engine::text::deserialize_text")] Name),
    Ready(bool),
    /// `round` is the place in the journal of the entry that began it.
    Play {
        round: usize,
        steps: Steps,
    },
    Say(Remark),
    Command(OwnerCommand),
    Pong,
    Leave,
}

/// A client's first message, which says who it is and what it has come for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    #[serde(deserialize_with = "minofall_engine::text::deserialize_text")]
    pub name: Name,
    pub part: Part,
    pub goal: Goal,
}

/// What a client has come for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Join(RoomCode),
    Rejoin(Rejoin),
    NewRoom(MatchRules),
    QuickMatch(PlayerSecret),
    /// Asks for the [`Directory`]. With a secret, that has the player's own place on the ladder.
    Browse(Option<PlayerSecret>),
}

/// All that a client needs to get its place in a room back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rejoin {
    pub code: RoomCode,
    pub token: Token,
    /// The place in the journal of the first entry that the client lacks.
    pub next_entry: usize,
}

/// A secret that proves who a member of a room is.
pub type Token = [u64; 2];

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
    /// The answer to [`Goal::Browse`], after which the connection closes.
    Directory(Directory),
    /// The client is waiting for a quick match, among so many others. It asks for a `Pong`.
    Queued {
        rating: Rating,
        others: u32,
    },
    /// The client is in. The journal follows from `rejoin.next_entry` on, and then `CaughtUp`.
    Welcome {
        rejoin: Rejoin,
        you: MemberId,
    },
    CaughtUp,
    /// The rules of the room's next match.
    Rules(MatchRules),
    Roster(Roster),
    Said(ChatLine),
    /// The client's last remark was one too many, and nobody got it.
    TooTalkative,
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
        rules: MatchRules,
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

/// Why the server turned a client away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The client speaks another version of the protocol. This is the server's.
    Version(u32),
    WrongCode,
    TooManyGuesses,
    /// The client's address has asked for too many rooms, quick matches or lists.
    TooManyRequests,
    Full,
    /// The server or the room has too much to do for now.
    Busy,
    /// The server has only its own rooms, and no list or quick match.
    NotPublic,
    /// The room's owner has removed this member.
    Removed,
    /// The same player has come in on another connection, such as a second tab.
    Replaced,
    /// A message was malformed, too large, one of too many, or against the rules.
    Foul,
    Closing,
}

impl Hello {
    pub fn new(name: Name, part: Part, goal: Goal) -> Self {
        Self { version: VERSION, name, part, goal }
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
