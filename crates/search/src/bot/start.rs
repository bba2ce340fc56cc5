//! A position as the searches take it: a first node, the pieces that can be seen, and a way to
//! guess at those that follow.

use minofall_engine::{PieceKind, Ruleset};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use super::Position;
use super::beam::Node;
use super::line_state::LineState;
use crate::stack::{Stack, Word};

const PIECES_GUESSED: usize = 5;
/// Further previews than these are ignored.
const MOST_SEEN: usize = 14;

/// Where a search begins: its first node, and what is known of the pieces to come.
#[derive(Debug)]
pub(super) struct SearchStart {
    pub start: Node,
    /// What the first move places, unless it places the start's spare piece.
    pub next: PieceKind,
    /// The pieces to be seen after that.
    pub seen: Vec<PieceKind>,
    pieces_guessed: usize,
    left_in_bag: Option<Vec<PieceKind>>,
}

impl SearchStart {
    /// Takes at most `horizon` pieces after the first. Returns `None` if the stack is too tall for
    /// 32-bit columns.
    pub fn of(position: &Position, horizon: usize) -> Option<Self> {
        // With hold empty, playing the second piece first is a swap with the first.
        let (spare, next, seen) = match position.queue[..] {
            [first, second, ref rest @ ..] if position.can_hold && position.held.is_none() => {
                (Some(first), second, rest)
            }
            [first, ref rest @ ..] => (position.held, first, rest),
            [] => return None,
        };
        let stack = Some(Stack::of(&position.board)).filter(|it| it.height() <= i32::TALLEST)?;
        let state = LineState::at(position, spare);
        Some(Self {
            start: Node {
                columns: stack.0.map(i32::narrow),
                state,
                value: 0,
                root: 0,
                place: 0,
                last_move: (false, 0),
            },
            next,
            seen: seen.iter().copied().take(MOST_SEEN.min(horizon)).collect(),
            pieces_guessed: horizon.saturating_sub(seen.len()).min(PIECES_GUESSED),
            left_in_bag: position.left_in_bag.clone().filter(|_| seen.len() <= MOST_SEEN),
        })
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
