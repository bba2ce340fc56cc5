//! From a flood to moves: where the piece comes to rest, and with which spins.

use fearless_simd::prelude::*;
use minofall_engine::{Cell, Corners, Spin};

use super::Generator;
use super::batch::{Batch, Rows, Vector};
use super::flood::Flood;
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
    flood: Flood<W, S>,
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
                self.flood.run(rules, piece, batch);
                self.collect(piece);
            },
        );
        &self.found
    }

    #[inline(always)]
    fn collect(&mut self, piece: &PieceTable) {
        let Self { flood, found, .. } = self;
        for (facing, pose) in piece.poses.iter().enumerate().filter(|(at, pose)| pose.twin == *at) {
            for twin in facing + 1..piece.poses.len() {
                if piece.poses[twin].twin == facing {
                    flood.merge(twin, facing);
                }
            }
            let (reached, blocked) = (flood.reached.view(facing, 0), flood.blocked.view(facing, 0));
            let slot = |x: usize, spin| Slot { facing: facing as u8, x: x as u8, spin };
            let anchors = COLUMNS + 1 - pose.width;
            if !piece.can_spin() {
                for x in 0..anchors {
                    let rows = reached[x] & blocked[x].look_down(1);
                    found.push(Landings { slot: slot(x, Spin::None), rows });
                }
                continue;
            }
            for (x, blocked) in blocked.iter().enumerate().take(anchors) {
                let by_spin = flood.tell_spins(piece, facing, x);
                for (spin, rows) in Spin::ALL.into_iter().zip(by_spin) {
                    let rows = rows & blocked.look_down(1);
                    if rows.is_some_anywhere() {
                        found.push(Landings { slot: slot(x, spin), rows });
                    }
                }
            }
        }
    }
}

impl<W: Word, S: Simd> Flood<W, S> {
    /// Counts what was reached in one facing as reached in another of the same shape.
    #[inline(always)]
    fn merge(&mut self, from: usize, into: usize) {
        for maps in [&mut self.reached, &mut self.turned] {
            let other = *maps.view(from, 0);
            for (column, other) in maps.view_mut(into, 0).iter_mut().zip(other) {
                *column |= other;
            }
        }
    }

    /// The anchors of column `x` that can be reached with no spin, a mini and a full one.
    #[inline(always)]
    fn tell_spins(&self, piece: &PieceTable, facing: usize, x: usize) -> [Vector<W, S>; 3] {
        let (turned, promoted) = (self.turned.view(facing, 0)[x], self.promoted.view(facing, 0)[x]);
        let by_turn = turned | promoted;
        let (mut mini, mut full) = (by_turn.zero(), by_turn.zero());

        if let Some(Corners { front, back }) = piece.poses[facing].corners {
            let (a, b) = (self.is_solid(x, front[0]), self.is_solid(x, front[1]));
            let (c, d) = (self.is_solid(x, back[0]), self.is_solid(x, back[1]));
            let by_front = a & b & (c | d);
            let by_back = (a ^ b) & c & d;
            mini = by_back & turned;
            full = (by_front & by_turn) | (by_back & promoted);
        }
        if piece.stuck_spin != Spin::None {
            let beside = self.blocked.view(facing, -1)[x] & self.blocked.view(facing, 1)[x];
            let stuck = by_turn & beside & self.blocked.view(facing, 0)[x].look_up(1);
            match piece.stuck_spin {
                Spin::Full => full |= stuck,
                _ => mini |= stuck & !full,
            }
        }

        let reached = self.reached.view(facing, 0)[x];
        let beside = self.reached.view(facing, -1)[x] | self.reached.view(facing, 1)[x];
        let mut by_step = beside | reached.look_up(1);
        if (facing, x) == (0, piece.spawn.x as usize) {
            by_step |= self.start;
        }
        [reached & (by_step | !(mini | full)), mini, full]
    }

    /// For each anchor of column `x`, whether the cell at `offset` from it is solid.
    #[inline(always)]
    fn is_solid(&self, x: usize, offset: Cell) -> Vector<W, S> {
        let column = self.solid.view(0, offset.x)[x];
        let rows = offset.y.unsigned_abs();
        if offset.y < 0 { column.look_down(rows) } else { column.look_up(rows) }
    }
}
