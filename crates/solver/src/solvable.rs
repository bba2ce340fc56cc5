//! Which of many queues have a solution.

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use minofall_engine::PieceKind;
use rayon::prelude::*;

use crate::beam::{BeamResult, Width, beam_search};
use crate::cover::QueueBatch;
use crate::groups::{Entry, Group, Groups, batch};
use crate::puzzle::Puzzle;
use crate::sweep::Sweep;
use crate::task::Task;
use crate::tile::Tile;
use crate::watch::{Budget, Stopped, Watcher, WorkMeter};

impl Puzzle<'_> {
    /// For each of `queues`, whether it has a solution.
    pub fn solvable(
        &self,
        queues: impl IntoIterator<Item: AsRef<[PieceKind]>>,
        watcher: &Watcher,
    ) -> Result<Vec<bool>, Stopped> {
        let Groups { groups, queues, entry_share } = Groups::new(self, queues);
        let meter = WorkMeter::new(watcher);
        let search = SolvableSearch {
            task: &self.task,
            meter: &meter,
            entry_share,
            solvable: Mutex::new(vec![false; queues]),
        };
        groups.into_par_iter().try_for_each(|group| search.settle(group))?;
        Ok(search.solvable.into_inner().expect("no thread panicked"))
    }
}

/// The search behind [`Puzzle::solvable`], with the answers so far. Its threads share it.
struct SolvableSearch<'a> {
    task: &'a Task<'a>,
    meter: &'a WorkMeter<'a>,
    entry_share: f64,
    solvable: Mutex<Vec<bool>>,
}

impl SolvableSearch<'_> {
    /// A solution that is found for one queue is tried on so many of its neighbours.
    const NEIGHBOURHOOD: usize = 4096;
    /// Enough to finish the tilings of six or seven pieces.
    const FIRST_STEPS_PER_QUEUE: u64 = 600;

    /// As for one queue, sweeps and beams take turns. The sweep goes first here, because it
    /// serves all the queues at once.
    fn settle(&self, Group { supply, entries: mut open }: Group) -> Result<(), Stopped> {
        let mut sweep = Sweep::new(self.task, supply, self.meter, 0.0);
        let mut steps = Self::FIRST_STEPS_PER_QUEUE * open.len().min(512) as u64;
        let mut width = Width::NARROWEST;
        while !open.is_empty() && !sweep.is_finished() {
            open = self.sweep(&open, &mut sweep, steps);
            if !sweep.is_finished() {
                let wasted = AtomicU64::new(0);
                let neighbourhoods = open.par_chunks(Self::NEIGHBOURHOOD);
                open = neighbourhoods
                    .flat_map_iter(|entries| self.beam_search(entries, width, &wasted))
                    .collect();
                steps = if width.widen() { wasted.into_inner() } else { u64::MAX };
            }
            self.meter.check()?;
        }
        self.meter.advance(self.entry_share * open.len() as f64);
        Ok(())
    }

    /// Returns the entries that are still open.
    fn sweep(&self, entries: &[Entry], sweep: &mut Sweep, steps: u64) -> Vec<Entry> {
        let batch = batch(self.task, entries);
        let open = Unsolved::new(&batch);
        sweep.advance(steps, |tiling, budget| {
            open.close_covered(&batch, tiling, budget);
            open.is_empty().then_some(())
        });
        self.record(entries, &open, &[])
    }

    /// Returns the entries that are still open, and adds the steps that they took to `wasted`.
    fn beam_search(&self, entries: &[Entry], width: Width, wasted: &AtomicU64) -> Vec<Entry> {
        let batch = batch(self.task, entries);
        let open = Unsolved::new(&batch);
        let mut budget = self.meter.budget(u64::MAX);
        let mut impossible = Vec::new();
        for (number, entry) in entries.iter().enumerate().filter(|&(number, _)| open.has(number)) {
            if budget.is_used_up() {
                break;
            }
            let start = budget.spent();
            match beam_search(self.task, entry.queue, width, &mut budget) {
                BeamResult::Found(tiling) => open.close_covered(&batch, &tiling, &mut budget),
                BeamResult::Impossible => impossible.push(number),
                BeamResult::GaveUp => _ = wasted.fetch_add(budget.spent() - start, Relaxed),
            }
        }
        self.record(entries, &open, &impossible)
    }

    fn record(&self, entries: &[Entry], open: &Unsolved, impossible: &[usize]) -> Vec<Entry> {
        let mut solvable = self.solvable.lock().expect("no thread panicked");
        let mut left = Vec::new();
        for (number, entry) in entries.iter().enumerate() {
            if !open.has(number) {
                solvable[entry.numbers.start as usize..entry.numbers.end as usize].fill(true);
            } else if impossible.binary_search(&number).is_err() {
                left.push(entry.clone());
            }
        }
        self.meter.advance(self.entry_share * (entries.len() - left.len()) as f64);
        left
    }
}

/// The queues of a batch that have no solution yet.
struct Unsolved(Vec<AtomicU64>);

impl Unsolved {
    fn new(batch: &QueueBatch) -> Self {
        Self(batch.words().map(AtomicU64::new).collect())
    }

    fn word(&self, word: usize) -> u64 {
        self.0[word].load(Relaxed)
    }

    fn has(&self, number: usize) -> bool {
        self.word(number / QueueBatch::WORD) >> (number % QueueBatch::WORD) & 1 == 1
    }

    fn close_covered(&self, batch: &QueueBatch, tiling: &[Tile], budget: &mut Budget) {
        let close = |word: usize, queues: u64| {
            if queues != 0 {
                self.0[word].fetch_and(!queues, Relaxed);
            }
        };
        batch.cover(tiling, budget, |word| self.word(word), close);
    }

    fn is_empty(&self) -> bool {
        (0..self.0.len()).all(|word| self.word(word) == 0)
    }
}
