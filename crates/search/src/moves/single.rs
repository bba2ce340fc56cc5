//! The moves on a single board, which would leave all but one lane of a batch idle.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;
use minofall_engine::Spin;

use super::Generator;
use super::finder::Slot;
use super::flood::Flood;
use super::list::PackedMove;
use super::map::{Map, SingleMap};
use super::tables::PieceTable;
use crate::stack::{Stack, Word};

/// The tallest stack that [`list`] can take.
pub(super) const TALLEST: i32 = i32::TALLEST;

/// Adds the piece's moves to `moves`, in the order that a batch would give them.
#[inline(always)]
pub(super) fn list<S: Simd>(
    simd: S,
    rules: &Generator,
    piece: &PieceTable,
    stack: &Stack,
    moves: &mut Vec<PackedMove>,
) {
    let columns =
        i32x16::from_fn(simd, |x| stack.0.get(x).copied().map_or(i32::SOLID, i32::narrow));
    let mut flood = Flood::<SingleMap<S>>::new(simd);
    flood.drop_from_sky(rules, piece, &[columns]);
    flood.finish(rules, piece);

    for (facing, pose) in piece.shapes() {
        let slot = |x: usize, spin| Slot { facing: facing as u8, x: x as u8, spin };
        if piece.can_spin() {
            let by_spin = flood.tell_spins(piece, facing, 0);
            for x in 0..pose.anchors() {
                for (spin, columns) in Spin::ALL.into_iter().zip(&by_spin) {
                    push_each(slot(x, spin), columns[x], moves);
                }
            }
        } else {
            let columns = flood.landed[facing].get(0);
            for x in 0..pose.anchors() {
                push_each(slot(x, Spin::None), columns[x], moves);
            }
        }
    }
}

/// Adds a move for each of `rows`, from the highest down.
#[inline(always)]
fn push_each(slot: Slot, mut rows: i32, moves: &mut Vec<PackedMove>) {
    while rows != 0 {
        moves.push(PackedMove::new(slot, i32::ROWS - 1 - rows.trailing_zeros() as i32));
        rows &= rows - 1;
    }
}
