//! Looking ahead: the move generator, and the bot that stands on it.
//!
//! The [`Generator`] gives the same moves as the engine's [`Paths`](minofall_engine::Paths), for
//! ten columns and the seven tetrominoes, by working on many boards at once.
//!
//! ```
//! use minofall_engine::{Board, BuiltIn};
//! use minofall_search::{Boards, Generator, MoveList, Stack};
//!
//! let rules = BuiltIn::Modern.rules();
//! let generator = Generator::new(&rules).expect("these are the usual pieces");
//! let boards = Boards::from_iter([Stack::of(&Board::new(rules.size()))]);
//!
//! let mut list = MoveList::default();
//! generator.list(rules.kind('O')?, &boards, &mut list);
//! assert_eq!(list.len(), 9);
//! # Ok::<(), minofall_engine::text::BadValue>(())
//! ```

mod bot;
mod move_request;
mod moves;
mod perft;
mod skill;
mod slip;
mod stack;
mod style;
mod vectors;

pub use bot::{
    Aim, Bot, Evaluation, Example, Feature, Forecast, Network, Outlook, Position, Sample,
    SearchStatus, SelfPlay, Weights,
};
pub use move_request::{MoveChooser, MoveRequest, PlannedMove};
pub use moves::{Boards, Generator, MoveList};
pub use perft::{perft, perft_rules};
pub use skill::Skill;
pub use slip::Slip;
pub use stack::Stack;
pub use style::Style;
pub use vectors::Vectors;
