//! The attacks that have arrived and are waiting to rise.

use std::collections::VecDeque;

use crate::board::Board;
use crate::random::RandomStream;
use crate::rules::{Chance, GarbageRules};
use crate::time::Micros;

/// The incoming garbage that a player can still cancel, which screens show as the garbage meter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GarbageQueue {
    /// The attacks, oldest first.
    waiting: VecDeque<WaitingAttack>,
    stream: RandomStream,
    /// The column of the last risen row's gap. `rows_at_gap` counts the rows in a row that had it
    /// there.
    gap: Option<usize>,
    rows_at_gap: u32,
}

/// An attack that has arrived, as its target sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub rows: u32,
    /// How long it must still wait before a lock can let it rise.
    pub delay: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WaitingAttack {
    rows: u32,
    /// The column of its gap. Without one, the rules choose as the rows rise.
    gap: Option<u8>,
    ready_at: Micros,
    has_begun_to_rise: bool,
}

impl GarbageQueue {
    /// Equal seeds give equal gaps.
    pub fn new(seed: u64) -> Self {
        let stream = RandomStream::for_garbage(seed);
        Self { waiting: VecDeque::new(), stream, gap: None, rows_at_gap: 0 }
    }

    pub fn add(&mut self, rows: u8, gap: Option<u8>, ready_at: Micros) {
        // Far more than any board survives; past it, a list would only grow.
        const MOST_WAITING: usize = 256;
        if rows > 0 && self.waiting.len() < MOST_WAITING {
            let rows = rows.into();
            self.waiting.push_back(WaitingAttack { rows, gap, ready_at, has_begun_to_rise: false });
        }
    }

    pub fn rows(&self) -> u32 {
        self.waiting.iter().map(|attack| attack.rows).sum()
    }

    pub fn attacks(&self, now: Micros) -> impl Iterator<Item = Incoming> {
        self.waiting.iter().map(move |it| Incoming { rows: it.rows, delay: it.ready_at - now })
    }

    /// The rows that a lock at `now` would let in.
    pub fn rows_ready(&self, rules: &GarbageRules, now: Micros) -> u32 {
        let ready = self.waiting.iter().take_while(|attack| attack.ready_at <= now);
        let rows: u32 = ready.map(|attack| attack.rows).sum();
        rules.cap.map_or(rows, |cap| rows.min(cap.get()))
    }

    /// Takes rows away, oldest first. Returns how many of `rows` were not needed.
    pub fn cancel(&mut self, mut rows: u32) -> u32 {
        self.waiting.retain_mut(|attack| {
            cancel(&mut rows, &mut attack.rows);
            attack.rows > 0
        });
        rows
    }

    /// Lets in the oldest row. Returns false if the stack is pushed through the ceiling.
    pub fn raise_row(&mut self, rules: &GarbageRules, board: &mut Board) -> bool {
        let Some(attack) = self.waiting.front_mut() else { return true };
        let is_first_row = !std::mem::replace(&mut attack.has_begun_to_rise, true);
        let chance =
            if is_first_row { rules.move_between_attacks } else { rules.move_between_rows };
        let columns = board.size().columns() as usize;
        let gap = match attack.gap {
            Some(gap) => gap.into(),
            None => self.next_gap(rules, chance, columns),
        };
        self.cancel(1);
        board.push_up_with_gap(gap)
    }

    fn next_gap(&mut self, rules: &GarbageRules, chance: Chance, columns: usize) -> usize {
        let is_due = rules.move_every.is_some_and(|rows| self.rows_at_gap >= rows.get());
        let moves = is_due || self.stream.below(100) < chance.get() as usize;
        self.rows_at_gap = if moves { 1 } else { self.rows_at_gap + 1 };
        *self.gap.insert(match self.gap {
            Some(last) if !moves => last,
            Some(last) if !rules.gap_may_repeat => self.stream.other_than(last, columns),
            _ => self.stream.below(columns),
        })
    }
}

/// Takes rows from both, one for one, until either has none.
pub(crate) fn cancel(ours: &mut u32, theirs: &mut u32) {
    let both = (*ours).min(*theirs);
    *ours -= both;
    *theirs -= both;
}
