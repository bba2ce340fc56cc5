//! Matches of several rounds, with no clock, thread or socket of their own.
//!
//! ```text
//!                          ┌─ LocalMatch ── people at one screen, and bots' Hands
//!   Referee ─── Match ───┼─ Room ─── in a Server, which hears every player's keys
//!   (a round)   (a match)  └─ RoomClient ── a client, which follows the room's journal
//! ```

mod contest;
mod guest;
mod hands;
mod ration;
mod server;
mod table;

pub use contest::Match;
pub use guest::{DisconnectReason, LinkEvent, LinkOrder, RoomClient};
pub use hands::Hands;
pub use ration::Ration;
pub use server::{Connection, Order, Server};
pub use table::LocalMatch;
