//! The heart of the generator: a flood fill of all the anchors that a piece can reach.
//!
//! A *map* has a bit for each anchor of one facing, on each board of a batch. Each shift, fall
//! and kick is tried from every reached anchor at once, until nothing new is reached.

use fearless_simd::prelude::*;
use minofall_engine::Cell;

use super::Generator;
use super::batch::{Batch, Rows, Vector};
use super::tables::{LONGEST_KICK, PieceTable, TurnKicks};
use crate::stack::{COLUMNS, Word};

pub(super) type Map<V> = [V; COLUMNS];

/// A loop over the first `$count` columns, written out. Left to itself the compiler keeps some of
/// these as loops or as calls to `memcpy`, and then a map cannot stay in registers.
macro_rules! for_columns {
    ($x:ident < $count:expr => $body:block) => {
        for_columns!($x < $count => $body 0 1 2 3 4 5 6 7 8 9)
    };
    ($x:ident < $count:expr => $body:block $($column:literal)+) => {{$(
        let $x: usize = std::convert::identity($column);
        if $x < $count $body
    )+}};
}

/// A map for each facing, between margins wide enough that no kick needs a test for the walls.
#[derive(Clone, Copy)]
pub(super) struct Maps<V>([V; LONGEST_KICK + 4 * (COLUMNS + LONGEST_KICK)]);

impl<V: Copy> Maps<V> {
    #[inline(always)]
    fn filled(with: V) -> Self {
        Self([with; _])
    }

    /// The map of `facing`, as seen from `right` columns to its left.
    #[inline(always)]
    pub fn view(&self, facing: usize, right: i32) -> &Map<V> {
        self.0[Self::start(facing, right)..].first_chunk().expect("the margins hold any kick")
    }

    #[inline(always)]
    pub fn view_mut(&mut self, facing: usize, right: i32) -> &mut Map<V> {
        self.0[Self::start(facing, right)..].first_chunk_mut().expect("the margins hold any kick")
    }

    #[inline(always)]
    fn start(facing: usize, right: i32) -> usize {
        (LONGEST_KICK + facing * (COLUMNS + LONGEST_KICK)).wrapping_add_signed(right as isize)
    }
}

/// The working space of the flood fill, for one piece on one batch of boards.
pub(super) struct Flood<W: Word, S: Simd> {
    /// The boards, with all above their ceiling filled.
    pub solid: Maps<Vector<W, S>>,
    pub blocked: Maps<Vector<W, S>>,
    pub reached: Maps<Vector<W, S>>,
    /// Reached with a turn as the last step, by a kick that does not promote a spin.
    pub turned: Maps<Vector<W, S>>,
    /// Reached with a turn as the last step, by a kick that promotes a mini spin to a full one.
    pub promoted: Maps<Vector<W, S>>,
    /// Where the piece is before any key, on boards too tall to take that for granted.
    pub start: Vector<W, S>,
    zero: Vector<W, S>,
}

