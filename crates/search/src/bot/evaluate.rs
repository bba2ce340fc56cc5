//! The hand-made features of a board, counted for a whole batch at once.

use fearless_simd::prelude::*;

use super::slots::play_slot;
use super::weights::Feature::{self, *};
use super::weights::Weights;
use crate::moves::{Batch, Rows, Vector};
use crate::stack::COLUMNS;

pub(super) type Numbers<S> = Vector<i32, S>;
pub(super) type Mask<S> = <Numbers<S> as SimdBase<S>>::Mask;

/// Takes the count of each feature (holes, height, bumps and so on) for each board in a batch.
pub(super) trait Tally<S: Simd> {
    /// The costlier features are counted only if they are wanted.
    fn wants(&self, feature: Feature) -> bool;
    fn count(&mut self, feature: Feature, times: Numbers<S>);
}

/// The sum of each count times its weight.
pub(super) struct WeightedSum<'a, S: Simd> {
    pub weights: &'a Weights,
    pub total: Numbers<S>,
}

impl<S: Simd> Tally<S> for WeightedSum<'_, S> {
    #[inline(always)]
    fn wants(&self, feature: Feature) -> bool {
        self.weights[feature] != 0
    }

    #[inline(always)]
    fn count(&mut self, feature: Feature, times: Numbers<S>) {
        self.total += times * self.weights[feature];
    }
}

/// `headroom` is how tall each stack may be before it is in the upper half of its board.
#[inline(always)]
pub(super) fn count_features<S: Simd>(
    tally: &mut impl Tally<S>,
    mut batch: Batch<i32, S>,
    headroom: Numbers<S>,
    holds_t: Mask<S>,
) {
    let mut counter = Counter { tally, zero: headroom.zero() };
    let tallest = batch.used_rows().height();
    let excess = (tallest - headroom).max(0);
    counter.count(Tallest, tallest);
    counter.count(Towering, excess * excess);
    if counter.tally.wants(SlotDouble) {
        counter.slots(&mut batch, holds_t);
    }
    counter.surface(&batch);
    counter.depths(&batch);
}

struct Counter<'a, S: Simd, T> {
    tally: &'a mut T,
    zero: Numbers<S>,
}

