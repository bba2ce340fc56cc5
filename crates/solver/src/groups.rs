//! Many queues, sorted into those that can be solved together.

use std::ops::Range;

use minofall_engine::PieceKind;
use rustc_hash::FxHashMap;

use crate::cover::QueueBatch;
use crate::puzzle::Puzzle;
use crate::queue::{Queue, Supply};
use crate::task::Task;

/// A run of the caller's queues that differ only in pieces that cannot matter.
#[derive(Clone)]
pub struct Entry {
    pub queue: Queue,
    pub numbers: Range<u32>,
}

/// Queues of the same pieces, which therefore have the same tilings.
pub struct Group {
    pub supply: Supply,
    pub entries: Vec<Entry>,
}

/// The caller's queues, without those that face an obstacle.
pub struct Groups {
    pub groups: Vec<Group>,
    pub queues: usize,
    /// The fraction of the search that one entry stands for.
    pub entry_share: f64,
}

impl Groups {
    pub fn new(puzzle: &Puzzle, queues: impl IntoIterator<Item: AsRef<[PieceKind]>>) -> Self {
        let mut by_supply: FxHashMap<Supply, Vec<Entry>> = FxHashMap::default();
        let (mut count, mut entries) = (0, 0);
        for queue in queues {
            if let Some(queue) = puzzle.usable(queue.as_ref()) {
                let group = by_supply.entry(queue.supply()).or_default();
                match group.last_mut() {
                    Some(last) if last.queue == queue && last.numbers.end == count => {
                        last.numbers.end += 1
                    }
                    _ => {
                        group.push(Entry { queue, numbers: count..count + 1 });
                        entries += 1;
                    }
                }
            }
            count += 1;
        }
        let groups = by_supply.into_iter().map(|(supply, entries)| Group { supply, entries });
        Self {
            groups: groups.collect(),
            queues: count as usize,
            entry_share: 1.0 / f64::from(entries),
        }
    }
}

pub fn batch<'a>(task: &'a Task<'a>, entries: &[Entry]) -> QueueBatch<'a> {
    QueueBatch::new(task, entries.iter().map(|entry| entry.queue).collect())
}
