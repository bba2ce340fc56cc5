//! Rows that the player did not build: starting blocks, and attacks that rise from the floor.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::board::{Board, RowSet};
use crate::random::Stream;

/// One attack: rows that share a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    pub rows: u8,
    /// The empty column. Past the right wall it wraps round.
    pub gap: u8,
}

/// The attacks waiting to rise, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Incoming(VecDeque<Garbage>);

impl Incoming {
    pub fn add(&mut self, garbage: Garbage) {
        // Far more than any board survives; past it, a list would only grow.
        const MOST_WAITING: usize = 256;
        if garbage.rows > 0 && self.0.len() < MOST_WAITING {
            self.0.push_back(garbage);
        }
    }

    pub fn rows(&self) -> u32 {
        self.0.iter().map(|garbage| u32::from(garbage.rows)).sum()
    }

    /// Spends an attack on the waiting rows, oldest first and one for one.
    pub fn cancel(&mut self, mut attack: u32) {
        self.0.retain_mut(|garbage| {
            let cancelled = attack.min(garbage.rows.into());
            attack -= cancelled;
            garbage.rows -= cancelled as u8;
            garbage.rows > 0
        });
    }

    /// Lets every waiting row in. Returns false if the stack is pushed through the ceiling.
    pub fn rise_into(&mut self, board: &mut Board) -> bool {
        self.0.drain(..).all(|Garbage { rows, gap }| {
            let row = board.full_row() & !(1 << (i32::from(gap) % board.size().columns()));
            (0..rows).all(|_| board.push_up(row))
        })
    }
}

/// Lifts the stack on `rows` ragged rows, each from a half to three quarters full.
/// Returns false if the stack is pushed through the ceiling.
pub(crate) fn add_starting_blocks(board: &mut Board, rows: u32, seed: u64) -> bool {
    let mut stream = Stream::for_garbage(seed);
    let mut columns: Vec<i32> = (0..board.size().columns()).collect();
    (0..rows).all(|_| {
        stream.shuffle(&mut columns);
        let filled = columns.len() / 2 + stream.below(columns.len() / 4 + 1);
        board.push_up(columns[..filled].iter().fold(0, |row, x| row | 1 << x))
    })
}

/// The rows of Dig and Survival: one gap each, never above the gap of the row beneath.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cheese {
    stream: Stream,
    last_gap: Option<usize>,
    /// They rise from the floor, so these are always the board's lowest rows.
    standing: u32,
    cleared: u32,
}

impl Cheese {
    pub fn new(seed: u64) -> Self {
        Self { stream: Stream::for_garbage(seed), last_gap: None, standing: 0, cleared: 0 }
    }

    pub fn standing(&self) -> u32 {
        self.standing
    }

    pub fn cleared(&self) -> u32 {
        self.cleared
    }

    /// Returns false if the stack is pushed through the ceiling.
    pub fn raise(&mut self, board: &mut Board) -> bool {
        let columns = board.size().columns() as usize;
        let gap = match self.last_gap {
            Some(last) => (last + 1 + self.stream.below(columns - 1)) % columns,
            None => self.stream.below(columns),
        };
        self.last_gap = Some(gap);
        self.standing += 1;
        board.push_up(board.full_row() & !(1 << gap))
    }

    pub fn note_cleared(&mut self, rows: RowSet) {
        let dug = rows.iter().take_while(|&y| y < self.standing as i32).count() as u32;
        self.standing -= dug;
        self.cleared += dug;
    }
}
