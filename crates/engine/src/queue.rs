//! The order of the pieces.

use std::collections::VecDeque;

use crate::piece::PieceKind;
use crate::randomizer::Dealer;
use crate::rules::{Randomizer, Ruleset};
use crate::setup::Setup;

/// The coming pieces, refilled from the randomizer as they are dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    /// Never empty, and never shorter than the previews.
    coming: VecDeque<PieceKind>,
    dealer: Dealer,
}

impl Queue {
    /// The most pieces that may be chosen in advance.
    pub const LONGEST: usize = 10_000;

    /// Deals the setup's queue, and then whatever the randomizer picks.
    pub fn new(setup: &Setup) -> Self {
        let rules = &*setup.rules;
        let coming = setup.queue.iter().copied().collect();
        let mut queue = Self { coming, dealer: Dealer::new(setup) };
        queue.refill(rules);
        queue
    }

    pub fn deal(&mut self, rules: &Ruleset) -> PieceKind {
        let kind = self.coming.pop_front().expect("the queue is refilled after every deal");
        self.refill(rules);
        kind
    }

    /// The pieces that are already decided: the previews, and the rest of their bag.
    pub fn decided(&self) -> impl Iterator<Item = PieceKind> {
        self.coming.iter().copied()
    }

    /// What a player who counts pieces knows to follow the previews, in no telling order.
    pub fn left_in_bag(&self, rules: &Ruleset) -> Option<Vec<PieceKind>> {
        let mut left: Vec<_> = self.decided().skip(self.previews(rules).count()).collect();
        left.sort();
        // A repeat means that pieces chosen in advance are still to come.
        let is_bag = left.windows(2).all(|pair| pair[0] != pair[1]);
        (is_bag && rules.sheet().queue.randomizer == Randomizer::Bag).then_some(left)
    }

    pub fn start_afresh(&mut self, rules: &Ruleset) {
        self.coming.clear();
        self.refill(rules);
    }

    pub fn insert(&mut self, index: usize, kind: PieceKind) {
        if self.coming.len() < Self::LONGEST {
            self.coming.insert(index.min(self.coming.len()), kind);
        }
    }

    pub fn previews(&self, rules: &Ruleset) -> impl Iterator<Item = PieceKind> + use<'_> {
        self.coming.iter().copied().take(rules.sheet().queue.previews.get() as usize)
    }

    fn refill(&mut self, rules: &Ruleset) {
        while self.coming.len() <= rules.sheet().queue.previews.get() as usize {
            self.dealer.deal_into(&mut self.coming, rules);
        }
    }
}
