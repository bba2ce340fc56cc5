//! Versus: the menus that set up a match, a match at this screen, and a room on the network. The
//! last two show their match through the same [`play::MatchPlay`].

mod board;
mod join;
mod lineup;
mod local;
mod play;
mod room;
mod standings;
mod view;

pub(super) use self::lineup::VersusMenu;
pub(super) use self::local::MatchScreen;
pub(super) use self::room::RoomScreen;
pub use self::room::explain_disconnect;
