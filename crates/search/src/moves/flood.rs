//! The heart of the generator: a flood fill of all the anchors that a piece can reach.
//!
//! Each shift, fall and kick is tried from every reached anchor at once, until nothing new is
//! reached. Shifts and falls come first, because they often find every move. Turns cost much more,
//! and are in `turns`.

use fearless_simd::prelude::*;
use minofall_engine::Cell;

use super::Generator;
use super::batch::Rows;
use super::map::{Map, unrolled};
use super::tables::{FACINGS, PieceTable, Pose};
use crate::stack::{COLUMNS, Word};

/// The working space of the flood fill, for one piece on the boards that a [`Map`] holds.
///
/// Each array has an entry for each facing. Where facings have the same shape, `blocked`, `landed`
/// and `missed` use only the entry of the first.
pub(super) struct Flood<M: Map> {
    /// The boards, with all above their ceiling filled.
    pub solid: M,
    pub blocked: [M; FACINGS],
    pub reached: [M; FACINGS],
    /// Reached with a turn as the last step, by a kick that does not promote a spin.
    pub turned: [M; FACINGS],
    /// The same, by a kick that [promotes](super::tables::Kick::promotes) one.
    pub promoted: [M; FACINGS],
    /// The resting places that have been reached.
    pub landed: [M; FACINGS],
    /// The resting places that have not, with the map's vectors merged into one.
    pub missed: [M::Vector; FACINGS],
    /// Full in the lanes of boards on which the piece may not get to every column and facing.
    pub tall: M::Vector,
    /// Where the piece is before any key, on those tall boards.
    pub start: M::Vector,
}

impl<M: Map> Flood<M> {
    #[inline(always)]
    pub fn new(simd: M::Simd) -> Self {
        let zero = M::Vector::splat(simd, Word::EMPTY);
        Self {
            solid: M::filled(!zero),
            blocked: [M::filled(!zero); FACINGS],
            reached: [M::filled(zero); FACINGS],
            turned: [M::filled(zero); FACINGS],
            promoted: [M::filled(zero); FACINGS],
            landed: [M::filled(zero); FACINGS],
            missed: [zero; FACINGS],
            tall: zero,
            start: zero,
        }
    }

    #[inline(always)]
    pub fn zero(&self) -> M::Vector {
        self.tall.zero()
    }

    /// Begins a flood with all that shifts and falls reach from the sky. `columns` has the boards
    /// as a map's vectors, with any margin solid.
    ///
    /// Over a low stack the piece can surely get to any column in any facing, so it starts in all
    /// of them, and at every height, or kicks would climb on and on. Otherwise it starts where it
    /// appears.
    #[inline(always)]
    pub fn drop_from_sky(&mut self, rules: &Generator, piece: &PieceTable, columns: &[M::Vector]) {
        let above_ceiling = M::Word::rows_from(rules.ceiling);
        let mut used_rows = self.zero();
        unrolled!(x < M::VECTORS => {
            self.solid.set(x, columns[x] | above_ceiling);
            used_rows |= M::only_columns(x, 0..COLUMNS, columns[x]);
        });
        // Two rows for standing an I upright, and one for the drop as it appears.
        let open_rows = M::Word::rows_from((piece.spawn.y - 3).min(M::Word::ROWS - 1));
        self.tall = M::whole_boards(used_rows & open_rows);
        let sky = !self.tall & open_rows;

        self.missed = [self.zero(); FACINGS];
        for (facing, pose) in piece.shapes() {
            self.find_blocked(facing, pose);
            unrolled!(x < M::VECTORS => {
                let free = !self.blocked[facing].get(x);
                self.reached[facing].set(x, fallen(sky & free, free));
                self.landed[facing].set(x, self.zero());
            });
            if facing == 0 {
                self.spawn(rules, piece);
            }
            self.spread(facing, facing);
        }
    }

