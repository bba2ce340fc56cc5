//! The grid of locked blocks.

use serde::{Deserialize, Serialize};

use crate::geometry::{Cell, Size};
use crate::piece::PieceKind;
use crate::shape::Shape;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Piece(PieceKind),
    Garbage,
}

/// Some of a board's rows, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u128);

impl RowSet {
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, y: i32) -> bool {
        self.iter().any(|row| row == y)
    }

    /// Where a cell is once these rows have cleared.
    pub fn cell_after(self, cell: Cell) -> Cell {
        Cell::new(cell.x, cell.y - self.iter().filter(|&y| y < cell.y).count() as i32)
    }

    /// Where a cell was before these rows cleared.
    pub fn cell_before(self, cell: Cell) -> Cell {
        Cell::new(cell.x, self.iter().fold(cell.y, |y, gone| y + i32::from(gone <= y)))
    }

    /// Each row's y, from the lowest up.
    pub fn iter(self) -> impl Iterator<Item = i32> {
        (0..(u128::BITS - self.0.leading_zeros()) as i32).filter(move |y| self.0 >> y & 1 == 1)
    }
}

/// The locked blocks. Only the rows up to the top of the stack are stored, so a copy is small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Bit x of `rows[y]` is set where there is a block. Collision reads nothing else.
    rows: Vec<u64>,
    /// What each of those cells looks like, row after row.
    blocks: Vec<Option<Block>>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, rows: Vec::new(), blocks: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rows up to and including the highest block.
    pub fn stack_height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// How many rows, from the floor up, hold garbage.
    pub fn garbage_height(&self) -> i32 {
        (0..self.stack_height()).take_while(|&y| self.has_garbage_in(y)).count() as i32
    }

    pub(crate) fn has_garbage_in(&self, y: i32) -> bool {
        (0..self.size().columns()).any(|x| self.block(Cell::new(x, y)) == Some(Block::Garbage))
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Row `y` as one bit a column, with the left column lowest.
    pub fn row(&self, y: i32) -> u64 {
        usize::try_from(y).ok().and_then(|y| self.rows.get(y)).copied().unwrap_or(0)
    }

    /// The highest row that has an empty cell with a block above it.
    pub fn highest_covered_row(&self) -> Option<i32> {
        let is_covered = |&y: &i32| self.row(y + 1) & !self.row(y) != 0;
        (0..self.stack_height() - 1).rev().find(is_covered)
    }

    pub fn block(&self, cell: Cell) -> Option<Block> {
        *self.blocks.get(self.index(cell)?)?
    }

    /// Every block, row by row from the floor.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        let columns = self.size.columns();
        (0..).zip(&self.blocks).filter_map(move |(index, block)| {
            Some((Cell::new(index % columns, index / columns), (*block)?))
        })
    }

    /// Whether a block, a wall, the floor or the ceiling is there.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.index(cell).is_none() || self.row(cell.y) >> cell.x & 1 == 1
    }

    /// The collision test: whether all of `shape` is on the board and in empty cells.
    pub fn fits(&self, shape: Shape) -> bool {
        shape.left() >= 0
            && shape.right() < self.size.columns()
            && shape.bottom() >= 0
            && shape.top() < self.size.ceiling()
            && shape.board_rows().all(|(y, blocks)| self.row(y) & blocks == 0)
    }

    /// Puts a block in a cell. A cell that is off the board stays as it is.
    pub fn fill(&mut self, cell: Cell, block: Block) {
        let Some(index) = self.index(cell) else { return };
        if cell.y >= self.stack_height() {
            self.set_stack_height(cell.y as usize + 1);
        }
        self.rows[cell.y as usize] |= 1 << cell.x;
        self.blocks[index] = Some(block);
    }

    /// Fills the cells of a piece that has come to rest.
    pub fn place(&mut self, shape: Shape, kind: PieceKind) {
        for cell in shape.cells() {
            self.fill(cell, Block::Piece(kind));
        }
    }

    pub fn erase(&mut self, cell: Cell) {
        if let Some(index) = self.index(cell).filter(|&index| index < self.blocks.len()) {
            self.rows[cell.y as usize] &= !(1 << cell.x);
            self.blocks[index] = None;
            self.drop_empty_top_rows();
        }
    }

    /// Removes every full row. The rows above move down unchanged.
    pub fn clear_full_rows(&mut self) -> RowSet {
        let (full, columns) = (self.full_row(), self.size.columns() as usize);
        let mut cleared = RowSet::default();
        for y in (0..self.rows.len()).rev() {
            if self.rows[y] == full {
                self.rows.remove(y);
                self.blocks.drain(y * columns..(y + 1) * columns);
                cleared.0 |= 1 << y;
            }
        }
        self.drop_empty_top_rows();
        cleared
    }

    /// Lifts the stack and adds a row of garbage beneath it, with blocks at the bits of `row`.
    /// Returns false, and changes nothing, if that would push a block through the ceiling.
    #[must_use]
    pub(crate) fn push_up(&mut self, row: u64) -> bool {
        if self.stack_height() == self.size.ceiling() {
            return false;
        }
        let blocks =
            (0..self.size.columns()).map(|x| (row >> x & 1 == 1).then_some(Block::Garbage));
        self.blocks.splice(0..0, blocks);
        self.rows.insert(0, row);
        true
    }

    /// Pushes up a row that lacks one block. Past the right wall, the gap wraps round.
    #[must_use]
    pub(crate) fn push_up_with_gap(&mut self, gap: usize) -> bool {
        self.push_up(self.full_row() & !(1 << (gap % self.size.columns() as usize)))
    }

    pub(crate) fn full_row(&self) -> u64 {
        u64::MAX >> (u64::BITS - self.size.width.get())
    }

    fn drop_empty_top_rows(&mut self) {
        self.set_stack_height(self.rows.iter().rposition(|&row| row != 0).map_or(0, |top| top + 1));
    }

    fn set_stack_height(&mut self, height: usize) {
        self.rows.resize(height, 0);
        self.blocks.resize(height * self.size.columns() as usize, None);
    }

    fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let inside = (0..self.size.columns()).contains(&x) && (0..self.size.ceiling()).contains(&y);
        inside.then(|| (y * self.size.columns() + x) as usize)
    }
}
