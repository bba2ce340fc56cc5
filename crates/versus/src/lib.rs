//! Matches of several rounds, with no clock, thread or socket of their own.
//!
//! ```text
//!                          ┌─ Table ── people at one screen, and bots' Hands
//!   Referee ─── Contest ───┼─ Room ─── in a Server, which hears every player's keys
//!   (a round)   (a match)  └─ Guest ── a client, which follows the room's journal
//! ```

mod contest;
mod guest;
mod hands;
mod ration;
mod server;
mod table;

pub use contest::Contest;
pub use guest::{Guest, LinkEvent, LinkOrder, Parting};
pub use hands::Hands;
pub use ration::Ration;
pub use server::{Connection, Order, Server};
pub use table::Table;
