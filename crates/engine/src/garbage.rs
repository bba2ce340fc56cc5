//! Rows that the player did not build: starting blocks, and rows to dig.

use serde::{Deserialize, Serialize};

use crate::board::{Board, RowSet};
use crate::random::RandomStream;

/// Rows that share a given gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    pub rows: u8,
    /// The empty column. Past the right wall it wraps round.
    pub gap: u8,
}

/// Lifts the stack on `rows` ragged rows, each from a half to three quarters full.
/// Returns false if the stack is pushed through the ceiling.
pub(crate) fn add_starting_blocks(board: &mut Board, rows: u32, seed: u64) -> bool {
    let mut stream = RandomStream::for_garbage(seed);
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
    stream: RandomStream,
    last_gap: Option<usize>,
    /// They rise from the floor, so these are always the board's lowest rows.
    standing: u32,
    cleared: u32,
}

impl Cheese {
    pub fn new(seed: u64) -> Self {
        Self { stream: RandomStream::for_garbage(seed), last_gap: None, standing: 0, cleared: 0 }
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
            Some(last) => self.stream.other_than(last, columns),
            None => self.stream.below(columns),
        };
        self.raise_with_gap(board, gap)
    }

    pub fn raise_with_gap(&mut self, board: &mut Board, gap: usize) -> bool {
        self.last_gap = Some(gap % board.size().columns() as usize);
        self.standing += 1;
        board.push_up_with_gap(gap)
    }

    pub fn note_cleared(&mut self, rows: RowSet) {
        let dug = rows.iter().take_while(|&y| y < self.standing as i32).count() as u32;
        self.standing -= dug;
        self.cleared += dug;
    }
}
