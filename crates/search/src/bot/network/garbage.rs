//! The garbage of the games that a network learns from.

use minofall_engine::rules::GarbageRules;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::Rng;

use crate::bot::beam::Node;
use crate::stack::{COLUMNS, Word};

pub(super) fn below(random: &mut SplitMix64, limit: usize) -> usize {
    random.next_u32() as usize % limit
}

/// An imagined opponent, who attacks as the bot itself does.
#[derive(Clone, Debug)]
pub(super) struct Attacker {
    /// The rows of attack in each of some earlier stretches.
    attacks: Vec<u8>,
    /// Where clears keep garbage out, it waits for longer, and so more of it is cancelled.
    clears_block: bool,
}

impl Attacker {
    pub fn new(rules: &GarbageRules) -> Self {
        Self { attacks: vec![0; 1_000], clears_block: rules.clears_block }
    }

    pub fn note_attack(&mut self, rows: u8, random: &mut SplitMix64) {
        let forgotten = below(random, self.attacks.len());
        self.attacks[forgotten] = rows;
    }

    /// The start of the stretch that follows `end`, with the garbage that has come meanwhile. Its
    /// risen rows have no gaps yet.
    pub fn after(&self, end: Node, random: &mut SplitMix64) -> Node {
        let (percent_cancelled, one_waits_in) = if self.clears_block { (80, 2) } else { (60, 5) };
        let mut state = end.state.afresh();
        // A board with no garbage is mostly an opening, when less of it comes.
        if end.state.to_dig > 0 || below(random, 2) == 0 {
            let attack = self.attacks[below(random, self.attacks.len())].min(30);
            let met = usize::from(attack.min(end.state.progress));
            let rows = attack - ((met * percent_cancelled + below(random, 100)) / 100) as u8;
            let waits = below(random, one_waits_in) == 0;
            let waiting = if waits { rows.min(1 + below(random, 12) as u8) } else { 0 };
            state.risen += rows - waiting;
            state.incoming = state.incoming.saturating_add(waiting);
        }
        Node { state, value: 0, ..end }
    }
}

/// Puts the risen rows on the board. Returns `None` if they end the game.
pub(super) fn raise(mut node: Node, random: &mut SplitMix64) -> Option<Node> {
    const SKYLINE: i32 = 20;
    const ATTACK_SIZES: [u8; 8] = [1, 1, 2, 2, 3, 4, 4, 5];
    let rows = std::mem::take(&mut node.state.risen);
    let under_spawn = Node::height_of(&node.columns[3..7]) + i32::from(rows);
    if under_spawn > SKYLINE || node.height() + i32::from(rows) >= i32::TALLEST {
        return None;
    }
    node.state.to_dig += rows;
    let (mut gap, mut rows_at_gap) = (0, 0);
    for _ in 0..rows {
        if rows_at_gap == 0 {
            gap = below(random, COLUMNS);
            rows_at_gap = ATTACK_SIZES[below(random, ATTACK_SIZES.len())];
        }
        rows_at_gap -= 1;
        // The floor's own bit becomes the new row.
        node.columns.iter_mut().for_each(|column| *column >>= 1);
        node.columns[gap] ^= i32::row(0);
    }
    Some(node)
}
