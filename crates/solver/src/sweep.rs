//! A pass over every tiling that is shared between threads, and can be made in instalments.

use std::ops::ControlFlow;

use rayon::prelude::*;

use crate::queue::Supply;
use crate::task::Task;
use crate::tile::Tile;
use crate::tiling::{Branch, Halt};
use crate::watch::{Budget, WorkMeter};

/// An exhaustive search of the tilings, which can stop when its steps run out and go on later.
pub struct Sweep<'a> {
    task: &'a Task<'a>,
    meter: &'a WorkMeter<'a>,
    unfinished: Vec<Branch>,
    /// What finishing a branch adds to the meter.
    branch_share: f64,
}

impl<'a> Sweep<'a> {
    /// `share` is the fraction of the whole search that this sweep stands for.
    pub fn new(task: &'a Task<'a>, supply: Supply, meter: &'a WorkMeter<'a>, share: f64) -> Self {
        // The number of branches must not depend on the number of threads, or the first solution
        // would too.
        let wanted = if task.pieces <= 7 { 8 } else { 64 };
        let unfinished = Branch::all(task, supply, wanted);
        if unfinished.is_empty() {
            meter.advance(share);
        }
        Self { task, meter, branch_share: share / unfinished.len() as f64, unfinished }
    }

    pub fn is_finished(&self) -> bool {
        self.unfinished.is_empty()
    }

    /// Shares `steps` between the unfinished branches, and returns the earliest one's find. A
    /// branch that runs out starts over next time, so `steps` should grow.
    pub fn advance<T: Send>(
        &mut self,
        steps: u64,
        visit: impl Fn(&[Tile], &mut Budget) -> Option<T> + Sync,
    ) -> Option<T> {
        let each = steps / self.unfinished.len().max(1) as u64;
        let walk = |branch: Branch| {
            let halt = branch.walk(self.task, &mut self.meter.budget(each), &visit);
            if halt.is_continue() {
                self.meter.advance(self.branch_share);
            }
            (branch, halt)
        };
        let walked: Vec<_> =
            std::mem::take(&mut self.unfinished).into_par_iter().map(walk).collect();
        for (branch, halt) in walked {
            match halt {
                ControlFlow::Continue(()) => {}
                ControlFlow::Break(Halt::OutOfBudget) => self.unfinished.push(branch),
                ControlFlow::Break(Halt::Found(found)) => return Some(found),
            }
        }
        None
    }
}
