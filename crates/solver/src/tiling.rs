//! Every way to tile the empty cells from a supply of pieces.
//!
//! Some tile must cover the first empty cell, so trying each that does, and then the next empty
//! cell, meets every tiling exactly once.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use crate::cells::{Cells, Rows, bits};
use crate::queue::Supply;
use crate::task::Task;
use crate::tile::Tile;
use crate::watch::Budget;

/// What a tiling that has been begun still has to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Remainder {
    empty: Cells,
    supply: Supply,
    clears: ClearOrder,
}

/// For each row, the rows that must clear before it because of split tiles.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct ClearOrder(u64);

impl ClearOrder {
    /// A tile's gaps clear before its own rows can. None if that would go round in a circle.
    fn with(self, tile: &Tile) -> Option<Self> {
        if tile.gaps == 0 {
            return Some(self);
        }
        let mut before: [Rows; 8] = self.0.to_le_bytes();
        let earlier = bits(tile.gaps.into()).fold(tile.gaps, |rows, gap| rows | before[gap]);
        if earlier & tile.rows != 0 {
            return None;
        }
        for (row, before) in before.iter_mut().enumerate() {
            if (*before | 1 << row) & tile.rows != 0 {
                *before |= earlier;
            }
        }
        Some(Self(u64::from_le_bytes(before)))
    }
}

impl Remainder {
    /// Calls `visit` with each tile that can cover the first empty cell, and what it leaves.
    fn try_each<B>(
        self,
        task: &Task,
        mut visit: impl FnMut(Tile, Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (x, y) = (self.empty.first() / Cells::HEIGHT, self.empty.first() % Cells::HEIGHT);
        for block in task.solver.tiles.blocks(y, task.lines) {
            for number in bits(block.fitting(self.empty, x) & block.of_kinds(self.supply.kinds())) {
                let tile = block.tile(number, x);
                if let Some(clears) = self.clears.with(&tile) {
                    let (empty, supply) = (self.empty ^ tile.cells, self.supply.without(tile.kind));
                    visit(tile, Self { empty, supply, clears })?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The tilings that begin with certain tiles.
pub struct Branch {
    laid: Vec<Tile>,
    remainder: Remainder,
}

/// Why a walk through a branch ended early.
pub enum Halt<T> {
    Found(T),
    OutOfBudget,
}

impl Branch {
    /// All the tilings.
    pub fn whole(task: &Task, supply: Supply) -> Self {
        let remainder = Remainder { empty: task.empty, supply, clears: ClearOrder::default() };
        Self { laid: Vec::new(), remainder }
    }

    /// All the tilings, in at least `wanted` branches if there are that many.
    pub fn all(task: &Task, supply: Supply, wanted: usize) -> Vec<Self> {
        let mut branches = vec![Self::whole(task, supply)];
        branches.retain(|branch| branch.is_promising(task));
        for _ in 0..task.pieces {
            if branches.len() >= wanted {
                break;
            }
            for Self { laid, remainder } in std::mem::take(&mut branches) {
                let _ = remainder.try_each::<()>(task, |tile, remainder| {
                    branches.push(Self { laid: [&laid[..], &[tile]].concat(), remainder });
                    ControlFlow::Continue(())
                });
            }
            branches.retain(|branch| branch.is_promising(task));
        }
        branches
    }

    /// Shows each tiling to `visit`, until it finds something or the budget runs out.
    pub fn walk<T>(
        &self,
        task: &Task,
        budget: &mut Budget,
        visit: impl FnMut(&[Tile], &mut Budget) -> Option<T>,
    ) -> ControlFlow<Halt<T>> {
        let mut laid = Vec::with_capacity(task.pieces);
        let dead_ends = FxHashSet::default();
        laid.extend(&self.laid);
        TilingSearch { task, budget, visit, laid, dead_ends, tilings: 0 }.fill(self.remainder)
    }

    fn is_promising(&self, task: &Task) -> bool {
        is_promising(task, self.remainder, task.pieces - self.laid.len())
    }
}

fn is_promising(task: &Task, Remainder { empty, supply, .. }: Remainder, pieces: usize) -> bool {
    empty.divides_into_pieces() && task.solver.tiles.can_balance(empty, pieces, supply)
}

struct TilingSearch<'a, 'b, F> {
    task: &'a Task<'a>,
    budget: &'a mut Budget<'b>,
    visit: F,
    laid: Vec<Tile>,
    dead_ends: FxHashSet<Remainder>,
    tilings: u64,
}

impl<T, F: FnMut(&[Tile], &mut Budget) -> Option<T>> TilingSearch<'_, '_, F> {
    /// With fewer pieces to go, a dead end is quicker to run into than to foresee.
    const WORTH_CHECKING: usize = 4;
    const WORTH_REMEMBERING: u64 = 8;
    /// Keeps the table under about 30 MB.
    const MOST_DEAD_ENDS: usize = 400_000;

    fn fill(&mut self, remainder: Remainder) -> ControlFlow<Halt<T>> {
        if self.budget.is_used_up() {
            return ControlFlow::Break(Halt::OutOfBudget);
        }
        self.budget.spend(1);
        let pieces = self.task.pieces - self.laid.len();
        if pieces == 0 {
            self.tilings += 1;
            let found = (self.visit)(&self.laid, self.budget);
            return found
                .map_or(ControlFlow::Continue(()), |it| ControlFlow::Break(Halt::Found(it)));
        }
        let is_large = pieces >= Self::WORTH_CHECKING;
        if is_large
            && (!is_promising(self.task, remainder, pieces) || self.dead_ends.contains(&remainder))
        {
            return ControlFlow::Continue(());
        }

        let (tilings, spent) = (self.tilings, self.budget.spent());
        remainder.try_each(self.task, |tile, remainder| {
            self.laid.push(tile);
            self.fill(remainder)?;
            self.laid.pop();
            ControlFlow::Continue(())
        })?;
        if is_large
            && self.tilings == tilings
            && self.budget.spent() - spent >= Self::WORTH_REMEMBERING
        {
            if self.dead_ends.len() == Self::MOST_DEAD_ENDS {
                self.dead_ends.clear();
            }
            self.dead_ends.insert(remainder);
        }
        ControlFlow::Continue(())
    }
}
