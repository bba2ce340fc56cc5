//! As many boards as a vector has lanes: one vector for each column, one lane for each board.
//!
//! A step sideways is then only another vector, and a step up or down is one shift. All that
//! touches a vector is inlined, so that it is compiled for its caller's instruction set.

use std::array;

use fearless_simd::prelude::*;

use super::map::unrolled;
use super::tables::Pose;
use crate::stack::{COLUMNS, Stack, Word};

pub(crate) type Vector<W, S> = <W as SimdIntElement>::Native<S>;

/// What can be asked of a vector whose lanes are sets of rows.
pub(crate) trait Rows<S: Simd>: SimdInt<S, Element: Word> {
    #[inline(always)]
    fn zero(self) -> Self {
        Self::splat(self.token(), Word::EMPTY)
    }

    #[inline(always)]
    fn is_some(self) -> Self::Mask {
        self.simd_ne(self.zero())
    }

    #[inline(always)]
    fn is_some_anywhere(self) -> bool {
        self.is_some().any_true()
    }

    /// Each row takes the bit that lies `rows` above it. Beyond the word there is only sky.
    #[inline(always)]
    fn look_up(self, rows: u32) -> Self {
        self << rows
    }

    /// Each row takes the bit that lies `rows` below it. Beneath the floor there is more floor.
    #[inline(always)]
    fn look_down(self, rows: u32) -> Self {
        self >> rows
    }

    #[inline(always)]
    fn highest(self) -> Self {
        self & (self.zero() - self)
    }

    /// The highest row and all beneath it, the floor included.
    #[inline(always)]
    fn and_below(self) -> Self {
        self | (self.zero() - self)
    }

    /// How many rows there are from the floor up to the highest.
    #[inline(always)]
    fn height(self) -> Self {
        (self ^ (self.zero() - self)).count_ones()
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> Rows<S> for V {}

/// The lanes that a mask selects, in order.
#[inline(always)]
pub(crate) fn lanes<S: Simd>(mask: impl SimdMask<S>) -> impl Iterator<Item = usize> {
    let mut bits = mask.to_bitmask();
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// Several boards side by side, so that one vector instruction acts on all of them.
#[derive(Clone, Copy)]
pub(crate) struct Batch<W: Word, S: Simd>(pub [Vector<W, S>; COLUMNS]);

impl<W: Word, S: Simd> Batch<W, S> {
    pub const LANES: usize = Vector::<W, S>::LEN;

    /// No piece has a move on a solid board, so that is what a spare lane holds.
    #[inline(always)]
    pub fn solid(simd: S) -> Self {
        Self([Vector::<W, S>::splat(simd, W::SOLID); COLUMNS])
    }

    #[inline(always)]
    pub fn stack(&self, lane: usize) -> Stack {
        Stack(array::from_fn(|x| self.0[x][lane].widen()))
    }

    /// The rows that hold any block.
    #[inline(always)]
    pub fn used_rows(&self) -> Vector<W, S> {
        let mut rows = self.0[0];
        for column in self.0 {
            rows |= column;
        }
        rows
    }

    #[inline(always)]
    pub fn full_rows(&self) -> Vector<W, S> {
        let mut rows = self.0[0] & !W::FLOOR;
        for column in self.0 {
            rows &= column;
        }
        rows
    }

    /// These boards with a piece whose anchor is in column `x`, and in the one row of `at`.
    ///
    /// Multiplying by a single bit shifts the piece to each lane's own row. It is quicker to do
    /// that for all ten columns than to pick out the piece's, as they can then stay in registers.
    #[inline(always)]
    pub fn with_piece(&self, pose: &Pose, x: usize, at: Vector<W, S>) -> Self {
        let top = at.look_down(Pose::TOP_ROW);
        let piece = pose.columns_at(x);
        let mut columns = [top; COLUMNS];
        unrolled!(x < COLUMNS => { columns[x] = self.0[x] | (top * W::number(piece[x])) });
        Self(columns)
    }

    /// Takes `rows` out. Those above move down.
    #[inline(always)]
    pub fn remove(&mut self, mut rows: Vector<W, S>) {
        // The highest goes first, which leaves the others where they are.
        while rows.is_some_anywhere() {
            let row = rows.highest();
            let moving = rows.is_some().select(row | !row.and_below(), rows.zero());
            for column in &mut self.0 {
                *column = (column.look_up(1) & moving) | (*column & !moving);
            }
            rows ^= row;
        }
    }
}
