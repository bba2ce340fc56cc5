//! The bot.

mod plain;
mod position;

use std::sync::Arc;

use minofall_engine::{Move, Ruleset};

pub use self::position::{Aim, Position};

/// Whether more thinking could change the bot's mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thought {
    Unfinished,
    Finished,
}

/// A computer player. It has no clock and no thread: its caller lets it think a slice at a time,
/// and the same slices always give the same moves.
pub struct Bot {
    rules: Arc<Ruleset>,
    moves: Vec<Move>,
}

impl Bot {
    pub fn new(rules: Arc<Ruleset>, _aim: Aim) -> Self {
        Self { rules, moves: Vec::new() }
    }

    /// Drops any earlier search, and takes a first look at `position`.
    pub fn start(&mut self, position: &Position) {
        self.moves = plain::rank_moves(&self.rules, position);
    }

    /// Looks at about `nodes` more boards.
    pub fn think(&mut self, _nodes: u64) -> Thought {
        Thought::Finished
    }

    /// The boards looked at since the start.
    pub fn nodes(&self) -> u64 {
        self.moves.len() as u64
    }

    /// Every move, best first. One of another kind than the piece in play means a hold.
    pub fn suggestions(&self) -> Vec<Move> {
        self.moves.clone()
    }
}
