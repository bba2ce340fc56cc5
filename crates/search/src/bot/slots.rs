//! Seeing a T-spin coming. A slot has a hole under its roof, which would otherwise count as
//! a fault, so the board is judged as it would be after the spin.
//!
//! ```text
//!   a notch      a shaft        # must be a block
//!                               . must be open to the sky
//!                # . .          _ must be empty
//!    # . .       _ . .          T is where the piece ends up
//!    T T T       T #
//!    # T #       T T
//!                T #
//! ```

use fearless_simd::prelude::*;

use super::evaluate::Mask;
use crate::moves::{Batch, Rows, Vector};
use crate::stack::{COLUMNS, Word};

/// Plays a T into the highest slot of each board where that clears two lines or more. Returns
/// which boards have a slot, and the lines that it would clear; nothing if none has one.
#[inline(always)]
pub(super) fn play_slot<S: Simd>(batch: &mut Batch<i32, S>) -> Option<(Mask<S>, Vector<i32, S>)> {
    let blocks = batch.0;
    let zero = blocks[0].zero();
    let (mut sky, mut ledge, mut niche) = (blocks, blocks, blocks);
    let mut any_niche = zero;
    for x in 0..COLUMNS {
        sky[x] = !blocks[x].and_below();
        let standing = blocks[x].look_down(1) & !blocks[x];
        // A niche is one cell between a floor and a thin roof, which is where the T's arm goes.
        let under_roof = blocks[x].look_up(1) & sky[x].look_up(3);
        ledge[x] = standing & sky[x];
        niche[x] = standing & under_roof;
        any_niche |= niche[x];
    }
    if !any_niche.is_some_anywhere() {
        return None;
    }

    // The T's centre: lying flat, or upright with its point to the right or to the left.
    let (mut flat, mut right, mut left) = ([zero; COLUMNS], [zero; COLUMNS], [zero; COLUMNS]);
    let mut rows = zero;
    for x in 0..COLUMNS {
        if (1..COLUMNS - 1).contains(&x) {
            let sides = (niche[x - 1] & ledge[x + 1]) | (niche[x + 1] & ledge[x - 1]);
            flat[x] = sides & sky[x].look_down(1);
        }
        let column = blocks[x];
        let shaft = column.look_up(3)
            & !(column.look_up(2) | column.look_up(1) | column | column.look_down(1));
        if x + 2 < COLUMNS {
            let back = if x > 0 { blocks[x - 1] } else { !zero };
            right[x] =
                shaft & niche[x + 1] & (sky[x + 1] & sky[x + 2]).look_up(2) & back.look_up(1);
        }
        if x >= 2 {
            let back = if x + 1 < COLUMNS { blocks[x + 1] } else { !zero };
            left[x] = shaft & niche[x - 1] & (sky[x - 1] & sky[x - 2]).look_up(2) & back.look_up(1);
        }
        rows |= flat[x] | right[x] | left[x];
    }
    let row = (rows & !i32::FLOOR).highest();
    if !row.is_some_anywhere() {
        return None;
    }

    let mut played = *batch;
    for x in 0..COLUMNS {
        let upright = (right[x] | left[x]) & row;
        let centre = upright | (flat[x] & row);
        played.0[x] |= centre | centre.look_up(1) | upright.look_down(1);
        if x > 0 {
            played.0[x - 1] |= (flat[x] | left[x]) & row;
        }
        if x + 1 < COLUMNS {
            played.0[x + 1] |= (flat[x] | right[x]) & row;
        }
    }
    let full = played.full_rows();
    let lines = full.count_ones();
    let is_worth_it = lines.simd_gt(1);
    if is_worth_it.any_true() {
        played.remove(is_worth_it.select(full, zero));
        for (column, played) in batch.0.iter_mut().zip(played.0) {
            *column = is_worth_it.select(played, *column);
        }
    }
    Some((row.is_some(), lines))
}
