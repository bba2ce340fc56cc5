//! Moves written out one by one.

use fearless_simd::prelude::*;
use minofall_engine::{Cell, Move, PieceKind, Spin};

use super::Generator;
use super::batch::{Batch, Rows, Vector};
use super::boards::Pile;
use super::finder::{Finder, Slot};
use crate::stack::Word;

/// A move of a known piece in fourteen bits: spin, facing, and its anchor's x and y.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Packed(pub u16);

impl Packed {
    /// The moves of `slot` to the one row of `at`, lane by lane.
    #[inline(always)]
    pub fn vector<S: Simd, V: Rows<S>>(slot: Slot, at: V) -> V {
        let slot = (slot.spin as i32) << 12 | i32::from(slot.facing) << 10 | i32::from(slot.x) << 6;
        at.height() + V::Element::number(slot - 1)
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
    /// These two are longer than `len`, so that whole vectors can be stored.
    boards: Vec<u32>,
    moves: Vec<Packed>,
    len: usize,
    kind: Option<PieceKind>,
}

impl MoveList {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Each move, with the place of its board in [`Boards::iter`](crate::Boards::iter).
    pub fn iter(&self, generator: &Generator) -> impl Iterator<Item = (usize, Move)> {
        let entries = self.boards.iter().zip(&self.moves).take(self.len);
        entries.filter_map(|(&board, packed)| {
            Some((board as usize, packed.unpack(generator, self.kind?)))
        })
    }

    pub(super) fn start(&mut self, kind: PieceKind) {
        (self.len, self.kind) = (0, Some(kind));
    }

    /// Adds the moves on a pile whose first board has the number `offset`.
    #[inline(always)]
    pub(super) fn extend<W: Word, S: Simd>(
        &mut self,
        simd: S,
        generator: &Generator,
        kind: PieceKind,
        (pile, offset): (&Pile<W>, usize),
    ) {
        if pile.len() == 0 {
            return;
        }
        let mut finder = Finder::new(simd);
        let lane_numbers = Vector::<W, S>::from_fn(simd, |lane| W::number(lane as i32));
        for first in (0..pile.len()).step_by(Batch::<W, S>::LANES) {
            let batch = pile.batch(simd, first);
            for &(mut landings) in finder.find(generator, generator.piece(kind), &batch) {
                while let Some(at) = landings.pop() {
                    let moves = Packed::vector(landings.slot, at).compress(at.is_some());
                    self.store(moves, lane_numbers.compress(at.is_some()), offset + first);
                    self.len += at.is_some().to_bitmask().count_ones() as usize;
                }
            }
        }
    }

    #[inline(always)]
    fn store<S: Simd, V: Rows<S>>(&mut self, moves: V, lanes: V, first_board: usize) {
        let end = self.len + V::LEN;
        if self.moves.len() < end {
            self.moves.resize(2 * end, Packed::default());
            self.boards.resize(2 * end, 0);
        }
        for (stored, packed) in self.moves[self.len..end].iter_mut().zip(moves.to_array()) {
            *stored = Packed(packed.value() as u16);
        }
        for (stored, lane) in self.boards[self.len..end].iter_mut().zip(lanes.to_array()) {
            *stored = first_board as u32 + lane.value() as u32;
        }
    }
}
