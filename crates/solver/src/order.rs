//! Whether one queue can play a tiling, and in which order.

use minofall_engine::Placement;
use rustc_hash::FxHashSet;

use crate::cells::{Cells, Rows, bits};
use crate::queue::{Kind, Queue};
use crate::task::Task;
use crate::tile::Tile;
use crate::watch::Budget;

/// Some of a tiling's tiles, a bit each.
pub type TileSet = u64;

/// The board part way through a tiling.
pub struct PartialBoard<'a> {
    task: &'a Task<'a>,
    cleared: Rows,
    /// The filled cells as the player sees them, without the cleared rows.
    filled: Cells,
}

impl<'a> PartialBoard<'a> {
    /// `empty` is what is left of the picture.
    pub fn new(task: &'a Task<'a>, empty: Cells) -> Self {
        let cleared = !empty.rows() & ((1_u32 << task.lines) - 1) as Rows;
        let filled = (Cells::below(task.lines) ^ empty).without_rows(cleared);
        Self { task, cleared, filled }
    }

    /// Whether the tile is in one piece by now, and has something to rest on.
    pub fn supports(&self, tile: &Tile) -> bool {
        tile.gaps & !self.cleared == 0
            && tile.cells.without_rows(self.cleared).meets(self.filled.up() | Cells::FLOOR)
    }

    /// Whether a piece can get to a tile that is [supported](Self::supports).
    pub fn admits(&self, tile: &Tile) -> bool {
        let is_open = !tile.cells.without_rows(self.cleared).meets(self.filled.shadow());
        is_open || self.placement(tile).is_some()
    }

    pub fn placement(&self, tile: &Tile) -> Option<Placement> {
        let cells = tile.cells.without_rows(self.cleared);
        self.task.solver.finder(tile.kind).route(self.filled, cells, self.task.soft_drop)
    }
}

/// The tiles in an order that `queue` can play.
pub fn find_order(
    task: &Task,
    tiling: &[Tile],
    queue: Queue,
    budget: &mut Budget,
) -> Option<Vec<Tile>> {
    let mut of_kind = [0; Kind::COUNT + 1];
    for (number, tile) in tiling.iter().enumerate() {
        of_kind[tile.kind.index()] |= 1 << number;
    }
    let mut search = Search {
        task,
        tiling,
        queue,
        of_kind,
        checks_routes: false,
        dead_ends: FxHashSet::default(),
        backwards: Vec::new(),
        steps: 0,
    };
    // Most tilings fail for want of support, which is far cheaper to test than a route.
    let is_playable = [false, true].into_iter().all(|checks_routes| {
        search.checks_routes = checks_routes;
        search.play(0, queue.at(0), (1 << tiling.len()) - 1, task.empty)
    });
    budget.spend(search.steps);
    is_playable.then(|| search.backwards.into_iter().rev().collect())
}

struct Search<'a> {
    task: &'a Task<'a>,
    tiling: &'a [Tile],
    queue: Queue,
    of_kind: [TileSet; Kind::COUNT + 1],
    checks_routes: bool,
    dead_ends: FxHashSet<(TileSet, Kind)>,
    backwards: Vec<Tile>,
    steps: u64,
}

impl Search<'_> {
    /// A dead end that took fewer steps is quicker to find again than to store.
    const WORTH_REMEMBERING: u64 = 24;

    fn play(&mut self, turn: usize, front: Kind, left: TileSet, empty: Cells) -> bool {
        if left == 0 {
            return true;
        }
        if self.dead_ends.contains(&(left, front)) {
            return false;
        }
        let partial = PartialBoard::new(self.task, empty);
        let start = self.steps;
        self.steps += 1;
        for (placed, kept) in self.task.hold.choices(turn, front, self.queue.at(turn + 1)) {
            for number in bits(left & self.of_kind[placed.index()]) {
                let tile = &self.tiling[number];
                if partial.supports(tile)
                    && (!self.checks_routes || partial.admits(tile))
                    && self.play(turn + 1, kept, left ^ 1 << number, empty ^ tile.cells)
                {
                    self.backwards.extend(self.checks_routes.then_some(*tile));
                    return true;
                }
            }
        }
        if self.steps - start >= Self::WORTH_REMEMBERING {
            self.dead_ends.insert((left, front));
        }
        false
    }
}
