//! Boards waiting for the generator, kept column by column so that a batch is ten loads.

use fearless_simd::prelude::*;

use super::batch::{Batch, Rows, Vector, lanes};
use crate::stack::{COLUMNS, Stack, Word};

/// Any number of boards. A vector holds more of the low ones, so they are kept sorted into
/// three heights and not in the order given.
#[derive(Clone, Debug, Default)]
pub struct Boards {
    pub(crate) low: Pile<i16>,
    pub(crate) high: Pile<i32>,
    pub(crate) towering: Pile<i64>,
}

impl Boards {
    pub fn push(&mut self, stack: Stack) {
        match stack.height() {
            height if height <= i16::TALLEST => self.low.push(stack),
            height if height <= i32::TALLEST => self.high.push(stack),
            _ => self.towering.push(stack),
        }
    }

    pub fn len(&self) -> usize {
        self.low.len + self.high.len + self.towering.len
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn clear(&mut self) {
        self.low.len = 0;
        self.high.len = 0;
        self.towering.len = 0;
    }

    /// The boards in the order by which a [`MoveList`](crate::MoveList) numbers them.
    pub fn iter(&self) -> impl Iterator<Item = Stack> {
        self.low.iter().chain(self.high.iter()).chain(self.towering.iter())
    }

    /// The board, if there is exactly one.
    pub(super) fn single(&self) -> Option<Stack> {
        if self.len() == 1 { self.iter().next() } else { None }
    }

    /// Adds the `chosen` boards of a batch.
    #[inline(always)]
    pub(crate) fn append<W: Height, S: Simd>(
        &mut self,
        batch: &Batch<W, S>,
        chosen: <Vector<W, S> as SimdBase<S>>::Mask,
    ) {
        let has_outgrown = (batch.used_rows() & W::rows_from(W::TALLEST)).is_some() & chosen;
        for lane in lanes(has_outgrown) {
            self.push(batch.stack(lane));
        }
        W::pile_mut(self).append(batch, chosen & !has_outgrown);
    }
}

impl FromIterator<Stack> for Boards {
    fn from_iter<I: IntoIterator<Item = Stack>>(stacks: I) -> Self {
        let mut boards = Self::default();
        stacks.into_iter().for_each(|stack| boards.push(stack));
        boards
    }
}

/// A size of column for which [`Boards`] keeps a separate pile.
pub(crate) trait Height: Word {
    fn pile_mut(boards: &mut Boards) -> &mut Pile<Self>;
}

impl Height for i16 {
    fn pile_mut(boards: &mut Boards) -> &mut Pile<Self> {
        &mut boards.low
    }
}

impl Height for i32 {
    fn pile_mut(boards: &mut Boards) -> &mut Pile<Self> {
        &mut boards.high
    }
}

impl Height for i64 {
    fn pile_mut(boards: &mut Boards) -> &mut Pile<Self> {
        &mut boards.towering
    }
}

/// Boards whose columns fit one size of word.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pile<W> {
    /// Longer than `len` by a vector at least, so that whole vectors can be loaded and stored.
    columns: [Vec<W>; COLUMNS],
    len: usize,
}

impl<W: Word> Pile<W> {
    const MOST_LANES: usize = 512 / W::BITS;

    pub fn len(&self) -> usize {
        self.len
    }

    /// The boards from `first` on, as many as there are lanes.
    #[inline(always)]
    pub fn batch<S: Simd>(&self, simd: S, first: usize) -> Batch<W, S> {
        let mut batch = Batch::solid(simd);
        let count = (self.len - first).min(Batch::<W, S>::LANES);
        let is_used = SimdMask::from_bitmask(simd, (1 << count) - 1);
        for (column, stored) in batch.0.iter_mut().zip(&self.columns) {
            let loaded = Vector::<W, S>::from_slice(simd, &stored[first..][..Batch::<W, S>::LANES]);
            *column = <Vector<W, S> as SimdBase<S>>::Mask::select(is_used, loaded, *column);
        }
        batch
    }

    fn iter(&self) -> impl Iterator<Item = Stack> {
        (0..self.len)
            .map(|index| Stack(self.columns.each_ref().map(|column| column[index].widen())))
    }

    fn push(&mut self, stack: Stack) {
        self.make_room();
        for (stored, column) in self.columns.iter_mut().zip(stack.0) {
            stored[self.len] = W::narrow(column);
        }
        self.len += 1;
    }

    #[inline(always)]
    fn append<S: Simd>(
        &mut self,
        batch: &Batch<W, S>,
        chosen: <Vector<W, S> as SimdBase<S>>::Mask,
    ) {
        self.make_room();
        let end = self.len..self.len + Batch::<W, S>::LANES;
        if chosen.all_true() {
            for (stored, column) in self.columns.iter_mut().zip(&batch.0) {
                column.store_slice(&mut stored[end.clone()]);
            }
        } else {
            for (stored, column) in self.columns.iter_mut().zip(&batch.0) {
                column.compress(chosen).store_slice(&mut stored[end.clone()]);
            }
        }
        self.len += chosen.to_bitmask().count_ones() as usize;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        let needed = self.len + 2 * Self::MOST_LANES;
        if self.columns[0].len() < needed {
            self.columns.iter_mut().for_each(|column| column.resize(2 * needed, W::SOLID));
        }
    }
}
