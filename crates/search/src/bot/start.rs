//! A position as the searches take it: a first node, the pieces that can be seen, and a way to
//! guess at those that follow.

use minofall_engine::{PieceKind, Ruleset};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::Position;
use super::beam::Node;
use super::line_state::LineState;
use super::threat::Threat;
use crate::stack::{Stack, Word};

const PIECES_GUESSED: usize = 5;
/// Further previews than these are ignored.
const MOST_SEEN: usize = 14;

/// Where the usual search begins.
#[derive(Debug)]
pub(super) struct SearchStart {
    pub start: Node,
    pub deal: Deal,
}

impl SearchStart {
    /// Returns `None` if the stack is too tall for 32-bit columns.
    pub fn of(position: &Position, threat: Threat, horizon: usize) -> Option<Self> {
        let deal = Deal::of(position, horizon)?;
        let stack = Some(Stack::of(&position.board)).filter(|it| it.height() <= i32::TALLEST)?;
        let (columns, state) =
            (stack.0.map(i32::narrow), LineState::at(position, threat, deal.spare));
        let start = Node { columns, state, value: 0, root: 0, place: 0, last_move: (false, 0) };
        Some(Self { start, deal })
    }
}

/// What is known of the pieces to come.
#[derive(Debug)]
pub(super) struct Deal {
    /// The first move places `next`, or else `spare`.
    pub next: PieceKind,
    pub spare: Option<PieceKind>,
    /// The pieces to be seen after that.
    pub seen: Vec<PieceKind>,
    /// The first that can be seen beyond the horizon.
    beyond: Option<PieceKind>,
    pieces_guessed: usize,
    left_in_bag: Option<Vec<PieceKind>>,
}

impl Deal {
    /// Takes at most `horizon` pieces after the first.
    pub fn of(position: &Position, horizon: usize) -> Option<Self> {
        // With hold empty, playing the second piece first is a swap with the first.
        let (spare, next, seen) = match position.queue[..] {
            [first, second, ref rest @ ..] if position.can_hold && position.held.is_none() => {
                (Some(first), second, rest)
            }
            [first, ref rest @ ..] => (position.held, first, rest),
            [] => return None,
        };
        let most = MOST_SEEN.min(horizon);
        Some(Self {
            next,
            spare,
            seen: seen.iter().copied().take(most).collect(),
            beyond: seen.get(most).copied(),
            pieces_guessed: horizon.saturating_sub(seen.len()).min(PIECES_GUESSED),
            left_in_bag: position.left_in_bag.clone().filter(|_| seen.len() <= MOST_SEEN),
        })
    }

    /// Each piece that could come right after those seen.
    pub fn could_follow(&self, rules: &Ruleset) -> Vec<PieceKind> {
        let known = self.beyond.map(|kind| vec![kind]).or(self.left_in_bag.clone());
        known.filter(|kinds| !kinds.is_empty()).unwrap_or_else(|| rules.kinds().collect())
    }

    /// Pieces that could come after those seen.
    pub fn guess(&self, rules: &Ruleset, random: &mut SplitMix64) -> Vec<PieceKind> {
        let mut bag = self.left_in_bag.clone().unwrap_or_default();
        let draw = |_| {
            if bag.is_empty() || self.left_in_bag.is_none() {
                bag = rules.kinds().collect();
            }
            bag.swap_remove(random.next_u32() as usize % bag.len())
        };
        (0..self.pieces_guessed).map(draw).collect()
    }
}
