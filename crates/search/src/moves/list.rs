//! Moves written out one by one.

use std::ops::Range;

use fearless_simd::prelude::*;
use minofall_engine::{Cell, Move, PieceKind, Spin};

use super::Generator;
use super::batch::{Batch, Rows, Vector};
use super::boards::Pile;
use super::finder::{Finder, Slot};
use crate::stack::Word;

/// A move of a known piece in fourteen bits: spin, facing, and its anchor's x and y.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PackedMove(pub u16);

impl PackedMove {
    /// The move of `slot` to row `y`.
    #[inline(always)]
    pub fn new(slot: Slot, y: i32) -> Self {
        let Slot { facing, x, spin } = slot;
        Self((spin as u16) << 12 | u16::from(facing) << 10 | u16::from(x) << 6 | y as u16)
    }

    /// The moves of `slot` to the one row of `at`, lane by lane.
    #[inline(always)]
    pub fn vector<S: Simd, V: Rows<S>>(slot: Slot, at: V) -> V {
        at.height() + V::Element::number(i32::from(Self::new(slot, 0).0) - 1)
    }

    pub fn unpack(self, generator: &Generator, kind: PieceKind) -> Move {
        let field = |shift: u16, bits: u16| self.0 >> shift & ((1 << bits) - 1);
        let anchor = Cell::new(field(6, 4).into(), field(0, 6).into());
        let piece = generator.piece(kind).placement(field(10, 2).into(), anchor);
        Move { piece, spin: Spin::ALL[usize::from(field(12, 2))] }
    }
}

/// The moves of one piece on many boards, in no useful order. Reusing one saves allocating.
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    kind: Option<PieceKind>,
    /// The moves, if there was only one board and no batch was made.
    pub(super) single: Vec<PackedMove>,
    pub(super) low: Part<i16>,
    pub(super) high: Part<i32>,
    pub(super) towering: Part<i64>,
}

impl MoveList {
    pub fn len(&self) -> usize {
        self.single.len() + self.low.len() + self.high.len() + self.towering.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each move, with the place of its board in [`Boards::iter`](crate::Boards::iter).
    pub fn iter(&self, generator: &Generator) -> impl Iterator<Item = (usize, Move)> {
        let single = self.single.iter().map(|&packed| (0, packed));
        let entries =
            single.chain(self.low.iter()).chain(self.high.iter()).chain(self.towering.iter());
        entries.filter_map(|(board, packed)| Some((board, packed.unpack(generator, self.kind?))))
    }

    /// Empties the list, ready for the moves of `kind`.
    pub(super) fn reset(&mut self, kind: PieceKind) {
        self.kind = Some(kind);
        self.single.clear();
        self.low.batches.clear();
        self.high.batches.clear();
        self.towering.batches.clear();
    }
}

/// The moves on one pile, in that pile's own word so that a vector of them is one store.
#[derive(Clone, Debug, Default)]
pub(super) struct Part<W> {
    /// Each [`PackedMove`] move, and its board's lane. Both have room to spare at their ends.
    moves: Vec<W>,
    lanes: Vec<W>,
    /// For each batch, the number of its first board and where its moves are.
    batches: Vec<(usize, Range<usize>)>,
}

impl<W: Word> Part<W> {
    fn len(&self) -> usize {
        self.batches.last().map_or(0, |(_, entries)| entries.end)
    }

    fn iter(&self) -> impl Iterator<Item = (usize, PackedMove)> {
        self.batches.iter().flat_map(move |(first_board, entries)| {
            entries.clone().map(move |index| {
                let board = first_board + self.lanes[index].value() as usize;
                (board, PackedMove(self.moves[index].value() as u16))
            })
        })
    }

    /// Lists the moves on a pile whose first board has the number `offset`.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        generator: &Generator,
        kind: PieceKind,
        (pile, offset): (&Pile<W>, usize),
    ) {
        if pile.len() == 0 {
            return;
        }
        let (mut finder, mut end, width) = (Finder::new(simd), 0, Batch::<W, S>::LANES);
        let lane_numbers = Vector::<W, S>::from_fn(simd, |lane| W::number(lane as i32));
        for first in (0..pile.len()).step_by(width) {
            let batch = pile.batch(simd, first);
            let start = end;
            let found = finder.find(generator, generator.piece(kind), &batch);
            let most = start + found.len() * width * W::BITS;
            if self.moves.len() < most {
                self.moves.resize(2 * most, W::EMPTY);
                self.lanes.resize(2 * most, W::EMPTY);
            }
            let (moves, lanes) = (&mut self.moves[..most], &mut self.lanes[..most]);
            for &(mut landings) in found {
                while let Some(at) = landings.pop() {
                    let packed = PackedMove::vector(landings.slot, at);
                    packed.compress(at.is_some()).store_slice(&mut moves[end..][..width]);
                    lane_numbers.compress(at.is_some()).store_slice(&mut lanes[end..][..width]);
                    end += at.is_some().to_bitmask().count_ones() as usize;
                }
            }
            self.batches.push((offset + first, start..end));
        }
    }
}