impl<S: Simd, T: Tally<S>> Counter<'_, S, T> {
    #[inline(always)]
    fn count(&mut self, feature: Feature, times: Numbers<S>) {
        self.tally.count(feature, times);
    }

    #[inline(always)]
    fn count_if(&mut self, feature: Feature, holds: Mask<S>) {
        self.count(feature, holds.select(self.zero + 1, self.zero));
    }

    /// One spin may lay bare the slot of another.
    #[inline(always)]
    fn slots(&mut self, batch: &mut Batch<i32, S>, holds_t: Mask<S>) {
        let mut may_have_slot = Mask::<S>::splat(self.zero.token(), true);
        let mut has_t = holds_t;
        for _ in 0..2 {
            let Some((has_slot, lines)) = play_slot(batch) else { return };
            let has_slot = has_slot & may_have_slot;
            for (count, feature) in (0..).zip([SlotEmpty, SlotSingle, SlotDouble, SlotTriple]) {
                self.count_if(feature, has_slot & lines.simd_eq(count));
            }
            self.count_if(SlotAndT, has_slot & has_t);
            may_have_slot = lines.simd_gt(1);
            has_t &= !has_slot;
            if may_have_slot.all_false() {
                return;
            }
        }
    }

    #[inline(always)]
    fn surface(&mut self, batch: &Batch<i32, S>) {
        let zero = self.zero;
        let mut heights = batch.0;
        let mut imbalance = zero;
        for (x, height) in heights.iter_mut().enumerate() {
            *height = height.height();
            imbalance =
                if x % 2 == 0 { imbalance + (*height & 1) } else { imbalance - (*height & 1) };
        }
        let [a, b, c, d, e, f, g, h, i, j] = heights;
        self.count(EdgeHeight, a + j);
        self.count(SideHeight, b + i);
        self.count(MiddleHeight, c + d + e + f + g + h);
        self.count(Imbalance, imbalance.abs());

        self.fill_deepest_well(&mut heights);
        let (mut steps, mut squares, mut uneven) = (zero, zero, zero);
        for x in 1..COLUMNS {
            let step = (heights[x] - heights[x - 1]).abs();
            steps += step;
            squares += step * step;
            uneven += step.min(1);
        }
        self.count(Steps, steps);
        self.count(StepsSquared, squares);
        // Off by a constant, as the pits are, which changes no ranking.
        self.count(Flats, zero - uneven);
    }

    /// One well is where an I scores a quad, so it is no fault. The others are.
    #[inline(always)]
    fn fill_deepest_well(&mut self, heights: &mut [Numbers<S>; COLUMNS]) {
        let zero = self.zero;
        let mut depths = *heights;
        // The column rides in the low bits, so that one maximum finds both.
        let (mut deepest, mut pits, mut deep_pits) = (zero, zero, zero);
        for x in 0..COLUMNS {
            let rim =
                heights[x.abs_diff(1)].min(heights[if x == COLUMNS - 1 { x - 1 } else { x + 1 }]);
            depths[x] = (rim - heights[x]).max(0);
            deepest = deepest.max(depths[x] << 4 | x as i32);
            (pits, deep_pits) = (pits + depths[x].max(1), deep_pits + depths[x].max(2));
        }
        let (column, depth) = (deepest & 15, deepest >> 4);
        for (x, height) in (0..).zip(heights) {
            *height = column.simd_eq(x).select(*height + depth, *height);
        }
        self.count(Well, depth.min(4));
        self.count(Pits, pits - depth.max(1));
        self.count(DeepPits, deep_pits - depth.max(2));
        let from_wall = column.min(zero + (COLUMNS as i32 - 1) - column);
        for (place, feature) in (0..).zip([WellAt0, WellAt1, WellAt2, WellAt3]) {
            self.count_if(feature, from_wall.simd_eq(place) & depth.simd_gt(1));
        }
    }

    #[inline(always)]
    fn depths(&mut self, batch: &Batch<i32, S>) {
        let zero = self.zero;
        let blocks = &batch.0;
        let (mut sky, mut roofed) = (*blocks, *blocks);
        let (mut holes, mut hole_rows, mut roof_rows) = (zero, zero, zero);
        let (mut one_gap, mut two_gaps) = (zero, zero);
        let mut edges = (!blocks[0]).count_ones() + (!blocks[COLUMNS - 1]).count_ones();
        for x in 0..COLUMNS {
            sky[x] = !blocks[x].and_below();
            let hidden = !(blocks[x] | sky[x]);
            roofed[x] = hidden & blocks[x].look_up(1);
            holes += hidden.count_ones();
            hole_rows |= hidden;
            roof_rows |= roofed[x];
            (one_gap, two_gaps) = (one_gap | !blocks[x], two_gaps | (one_gap & !blocks[x]));
            if x > 0 {
                edges += (blocks[x] ^ blocks[x - 1]).count_ones();
            }
        }
        let mut overhangs = zero;
        for x in 2..COLUMNS {
            overhangs |= sky[x - 1] & ((roofed[x] & sky[x - 2]) | (roofed[x - 2] & sky[x]));
        }
        self.count(Holes, holes);
        self.count(HoleRows, hole_rows.count_ones());
        self.count(Roofs, roof_rows.count_ones());
        self.count(Overhangs, overhangs.count_ones());
        self.count(RowEdges, edges);
        self.count(ReadyRows, (one_gap & !(two_gaps | hole_rows)).count_ones().min(4));

        // Rows with holes of their own have been counted, and must be cleared in any case.
        let mut cover = zero;
        for (rows, cells) in
            [(Cover1, ToFill1), (Cover2, ToFill2), (Cover3, ToFill3), (Cover4, ToFill4)]
        {
            if !self.tally.wants(rows) {
                break;
            }
            let row = roof_rows.highest();
            roof_rows ^= row;
            let mut above = zero;
            for x in 0..COLUMNS {
                above = (roofed[x] & row).is_some().select(above | blocks[x], above);
            }
            cover |= above & !(row.and_below() | hole_rows);
            self.count(rows, cover.count_ones());
            if self.tally.wants(cells) {
                let mut empty = zero;
                for &column in blocks {
                    empty += (cover & !column).count_ones();
                }
                self.count(cells, empty);
            }
        }
    }
}
