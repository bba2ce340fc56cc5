//! Score, lines and level.

use crate::rules::{LevelGoal, Ruleset};
use crate::scoring::Clear;
use crate::text::Bounded;

/// Which of these a game may start at is up to its rule set.
pub type Level = Bounded<0, 999>;

/// The running totals of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub score: u64,
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    pub level: u32,
    /// The lines that this level takes (awarded lines, under a variable goal).
    pub level_goal: u32,
    /// How many of those are done.
    pub level_lines: u32,
}

impl Progress {
    pub(crate) fn new(rules: &Ruleset, level: Level) -> Self {
        let (levels, level) = (&rules.sheet().levels, level.get());
        // Under a fixed goal, a high start first owes the lines of the levels that it skipped.
        let step = match levels.goal {
            LevelGoal::Fixed => levels.fixed_lines,
            LevelGoal::Variable => levels.variable_lines,
        };
        Self {
            score: 0,
            lines: 0,
            pieces: 0,
            level,
            level_goal: step.get() * level,
            level_lines: 0,
        }
    }

    /// Counts a clear towards the next level. Surplus lines carry over.
    /// Returns whether the last level is now complete.
    pub(crate) fn climb(&mut self, rules: &Ruleset, clear: Clear) -> bool {
        let sheet = rules.sheet();
        self.level_lines += match sheet.levels.goal {
            LevelGoal::Fixed => clear.lines,
            LevelGoal::Variable => sheet.scoring.awarded_lines(clear),
        };
        while self.level_lines >= self.level_goal {
            if self.level >= sheet.levels.last.get() {
                self.level_lines = self.level_goal;
                return true;
            }
            self.level_lines -= self.level_goal;
            self.level += 1;
            self.level_goal = match sheet.levels.goal {
                LevelGoal::Fixed => sheet.levels.fixed_lines.get(),
                LevelGoal::Variable => sheet.levels.variable_lines.get() * self.level,
            };
        }
        false
    }
}
