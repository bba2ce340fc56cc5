//! Choosing among the first moves.
//!
//! The search goes in rounds, each wider than the last. A round first places the pieces
//! that can be seen. Then it guesses a few times at those that follow, from what is left in the
//! bag, and plays on through each guess. Each guess is a vote: a first move *regrets* how far its
//! best line fell short of the best of all. The move with the least regret wins.

use std::cmp::Reverse;

use minofall_engine::Move;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::beam::Node;
use super::beam_search::{BeamSearch, Progress};
use super::expand::Expander;
use super::start::SearchStart;
use super::{Position, SearchStatus};

/// How many lines of play the first round keeps, and how many times more each later one does.
const NARROWEST: usize = 16;
const GROWTH: usize = 4;
/// More than this has not been seen to help, and it bounds the memory.
const WIDEST: usize = 1 << 16;
/// The guesses of a round. They share its width.
const GUESSES: usize = 4;

/// A move that could be made now.
#[derive(Clone, Copy, Debug)]
struct Root {
    first: Move,
    regret: i64,
    /// Settles ties: how many pieces its best line stayed in the beam for, and its value then.
    standing: (usize, i32),
}

/// What a round of the search is doing: first the previews, then the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SearchPhase {
    Previews,
    /// It is playing through a guess, and this many more guesses follow.
    Guessing(usize),
    Finished,
}

/// The search for the best move in one position. It runs a step at a time, and has an answer after
/// any step.
#[derive(Debug)]
pub(super) struct Search {
    roots: Vec<Root>,
    /// What the first moves lead to, best first.
    after_first: Vec<Node>,
    origin: SearchStart,
    /// The best of this round's lines through the pieces seen.
    after_seen: Vec<Node>,
    width: usize,
    phase: SearchPhase,
    beam_search: BeamSearch,
    random: SplitMix64,
}

impl Search {
    /// Begins a search of at most `horizon` pieces after the first. Returns `None` if there is no
    /// move, or the stack is too tall for 32-bit columns.
    pub fn new(expander: &mut Expander, position: &Position, horizon: usize) -> Option<Self> {
        let origin = SearchStart::of(position, expander.scorer.threat, horizon)?;
        let (moves, after_first) = expander.first_moves(
            origin.start,
            origin.deal.next,
            position.can_hold,
            &origin.deal.seen,
        );
        let random = SplitMix64::seed_from_u64(after_first.first()?.hash().into());

        let root = |first| Root { first, regret: 0, standing: (0, i32::MIN) };
        let mut search = Self {
            roots: moves.into_iter().map(root).collect(),
            origin,
            after_first,
            after_seen: Vec::new(),
            width: NARROWEST,
            phase: SearchPhase::Previews,
            beam_search: BeamSearch::default(),
            random,
        };
        note_standings(&mut search.roots, &search.after_first, 0);
        search.beam_search.begin(&search.after_first, &search.origin.deal.seen, search.width);
        Some(search)
    }

    /// Every first move, best first.
    pub fn ranking(&self) -> Vec<Move> {
        let mut roots = self.roots.clone();
        roots.sort_by_key(|root| (root.regret, Reverse(root.standing)));
        roots.into_iter().map(|root| root.first).collect()
    }

    pub fn is_in_first_round(&self) -> bool {
        self.width == NARROWEST
    }

    pub fn step(&mut self, expander: &mut Expander) -> SearchStatus {
        if self.phase == SearchPhase::Finished {
            return SearchStatus::Finished;
        }
        if self.beam_search.step(expander) == Progress::MidPiece {
            return SearchStatus::Unfinished;
        }
        let (front, pieces_left) = (self.beam_search.front(), self.beam_search.pieces_left());
        if self.phase == SearchPhase::Previews {
            note_standings(&mut self.roots, front, self.origin.deal.seen.len() - pieces_left);
        }
        // Once one first move has the whole beam, going deeper could not change the vote.
        if pieces_left > 0 && !is_unanimous(front) {
            return SearchStatus::Unfinished;
        }

        let guess_width = self.width / GUESSES;
        let guesses_left = match self.phase {
            SearchPhase::Guessing(left) => {
                self.vote(1);
                left
            }
            _ if is_unanimous(&front[..guess_width.min(front.len())]) => {
                self.vote(GUESSES);
                0
            }
            _ => {
                self.after_seen = front.iter().take(guess_width).copied().collect();
                GUESSES
            }
        };
        self.phase = if guesses_left > 0 {
            let guess = self.origin.deal.guess(expander.rules(), &mut self.random);
            self.beam_search.begin(&self.after_seen, &guess, guess_width);
            SearchPhase::Guessing(guesses_left - 1)
        } else if self.width < WIDEST {
            self.width *= GROWTH;
            self.beam_search.begin(&self.after_first, &self.origin.deal.seen, self.width);
            SearchPhase::Previews
        } else {
            SearchPhase::Finished
        };
        SearchStatus::Unfinished
    }

    /// A first move with no line left in the beam did no better than the worst that is.
    /// Wider rounds see better, so their votes count for more.
    fn vote(&mut self, votes: usize) {
        let front = self.beam_search.front();
        let front = &front[..front.len().min(self.width / GUESSES)];
        let (Some(best), Some(worst)) = (front.first(), front.last()) else { return };
        let mut values = vec![worst.value; self.roots.len()];
        for node in front.iter().rev() {
            values[usize::from(node.root)] = node.value;
        }
        let weight = (votes * self.width / NARROWEST) as i64;
        for (root, value) in self.roots.iter_mut().zip(values) {
            root.regret += weight * i64::from(best.value - value);
        }
    }
}

fn is_unanimous(front: &[Node]) -> bool {
    front.windows(2).all(|pair| pair[0].root == pair[1].root)
}

fn note_standings(roots: &mut [Root], front: &[Node], pieces: usize) {
    for node in front {
        let standing = &mut roots[usize::from(node.root)].standing;
        *standing = (pieces, node.value).max(*standing);
    }
}
