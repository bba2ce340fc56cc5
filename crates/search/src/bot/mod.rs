//! The bot: a beam search that plays on past the previews by guessing from the bag. A beam search
//! tries every move from a set of boards, keeps only the best few results (the *beam*), and repeats
//! with the next piece.
//!
//! `search` plans the rounds and counts their votes, `beam_search` runs one beam down one queue,
//! and `expand` plays one piece on a batch of boards. A line of play is worth what it has earned
//! (`line_state`) plus how good its board looks (`evaluate`), by the `weights` of the bot's aim.
//! `fallback` stands in under rules that the [`Generator`] cannot handle. `outlook` says what one
//! given move is worth.

mod beam;
mod beam_search;
mod evaluate;
mod expand;
mod fallback;
mod line_state;
mod outlook;
mod position;
mod search;
mod slots;
mod start;
mod weights;

use std::sync::Arc;

use futures_lite::future::yield_now;
use minofall_engine::{Move, Ruleset};

use self::expand::Expander;
use self::line_state::Scorer;
pub use self::outlook::{Forecast, Outlook};
pub use self::position::{Aim, Position};
use self::search::Search;
pub use self::weights::{Feature, Weights};
use crate::moves::Generator;
use crate::vectors::Vectors;

/// Whether more searching could still change the bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStatus {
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
    /// The fallback player's moves, for positions that the search cannot handle.
    fallback_moves: Vec<Move>,
}

impl Bot {
    pub fn new(rules: Arc<Ruleset>, aim: Aim) -> Self {
        Self::with_weights(rules, Weights::of(aim))
    }

    pub fn with_weights(rules: Arc<Ruleset>, weights: Weights) -> Self {
        let expander = Generator::new(&rules)
            .map(|generator| Expander::new(generator, Scorer::new(rules.clone(), weights)));
        Self { rules, expander, search: None, horizon: usize::MAX, fallback_moves: Vec::new() }
    }

    /// A weaker bot, which plans only so many pieces beyond the one in play.
    pub fn with_horizon(self, horizon: usize) -> Self {
        Self { horizon, ..self }
    }

    /// Uses these vector instructions. Returns `None` if this processor lacks them.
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
        self.fallback_moves = match self.search {
            Some(_) => Vec::new(),
            None => fallback::rank_moves(&self.rules, position),
        };
    }

    /// Looks at about `nodes` more boards.
    pub fn think(&mut self, nodes: u64) -> SearchStatus {
        let (Some(expander), Some(search)) = (&mut self.expander, &mut self.search) else {
            return SearchStatus::Finished;
        };
        let enough = expander.nodes.saturating_add(nodes);
        while expander.nodes < enough {
            if search.step(expander) == SearchStatus::Finished {
                return SearchStatus::Finished;
            }
        }
        SearchStatus::Unfinished
    }

    /// As [`think`](Self::think), but it yields after every fraction of a millisecond. So a caller
    /// with only one thread can poll it for a while, draw a frame, and poll it again.
    pub async fn think_in_slices(&mut self, nodes: u64) {
        let enough = self.nodes().saturating_add(nodes);
        while self.nodes() < enough && self.think(1) == SearchStatus::Unfinished {
            yield_now().await;
        }
    }

    /// The boards looked at since the start.
    pub fn nodes(&self) -> u64 {
        match (&self.expander, &self.search) {
            (Some(expander), Some(_)) => expander.nodes,
            _ => self.fallback_moves.len() as u64,
        }
    }

    /// The best that can follow `opening`, as a beam of `width` lines finds it. Returns `None`
    /// where the rules or the stack are beyond the search. It yields as [`Self::think_in_slices`]
    /// does.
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
        self.search.as_ref().map_or_else(|| self.fallback_moves.clone(), Search::ranking)
    }
}
