//! The rules of Minofall.
//!
//! A [`Game`] is a pure function of its [`Setup`] and a list of timed [`Input`]s. It has no
//! clock and no floats: callers say what time it is and get back [`Event`]s.
//!
//! ```
//! use minofall_engine::{Action, BuiltIn, Game, Input, Micros, Mode, Setup};
//!
//! let mut game = Game::new(Setup::new(BuiltIn::Modern.rules(), Mode::Marathon))?;
//! game.apply(Micros::from_millis(300), Input::Press(Action::HardDrop));
//! game.advance_to(Micros::from_millis(1000));
//!
//! assert_eq!(game.progress().pieces, 1);
//! assert_eq!(game.progress().score, 2 * 19); // two points for each row of the drop
//! # Ok::<(), minofall_engine::SetupError>(())
//! ```

mod attack;
mod auto_shift;
mod board;
mod event;
mod finesse;
mod frame_rate;
mod game;
mod garbage;
mod garbage_queue;
mod geometry;
mod grades;
mod handicap;
mod handling;
mod input;
mod key_planner;
mod kicks;
mod lock_timer;
mod movement;
mod path;
mod picture;
mod piece;
mod progress;
mod queue;
mod random;
mod randomizer;
mod referee;
pub mod rules;
mod scoring;
mod setup;
mod shape;
mod spin;
pub mod text;
mod time;
mod timed_path;

pub use board::{Block, Board, RowSet};
pub use event::{Event, Lock, Outcome, Timed};
pub use finesse::{FinesseJudge, Verdict};
pub use game::{Game, Recorded, Timing};
pub use garbage::Garbage;
pub use garbage_queue::Incoming;
pub use geometry::{Cell, Direction, Facing, Height, Size, Turn, Width};
pub use handicap::Handicap;
pub use handling::{Handling, HandlingOverrides, InitialAction, SoftDrop};
pub use input::{Action, Edit, Input};
pub use key_planner::{KeyPlan, KeyPlanner};
pub use movement::{Playfield, Turned};
pub use path::{Move, Paths, Reach, Step};
pub use picture::Picture;
pub use piece::{Colour, Letter, Piece, PieceKind, Placement};
pub use progress::{Level, Progress};
pub use referee::{Attack, AttacksInFlight, Decision, Referee, Seat};
pub use rules::{BuiltIn, Ruleset};
pub use scoring::{Clear, Streak};
pub use setup::{Goal, Mode, Setup, SetupError};
pub use shape::Shape;
pub use spin::{Corners, Spin};
pub use time::{Delay, Micros};
pub use timed_path::{Pace, TimedPaths};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;
