//! Rows that the player did not build: starting blocks, and attacks that rise from the floor.

use std::collections::VecDeque;

use crate::board::Board;
use crate::random::Stream;

/// One attack: rows that share a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.0.push_back(garbage);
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
