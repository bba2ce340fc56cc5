//! The second half of the flood fill: turns and their kicks, and all that follows from them.

use fearless_simd::prelude::*;

use super::Generator;
use super::batch::Rows;
use super::flood::{Flood, fallen};
use super::map::{Map, unrolled};
use super::tables::{FACINGS, Kick, PieceTable, TurnKicks};
use crate::stack::COLUMNS;

impl<M: Map> Flood<M> {
    /// Completes the flood that [`Self::drop_from_sky`] began.
    #[inline(always)]
    pub fn finish(&mut self, rules: &Generator, piece: &PieceTable) {
        if !self.unfinished(piece).is_some_anywhere() {
            return;
        }
        for (facing, pose) in piece.poses.iter().enumerate() {
            // A twin starts as the first facing of its shape does, unless the piece had to spawn.
            let shared = if pose.twin == facing { !self.zero() } else { !self.tall };
            unrolled!(x < M::VECTORS => {
                self.reached[facing].set(x, self.reached[pose.twin].get(x) & shared);
                self.turned[facing].set(x, self.zero());
                self.promoted[facing].set(x, self.zero());
            });
        }
        let promotion_sticks = rules.promotion_sticks && piece.poses[0].corners.is_some();
        self.fill(piece, !promotion_sticks);
        if promotion_sticks {
            self.fill_after_promotion(piece);
        }
        if piece.can_spin() {
            self.merge_twins(piece);
        }
    }

    /// Goes round the facings until a whole round finds nothing new. This is most of the
    /// generator's code, so it is not inlined, which would slow the build.
    #[inline(never)]
    fn fill(&mut self, piece: &PieceTable, follows_promotions: bool) {
        self.tall.token().vectorize(
            #[inline(always)]
            || {
                let mut unfinished = self.unfinished(piece);
                let mut visit = 0;
                let mut end = FACINGS;
                while visit < end {
                    // East goes first, because a kick more often lays an I flat than stands it up.
                    let facing = (visit + 1) % FACINGS;
                    let shape = piece.poses[facing].twin;
                    let has_grown =
                        self.admit_turned(facing, shape, unfinished, follows_promotions);
                    if has_grown {
                        self.spread(facing, shape);
                        unfinished = self.unfinished(piece);
                        if !unfinished.is_some_anywhere() {
                            return;
                        }
                    }
                    if has_grown || visit < FACINGS {
                        self.try_turns(piece, facing);
                        end = visit + FACINGS;
                    }
                    visit += 1;
                }
            },
        );
    }

    /// Where a promotion lasts for the rest of the piece, all that follows one is a flood of
    /// its own, in which every turn counts as promoted.
    #[inline(always)]
    fn fill_after_promotion(&mut self, piece: &PieceTable) {
        let empty = [M::filled(self.zero()); FACINGS];
        let reached = std::mem::replace(&mut self.reached, empty);
        let turned = std::mem::replace(&mut self.turned, empty);
        self.fill(piece, true);
        for (facing, reached) in reached.iter().enumerate() {
            add(&mut self.reached[facing], reached);
            add(&mut self.promoted[facing], &self.turned[facing]);
        }
        self.turned = turned;
    }

    /// Counts what was reached in each facing as reached in the first of the same shape.
    #[inline(always)]
    pub fn merge_twins(&mut self, piece: &PieceTable) {
        for (facing, pose) in piece.poses.iter().enumerate() {
            for maps in [&mut self.reached, &mut self.turned, &mut self.promoted] {
                if let Ok([first, twin]) = maps.get_disjoint_mut([pose.twin, facing]) {
                    add(first, twin);
                }
            }
        }
    }

    /// Counts as reached what turns have brought to `facing`, if any of it is new on a board that
    /// is `unfinished`. Returns whether it was.
    #[inline(always)]
    fn admit_turned(
        &mut self,
        facing: usize,
        shape: usize,
        unfinished: M::Vector,
        follows_promotions: bool,
    ) -> bool {
        let turned = &self.turned[facing];
        let promoted = if follows_promotions { &self.promoted[facing] } else { turned };
        let mut new = self.zero();
        let (reached, blocked) = (&mut self.reached[facing], &self.blocked[shape]);
        unrolled!(x < M::VECTORS => { new |= (turned.get(x) | promoted.get(x)) & !reached.get(x) });
        let has_grown = (new & unfinished).is_some_anywhere();
        if has_grown {
            unrolled!(x < M::VECTORS => {
                let from = reached.get(x) | turned.get(x) | promoted.get(x);
                reached.set(x, fallen(from, !blocked.get(x)));
            });
        }
        has_grown
    }

    /// Tries each turn from all that is reached in `facing`.
    #[inline(always)]
    pub fn try_turns(&mut self, piece: &PieceTable, facing: usize) {
        let pose = &piece.poses[facing];
        for turning in &pose.turns {
            let shape = piece.poses[turning.to].twin;
            match pose.anchors().min(M::VECTORS) {
                10 => self.turn::<10>(facing, turning, shape),
                9 => self.turn::<9>(facing, turning, shape),
                _ => self.turn::<8>(facing, turning, shape),
            }
        }
    }

    /// Each reached anchor takes the first kick that fits the new `shape`. Only the first `USED`
    /// vectors of the map can hold any.
    #[inline(always)]
    fn turn<const USED: usize>(&mut self, from: usize, turning: &TurnKicks, shape: usize) {
        let used = USED.min(M::VECTORS);
        let mut waiting = [self.zero(); COLUMNS];
        unrolled!(x < used => { waiting[x] = self.reached[from].get(x).look_down(turning.lift) });
        let blocked = &self.blocked[shape];
        for kick in &turning.kicks {
            let arrivals = if kick.promotes { &mut self.promoted } else { &mut self.turned };
            let arrivals = &mut arrivals[turning.to];
            let Kick { right, drop, .. } = *kick;
            for (x, waiting) in waiting[..used].iter_mut().enumerate() {
                let blocked = blocked.beside(x, right);
                arrivals.add_beside(x, right, waiting.look_up(drop) & !blocked);
                *waiting &= blocked.look_down(drop);
            }
        }
    }
}

#[inline(always)]
pub(super) fn add<M: Map>(map: &mut M, other: &M) {
    unrolled!(x < M::VECTORS => { map.set(x, map.get(x) | other.get(x)) });
}
