//! A map has a bit for each cell of a board, or for each anchor of one facing.
//!
//! A lane of a vector always holds one column. There are two ways to arrange those lanes, one for
//! a batch of boards and one for a single board, and the flood fill is written once for both.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, u8x64};

use super::batch::{Rows, Vector};
use super::tables::LONGEST_KICK;
use crate::stack::{COLUMNS, Word};

/// A loop over the first `$count` vectors of a map, written out. Left to itself the compiler keeps
/// some of these as loops or as calls to `memcpy`, and then a map cannot stay in registers.
macro_rules! unrolled {
    ($x:ident < $count:expr => $body:block) => {
        unrolled!($x < $count => $body 0 1 2 3 4 5 6 7 8 9)
    };
    ($x:ident < $count:expr => $body:block $($index:literal)+) => {{$(
        let $x: usize = std::convert::identity($index);
        if $x < $count $body
    )+}};
}
pub(super) use unrolled;

/// Ten columns, between margins wide enough that no kick needs a test for the walls.
///
/// Throughout, `x` is the number of a vector, and is less than [`Self::VECTORS`].
pub(super) trait Map: Copy {
    type Word: Word;
    type Simd: Simd;
    type Vector: Rows<Self::Simd, Element = Self::Word>;

    /// How many vectors hold the ten columns.
    const VECTORS: usize;

    /// A map with `with` in every column and in the margins.
    fn filled(with: Self::Vector) -> Self;

    /// The columns that lie `right` columns to the right of those in vector `x`.
    fn beside(&self, x: usize, right: i32) -> Self::Vector;

    /// Adds `rows` to the columns that [`Self::beside`] reads.
    fn add_beside(&mut self, x: usize, right: i32, rows: Self::Vector);

    fn get(&self, x: usize) -> Self::Vector;

    fn set(&mut self, x: usize, rows: Self::Vector);

    /// Takes `rows` for vector `x`, and empties the lanes that hold none of `columns`.
    fn only_columns(x: usize, columns: Range<usize>, rows: Self::Vector) -> Self::Vector;

    /// Fills every lane of each board that has any of `rows`, and empties the others.
    fn whole_boards(rows: Self::Vector) -> Self::Vector;
}

/// The map of a batch: a vector for each column, and a lane for each board.
#[derive(Clone, Copy)]
pub(super) struct BatchMap<W: Word, S: Simd>([Vector<W, S>; COLUMNS + 2 * LONGEST_KICK]);

impl<W: Word, S: Simd> BatchMap<W, S> {
    /// The limit on `right` changes nothing, but lets the compiler drop its bounds checks.
    #[inline(always)]
    fn index(x: usize, right: i32) -> usize {
        x + LONGEST_KICK.wrapping_add_signed(right as isize).min(2 * LONGEST_KICK)
    }
}

impl<W: Word, S: Simd> Map for BatchMap<W, S> {
    type Word = W;
    type Simd = S;
    type Vector = Vector<W, S>;

    const VECTORS: usize = COLUMNS;

    #[inline(always)]
    fn filled(with: Self::Vector) -> Self {
        Self([with; _])
    }

    #[inline(always)]
    fn beside(&self, x: usize, right: i32) -> Self::Vector {
        self.0[Self::index(x, right)]
    }

    #[inline(always)]
    fn add_beside(&mut self, x: usize, right: i32, rows: Self::Vector) {
        self.0[Self::index(x, right)] |= rows;
    }

    #[inline(always)]
    fn get(&self, x: usize) -> Self::Vector {
        self.beside(x, 0)
    }

    #[inline(always)]
    fn set(&mut self, x: usize, rows: Self::Vector) {
        self.0[Self::index(x, 0)] = rows;
    }

    #[inline(always)]
    fn only_columns(x: usize, columns: Range<usize>, rows: Self::Vector) -> Self::Vector {
        if columns.contains(&x) { rows } else { rows.zero() }
    }

    #[inline(always)]
    fn whole_boards(rows: Self::Vector) -> Self::Vector {
        rows.is_some().select(!rows.zero(), rows)
    }
}

/// The map of a single board: one vector, with a lane for each column. A step sideways rotates
/// the lanes, so the six spare ones are the margin on both sides.
#[derive(Clone, Copy)]
pub(super) struct SingleMap<S: Simd>(i32x16<S>);

impl<S: Simd> Map for SingleMap<S> {
    type Word = i32;
    type Simd = S;
    type Vector = i32x16<S>;

    const VECTORS: usize = 1;

    #[inline(always)]
    fn filled(with: Self::Vector) -> Self {
        Self(with)
    }

    #[inline(always)]
    fn beside(&self, _: usize, right: i32) -> Self::Vector {
        let bytes = u8x64::from_fn(self.0.token(), |byte| byte as u8);
        let step = (right * size_of::<i32>() as i32) as u8;
        self.0.swizzle_dyn((bytes + step) & (size_of::<Self>() as u8 - 1))
    }

    #[inline(always)]
    fn add_beside(&mut self, x: usize, right: i32, rows: Self::Vector) {
        self.0 |= Self(rows).beside(x, -right);
    }

    #[inline(always)]
    fn get(&self, _: usize) -> Self::Vector {
        self.0
    }

    #[inline(always)]
    fn set(&mut self, _: usize, rows: Self::Vector) {
        self.0 = rows;
    }

    #[inline(always)]
    fn only_columns(_: usize, columns: Range<usize>, rows: Self::Vector) -> Self::Vector {
        let column = i32x16::from_fn(rows.token(), |lane| lane as i32);
        let is_kept = column.simd_ge(columns.start as i32) & column.simd_lt(columns.end as i32);
        is_kept.select(rows, rows.zero())
    }

    #[inline(always)]
    fn whole_boards(rows: Self::Vector) -> Self::Vector {
        rows.zero() - i32::from(rows.is_some_anywhere())
    }
}
