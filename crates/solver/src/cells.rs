//! The bottom of the board as one number, so that one operation acts on every cell.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use minofall_engine::Cell;

/// Some of the lowest eight rows, a bit each.
pub type Rows = u8;

/// A set of cells, a column after another from the left, each from the floor up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(u128);

impl Cells {
    pub const COLUMNS: u32 = 10;
    /// The rows that may hold blocks.
    pub const LINES: u32 = 8;
    /// Bits in a column. Pieces turn in those above the blocks.
    pub const HEIGHT: u32 = 12;

    pub const NONE: Self = Self(0);
    pub const FLOOR: Self = Self(0x001_001_001_001_001_001_001_001_001_001);
    pub const FIELD: Self = Self::below(Self::LINES);
    const EVEN_COLUMNS: Self = Self(0x000_FFF_000_FFF_000_FFF_000_FFF_000_FFF);

    pub fn holds(Cell { x, y }: Cell) -> bool {
        (0..Self::COLUMNS as i32).contains(&x) && (0..Self::HEIGHT as i32).contains(&y)
    }

    /// The cells that pass a test.
    pub fn such_that(test: impl Fn(Cell) -> bool) -> Self {
        Self::below(Self::HEIGHT).cells().filter(|&cell| test(cell)).collect()
    }

    /// The lowest `lines` rows.
    pub const fn below(lines: u32) -> Self {
        Self(Self::FLOOR.0 * ((1 << lines) - 1))
    }

    pub fn in_rows(rows: Rows) -> Self {
        Self(Self::FLOOR.0 * u128::from(rows))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The bit of the lowest cell in the leftmost column.
    pub fn first(self) -> u32 {
        self.0.trailing_zeros()
    }

    pub fn has(self, bit: u32) -> bool {
        self.0 >> bit & 1 == 1
    }

    pub fn bits(self) -> impl Iterator<Item = u32> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let bit = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(bit)
        })
    }

    pub fn cell(bit: u32) -> Cell {
        Cell::new((bit / Self::HEIGHT) as i32, (bit % Self::HEIGHT) as i32)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.bits().map(Self::cell)
    }

    /// The cells of the four columns from `x` on, by column.
    pub fn four_columns(self, x: u32) -> [Rows; 4] {
        let window = (self.0 >> (x * Self::HEIGHT)) as u64;
        [0, 1, 2, 3].map(|column| (window >> (column * Self::HEIGHT)) as Rows)
    }

    /// How many bits a cell moves on when it takes `step`. Steps back go the long way round.
    pub fn stride(step: Cell) -> u32 {
        (step.x * Self::HEIGHT as i32 + step.y).rem_euclid(u128::BITS as i32) as u32
    }

    /// Every cell moved on by a [stride](Self::stride). Those that leave the grid wrap round.
    pub fn forward(self, stride: u32) -> Self {
        Self(self.0.rotate_left(stride))
    }

    pub fn back(self, stride: u32) -> Self {
        Self(self.0.rotate_right(stride))
    }

    pub fn left(self) -> Self {
        Self(self.0 >> Self::HEIGHT)
    }

    pub fn right(self) -> Self {
        Self(self.0 << Self::HEIGHT)
    }

    pub fn up(self) -> Self {
        Self(self.0 << 1) & !Self::FLOOR
    }

    pub fn down(self) -> Self {
        Self((self & !Self::FLOOR).0 >> 1)
    }

    /// These cells of the field and all beneath them.
    pub fn shadow(self) -> Self {
        [1, 2, 4].iter().fold(self, |shade, rows| shade | Self(shade.0 >> rows) & Self::FIELD)
    }

    /// The rows of the field that have any of these cells.
    pub fn rows(self) -> Rows {
        let halves = self.0 as u64 | (self.0 >> (5 * Self::HEIGHT)) as u64;
        (0..5).fold(0, |rows, x| rows | (halves >> (x * Self::HEIGHT)) as Rows)
    }

    /// As after a line clear: `rows` are gone, and what was above them has come down.
    pub fn without_rows(mut self, mut rows: Rows) -> Self {
        while let Some(row) = rows.checked_ilog2() {
            let stays = Self::below(row);
            self = self & stays | self.down() & !stays;
            rows ^= 1 << row;
        }
        self
    }

    /// The reverse: empty rows are pushed in, to end up at `rows`.
    pub fn with_rows(self, rows: Rows) -> Self {
        bits(rows.into()).fold(self, |cells, row| {
            let stays = Self::below(row as u32);
            cells & stays | (cells & !stays).up()
        })
    }

    /// Whether the even columns hold an odd number of the cells. No line clear changes that.
    pub fn is_lopsided(self) -> bool {
        (self & Self::EVEN_COLUMNS).count() % 2 == 1
    }

    /// Whether each part of these empty cells has room for a whole number of pieces. Two columns
    /// are apart if no row is empty in both, since line clears never join cells sideways.
    pub fn divides_into_pieces(self) -> bool {
        // Adding 255 to a column carries into its ninth bit unless the column is zero.
        let occupied = |cells: Self| (cells.0 + Self::FIELD.0) & Self::FLOOR.0 << Self::LINES;
        let part_ends = Self(occupied(self) & !occupied(self & self.left()));
        part_ends.bits().all(|end| (self.0 & ((1 << end) - 1)).count_ones().is_multiple_of(4))
    }
}

/// The places of a number's set bits, from the lowest.
pub fn bits(mut left: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (left != 0).then(|| left.trailing_zeros())?;
        left &= left - 1;
        Some(bit as usize)
    })
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |set, cell| set | 1 << Self::stride(cell)))
    }
}

macro_rules! set_operation {
    ($($name:ident $method:ident),+) => {$(
        impl $name for Cells {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}

set_operation!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
