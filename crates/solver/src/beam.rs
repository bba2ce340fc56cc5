//! The quick way to a solution: a beam search. It plays the queue as a player would, keeps only the
//! tidiest boards after each piece, and finishes those by trying every tiling. If it never had to
//! drop a board, it has tried everything.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use crate::cells::Cells;
use crate::ending::can_end;
use crate::order::find_order;
use crate::queue::{Kind, Queue};
use crate::task::Task;
use crate::tile::Tile;
use crate::tiling::{Branch, Halt};
use crate::watch::Budget;

/// About what it costs to try every move from one board.
const STEPS_PER_BOARD: u64 = 32;

/// How a beam search ended. After `GaveUp`, a wider beam may still find a solution.
pub enum BeamResult {
    /// The tiles in their order of play.
    Found(Vec<Tile>),
    Impossible,
    GaveUp,
}

#[derive(Clone, Copy)]
struct Node {
    /// The empty cells as the player sees them, with the cleared rows gone.
    empty: Cells,
    front: Kind,
    untidiness: u32,
    /// Its place in the layer before, and the piece that was played there.
    parent: u32,
    placed: Kind,
    blocks: Cells,
}

/// How many boards a beam keeps. Most queues need very few, so it starts narrow.
#[derive(Clone, Copy)]
pub struct Width(usize);

impl Width {
    pub const NARROWEST: Self = Self(2);
    /// Keeps a search under about 200 MB.
    const WIDEST: usize = 1 << 17;

    /// Returns false if it is as wide as it gets.
    pub fn widen(&mut self) -> bool {
        let has_room = self.0 < Self::WIDEST;
        self.0 = Self::WIDEST.min(4 * self.0);
        has_room
    }
}

pub fn beam_search(
    task: &Task,
    queue: Queue,
    Width(width): Width,
    budget: &mut Budget,
) -> BeamResult {
    let empty = task.empty;
    let front = queue.at(0);
    let start = Node { empty, front, untidiness: 0, parent: 0, placed: front, blocks: Cells::NONE };
    let mut layers = vec![vec![start]];
    let mut turns = 0;
    let mut has_tried_all = true;
    let mut next = Shortlist::new(width);
    while layers[turns].first().is_some_and(|best| !is_endgame(&task.after(turns, best.empty))) {
        for (place, node) in (0..).zip(&layers[turns]) {
            if budget.is_used_up() {
                return BeamResult::GaveUp;
            }
            budget.spend(STEPS_PER_BOARD);
            for (placed, front) in task.hold.choices(turns, node.front, queue.at(turns + 1)) {
                next.add_moves(task, Node { front, parent: place, placed, ..*node });
            }
        }
        let (layer, is_whole) = next.take();
        layers.push(layer);
        has_tried_all &= is_whole;
        turns += 1;
    }

    for (place, node) in layers[turns].iter().enumerate() {
        let rest = task.after(turns, node.empty);
        let queue = queue.after(turns, node.front);
        let play = |tiling: &[Tile], budget: &mut Budget| find_order(&rest, tiling, queue, budget);
        match Branch::whole(&rest, queue.supply()).walk(&rest, budget, play) {
            ControlFlow::Continue(()) => {}
            ControlFlow::Break(Halt::OutOfBudget) => return BeamResult::GaveUp,
            ControlFlow::Break(Halt::Found(ending)) => {
                return BeamResult::Found(retrace(task, &layers, place, &ending));
            }
        }
    }
    if has_tried_all || !can_end(task, queue) { BeamResult::Impossible } else { BeamResult::GaveUp }
}

/// Few enough tilings are left to try them all. A tall space has many more, with split pieces.
fn is_endgame(task: &Task) -> bool {
    task.pieces <= if task.lines <= 4 { 6 } else { 3 }
}

/// A space with a short outline and few overhangs can be filled in many ways. The weights are
/// those that found solutions soonest in trials.
fn untidiness(empty: Cells) -> u32 {
    let filled = Cells::in_rows(empty.rows()) ^ empty;
    let walls = (empty & !empty.left()).count();
    let covered = (empty & filled.shadow()).count();
    let floors = (empty & !empty.up()).count();
    4 * walls + 2 * covered + floors
}

/// The tidiest boards met so far on one turn.
struct Shortlist {
    width: usize,
    nodes: Vec<Node>,
    seen: FxHashSet<(Cells, Kind)>,
    /// Set once a board has been dropped: no untidier one can make the list.
    cutoff: Option<u32>,
}

impl Shortlist {
    fn new(width: usize) -> Self {
        let seen = FxHashSet::with_capacity_and_hasher(8 * width.min(512), Default::default());
        Self { width, nodes: Vec::with_capacity(2 * width), seen, cutoff: None }
    }

    /// Tries the piece of `turn` in every place on its board.
    fn add_moves(&mut self, task: &Task, turn: Node) {
        let rows = turn.empty.rows();
        let filled = Cells::in_rows(rows) ^ turn.empty;
        task.solver.finder(turn.placed).landings(
            filled,
            rows.count_ones(),
            task.soft_drop,
            |blocks| {
                let empty = turn.empty ^ blocks;
                let empty = empty.without_rows(rows ^ empty.rows());
                let untidiness = untidiness(empty);
                if self.cutoff.is_none_or(|cutoff| untidiness < cutoff)
                    && empty.divides_into_pieces()
                    && self.seen.insert((empty, turn.front))
                {
                    self.nodes.push(Node { empty, untidiness, blocks, ..turn });
                    if self.nodes.len() == 2 * self.width {
                        self.trim();
                    }
                }
            },
        );
    }

    /// The boards, tidiest first, and whether none was dropped. The list starts afresh.
    fn take(&mut self) -> (Vec<Node>, bool) {
        self.trim();
        self.seen.clear();
        self.nodes.sort_by_key(|node| node.untidiness);
        (self.nodes.drain(..).collect(), self.cutoff.take().is_none())
    }

    fn trim(&mut self) {
        if self.nodes.len() > self.width {
            let (_, first_dropped, _) =
                self.nodes.select_nth_unstable_by_key(self.width, |node| node.untidiness);
            self.cutoff = Some(first_dropped.untidiness);
            self.nodes.truncate(self.width);
        }
    }
}

/// The moves that led to a place in the last layer, and then its `ending`, as tiles of `task`.
fn retrace(task: &Task, layers: &[Vec<Node>], mut place: usize, ending: &[Tile]) -> Vec<Tile> {
    let backwards = layers[1..].iter().rev().map(|layer| {
        let node = &layer[place];
        place = node.parent as usize;
        node
    });
    let mut tiles = Vec::with_capacity(task.pieces);
    let mut empty = task.empty;
    for node in backwards.collect::<Vec<_>>().into_iter().rev() {
        let cells = node.blocks.with_rows(!empty.rows());
        tiles.push(Tile::new(node.placed, cells));
        empty = empty ^ cells;
    }
    tiles.extend(
        ending.iter().map(|tile| Tile::new(tile.kind, tile.cells.with_rows(!empty.rows()))),
    );
    tiles
}
