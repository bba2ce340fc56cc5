//! Matches between bots, with equal pieces and thinking time.
//!
//! A [`Player`] is our own bot ([`Builtin`]) or another program that speaks TBP ([`External`]).
//! [`play_game`] seats two of them at the engine's referee, and a [`Series`] adds up many games.
//! [`serve`] is the other end of the protocol: our bot, playing under someone else's game.
//! A [`Challenger`] is such a program in a live game.
//!
//! ```
//! use minofall_arena::{Budget, Builtin, Terms, play_game, rules};
//! use minofall_search::{Aim, Bot};
//!
//! let player = || Builtin::new(Bot::new(rules(), Aim::Attack), Budget::Nodes(100));
//! let game = play_game([&mut player(), &mut player()], &Terms::usual(10), 7)?;
//!
//! // With the same pieces and the same bot, neither is ahead after ten pieces.
//! assert_eq!(game.winner, None);
//! assert_eq!(game.sides[0].stats.pieces, 10);
//! # Ok::<(), minofall_engine::SetupError>(())
//! ```

mod builtin;
mod challenger;
mod external;
mod game;
mod player;
mod position;
mod process;
mod rules;
mod score;
mod sequential;
mod series;
mod serve;
mod terms;
mod think_time;

pub use builtin::{Budget, Builtin, Levelled};
pub use challenger::{Challenger, ChallengerError};
pub use external::{CannotStart, External};
pub use game::{Exit, GameReport, Side, play_alone, play_game};
pub use player::{Effort, Forfeit, Player};
pub use rules::rules;
pub use score::{PlayerStats, Score, Standing, wilson_interval};
pub use sequential::SequentialTest;
pub use series::{Contestant, Program, Series, SeriesError};
pub use serve::{Complaint, serve};
pub use terms::Terms;
