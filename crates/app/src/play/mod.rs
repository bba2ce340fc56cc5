//! A game as the player meets it: with a wall clock, sounds, effects and a past.

mod aim;
mod countdown;
mod exhibition;
mod puppet;
mod record;
mod saves;
mod session;
mod stage;
mod tally;
mod timeline;
mod track;
mod viewer;

pub(crate) use aim::Aim;
pub(crate) use countdown::Countdown;
pub(crate) use exhibition::{BotGame, PACES, Programme};
pub(crate) use puppet::ScriptedGame;
pub(crate) use record::Totals;
pub use record::imported_record;
pub(crate) use saves::Autosave;
pub(crate) use session::Session;
pub(crate) use stage::ShownGame;
pub(crate) use tally::race_progress;
pub(crate) use timeline::{Cursor, Timeline};
pub(crate) use track::OpenFumen;
pub(crate) use viewer::{SPEEDS, Viewer};
