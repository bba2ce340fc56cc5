//! A game as the player meets it: with a wall clock, sounds and effects.

mod aim;
mod puppet;
mod session;
mod stage;

pub(crate) use aim::Aim;
pub(crate) use puppet::Puppet;
pub(crate) use session::Session;
pub(crate) use stage::Stage;
