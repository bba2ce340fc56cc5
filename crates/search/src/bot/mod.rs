//! The bot: a beam search that plays on past the previews by guessing from the bag.
//!
//! `search` plans the rounds and counts their votes, `descent` runs one beam down one queue, and
//! `expand` plays one piece on a batch of boards. A line of play is worth its `tally` plus what
//! the `judge` makes of its board, by the `weights` of the bot's aim. `plain` stands in under
//! rules that the [`Generator`] cannot handle. `outlook` says what one given move is worth.

mod beam;
mod descent;
mod expand;
mod judge;
mod outlook;
mod plain;
mod position;
mod search;
mod sight;
mod slots;
mod tally;
mod weights;

use std::sync::Arc;

use futures_lite::future::yield_now;
use minofall_engine::{Move, Ruleset};

use self::expand::Expander;
pub use self::outlook::{Fate, Outlook};
pub use self::position::{Aim, Position};
use self::search::Search;
use self::tally::Scorer;
pub use self::weights::{Feature, Weights};
use crate::moves::Generator;
use crate::vectors::Vectors;

/// Whether more thinking could change the bot's mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thought {
    Unfinished,
    Finished,
}

/// A computer player. It has no clock and no thread: its caller lets it think a slice at a time,
/// and the same position and slices give the same moves on every processor.
#[derive(Debug)]
pub struct Bot {
    rules: Arc<Ruleset>,
    expander: Option<Expander>,
    search: Option<Search>,
    horizon: usize,
    /// The answer, where there is no search.
    plain_moves: Vec<Move>,
}

impl Bot {
    pub fn new(rules: Arc<Ruleset>, aim: Aim) -> Self {
        Self::with_weights(rules, Weights::of(aim))
    }

    pub fn with_weights(rules: Arc<Ruleset>, weights: Weights) -> Self {
        let expander = Generator::new(&rules)
            .map(|generator| Expander::new(generator, Scorer::new(rules.clone(), weights)));
        Self { rules, expander, search: None, horizon: usize::MAX, plain_moves: Vec::new() }
    }

    /// A weaker bot, which plans only so many pieces beyond the one in play.
    pub fn with_horizon(self, horizon: usize) -> Self {
        Self { horizon, ..self }
    }

    /// None if this processor lacks them.
    pub fn with_vectors(mut self, vectors: Vectors) -> Option<Self> {
        if let Some(expander) = &mut self.expander {
            expander.generator.level = vectors.level()?;
        }
        Some(self)
    }

    /// Drops any earlier search, and takes a first look at `position`: enough for a fair move.
    pub fn start(&mut self, position: &Position) {
        self.search = self.expander.as_mut().and_then(|expander| {
            let mut search = Search::new(expander, position, self.horizon)?;
            while search.is_in_first_round() {
                search.step(expander);
            }
            Some(search)
        });
        self.plain_moves = match self.search {
            Some(_) => Vec::new(),
            None => plain::rank_moves(&self.rules, position),
        };
    }

    /// Looks at about `nodes` more boards.
    pub fn think(&mut self, nodes: u64) -> Thought {
        let (Some(expander), Some(search)) = (&mut self.expander, &mut self.search) else {
            return Thought::Finished;
        };
        let enough = expander.nodes.saturating_add(nodes);
        while expander.nodes < enough {
            if search.step(expander) == Thought::Finished {
                return Thought::Finished;
            }
        }
        Thought::Unfinished
    }

    /// As [`think`](Self::think), but it yields after every fraction of a millisecond. So a caller
    /// with only one thread can poll it for a while, draw a frame, and poll it again.
    pub async fn think_in_slices(&mut self, nodes: u64) {
        let enough = self.nodes().saturating_add(nodes);
        while self.nodes() < enough && self.think(1) == Thought::Unfinished {
            yield_now().await;
        }
    }

    /// The boards looked at since the start.
    pub fn nodes(&self) -> u64 {
        match (&self.expander, &self.search) {
            (Some(expander), Some(_)) => expander.nodes,
            _ => self.plain_moves.len() as u64,
        }
    }

    /// The best that can follow `opening`, as a beam of `width` lines finds it. None where the
    /// rules or the stack are beyond the search. It yields as [`Self::think_in_slices`] does.
    pub async fn outlook(
        &mut self,
        position: &Position,
        opening: &[Move],
        width: u16,
    ) -> Option<Outlook> {
        self.search = None;
        outlook::outlook(self.expander.as_mut()?, position, opening, width).await
    }

    /// Every move, best first. One of another kind than the piece in play means a hold.
    pub fn suggestions(&self) -> Vec<Move> {
        self.search.as_ref().map_or_else(|| self.plain_moves.clone(), Search::ranking)
    }
}
