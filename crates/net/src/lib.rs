//! Carries the messages of `minofall-versus` over WebSocket. Each end is one thread that sleeps
//! until a socket has something for it.

mod addresses;
mod limited_stream;
mod link;
mod listener;
mod site;
mod socket;

pub use link::Link;
pub use listener::{Listener, Stopper};
use minofall_formats::net::RoomCode;
pub use site::Site;

/// A code that nobody could foresee.
pub fn fresh_code() -> RoomCode {
    RoomCode::from_chance(secret())
}

fn secret() -> u64 {
    getrandom::u64().expect("the system has a source of chance")
}
