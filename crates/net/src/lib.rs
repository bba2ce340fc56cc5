//! Carries the messages of `minofall-versus` over WebSocket. A [`Listener`] is the server, and a
//! [`Link`] is a client's connection to one.

mod database;
mod link;
mod server;

pub use database::{Database, DatabaseError};
pub use link::Link;
use minofall_formats::net::RoomCode;
pub use server::{Listener, MatchReport, ServerOptions, Site, Stopper};

/// A code that nobody could foresee.
pub fn fresh_code() -> RoomCode {
    RoomCode::from_chance(secret())
}

fn secret() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}
