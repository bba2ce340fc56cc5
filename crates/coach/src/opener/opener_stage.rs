//! One picture of an opener, and the board part of the way through it.
//!
//! A stage keeps its cells as the picture has them, as if no row had cleared. Which of its pieces
//! are placed is then all that there is to know, and a [`StageBoard`] works out the real board.

use minofall_engine::{Block, Board, Cell, RowSet, Size, Spin};

/// Openers are drawn for boards of this width.
pub const COLUMNS: i32 = 10;
/// Over three bags, and few enough to leave room for spares in a [`PieceSet`].
pub const MOST_PIECES: usize = 24;

/// One picture of an opener: the blocks that it starts from, and the pieces to add in any order
/// that works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenerStage {
    /// The blocks that are there already.
    pub start: Vec<Cell>,
    pub pieces: Vec<Piece>,
}

/// One piece of a stage, where the picture shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A kind would belong to one rule set, and an opener is for any with these letters.
    pub letter: char,
    pub cells: [Cell; 4],
    pub spin: Option<SpinClear>,
}

/// What a piece in a T-spin slot has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpinClear {
    pub spin: Spin,
    pub lines: u32,
}

/// Some of a stage's pieces, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PieceSet(u64);

/// The board once some of a stage's pieces are placed.
pub struct StageBoard {
    pub board: Board,
    /// The rows of the picture that have gone.
    cleared: RowSet,
}

impl OpenerStage {
    /// A stage with no pieces yet.
    pub fn over(board: &Board) -> Self {
        Self { start: board.blocks().map(|(cell, _)| cell).collect(), pieces: Vec::new() }
    }

    pub fn all(&self) -> PieceSet {
        PieceSet((1 << self.pieces.len()) - 1)
    }

    /// The pieces that are not in `set`, with their indices.
    pub fn pieces_outside(&self, set: PieceSet) -> impl Iterator<Item = (usize, &Piece)> {
        self.pieces.iter().enumerate().filter(move |&(index, _)| !set.contains(index))
    }

    pub fn stage_board(&self, placed: PieceSet, size: Size) -> StageBoard {
        let pieces = self.pieces.iter().enumerate().filter(|&(index, _)| placed.contains(index));
        let mut board = Board::new(size);
        for &cell in self.start.iter().chain(pieces.flat_map(|(_, piece)| &piece.cells)) {
            board.fill(cell, Block::Garbage);
        }
        let cleared = board.clear_full_rows();
        StageBoard { board, cleared }
    }

    pub fn lines_cleared_by(&self, index: usize, placed: PieceSet, size: Size) -> u32 {
        self.stage_board(placed.with(index), size).lines() - self.stage_board(placed, size).lines()
    }

    pub fn mirrored(&self) -> Self {
        let start = self.start.iter().copied().map(mirrored).collect();
        Self { start, pieces: self.pieces.iter().copied().map(Piece::mirrored).collect() }
    }
}

impl Piece {
    /// Whether locking with `spin` will do.
    pub fn accepts(&self, spin: Spin) -> bool {
        self.spin.is_none_or(|wanted| spin == wanted.spin || spin == Spin::Full)
    }

    fn mirrored(self) -> Self {
        let letter = match self.letter {
            'J' => 'L',
            'L' => 'J',
            'S' => 'Z',
            'Z' => 'S',
            symmetric => symmetric,
        };
        Self { letter, cells: self.cells.map(mirrored), ..self }
    }
}

impl PieceSet {
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }
}

impl StageBoard {
    /// Where a piece that is still to come belongs on this board.
    pub fn cells_of(&self, piece: &Piece) -> [Cell; 4] {
        piece.cells.map(|cell| self.cleared.cell_after(cell))
    }

    /// How many rows have cleared in this stage.
    pub fn lines(&self) -> u32 {
        self.cleared.count()
    }
}

fn mirrored(cell: Cell) -> Cell {
    Cell::new(COLUMNS - 1 - cell.x, cell.y)
}
