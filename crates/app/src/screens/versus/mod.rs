//! Versus: the menus that set up a match, a match at this screen, and a room on the network. The
//! last two show their match through the same [`play::MatchPlay`].

mod board;
mod lineup;
mod local;
mod play;
mod room;
mod standings;
mod view;

use minofall_engine::Seat;
use minofall_formats::MatchReplay;

pub(super) use self::lineup::VersusMenu;
pub(super) use self::local::MatchScreen;
pub(super) use self::room::RoomScreen;
pub(super) use self::room::explain;
pub use self::room::explain_disconnect;
use crate::shared::Shared;

/// The player's side in a recorded match, by what they were called in it or else by their usual
/// name. In other people's matches it is the first seat.
pub(super) fn own_seat(replay: &MatchReplay, own_name: Option<&str>, shared: &Shared) -> Seat {
    replay.seat_of(own_name.unwrap_or(&shared.settings.player.name.to_string())).unwrap_or(Seat(0))
}
