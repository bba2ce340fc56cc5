//! From a flood to moves: where the piece comes to rest, and with which spins.

use fearless_simd::prelude::*;
use minofall_engine::Spin;

use super::Generator;
use super::batch::{Batch, Rows, Vector};
use super::flood::Flood;
use super::map::{BatchMap, Map};
use super::race::Race;
use super::tables::PieceTable;
use crate::stack::{COLUMNS, Word};

/// A move's facing, column and spin: everything but its row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot {
    pub facing: u8,
    pub x: u8,
    pub spin: Spin,
}

/// The moves of one slot, on each board of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Landings<V> {
    pub slot: Slot,
    /// A bit for each anchor. Most boards have one; an overhang may give more.
    pub rows: V,
}

impl<V> Landings<V> {
    /// Takes one move from each board that has any left.
    #[inline(always)]
    pub fn pop<S: Simd>(&mut self) -> Option<V>
    where
        V: Rows<S>,
    {
        let row = self.rows.highest();
        self.rows ^= row;
        row.is_some_anywhere().then_some(row)
    }
}

/// Finds the moves of one batch after another, in the same working space.
pub(crate) struct Finder<W: Word, S: Simd> {
    simd: S,
    flood: Flood<BatchMap<W, S>>,
    found: Vec<Landings<Vector<W, S>>>,
}

impl<W: Word, S: Simd> Finder<W, S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { simd, flood: Flood::new(simd), found: Vec::with_capacity(4 * COLUMNS) }
    }

    /// Every move of the piece. Those that fill the same cells with the same spin come once.
    #[inline(never)]
    pub fn find(
        &mut self,
        rules: &Generator,
        piece: &PieceTable,
        batch: &Batch<W, S>,
    ) -> &[Landings<Vector<W, S>>] {
        self.found.clear();
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.flood.drop_from_sky(rules, piece, &batch.0);
                self.flood.finish(rules, piece);
                self.collect(piece);
            },
        );
        &self.found
    }

    /// Only those that can be made in time. The word must be tall enough to hold a new piece.
    #[inline(never)]
    pub fn find_in_time(
        &mut self,
        rules: &Generator,
        piece: &PieceTable,
        batch: &Batch<W, S>,
        race: &Race,
    ) -> &[Landings<Vector<W, S>>] {
        self.found.clear();
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.flood.race(rules, piece, &batch.0, race);
                self.collect(piece);
            },
        );
        &self.found
    }

    #[inline(always)]
    fn collect(&mut self, piece: &PieceTable) {
        let Self { flood, found, .. } = self;
        for (facing, pose) in piece.shapes() {
            let slot = |x: usize, spin| Slot { facing: facing as u8, x: x as u8, spin };
            if !piece.can_spin() {
                let landed = &flood.landed[facing];
                let landings = |x| Landings { slot: slot(x, Spin::None), rows: landed.get(x) };
                found.extend((0..pose.anchors()).map(landings));
                continue;
            }
            for x in 0..pose.anchors() {
                for (spin, rows) in Spin::ALL.into_iter().zip(flood.tell_spins(piece, facing, x)) {
                    if rows.is_some_anywhere() {
                        found.push(Landings { slot: slot(x, spin), rows });
                    }
                }
            }
        }
    }
}