    /// Starts the piece where it appears, on the tall boards.
    #[inline(always)]
    pub fn spawn(&mut self, rules: &Generator, piece: &PieceTable) {
        self.start = self.zero();
        if !self.tall.is_some_anywhere() {
            return;
        }
        let column = piece.spawn.x as usize;
        let x = column % M::VECTORS;
        let fits = M::only_columns(x, column..column + 1, !self.blocked[0].get(x));
        let spawn = self.tall & fits & M::Word::row(piece.spawn.y);
        let dropped = if rules.spawn_drops { spawn.look_up(1) & fits } else { self.zero() };
        self.start = dropped.is_some().select(dropped, spawn);
        self.reached[0].set(x, self.reached[0].get(x) | fallen(self.start, fits));
    }

    /// Full in the lanes of boards on which the piece may have moves that are not yet found.
    #[inline(always)]
    pub fn unfinished(&self, piece: &PieceTable) -> M::Vector {
        // Unless it matters how the piece got there, reaching every resting place is enough.
        if piece.can_spin() {
            return !self.zero();
        }
        let [north, east, south, west] = self.missed;
        if piece.can_turn() { M::whole_boards(north | east | south | west) } else { self.zero() }
    }

    /// Finds where the piece does not fit.
    #[inline(always)]
    fn find_blocked(&mut self, facing: usize, pose: &Pose) {
        let mut overlaps = [self.zero(); COLUMNS];
        for Cell { x: right, y: up } in pose.cells {
            unrolled!(x < M::VECTORS => {
                overlaps[x] |= self.solid.beside(x, right).look_up(up as u32);
            });
        }
        // The wall's own bits end at the top of the word, but the wall does not.
        unrolled!(x < M::VECTORS => {
            self.blocked[facing].set(x, !M::only_columns(x, 0..pose.anchors(), !overlaps[x]));
        });
    }

    /// Adds all that shifts and falls can reach in `facing`, and notes where the piece rests.
    /// `shape` is the first facing with the same shape.
    #[inline(always)]
    pub fn spread(&mut self, facing: usize, shape: usize) {
        let (reached, blocked) = (&mut self.reached[facing], &self.blocked[shape]);
        while can_shift(reached, blocked) {
            // Both ways in one loop, since the processor can then work on the two at once.
            unrolled!(x < M::VECTORS => {
                shift_into(reached, blocked, x, -1);
                shift_into(reached, blocked, M::VECTORS - 1 - x, 1);
            });
        }
        let mut missed = self.tall.zero();
        let landed = &mut self.landed[shape];
        unrolled!(x < M::VECTORS => {
            let resting = blocked.get(x).look_down(1) & !blocked.get(x);
            landed.set(x, landed.get(x) | (resting & reached.get(x)));
            missed |= resting & !landed.get(x);
        });
        self.missed[shape] = missed;
    }
}

/// `from`, and all that can be fallen to from there. The carry of the sum runs down through
/// the free rows and stops at the first blocked one.
#[inline(always)]
pub(super) fn fallen<S: Simd, V: Rows<S>>(from: V, free: V) -> V {
    from | (free & !(free + from))
}

/// Whether a shift leads anywhere new.
#[inline(always)]
fn can_shift<M: Map>(reached: &M, blocked: &M) -> bool {
    let mut new = reached.get(0).zero();
    unrolled!(x < M::VECTORS.min(COLUMNS - 1) => {
        new |= (reached.get(x) ^ reached.beside(x, 1)) & !(blocked.get(x) | blocked.beside(x, 1));
    });
    new.is_some_anywhere()
}

/// Shifts the piece into vector `x` from the columns on one `side`, and lets it fall.
#[inline(always)]
fn shift_into<M: Map>(reached: &mut M, blocked: &M, x: usize, side: i32) {
    let free = !blocked.get(x);
    reached.set(x, fallen(reached.get(x) | (reached.beside(x, side) & free), free));
}
