//! A game as the player meets it: with a wall clock, sounds, statistics and a past. It is played
//! in a [`Session`], watched in a [`Viewer`] or played by a [`BotGame`], and knows of no screen.

mod aim;
mod autosave;
mod bot_game;
mod classic_stats;
mod clock;
mod countdown;
mod input_log;
mod insights;
mod record;
mod round;
mod round_verdict;
mod scripted;
mod session;
mod shown;
mod stats;
mod summary;
mod timeline;
mod viewer;

pub use aim::Aim;
pub use autosave::Autosave;
pub use bot_game::BotGame;
pub use clock::GameClock;
pub use countdown::Countdown;
pub use input_log::OpenFumen;
pub use insights::{Insights, Measure, NextLevel};
pub use record::Totals;
pub use round::RoundPlayback;
pub use round_verdict::{RoundCause, RoundVerdict};
pub use scripted::{ScriptedGame, small_game};
pub use session::Session;
pub use shown::ShownGame;
pub use stats::race_progress;
pub use summary::{BoardSummary, MatchSummary, Spike, VersusFigures};
pub use timeline::{Cursor, Timeline};
pub use viewer::Viewer;
