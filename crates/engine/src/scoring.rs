//! What a lock achieved, and what that is worth in points. Pure functions over small values.

use crate::rules::{AttackRules, ScoringRules, Table};
use crate::spin::Spin;

/// What one lock achieved, and the streaks that it was part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// A difficult clear that followed another.
    pub back_to_back: bool,
    /// If it is back to back, how many difficult clears in a row came before it.
    pub chain: u32,
    /// How many pieces in a row had cleared before this one did.
    pub combo: u32,
    /// The board is empty afterwards.
    pub perfect: bool,
    /// Whether it keeps a back-to-back chain going, or starts one.
    pub is_difficult: bool,
    /// The back-to-back clears of the chain that this easy one ended.
    pub broken_chain: u32,
}

/// The runs that carry from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Pieces in a row that have cleared a line.
    pub clears: u32,
    /// Difficult clears since the last easy one.
    pub difficult: u32,
}

impl Streak {
    /// Counts one lock.
    pub fn record(&mut self, rules: &AttackRules, lines: u32, spin: Spin, perfect: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let is_difficult =
            lines >= 4 || spin != Spin::None || (perfect && rules.perfect_clear_is_difficult);
        let broken_chain = if is_difficult { 0 } else { self.difficult.saturating_sub(1) };
        let back_to_back = is_difficult && self.difficult > 0;
        let clear = Clear {
            lines,
            spin,
            back_to_back,
            chain: if is_difficult { self.difficult } else { 0 },
            combo: self.clears,
            perfect,
            is_difficult,
            broken_chain,
        };
        self.clears += 1;
        self.difficult = if is_difficult { self.difficult + 1 } else { 0 };
        clear
    }
}

impl Clear {
    pub(crate) fn look_up<const MIN: u32, const MAX: u32>(
        self,
        by_spin: [&Table<MIN, MAX>; 3],
    ) -> u32 {
        by_spin[self.spin as usize].at(self.lines)
    }
}

impl ScoringRules {
    /// What the tables give for a lock in `stage`, drop points aside.
    pub fn points(&self, clear: Clear, stage: u32) -> u64 {
        let combo = u64::from(self.combo.get()) * u64::from(clear.combo);
        let perfect = match clear {
            Clear { perfect: false, .. } => 0,
            Clear { back_to_back: true, lines: 4.., .. } => self.perfect_back_to_back_quad.get(),
            _ => self.perfect_clear.at(clear.lines),
        };
        (self.action_points(clear) + combo + u64::from(perfect)) * u64::from(stage)
    }

    /// What a lock counts towards a variable goal: never less than the lines that it cleared.
    pub fn awarded_lines(&self, clear: Clear) -> u32 {
        clear.lines.max((self.action_points(clear) / 100) as u32)
    }

    /// The level-1 points of the clear or spin itself, with its back-to-back bonus.
    fn action_points(&self, clear: Clear) -> u64 {
        let base = u64::from(clear.look_up([&self.lines, &self.mini_spin, &self.spin]));
        let bonus_percent = if clear.back_to_back { self.back_to_back_percent.get() } else { 0 };
        base + base * u64::from(bonus_percent) / 100
    }
}

/// What [`Formula::Product`](crate::rules::Formula::Product) remembers between locks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ProductCombo {
    /// The combo factor, less the 1 that it starts from.
    earned: u64,
}

impl ProductCombo {
    const PERFECT_FACTOR: u64 = 4;

    /// Counts one lock and returns its points. `level` is the one before the clear.
    pub fn record(&mut self, clear: Clear, level: u32, soft_rows: u32) -> u64 {
        let lines = u64::from(clear.lines);
        self.earned = if lines == 0 { 0 } else { self.earned + 2 * (lines - 1) };
        let base = (u64::from(level) + lines).div_ceil(4) + u64::from(soft_rows);
        let bravo = if clear.perfect { Self::PERFECT_FACTOR } else { 1 };
        base * lines * (1 + self.earned) * bravo
    }
}
