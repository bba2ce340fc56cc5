//! Counting every sequence of placements: the usual test of a generator's speed and exactness.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use minofall_engine::rules::{KickSystem, Kicks, SpinRule};
use minofall_engine::{BuiltIn, PieceKind, Ruleset};

use crate::moves::{Batch, Boards, Finder, Generator, Height, Pile, Rows, Vector};
use crate::stack::{COLUMNS, Stack, Word};

/// The rules that published counts assume: plain SRS with no half turns or spins, and pieces
/// that appear on row 19.
pub fn perft_rules() -> Ruleset {
    let rules = BuiltIn::Modern.rules().edited(|sheet| {
        sheet.rotation.kicks = Kicks::Named(KickSystem::Srs);
        sheet.controls.half_turn = false;
        sheet.spins.detect = SpinRule::None;
        sheet.board.height = minofall_engine::Height::clamped(19);
        sheet.spawn.drop = false;
    });
    rules.expect("a test builds these rules")
}

/// The number of ways to place all of `queue` in order, from an empty board. Boards that recur
/// are searched again, and only the last piece's moves are counted without being played.
pub fn perft(generator: &Generator, queue: &[PieceKind]) -> u64 {
    let empty = Boards::from_iter([Stack([i64::FLOOR; COLUMNS])]);
    count(generator, &empty, queue, &mut vec![Boards::default(); queue.len()])
}

/// `spares` has working space for each piece of the queue.
fn count(
    generator: &Generator,
    boards: &Boards,
    queue: &[PieceKind],
    spares: &mut [Boards],
) -> u64 {
    if queue.is_empty() {
        return boards.len() as u64;
    }
    dispatch!(generator.level, simd => {
        count_pile(simd, generator, &boards.low, queue, spares)
            + count_pile(simd, generator, &boards.high, queue, spares)
            + count_pile(simd, generator, &boards.towering, queue, spares)
    })
}

#[inline(always)]
fn count_pile<W: Height, S: Simd>(
    simd: S,
    generator: &Generator,
    pile: &Pile<W>,
    queue: &[PieceKind],
    spares: &mut [Boards],
) -> u64 {
    /// Enough to fill the vectors, and few enough to stay in the cache.
    const CHILDREN_AT_ONCE: usize = 8192;
    let ([kind, rest @ ..], [children, spares @ ..], 1..) = (queue, spares, pile.len()) else {
        return 0;
    };
    let piece = generator.piece(*kind);
    let mut finder = Finder::new(simd);
    let mut total = 0;
    for first in (0..pile.len()).step_by(Batch::<W, S>::LANES) {
        let batch = pile.batch(simd, first);
        let found = finder.find(generator, piece, &batch);
        if rest.is_empty() {
            let mut moves = Vector::<W, S>::splat(simd, W::EMPTY);
            for landings in found {
                moves += landings.rows.count_ones();
            }
            total += moves.reduce_sum().value() as u64;
            continue;
        }
        for &(mut landings) in found {
            let pose = &piece.poses[usize::from(landings.slot.facing)];
            while let Some(at) = landings.pop() {
                let mut child = batch.with_piece(pose, landings.slot.x.into(), at);
                child.remove(at.is_some().select(child.full_rows(), at));
                children.append(&child, at.is_some());
            }
        }
        if children.len() >= CHILDREN_AT_ONCE || first + Batch::<W, S>::LANES >= pile.len() {
            total += count(generator, children, rest, spares);
            children.clear();
        }
    }
    total
}