impl<W: Word, S: Simd> Flood<W, S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Vector::<W, S>::splat(simd, W::EMPTY);
        Self {
            solid: Maps::filled(!zero),
            blocked: Maps::filled(!zero),
            reached: Maps::filled(zero),
            turned: Maps::filled(zero),
            promoted: Maps::filled(zero),
            start: zero,
            zero,
        }
    }

    #[inline(always)]
    pub fn run(&mut self, rules: &Generator, piece: &PieceTable, batch: &Batch<W, S>) {
        self.survey(rules, piece, batch);
        self.seed(rules, piece, batch);
        let promotion_sticks = rules.promotion_sticks && piece.poses[0].corners.is_some();
        self.fill(piece, piece.can_spin() && !promotion_sticks);
        if promotion_sticks {
            self.fill_after_promotion(piece);
        }
    }

    /// Finds where the piece does not fit, and forgets the last flood.
    #[inline(always)]
    fn survey(&mut self, rules: &Generator, piece: &PieceTable, batch: &Batch<W, S>) {
        let above_ceiling = W::rows_from(rules.ceiling);
        for (solid, column) in self.solid.view_mut(0, 0).iter_mut().zip(batch.0) {
            *solid = column | above_ceiling;
        }
        for (facing, pose) in piece.poses.iter().enumerate() {
            let mut overlaps = [self.zero; COLUMNS];
            for Cell { x: right, y: up } in pose.cells {
                let solid = self.solid.view(0, right);
                for_columns!(x < COLUMNS => { overlaps[x] |= solid[x].look_up(up as u32) });
            }
            let blocked = self.blocked.view_mut(facing, 0);
            let turned = self.turned.view_mut(facing, 0);
            for_columns!(x < COLUMNS => {
                // The wall's own bits end at the top of the word, but the wall does not.
                blocked[x] = if x + pose.width.min(4) <= COLUMNS { overlaps[x] } else { !self.zero };
                turned[x] = self.zero;
            });
            if piece.can_spin() {
                let promoted = self.promoted.view_mut(facing, 0);
                for_columns!(x < COLUMNS => { promoted[x] = self.zero });
            }
        }
    }

    /// Over a low stack the piece can surely get to any column in any facing, so it starts in
    /// all of them, and at every height, or kicks would climb on and on. Otherwise it starts where it appears.
    #[inline(always)]
    fn seed(&mut self, rules: &Generator, piece: &PieceTable, batch: &Batch<W, S>) {
        // Two rows for standing an I upright, and one for the drop as it appears.
        let open_row = (piece.spawn.y - 3).min(W::ROWS - 1);
        let is_tall = (batch.used_rows() & W::rows_from(open_row)).is_some();
        let sky = is_tall.select(self.zero, self.zero | W::rows_from(open_row));
        for facing in 0..piece.poses.len() {
            let reached = self.reached.view_mut(facing, 0);
            let blocked = self.blocked.view(facing, 0);
            for x in 0..COLUMNS {
                reached[x] = fallen(sky & !blocked[x], !blocked[x]);
            }
        }

        let x = piece.spawn.x as usize;
        let fits = !self.blocked.view(0, 0)[x];
        let spawn = is_tall.select(fits & W::row(piece.spawn.y), self.zero);
        let dropped = if rules.spawn_drops { spawn.look_up(1) & fits } else { self.zero };
        self.start = dropped.is_some().select(dropped, spawn);
        self.reached.view_mut(0, 0)[x] |= fallen(self.start, fits);
    }

    /// Goes round the facings until a whole round finds nothing new.
    #[inline(always)]
    fn fill(&mut self, piece: &PieceTable, follows_promotions: bool) {
        let facings = piece.poses.len();
        let mut facing = 0;
        let mut first_visits = facings;
        let mut visits_left = facings;
        let mut unfinished = (1 << facings) - 1;
        while visits_left > 0 {
            visits_left -= 1;
            if self.admit_turned(facing, follows_promotions) || first_visits > 0 {
                spread(self.reached.view_mut(facing, 0), self.blocked.view(facing, 0));
                // Unless it matters how it got there, reaching every resting place is enough.
                if !piece.can_spin() && !self.misses_a_landing(facing) {
                    unfinished &= !(1 << facing);
                }
                if unfinished == 0 {
                    return;
                }
                let pose = &piece.poses[facing];
                for turning in &pose.turns {
                    match pose.width {
                        1 => self.turn::<10>(facing, turning),
                        2 => self.turn::<9>(facing, turning),
                        _ => self.turn::<8>(facing, turning),
                    }
                }
                visits_left = facings - 1;
            }
            first_visits = first_visits.saturating_sub(1);
            facing = if facing + 1 == facings { 0 } else { facing + 1 };
        }
    }

    #[inline(always)]
    fn misses_a_landing(&self, facing: usize) -> bool {
        let (reached, blocked) = (self.reached.view(facing, 0), self.blocked.view(facing, 0));
        let mut missed = self.zero;
        for_columns!(x < COLUMNS => { missed |= blocked[x].look_down(1) & !(blocked[x] | reached[x]) });
        missed.is_some_anywhere()
    }

    /// Where a promotion lasts for the rest of the piece, all that follows one is a flood of
    /// its own, in which every turn counts as promoted.
    #[inline(always)]
    fn fill_after_promotion(&mut self, piece: &PieceTable) {
        let empty = Maps::filled(self.zero);
        let reached = std::mem::replace(&mut self.reached, empty);
        let turned = std::mem::replace(&mut self.turned, empty);
        self.fill(piece, true);
        for index in 0..empty.0.len() {
            self.reached.0[index] |= reached.0[index];
            self.promoted.0[index] |= self.turned.0[index];
        }
        self.turned = turned;
    }

    /// Counts as reached what turns have brought to `facing`. Returns whether any of it is new.
    #[inline(always)]
    fn admit_turned(&mut self, facing: usize, follows_promotions: bool) -> bool {
        let turned = self.turned.view(facing, 0);
        let promoted = if follows_promotions { self.promoted.view(facing, 0) } else { turned };
        let (reached, blocked) = (self.reached.view_mut(facing, 0), self.blocked.view(facing, 0));
        let mut new = self.zero;
        for_columns!(x < COLUMNS => { new |= (turned[x] | promoted[x]) & !reached[x] });
        if new.is_some_anywhere() {
            for_columns!(x < COLUMNS => {
                reached[x] = fallen(reached[x] | turned[x] | promoted[x], !blocked[x]);
            });
        }
        new.is_some_anywhere()
    }

    /// Each reached anchor takes the first kick that fits.
    #[inline(always)]
    fn turn<const ANCHORS: usize>(&mut self, from: usize, turning: &TurnKicks) {
        let mut waiting = *self.reached.view(from, 0);
        for kick in &turning.kicks {
            let blocked = self.blocked.view(turning.to, kick.step.x);
            let arrivals = if kick.promotes { &mut self.promoted } else { &mut self.turned };
            let arrivals = arrivals.view_mut(turning.to, kick.step.x);
            let rows = kick.step.y.unsigned_abs();
            // A loop for each direction, so that none has a branch or an idle shift in it.
            match kick.step.y {
                0 => {
                    for x in 0..ANCHORS {
                        arrivals[x] |= waiting[x] & !blocked[x];
                        waiting[x] &= blocked[x];
                    }
                }
                1.. => {
                    for x in 0..ANCHORS {
                        arrivals[x] |= waiting[x].look_down(rows) & !blocked[x];
                        waiting[x] &= blocked[x].look_up(rows);
                    }
                }
                ..0 => {
                    for x in 0..ANCHORS {
                        arrivals[x] |= waiting[x].look_up(rows) & !blocked[x];
                        waiting[x] &= blocked[x].look_down(rows);
                    }
                }
            }
        }
    }
}

/// `from`, and all that can be fallen to from there. The carry of the sum runs down through
/// the free rows and stops at the first blocked one.
#[inline(always)]
fn fallen<S: Simd, V: Rows<S>>(from: V, free: V) -> V {
    from | (free & !(free + from))
}

/// Adds all that shifts and falls can reach.
#[inline(always)]
fn spread<S: Simd, V: Rows<S>>(map: &mut Map<V>, blocked: &Map<V>) {
    loop {
        let mut within_reach = map[0].zero();
        for_columns!(x < COLUMNS - 1 => {
            within_reach |= (map[x] ^ map[x + 1]) & !(blocked[x] | blocked[x + 1]);
        });
        if !within_reach.is_some_anywhere() {
            return;
        }
        // Both ways in one loop, since the processor can then work on the two at once.
        for_columns!(x < COLUMNS - 1 => {
            let (right, left) = (x + 1, COLUMNS - 2 - x);
            map[right] = fallen(map[right] | (map[right - 1] & !blocked[right]), !blocked[right]);
            map[left] = fallen(map[left] | (map[left + 1] & !blocked[left]), !blocked[left]);
        });
    }
}
