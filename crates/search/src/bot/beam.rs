//! The best few of all the boards that one more piece can make, each kept once.
//!
//! Wider vectors offer the children of more parents in turns. So that every processor plays alike,
//! nothing here depends on that order: a tie goes by the last move, and then by the parent.

use std::cmp::Reverse;

use fearless_simd::prelude::*;

use super::evaluate::Numbers;
use super::line_state::LineState;
use crate::moves::{Batch, Rows};
use crate::stack::{COLUMNS, Word};

/// The board and state that one line of play (a sequence of moves) leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub columns: [i32; COLUMNS],
    pub state: LineState,
    /// The worth of the state plus the worth of the board.
    pub value: i32,
    /// Which of the first moves it began with.
    pub root: u16,
    /// Its rank in its beam. Until the beam is finished, this is its parent's rank.
    pub place: u16,
    /// Whether its last move used hold, and then that move, packed.
    pub last_move: (bool, u16),
}

impl Node {
    /// Whether the same play lies ahead of both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.columns == other.columns
            && (self.state.carried, self.state.risen) == (other.state.carried, other.state.risen)
    }

    pub fn height(&self) -> i32 {
        Self::height_of(&self.columns)
    }

    /// The height of the tallest of these columns.
    pub fn height_of(columns: &[i32]) -> i32 {
        i32::ROWS - columns.iter().fold(0, |all, column| all | column).trailing_zeros() as i32
    }

    /// The sort key, lowest for the best node. Giving ties to the better parent would hand every
    /// line that two first moves share to one of them, and plays worse.
    fn rank(&self) -> (Reverse<i32>, (bool, u16), u16) {
        (Reverse(self.value), self.last_move, self.place)
    }

    /// A hash of each board, for the beam's table.
    #[inline(always)]
    pub fn hashes<S: Simd>(boards: &Batch<i32, S>) -> Numbers<S> {
        let mut hashes = boards.0[0].zero();
        for column in boards.0 {
            // A column's blocks are in its high bits, and a product carries only upwards.
            hashes = (hashes ^ (hashes >> 15) ^ column ^ (column >> 16)) * 0x2C1B_3C6D;
        }
        hashes >> 12
    }

    pub fn hash(&self) -> u32 {
        // Odd multipliers, a different one for each column. Only the high bits mix well.
        let mix = |(x, &column): (u64, &i32)| {
            u64::from(column as u32)
                .wrapping_mul(0x9E37_79B9_7F4A_7C15_u64.wrapping_pow(x as u32) | 1)
        };
        let spare = self.state.carried.spare.map_or(0, |kind| kind.index() as u64) << 44;
        ((1..).zip(&self.columns).map(mix).fold(spare, u64::wrapping_add) >> 40) as u32
    }
}

/// Leaves the best `width` of `nodes`, best first, and tells each its place.
pub(super) fn keep_best(nodes: &mut Vec<Node>, width: usize) {
    if nodes.len() > width {
        nodes.select_nth_unstable_by_key(width, Node::rank);
        nodes.truncate(width);
    }
    nodes.sort_unstable_by_key(Node::rank);
    (0..=u16::MAX).zip(nodes).for_each(|(place, node)| node.place = place);
}

/// Keeps the best `width` of the nodes that it is offered, without duplicates.
#[derive(Debug, Default)]
pub(super) struct Beam {
    width: usize,
    /// Every node that was good enough when it came.
    nodes: Vec<Node>,
    /// The indices of the nodes that may still be among the best.
    leaders: Vec<u32>,
    /// The last node with each hash. With `earlier_with_hash` it makes a chained hash table.
    last_with_hash: Vec<u32>,
    /// For each node, the one before it with the same hash.
    earlier_with_hash: Vec<u32>,
    cutoff: i32,
}

impl Beam {
    const REPLACED: i32 = i32::MIN;
    const NO_NODE: u32 = u32::MAX;

    pub fn reset(&mut self, width: usize) {
        self.nodes.clear();
        self.leaders.clear();
        self.earlier_with_hash.clear();
        self.last_with_hash.clear();
        self.last_with_hash.resize((8 * width).next_power_of_two(), Self::NO_NODE);
        self.width = width;
        self.cutoff = Self::REPLACED;
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The value that a node must reach to be worth offering.
    pub fn cutoff(&self) -> i32 {
        self.cutoff
    }

    #[inline(always)]
    pub fn offer(&mut self, node: Node, hash: u32) {
        let slot = hash as usize & (self.last_with_hash.len() - 1);
        if let Some(twin) = self.duplicate_of(&node, slot) {
            if twin.rank() <= node.rank() {
                return;
            }
            twin.value = Self::REPLACED;
        }
        self.earlier_with_hash.push(self.last_with_hash[slot]);
        self.last_with_hash[slot] = self.nodes.len() as u32;
        self.leaders.push(self.nodes.len() as u32);
        self.nodes.push(node);
        if self.leaders.len() > self.width + self.width / 2 {
            self.narrow();
        }
    }

    /// Replaces `best` with the survivors, in no order.
    pub fn finish(&mut self, best: &mut Vec<Node>) {
        if self.leaders.len() > self.width {
            self.narrow();
        }
        best.clear();
        let leaders = self.leaders.iter().map(|&index| self.nodes[index as usize]);
        best.extend(leaders.filter(|node| node.value != Self::REPLACED));
    }

    /// The latest node like this one, which has replaced any before it.
    #[inline(always)]
    fn duplicate_of(&mut self, node: &Node, slot: usize) -> Option<&mut Node> {
        let mut index = self.last_with_hash[slot] as usize;
        while !self.nodes.get(index)?.is_like(node) {
            index = self.earlier_with_hash[index] as usize;
        }
        Some(&mut self.nodes[index])
    }

    fn narrow(&mut self) {
        let nodes = &self.nodes;
        let rank = |&index: &u32| nodes[index as usize].rank();
        let (_, &mut first_out, _) = self.leaders.select_nth_unstable_by_key(self.width, rank);
        self.cutoff = self.cutoff.max(nodes[first_out as usize].value);
        self.leaders.truncate(self.width);
    }
}
