//! The ways of choosing the next piece.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::piece::{Letter, PieceKind};
use crate::random::RandomStream;
use crate::rules::{Randomizer, Ruleset};
use crate::setup::Setup;

/// Deals pieces by the rule set's randomizer, and remembers what that needs of the pieces so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    stream: RandomStream,
    previous: Option<PieceKind>,
    /// The latest pieces, oldest first. Its length never changes, and only [`Randomizer::History`]
    /// has any.
    history: Vec<Option<PieceKind>>,
    /// The bags that were shuffled in advance, and how many of those have been dealt.
    bags: Arc<[PieceKind]>,
    bags_dealt: usize,
}

impl Dealer {
    /// The defaults for a history randomizer whose file gives no details.
    const USUAL_HISTORY: usize = 4;
    const USUAL_DRAWS: u32 = 4;

    /// Carries on from the setup's queue.
    pub fn new(setup: &Setup) -> Self {
        let (rules, queue) = (&*setup.rules, &setup.rules.sheet().queue);
        let history = match (queue.randomizer, &queue.history) {
            (Randomizer::History, Some(history)) => kinds_of(&history.start, rules).collect(),
            (Randomizer::History, None) => vec![None; Self::USUAL_HISTORY],
            _ => Vec::new(),
        };
        let mut dealer = Self {
            stream: RandomStream::for_pieces(setup.seed),
            previous: None,
            history,
            bags: setup.bags.clone(),
            bags_dealt: 0,
        };
        for &kind in &setup.queue {
            dealer.remember(kind);
        }
        dealer
    }

    /// Adds one piece, or a whole bag.
    pub fn deal_into(&mut self, coming: &mut VecDeque<PieceKind>, rules: &Ruleset) {
        if let Some(bag) = self.bags.chunks(rules.pieces().len()).nth(self.bags_dealt) {
            self.bags_dealt += 1;
            return coming.extend(bag);
        }
        let kind = match rules.sheet().queue.randomizer {
            Randomizer::Bag => {
                let mut bag: Vec<PieceKind> = rules.kinds().collect();
                self.stream.shuffle(&mut bag);
                return coming.extend(bag);
            }
            Randomizer::Memoryless => self.any(rules),
            Randomizer::Reroll => self.reroll(rules),
            Randomizer::History => self.opener(rules).unwrap_or_else(|| self.not_lately(rules)),
        };
        self.remember(kind);
        coming.push_back(kind);
    }

    fn any(&mut self, rules: &Ruleset) -> PieceKind {
        PieceKind(self.stream.below(rules.pieces().len()) as u8)
    }

    /// The die has one face more than there are pieces. Folding it back unevenly in the second
    /// draw is what favours some pieces after others.
    fn reroll(&mut self, rules: &Ruleset) -> PieceKind {
        let count = rules.pieces().len();
        let first = PieceKind(self.stream.below(count + 1) as u8);
        if first.index() < count && Some(first) != self.previous {
            return first;
        }
        let offset =
            self.previous.and_then(|kind| rules.sheet().pieces[kind.index()].reroll_offset);
        let offset = offset.map_or(0, |offset| offset.get() as usize);
        PieceKind(((self.stream.below(count + 1) + offset) % count) as u8)
    }

    /// The first piece of a game, if the rules limit what it may be.
    fn opener(&mut self, rules: &Ruleset) -> Option<PieceKind> {
        let history = rules.sheet().queue.history.as_ref().filter(|_| self.previous.is_none())?;
        let openers: Vec<PieceKind> = kinds_of(&history.openers, rules).flatten().collect();
        (!openers.is_empty()).then(|| openers[self.stream.below(openers.len())])
    }

    fn not_lately(&mut self, rules: &Ruleset) -> PieceKind {
        let history = rules.sheet().queue.history.as_ref();
        for _ in 1..history.map_or(Self::USUAL_DRAWS, |history| history.draws.get()) {
            let kind = self.any(rules);
            if !self.history.contains(&Some(kind)) {
                return kind;
            }
        }
        // The last draw stands, whatever it is.
        self.any(rules)
    }

    fn remember(&mut self, kind: PieceKind) {
        self.previous = Some(kind);
        if let Some(oldest) = self.history.first_mut() {
            *oldest = Some(kind);
            self.history.rotate_left(1);
        }
    }
}

fn kinds_of(letters: &[Letter], rules: &Ruleset) -> impl Iterator<Item = Option<PieceKind>> {
    letters.iter().map(|letter| rules.kind(letter.get()).ok())
}
