//! The flood fill against the clock, for when a piece falls faster than keys can steer it.
//!
//! It goes one key at a time. Between two keys every piece falls by so many rows, or else is soft
//! dropped until it rests.

use minofall_engine::rules::LockDown;
use minofall_engine::{Pace, Ruleset};

use super::Generator;
use super::batch::Rows;
use super::flood::{Flood, fallen};
use super::map::Map;
use super::tables::{FACINGS, PieceTable};
use super::turns::add;

/// No move that is worth making takes more keys.
const MOST_KEYS: u32 = 12;

/// How gravity bears on the moves of a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    /// It is slow enough to leave out.
    Slow,
    Race(Race),
    /// It is fast, and a piece may lock between two keys. Only the engine's path finder knows when.
    Locking,
}

/// The rows that a free piece falls before each key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Race(Vec<u32>);

impl Gravity {
    pub fn at(rules: &Ruleset, pace: Pace) -> Self {
        const KEYS_TO_THE_WALL: u64 = 5;
        let lock = &rules.sheet().lock;
        let keys = match lock.down {
            _ if pace.rows_by(pace.key_interval * KEYS_TO_THE_WALL) < 2 => return Self::Slow,
            _ if pace.key_interval >= lock.delay_ms.get() => return Self::Locking,
            LockDown::Classic | LockDown::Step => return Self::Locking,
            LockDown::Extended => lock.resets.get().min(MOST_KEYS),
            LockDown::Infinite => MOST_KEYS,
        };
        let by_key =
            |key: u32| pace.rows_by(pace.first_key(rules) + pace.key_interval * key.into());
        let before_key = |key: u32| by_key(key) - key.checked_sub(1).map_or(0, by_key);
        Self::Race(Race((0..keys).map(|key| before_key(key).unsigned_abs()).collect()))
    }
}

impl<M: Map> Flood<M> {
    /// A whole flood, in place of [`Self::drop_from_sky`] and [`Self::finish`].
    #[inline(always)]
    pub fn race(
        &mut self,
        rules: &Generator,
        piece: &PieceTable,
        columns: &[M::Vector],
        race: &Race,
    ) {
        let empty = [M::filled(self.zero()); FACINGS];
        self.drop_from_sky(rules, piece, columns);
        self.tall = !self.zero();
        self.spawn(rules, piece);
        (self.reached, self.landed) = (empty, empty);
        self.reached[0].set(piece.spawn.x as usize % M::VECTORS, self.start);

        let (mut turned, mut promoted) = (empty, empty);
        for &rows in &race.0 {
            self.fall(piece, rows);
            (self.turned, self.promoted) = (empty, empty);
            self.press_key(piece);
            for facing in 0..piece.poses.len() {
                add(&mut turned[facing], &self.turned[facing]);
                add(&mut promoted[facing], &self.promoted[facing]);
            }
        }
        self.fall(piece, u32::MAX);
        (self.turned, self.promoted) = (turned, promoted);
        self.merge_twins(piece);
    }

    /// Moves all that is reached down by `rows`, and also to where it rests.
    #[inline(always)]
    fn fall(&mut self, piece: &PieceTable, rows: u32) {
        /// A longer fall is taken to end on the stack, which only leaves moves out.
        const LONGEST: u32 = 8;
        for (facing, pose) in piece.poses.iter().enumerate() {
            for x in 0..M::VECTORS {
                let (blocked, from) = (self.blocked[pose.twin].get(x), self.reached[facing].get(x));
                let resting = fallen(from, !blocked) & blocked.look_down(1);
                let mut falling = if rows > LONGEST { from.zero() } else { from };
                for _ in 0..rows.min(LONGEST) {
                    falling = falling.look_up(1) & !blocked;
                }
                self.reached[facing].set(x, falling | resting);
                self.landed[pose.twin].set(x, self.landed[pose.twin].get(x) | resting);
            }
        }
    }

    /// Adds all that one shift or turn leads to.
    #[inline(always)]
    fn press_key(&mut self, piece: &PieceTable) {
        for facing in 0..piece.poses.len() {
            self.try_turns(piece, facing);
        }
        for (facing, pose) in piece.poses.iter().enumerate() {
            let before = self.reached[facing];
            for x in 0..M::VECTORS {
                let shifted = before.beside(x, -1) | before.beside(x, 1);
                self.reached[facing]
                    .set(x, before.get(x) | (shifted & !self.blocked[pose.twin].get(x)));
            }
            add(&mut self.reached[facing], &self.turned[facing]);
            add(&mut self.reached[facing], &self.promoted[facing]);
        }
    }
}
