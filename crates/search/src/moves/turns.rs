//! The second half of the flood fill: turns and their kicks, and all that follows from them.

use fearless_simd::prelude::*;

use super::Generator;
use super::batch::Rows;
use super::flood::{Flood, fallen};
use super::map::{Map, unrolled};
use super::tables::{Kick, PieceTable, TurnKicks};
use crate::stack::{COLUMNS, Word};

impl<M: Map> Flood<M> {
    /// Completes the flood that [`Self::drop_from_sky`] began.
    #[inline(always)]
    pub fn finish(&mut self, rules: &Generator, piece: &PieceTable) {
        if !self.unfinished(piece).is_some_anywhere() {
            return;
        }
        for (facing, pose) in piece.poses.iter().enumerate() {
            unrolled!(x < M::VECTORS => {
                self.reached[facing].set(x, self.reached[pose.twin].get(x));
                self.turned[facing].set(x, self.zero);
                self.promoted[facing].set(x, self.zero);
            });
        }
        self.start = self.zero;
        if self.tall.is_some_anywhere() {
            self.spawn(rules, piece);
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

    /// Starts the piece where it appears, on the tall boards.
    #[inline(always)]
    fn spawn(&mut self, rules: &Generator, piece: &PieceTable) {
        let column = piece.spawn.x as usize;
        let x = column % M::VECTORS;
        let fits = M::only_columns(x, column..column + 1, !self.blocked[0].get(x));
        let spawn = self.tall & fits & M::Word::row(piece.spawn.y);
        let dropped = if rules.spawn_drops { spawn.look_up(1) & fits } else { self.zero };
        self.start = dropped.is_some().select(dropped, spawn);
        self.reached[0].add_beside(x, 0, fallen(self.start, fits));
        self.spread(0, 0);
    }

    /// Goes round the facings until a whole round finds nothing new.
    #[inline(always)]
    fn fill(&mut self, piece: &PieceTable, follows_promotions: bool) {
        let facings = piece.poses.len();
        let mut facing = 1 % facings;
        let mut first_visits = facings;
        let mut visits_left = facings;
        let mut unfinished = self.unfinished(piece);
        while visits_left > 0 {
            visits_left -= 1;
            let pose = &piece.poses[facing];
            let has_grown = self.admit_turned(facing, pose.twin, unfinished, follows_promotions);
            if has_grown {
                self.spread(facing, pose.twin);
                unfinished = self.unfinished(piece);
                if !unfinished.is_some_anywhere() {
                    return;
                }
            }
            if has_grown || first_visits > 0 {
                for turning in &pose.turns {
                    let shape = piece.poses[turning.to].twin;
                    match pose.anchors().min(M::VECTORS) {
                        10 => self.turn::<10>(facing, turning, shape),
                        9 => self.turn::<9>(facing, turning, shape),
                        _ => self.turn::<8>(facing, turning, shape),
                    }
                }
                visits_left = facings - 1;
            }
            first_visits = first_visits.saturating_sub(1);
            facing = [2,3,1,0][facing] & (facings - 1);
        }
    }

    /// Where a promotion lasts for the rest of the piece, all that follows one is a flood of
    /// its own, in which every turn counts as promoted.
    #[inline(always)]
    fn fill_after_promotion(&mut self, piece: &PieceTable) {
        let empty = [M::filled(self.zero); 4];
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
    fn merge_twins(&mut self, piece: &PieceTable) {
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
        let (reached, blocked) = (&mut self.reached[facing], &self.blocked[shape]);
        let mut new = self.zero;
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

    /// Each reached anchor takes the first kick that fits the new `shape`. Only the first `USED`
    /// vectors of the map can hold any.
    #[inline(always)]
    fn turn<const USED: usize>(&mut self, from: usize, turning: &TurnKicks, shape: usize) {
        let used = USED.min(M::VECTORS);
        let mut waiting = [self.zero; COLUMNS];
        unrolled!(x < used => { waiting[x] = self.reached[from].get(x).look_down(turning.lift) });
        let blocked = &self.blocked[shape];
        for kick in &turning.kicks {
            let arrivals = if kick.promotes { &mut self.promoted } else { &mut self.turned };
            let arrivals = &mut arrivals[turning.to];
            let Kick { right, drop, .. } = *kick;
            for x in 0..used {
                let blocked = blocked.beside(x, right);
                arrivals.add_beside(x, right, waiting[x].look_up(drop) & !blocked);
                waiting[x] &= blocked.look_down(drop);
            }
        }
    }
}

#[inline(always)]
fn add<M: Map>(map: &mut M, other: &M) {
    unrolled!(x < M::VECTORS => { map.set(x, map.get(x) | other.get(x)) });
}
