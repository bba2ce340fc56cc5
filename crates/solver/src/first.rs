//! One solution for one queue.
//!
//! A beam is quick when there is a solution, and the quicker proof that there is none in a narrow
//! well. In a wide space, a sweep of the tilings is. So the two take turns, with equal effort and
//! more of it each round, until one has an answer.

use minofall_engine::PieceKind;

use crate::beam::{BeamResult, Width, beam_search};
use crate::order::find_order;
use crate::puzzle::{Puzzle, Solution};
use crate::queue::Queue;
use crate::sweep::Sweep;
use crate::task::Task;
use crate::tile::Tile;
use crate::watch::{Budget, Stopped, Watcher, WorkMeter};

/// With fewer steps than this, a sweep would barely get started.
const WORTH_SWEEPING: u64 = 20_000;

impl Puzzle<'_> {
    /// A solution, if there is one. It is the same one every time.
    pub fn first(
        &self,
        queue: &[PieceKind],
        watcher: &Watcher,
    ) -> Result<Option<Solution>, Stopped> {
        let Some(queue) = self.usable(queue) else { return Ok(None) };
        let order = search(&self.task, queue, &WorkMeter::new(watcher))?;
        Ok(order.map(|order| self.solution(&order)))
    }
}

fn search(task: &Task, queue: Queue, meter: &WorkMeter) -> Result<Option<Vec<Tile>>, Stopped> {
    let play = |tiling: &[Tile], budget: &mut Budget| find_order(task, tiling, queue, budget);
    let mut width = Width::NARROWEST;
    let mut sweep = None;
    loop {
        let mut budget = meter.budget(u64::MAX);
        match beam_search(task, queue, width, &mut budget) {
            BeamResult::Found(order) => return Ok(Some(order)),
            BeamResult::Impossible => return Ok(None),
            BeamResult::GaveUp => meter.check()?,
        }
        let steps = if width.widen() { budget.spent() } else { u64::MAX };
        if steps >= WORTH_SWEEPING {
            let sweep = sweep.get_or_insert_with(|| Sweep::new(task, queue.supply(), meter, 1.0));
            let order = sweep.advance(steps, play);
            meter.check()?;
            if order.is_some() || sweep.is_finished() {
                return Ok(order);
            }
        }
    }
}
