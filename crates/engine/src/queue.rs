//! The order of the pieces.

use std::collections::VecDeque;

use crate::piece::PieceKind;
use crate::randomizer::Dealer;
use crate::rules::Ruleset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Queue {
    /// Never empty, and never shorter than the previews.
    coming: VecDeque<PieceKind>,
    dealer: Dealer,
}

impl Queue {
    /// The most pieces that may be chosen in advance.
    pub const LONGEST: usize = 10_000;

    /// Deals `first`, and then whatever the randomizer picks.
    pub fn new(rules: &Ruleset, seed: u64, first: &[PieceKind]) -> Self {
        let coming = first.iter().copied().collect();
        let mut queue = Self { coming, dealer: Dealer::new(rules, seed, first) };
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
