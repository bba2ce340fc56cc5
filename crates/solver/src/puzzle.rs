//! A board to clear, and what counts as clearing it.

use minofall_engine::text::Bounded;
use minofall_engine::{Block, Board, PieceKind, Placement};

use crate::cells::Cells;
use crate::order::PartialBoard;
use crate::queue::{Hold, Queue};
use crate::solver::{Solver, Unsupported};
use crate::task::Task;
use crate::tile::Tile;

pub type Lines = Bounded<1, { Cells::LINES }>;

/// What counts as a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleOptions {
    /// Exactly these rows must clear, and no piece may lock above them. Rows that are full
    /// already count, and clear before play.
    pub lines: Lines,
    /// Rules without hold turn it off.
    pub hold: Hold,
    /// Without soft drop, pieces only drop straight down.
    pub soft_drop: bool,
}

impl Default for PuzzleOptions {
    fn default() -> Self {
        Self { lines: Lines::clamped(4), hold: Hold::Ready(None), soft_drop: true }
    }
}

/// Why there is no solution, where counting is enough to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("there are blocks above line {lines}")]
    BlocksAbove { lines: Lines },
    #[error("pieces fill four cells each, and there are {cells} to fill")]
    OddCells { cells: u32 },
    #[error("it takes {needed} pieces, and the queue has {given}")]
    TooFewPieces { needed: usize, given: usize },
}

/// One way to clear a puzzle's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The pieces in order of play, each where it locks on the board as it is by then. One that is
    /// not the piece in play calls for hold.
    pub placements: Vec<Placement>,
    /// The board with every piece drawn in, as if no row had cleared.
    pub picture: Board,
}

/// A board to clear. Ask it for the [first](Self::first) solution, which queues are
/// [solvable](Self::solvable), or [all](Self::all) solutions. A queue starts with the piece in
/// play.
#[derive(Clone, Debug)]
pub struct Puzzle<'a> {
    board: Board,
    obstacle: Option<Obstacle>,
    pub(crate) task: Task<'a>,
}

impl Solver {
    pub fn puzzle(&self, board: &Board, options: PuzzleOptions) -> Result<Puzzle<'_>, Unsupported> {
        if board.size().columns() != Cells::COLUMNS as i32 {
            return Err(Unsupported::Width(board.size().columns()));
        }
        if options.lines.get() > self.most_lines {
            return Err(Unsupported::Lines { most: self.most_lines });
        }
        let mut board = board.clone();
        let cleared = board.clear_full_rows();
        let cleared = cleared.iter().filter(|&y| y < options.lines.get() as i32).count();
        let lines = options.lines.get() - cleared as u32;

        let low_blocks = board.blocks().map(|(cell, _)| cell).filter(|cell| cell.y < lines as i32);
        let empty = Cells::below(lines) ^ low_blocks.collect();
        let obstacle = if board.stack_height() > lines as i32 {
            Some(Obstacle::BlocksAbove { lines: options.lines })
        } else {
            let cells = empty.count();
            (!cells.is_multiple_of(4)).then_some(Obstacle::OddCells { cells })
        };
        let task = Task {
            solver: self,
            lines,
            empty,
            pieces: empty.count() as usize / 4,
            hold: if self.has_hold { options.hold } else { Hold::Off },
            soft_drop: options.soft_drop,
        };
        Ok(Puzzle { board, obstacle, task })
    }
}

impl Puzzle<'_> {
    /// The board that play starts on, with its full rows gone.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many pieces a solution places.
    pub fn pieces(&self) -> usize {
        self.task.pieces
    }

    /// What rules out every queue of this length, if anything does.
    pub fn obstacle(&self, queue_length: usize) -> Option<Obstacle> {
        let needed = self.task.pieces;
        let given = queue_length + self.task.hold.held().iter().count();
        self.obstacle.or((given < needed).then_some(Obstacle::TooFewPieces { needed, given }))
    }

    /// The held piece and as much of `queue` as can matter, unless there is an obstacle.
    pub(crate) fn usable(&self, queue: &[PieceKind]) -> Option<Queue> {
        let pieces = self.task.hold.held().into_iter().chain(queue.iter().copied());
        let length = self.task.pieces + usize::from(self.task.hold.allows_second());
        self.obstacle(queue.len()).is_none().then(|| Queue::new(pieces.take(length)))
    }

    /// `order` must be playable.
    pub(crate) fn solution(&self, order: &[Tile]) -> Solution {
        let (mut picture, mut empty) = (self.board.clone(), self.task.empty);
        let placements = order.iter().map(|tile| {
            let block = Block::Piece(self.task.solver.kinds[tile.kind.index()]);
            tile.cells.cells().for_each(|cell| picture.fill(cell, block));
            let partial = PartialBoard::new(&self.task, empty);
            empty = empty ^ tile.cells;
            partial.placement(tile).expect("the order was checked")
        });
        Solution { placements: placements.collect(), picture }
    }
}
