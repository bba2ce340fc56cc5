//! The cells that a piece covers.

use crate::geometry::Cell;

/// A group of blocks at a place, at most 8 by 8. Two shapes are equal when they cover the
/// same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// The lower left corner of the smallest rectangle around the blocks.
    corner: Cell,
    width: u8,
    height: u8,
    /// One bit a block, bottom row first, counted from `corner`.
    rows: [u8; Self::MAX_SIDE],
}

impl Shape {
    pub const MAX_SIDE: usize = 8;

    /// `cells` come from a checked [`crate::Picture`]: at least one, within 8 by 8.
    pub(crate) fn new(cells: &[Cell]) -> Self {
        let least = |coordinate: fn(&Cell) -> i32| cells.iter().map(coordinate).min().unwrap_or(0);
        let corner = Cell::new(least(|cell| cell.x), least(|cell| cell.y));
        let mut shape = Self { corner, width: 0, height: 0, rows: [0; Self::MAX_SIDE] };
        for &cell in cells {
            let Cell { x, y } = cell - corner;
            shape.rows[y as usize] |= 1 << x;
            shape.width = shape.width.max(x as u8 + 1);
            shape.height = shape.height.max(y as u8 + 1);
        }
        shape
    }

    pub fn moved(self, step: Cell) -> Self {
        Self { corner: self.corner + step, ..self }
    }

    pub fn left(self) -> i32 {
        self.corner.x
    }

    pub fn right(self) -> i32 {
        self.left() + self.width() - 1
    }

    pub fn bottom(self) -> i32 {
        self.corner.y
    }

    pub fn top(self) -> i32 {
        self.bottom() + self.height() - 1
    }

    pub fn width(self) -> i32 {
        self.width.into()
    }

    pub fn height(self) -> i32 {
        self.height.into()
    }

    pub fn contains(self, cell: Cell) -> bool {
        let Cell { x, y } = cell - self.corner;
        (0..self.width()).contains(&x)
            && (0..self.height()).contains(&y)
            && self.rows[y as usize] >> x & 1 == 1
    }

    /// The blocks, row by row from the bottom, each row from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.bottom()..=self.top())
            .flat_map(move |y| (self.left()..=self.right()).map(move |x| Cell::new(x, y)))
            .filter(move |&cell| self.contains(cell))
    }

    /// Each row's y, and its blocks as the bits of a board row. The shape must be within the walls.
    pub fn board_rows(self) -> impl Iterator<Item = (i32, u64)> {
        (self.bottom()..=self.top())
            .zip(self.rows)
            .map(move |(y, row)| (y, u64::from(row) << self.left()))
    }
}
