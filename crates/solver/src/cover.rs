//! Which of many queues can play a tiling. Its orders of play are worked out once, as a graph,
//! and the queues go through that 64 at a time, one in each bit of a word.

use rustc_hash::FxHashMap;

use crate::cells::{Cells, bits};
use crate::order::{PartialBoard, TileSet, find_order};
use crate::queue::{Kind, Queue};
use crate::task::Task;
use crate::tile::Tile;
use crate::watch::Budget;

/// Which of 64 queues have each kind of piece in some place.
type ByKind = [u64; Kind::COUNT + 1];

/// Many queues, laid out so that 64 of them can be tested at once, one in each bit of a word.
pub struct QueueBatch<'a> {
    task: &'a Task<'a>,
    queues: Vec<Queue>,
    /// Word after word, the pieces in each slot.
    slots: Vec<ByKind>,
}

impl<'a> QueueBatch<'a> {
    pub const WORD: usize = u64::BITS as usize;

    pub fn new(task: &'a Task<'a>, queues: Vec<Queue>) -> Self {
        let length = task.pieces + 1;
        let mut slots = vec![ByKind::default(); queues.len().div_ceil(Self::WORD) * length];
        for (word, slots) in queues.chunks(Self::WORD).zip(slots.chunks_mut(length)) {
            for (bit, queue) in word.iter().enumerate() {
                for (slot, by_kind) in slots.iter_mut().enumerate() {
                    by_kind[queue.at(slot).index()] |= 1 << bit;
                }
            }
        }
        Self { task, queues, slots }
    }

    /// A mask for each word, with a bit set for each queue in it.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.queues.chunks(Self::WORD).map(|word| u64::MAX >> (Self::WORD - word.len()))
    }

    /// Asks `wanted` which queues of each word to try, and tells `covered` which can play.
    pub fn cover(
        &self,
        tiling: &[Tile],
        budget: &mut Budget,
        wanted: impl Fn(usize) -> u64,
        mut covered: impl FnMut(usize, u64),
    ) {
        // A few queues are quicker to try one by one than the graph is to build.
        if self.queues.len() <= Self::WORD.min(self.task.pieces.pow(2) / 2) {
            let tried = bits(wanted(0) & self.words().next().unwrap_or(0));
            let able = tried
                .filter(|&bit| find_order(self.task, tiling, self.queues[bit], budget).is_some());
            return covered(0, able.fold(0, |queues, bit| queues | 1 << bit));
        }
        let Some(mut graph) = OrderGraph::of(self.task, tiling, budget) else { return };
        for (word, slots) in self.slots.chunks(self.task.pieces + 1).enumerate() {
            let queues = wanted(word);
            if queues != 0 {
                covered(word, graph.pass(slots, queues));
                budget.spend(1 + graph.nodes.len() as u64 / 8);
            }
        }
    }
}

/// The states of a tiling from which it can be finished. Each comes after those that it leads to.
struct OrderGraph<'a> {
    task: &'a Task<'a>,
    tiling: &'a [Tile],
    nodes: Vec<Node>,
    /// The piece that a move places, and the state that it leads to.
    moves: Vec<(Kind, u32)>,
    known: FxHashMap<TileSet, Option<u32>>,
}

struct Node {
    turn: usize,
    moves: std::ops::Range<usize>,
    /// During a pass: the queues that have got here, in all and by the piece at their front.
    arrived: u64,
    fronts: ByKind,
}

impl<'a> OrderGraph<'a> {
    fn of(task: &'a Task<'a>, tiling: &'a [Tile], budget: &mut Budget) -> Option<Self> {
        let known = FxHashMap::with_capacity_and_hasher(100, Default::default());
        let mut graph = Self { task, tiling, nodes: Vec::new(), moves: Vec::new(), known };
        let start = graph.node_for((1 << tiling.len()) - 1, task.empty);
        budget.spend(8 * graph.known.len() as u64);
        start.map(|_| graph)
    }

    /// The number of the state at which the tiles `left` remain, unless it is a dead end.
    fn node_for(&mut self, left: TileSet, empty: Cells) -> Option<u32> {
        if let Some(&known) = self.known.get(&left) {
            return known;
        }
        let partial = PartialBoard::new(self.task, empty);
        let mut moves = [(Kind::UNSEEN, 0); Queue::MOST_PLACED];
        let mut count = 0;
        for number in bits(left) {
            let tile = &self.tiling[number];
            if partial.supports(tile)
                && partial.admits(tile)
                && let Some(next) = self.node_for(left ^ 1 << number, empty ^ tile.cells)
            {
                moves[count] = (tile.kind, next);
                count += 1;
            }
        }
        let number = (count > 0 || left == 0).then(|| {
            self.nodes.push(Node {
                turn: self.tiling.len() - left.count_ones() as usize,
                moves: self.moves.len()..self.moves.len() + count,
                arrived: 0,
                fronts: ByKind::default(),
            });
            self.moves.extend(&moves[..count]);
            self.nodes.len() as u32 - 1
        });
        self.known.insert(left, number);
        number
    }

    /// Returns which of a word's `queues` can get from the start to the finish.
    fn pass(&mut self, slots: &[ByKind], queues: u64) -> u64 {
        let (hold, start) = (self.task.hold, self.nodes.len() - 1);
        self.nodes[start].fronts = slots[0].map(|have| have & queues);
        self.nodes[start].arrived = slots[0].iter().fold(0, |all, have| all | have) & queues;
        for number in (1..=start).rev() {
            let (later, here) = self.nodes.split_at_mut(number);
            let Node { turn, moves, arrived, fronts } = &mut here[0];
            if *arrived == 0 {
                continue;
            }
            let (arrived, fronts) = (std::mem::take(arrived), std::mem::take(fronts));
            let seconds = &slots[*turn + 1];
            for &(kind, next) in &self.moves[moves.clone()] {
                let by_front = if hold.allows_front(*turn) { fronts[kind.index()] } else { 0 };
                let by_second =
                    if hold.allows_second() { seconds[kind.index()] & arrived } else { 0 };
                let next = &mut later[next as usize];
                next.arrived |= by_front | by_second;
                // Whichever of the two pieces was not placed is now at the front.
                for kind in 0..fronts.len() {
                    next.fronts[kind] |= by_front & seconds[kind] | by_second & fronts[kind];
                }
            }
        }
        std::mem::take(&mut self.nodes[0].arrived)
    }
}
