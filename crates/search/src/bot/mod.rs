//! The bot: a beam search that plays on past the previews by guessing from the bag. A beam search
//! tries every move from a set of boards, keeps only the best few results (the *beam*), and repeats
//! with the next piece.
//!
//! `search` plans the rounds and counts their votes, `beam_search` runs one beam down one queue,
//! and `expand` plays one piece on a batch of boards. A line of play is worth what it has earned
//! (`line_state`) plus how good its board looks. That is first guessed from hand-made features
//! (`evaluate`) and their `weights`, and for the best boards a `network` then says it better.
//! `threat` is the garbage to reckon with, and `outlook` says what one given move is worth.
//! `general` is a slower search of its own, for the rules that the [`Generator`] cannot handle.

mod beam;
mod beam_search;
mod evaluate;
mod evaluation;
mod expand;
mod general;
mod line_state;
mod network;
mod outlook;
mod position;
mod search;
mod slots;
mod start;
mod threat;
mod weights;

use std::sync::Arc;

use futures_lite::future::yield_now;
use minofall_engine::{KeyPlanner, Micros, Move, Pace, Ruleset};

pub use self::evaluation::Evaluation;
pub(crate) use self::evaluation::weights;
use self::expand::Expander;
use self::general::GeneralSearch;
use self::line_state::Scorer;
pub use self::network::{Example, Network, Sample, SelfPlay};
pub use self::outlook::{Forecast, Outlook};
pub use self::position::{Aim, Position};
use self::search::Search;
use self::threat::Threat;
pub use self::weights::{Feature, Weights};
use crate::moves::{Generator, Gravity};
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
    general_scorer: Scorer,
    key_interval: Micros,
    piece_time: Micros,
    /// There is none under rules that only the general search can play.
    expander: Option<Expander>,
    search: AnySearch,
    horizon: usize,
}

#[derive(Debug)]
enum AnySearch {
    None,
    Usual(Box<Search>),
    General(Box<GeneralSearch>),
}

impl Bot {
    /// The strongest bot for this aim.
    pub fn new(rules: Arc<Ruleset>, aim: Aim) -> Self {
        let evaluation = Evaluation::best(aim, &rules);
        Self::with_evaluation(rules, evaluation)
    }

    pub fn with_evaluation(rules: Arc<Ruleset>, evaluation: Evaluation) -> Self {
        let Evaluation { weights, network, general } = evaluation;
        let expander =
            |generator| Expander::new(generator, Scorer::new(rules.clone(), weights), network);
        Self {
            expander: Generator::new(&rules).map(expander),
            general_scorer: Scorer::new(rules, general),
            key_interval: KeyPlanner::HUMAN.key_interval,
            piece_time: Micros::from_millis(500),
            search: AnySearch::None,
            horizon: usize::MAX,
        }
    }

    /// Whether its rules leave it only the general search.
    pub fn is_general(&self) -> bool {
        self.expander.is_none()
    }

    /// It plans only the moves that keys at this speed can make in time. At first it is a person's.
    pub fn set_key_interval(&mut self, key_interval: Micros) {
        self.key_interval = key_interval;
    }

    pub fn keys(&self) -> KeyPlanner {
        KeyPlanner { key_interval: self.key_interval }
    }

    /// How long it takes over a piece, which says at which lock delayed garbage will rise.
    pub fn with_piece_time(self, piece_time: Micros) -> Self {
        Self { piece_time, ..self }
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
        let (suits_gravity, horizon) = (self.prepare(position), self.horizon);
        let usual = self.expander.as_mut().filter(|_| suits_gravity).and_then(|expander| {
            let mut search = Search::new(expander, position, horizon)?;
            while search.is_in_first_round() {
                search.step(expander);
            }
            Some(AnySearch::Usual(Box::new(search)))
        });
        let general = || {
            let mut search = self.general_search(position, self.horizon)?;
            search.take_first_look();
            Some(AnySearch::General(Box::new(search)))
        };
        self.search = usual.or_else(general).unwrap_or(AnySearch::None);
    }

    /// Looks at about `nodes` more boards.
    pub fn think(&mut self, nodes: u64) -> SearchStatus {
        let enough = self.nodes().saturating_add(nodes);
        while self.nodes() < enough {
            let status = match (&mut self.search, &mut self.expander) {
                (AnySearch::Usual(search), Some(expander)) => search.step(expander),
                (AnySearch::General(search), _) => search.step(),
                _ => SearchStatus::Finished,
            };
            if status == SearchStatus::Finished {
                return status;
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
        match (&self.search, &self.expander) {
            (AnySearch::Usual(_), Some(expander)) => expander.nodes,
            (AnySearch::General(search), _) => search.nodes(),
            _ => 0,
        }
    }

    /// The best that can follow `opening`, as a beam of `width` lines finds it. Returns `None`
    /// where the search cannot play it. It yields as [`Self::think_in_slices`]
    /// does.
    pub async fn outlook(
        &mut self,
        position: &Position,
        opening: &[Move],
        width: u16,
    ) -> Option<Outlook> {
        self.search = AnySearch::None;
        self.prepare(position);
        match &mut self.expander {
            Some(expander) => outlook::outlook(expander, position, opening, width).await,
            None => self.general_search(position, usize::MAX)?.outlook(opening).await,
        }
    }

    /// Every move, best first. One of another kind than the piece in play means a hold.
    pub fn suggestions(&self) -> Vec<Move> {
        match &self.search {
            AnySearch::None => Vec::new(),
            AnySearch::Usual(search) => search.ranking(),
            AnySearch::General(search) => search.ranking(),
        }
    }

    /// Tells both searches of the position's garbage and gravity. Returns whether the usual search
    /// can reckon with that gravity.
    fn prepare(&mut self, position: &Position) -> bool {
        let gravity = Gravity::at(&self.general_scorer.rules, self.pace(position));
        self.general_scorer.threat = Threat::waiting(position, self.piece_time);
        let Some(expander) = &mut self.expander else { return false };
        expander.nodes = 0;
        expander.race = if let Gravity::Race(race) = &gravity { Some(race.clone()) } else { None };
        expander.scorer.threat = Threat::foreseen(expander, position, self.piece_time);
        gravity != Gravity::Locking
    }

    fn pace(&self, position: &Position) -> Pace {
        Pace::new(&self.general_scorer.rules, position.row_time, self.key_interval)
    }

    fn general_search(&self, position: &Position, horizon: usize) -> Option<GeneralSearch> {
        GeneralSearch::new(self.general_scorer.clone(), position, self.pace(position), horizon)
    }
}
