//! The coach: it reviews games, gives hints and sets drills. It gives typed reasons, and leaves
//! the words and the pictures to its callers.
//!
//! ```
//! use minofall_coach::review::{Reason, Review};
//! use minofall_engine::{BuiltIn, Game, Mode, Setup};
//! use minofall_formats::{Replay, Script, read_queue};
//!
//! // A square dropped on the tip of a T.
//! let rules = BuiltIn::Modern.rules();
//! let setup = Setup { queue: read_queue("TO", &rules)?, ..Setup::new(rules, Mode::Sprint) };
//! let script: Script = "100 tap hard\n200 tap hard".parse()?;
//! let mut game = Game::new(setup.clone())?;
//! script.play(&mut game, |_| ())?;
//!
//! let review = Review::of(Replay::new(Mode::Sprint, "modern".into(), setup, script.inputs, &game))?;
//! let worst = review.mistakes()[0];
//! assert_eq!(worst.placing.number(), 2);
//! assert!(matches!(worst.reason, Reason::Overhang { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_facts;
pub mod drill;
mod line;
pub mod opener;
mod perfect;
pub mod review;
mod task;

pub use line::{Line, Outline, Play, Played, keys_for};
pub use task::{Answer, Task};
