//! The server's side of network play. The [`Lobby`] decides where each new connection goes, and
//! each [`Room`] then runs by itself, so rooms can be spread over threads. None of it has a socket:
//! tell it of connections, messages and the time, and carry out the [`Order`]s that it gives back.

mod journal;
mod ladder;
mod limits;
mod lobby;
mod queue;
mod room;
mod server_match;
mod simulated;

use std::sync::Arc;

use minofall_formats::net::{ListedRoom, PlayerHash};
use minofall_formats::{MatchReplay, Name};
use minofall_search::MoveRequest;

pub use self::ladder::{Ladder, RatedPlayer, UnixSeconds};
pub use self::limits::network_of;
pub use self::lobby::{Admission, Lobby, RoomPlan};
pub use self::queue::QueueTicket;
pub use self::room::{Arrival, LONGEST_SILENCE, Room, TIME_TO_REJOIN};
pub(crate) use self::room::{CHAT_LINES_KEPT, MOST_MEMBERS};
pub use self::simulated::SimulatedServer;

/// Identifies one connection to the server. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub usize);

/// What a [`Room`] asks of the code that owns the sockets. Carry these out in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(Connection, Arc<str>),
    /// Like `Send`, but it may wait a moment to share a packet with the next message.
    SendSoon(Connection, Arc<str>),
    /// Close the connection once its messages have gone out. The room has already forgotten it.
    Close(Connection),
    /// Store a match that has just ended. The orders that tell the players of its end follow, so
    /// nobody is shown a result that could still be lost.
    Keep(Box<FinishedMatch>),
    /// Run a bot's search, and give the answer to [`Room::follow`].
    Think(Box<MoveRequest>),
    /// Pass this to [`Lobby::list`].
    List(Option<ListedRoom>),
}

/// A match that a room has refereed to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedMatch {
    pub replay: MatchReplay,
    /// Who was in each seat, if it counts for the ladder.
    pub rated: Option<[(PlayerHash, Name); 2]>,
}

/// Where a server's random numbers come from.
#[derive(Clone)]
pub struct Chance {
    /// These make room codes and rejoin tokens, so they must not be guessable.
    pub secret: Arc<dyn Fn() -> u64 + Send + Sync>,
    /// These deal the pieces.
    pub seed: Arc<dyn Fn() -> u64 + Send + Sync>,
}

impl Chance {
    pub fn new(random: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        let random = Arc::new(random);
        Self { secret: random.clone(), seed: random }
    }
}
