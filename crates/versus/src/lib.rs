//! Matches of several rounds, with no clock, thread or socket of their own.
//!
//! The engine's `Referee` plays one round, and a [`Match`] strings rounds together. Three types
//! run a match:
//!
//! - [`LocalMatch`] is for people at one screen, and for bots ([`BotPlayer`]).
//! - [`Room`] runs one on a server, from the inputs that the players send.
//! - [`RoomClient`] keeps a copy of a room's match, by replaying the room's journal.

mod bot_player;
mod client;
mod local_match;
mod match_state;
mod rate_limit;
mod server;

pub use bot_player::BotPlayer;
pub use client::{DisconnectReason, LinkEvent, LinkOrder, RoomClient};
pub use local_match::LocalMatch;
pub use match_state::Match;
pub use rate_limit::RateLimit;
pub use server::{
    Admission, Arrival, Chance, Connection, FinishedMatch, LONGEST_SILENCE, Ladder, Lobby, Order,
    QueueTicket, RatedPlayer, Room, RoomPlan, SimulatedServer, TIME_TO_REJOIN, UnixSeconds,
    network_of,
};
