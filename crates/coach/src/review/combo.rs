//! The longest combo that the pieces in view allow, found by trying every move that clears a line.

use minofall_engine::{Move, PieceKind};
use minofall_search::Position;

use crate::board_facts::BoardFacts;

/// The pieces that can be seen.
#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    queue: &'a [PieceKind],
    held: Option<PieceKind>,
    can_hold: bool,
}

impl<'a> Hand<'a> {
    pub fn of(position: &'a Position) -> Self {
        const MOST_PIECES: usize = 7;
        let queue = &position.queue[..position.queue.len().min(MOST_PIECES)];
        Self { queue, held: position.held, can_hold: position.can_hold }
    }

    /// Each piece that could be placed now, with the hand that it leaves.
    fn options(self) -> impl Iterator<Item = (PieceKind, Self)> {
        let can_hold = self.can_hold || self.held.is_some();
        let plain =
            self.queue.split_first().map(|(&next, queue)| (next, Self { queue, can_hold, ..self }));
        let swapped = plain.filter(|_| self.can_hold).and_then(|(next, rest)| match self.held {
            Some(held) => (held != next).then_some((held, Self { held: Some(next), ..rest })),
            None => rest
                .queue
                .split_first()
                .map(|(&second, queue)| (second, Self { queue, held: Some(next), can_hold })),
        });
        plain.into_iter().chain(swapped)
    }
}

/// The longest run of moves that each clear a line.
pub(super) fn longest_combo(facts: &BoardFacts<'_>, hand: Hand<'_>) -> Vec<Move> {
    let mut longest = Vec::new();
    for (kind, rest) in hand.options() {
        for first in facts.moves(kind) {
            let (after, cleared) = facts.after(first.piece);
            if cleared.count() > 0 && longest.len() <= rest.queue.len() {
                let line = [vec![first], longest_combo(&after, rest)].concat();
                longest = std::cmp::max_by_key(line, longest, Vec::len);
            }
        }
    }
    longest
}
