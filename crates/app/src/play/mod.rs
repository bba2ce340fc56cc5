//! A game as the player meets it: with a wall clock, sounds and effects.

mod session;
mod stage;

pub(crate) use session::Session;
pub(crate) use stage::Stage;
