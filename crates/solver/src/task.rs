//! A puzzle as the searches see it: small enough to make one for each position that they meet.

use crate::cells::Cells;
use crate::queue::Hold;
use crate::solver::Solver;

/// What is left to solve: the empty cells, and how pieces may be played into them.
#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub solver: &'a Solver,
    pub empty: Cells,
    /// The rows of `empty`, which are the lowest ones.
    pub lines: u32,
    pub pieces: usize,
    pub hold: Hold,
    pub soft_drop: bool,
}

impl Task<'_> {
    /// What is left to do when so many turns have left these cells empty.
    pub fn after(self, turns: usize, empty: Cells) -> Self {
        let hold = match self.hold {
            Hold::Used(held) if turns > 0 => Hold::Ready(Some(held)),
            hold => hold,
        };
        Self { empty, lines: empty.rows().count_ones(), pieces: self.pieces - turns, hold, ..self }
    }
}
