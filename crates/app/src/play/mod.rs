//! A game as the player meets it: with a wall clock, sounds, effects and a past.

mod aim;
mod autosave;
mod bot_game;
mod clock;
mod countdown;
mod input_log;
mod record;
mod round;
mod scripted;
mod session;
mod shown;
mod stats;
mod timeline;
mod viewer;

use aim::Aim;
pub(crate) use autosave::Autosave;
pub(crate) use bot_game::BotGame;
pub(crate) use clock::GameClock;
pub(crate) use countdown::Countdown;
pub(crate) use input_log::OpenFumen;
pub(crate) use record::Totals;
pub use record::imported_record;
pub(crate) use round::RoundPlayback;
pub(crate) use scripted::{ScriptedGame, small_game};
pub(crate) use session::Session;
pub(crate) use shown::ShownGame;
pub(crate) use stats::race_progress;
pub(crate) use timeline::{Cursor, Timeline};
pub(crate) use viewer::Viewer;
