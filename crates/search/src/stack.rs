//! A board as the search keeps it: a word for each column, upside down.
//!
//! ```text
//!   highest bit                lowest bit
//!        1        0 1 1 0 0 0 0 ... 0
//!      floor      row 0, row 1, ...  sky
//! ```
//!
//! Adding carries from low bits to high ones, so with the sky at the low end one addition lets
//! a piece fall any distance. And with the floor in the sign bit, a narrower word is the same
//! column with less sky.

use fearless_simd::SimdIntElement;
use minofall_engine::Board;

pub(crate) const COLUMNS: usize = 10;

/// An integer that holds one column.
pub(crate) trait Word: SimdIntElement<Mask = Self> + 'static {
    /// Rows above the floor.
    const ROWS: i32 = Self::BITS as i32 - 1;
    /// The tallest stack that has room for any piece on top of it.
    const TALLEST: i32 = Self::ROWS - 4;
    const FLOOR: Self;
    const EMPTY: Self;
    const SOLID: Self;

    fn narrow(column: i64) -> Self;
    fn widen(self) -> i64;
    /// Converts a plain number, which must fit in this word.
    fn number(value: i32) -> Self;
    fn value(self) -> i32;

    /// The bit of row `y`; none if the word is too narrow for it.
    fn row(y: i32) -> Self {
        Self::narrow(1 << (i64::ROWS - 1 - y))
    }

    /// The bits of row `y` and of all above it.
    fn rows_from(y: i32) -> Self {
        Self::narrow(i64::MAX >> y)
    }
}

macro_rules! words {
    ($($word:ty),+) => {$(
        impl Word for $word {
            const FLOOR: Self = Self::MIN;
            const EMPTY: Self = 0;
            const SOLID: Self = -1;

            fn narrow(column: i64) -> Self {
                (column >> (i64::BITS - Self::BITS)) as Self
            }

            fn widen(self) -> i64 {
                i64::from(self) << (i64::BITS - Self::BITS)
            }

            fn number(value: i32) -> Self {
                value as Self
            }

            fn value(self) -> i32 {
                self as i32
            }
        }
    )+};
}

words!(i16, i32, i64);

/// The locked blocks of a board ten columns wide, without their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack(pub(crate) [i64; COLUMNS]);

impl Stack {
    /// `board` must be of a rule set that has a [`Generator`](crate::Generator).
    pub fn of(board: &Board) -> Self {
        let mut columns = [i64::FLOOR; COLUMNS];
        for (cell, _) in board.blocks() {
            columns[cell.x as usize] |= i64::row(cell.y);
        }
        Self(columns)
    }

    /// The number of rows up to and including the highest block.
    pub fn height(&self) -> i32 {
        i64::ROWS - self.0.iter().fold(0, |all, column| all | column).trailing_zeros() as i32
    }
}
