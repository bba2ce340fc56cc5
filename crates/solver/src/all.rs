//! Every solution, with the queues that can play it.

use std::sync::Mutex;

use minofall_engine::PieceKind;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::cells::bits;
use crate::cover::QueueBatch;
use crate::groups::{Entry, Group, Groups, batch};
use crate::order::find_order;
use crate::puzzle::{Puzzle, Solution};
use crate::sweep::Sweep;
use crate::tile::Tile;
use crate::watch::{Stopped, Watcher, WorkMeter};

/// A solution, and the queues that can play it in some order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Covering {
    /// The solution, in the order in which the first of the queues plays it.
    pub solution: Solution,
    /// Indices into the caller's list of queues, in rising order.
    pub queues: Vec<u32>,
}

/// Why [`Puzzle::all`] has no list to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Stopped(#[from] Stopped),
    #[error(
        "there are too many to list: over {MOST_SOLUTIONS} solutions, or {MOST_MENTIONS} queues between them"
    )]
    TooLong,
}

/// Together these hold a list under a gigabyte.
const MOST_SOLUTIONS: usize = 500_000;
const MOST_MENTIONS: usize = 50_000_000;

/// The solutions found so far, each with the queues that can play it.
#[derive(Default)]
struct List {
    tilings: FxHashMap<Vec<Tile>, PlayableBy>,
    mentions: usize,
}

/// The queues that can play one tiling.
struct PlayableBy {
    first: Entry,
    numbers: Vec<u32>,
}

impl List {
    /// `entries` are in order, and there is at least one.
    fn add(&mut self, tiling: &[Tile], entries: &[&Entry]) {
        let none = || PlayableBy { first: entries[0].clone(), numbers: Vec::new() };
        let playable_by = self.tilings.entry(tiling.to_vec()).or_insert_with(none);
        if entries[0].numbers.start < playable_by.first.numbers.start {
            playable_by.first = entries[0].clone();
        }
        let before = playable_by.numbers.len();
        playable_by.numbers.extend(entries.iter().flat_map(|entry| entry.numbers.clone()));
        self.mentions += playable_by.numbers.len() - before;
    }

    fn is_too_long(&self) -> bool {
        self.tilings.len() > MOST_SOLUTIONS || self.mentions > MOST_MENTIONS
    }
}

impl Puzzle<'_> {
    /// Every solution that one of `queues` can play, those that serve the most queues first.
    /// Solutions that put the same pieces in the same cells are one.
    pub fn all(
        &self,
        queues: impl IntoIterator<Item: AsRef<[PieceKind]>>,
        watcher: &Watcher,
    ) -> Result<Vec<Covering>, ListError> {
        let Groups { groups, .. } = Groups::new(self, queues);
        let meter = WorkMeter::new(watcher);
        let list = Mutex::new(List::default());
        groups.par_iter().for_each(|Group { supply, entries }| {
            let batch = batch(&self.task, entries);
            let mut sweep = Sweep::new(&self.task, *supply, &meter, 1.0 / groups.len() as f64);
            sweep.advance::<()>(u64::MAX, |tiling, budget| {
                let mut able = Vec::new();
                batch.cover(
                    tiling,
                    budget,
                    |_| u64::MAX,
                    |word, queues| {
                        able.extend(
                            bits(queues).map(|bit| &entries[word * QueueBatch::WORD + bit]),
                        );
                    },
                );
                if !able.is_empty() {
                    let mut list = list.lock().expect("no thread panicked");
                    list.add(tiling, &able);
                    if list.is_too_long() {
                        meter.stop();
                    }
                }
                None
            });
        });
        let list = list.into_inner().expect("no thread panicked");
        if list.is_too_long() {
            return Err(ListError::TooLong);
        }
        meter.check()?;

        let mut tilings: Vec<_> = list.tilings.into_iter().collect();
        tilings.sort_unstable_by(|(a, for_a), (b, for_b)| {
            for_b.numbers.len().cmp(&for_a.numbers.len()).then_with(|| a.cmp(b))
        });
        let coverings =
            tilings.into_par_iter().map(|(tiling, PlayableBy { first, mut numbers })| {
                numbers.sort();
                let order =
                    find_order(&self.task, &tiling, first.queue, &mut meter.budget(u64::MAX));
                Covering {
                    solution: self.solution(&order.expect("the queue covers it")),
                    queues: numbers,
                }
            });
        Ok(coverings.collect())
    }
}
