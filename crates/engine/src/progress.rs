//! Score, lines and level.

use crate::rules::{LevelGoal, LevelRules, Ruleset};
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
    /// The lines that this level takes (awarded lines, under a variable goal; the levels of
    /// this stage, where pieces count).
    pub level_goal: u32,
    /// How many of those are done.
    pub level_lines: u32,
}

impl Progress {
    pub(crate) fn new(rules: &Ruleset, level: Level) -> Self {
        let levels = &rules.sheet().levels;
        let level = level.get();
        let (level_lines, level_goal) = match levels.goal {
            LevelGoal::Fixed => {
                (0, levels.listed_goal(level).unwrap_or(levels.first_fixed_goal(level)))
            }
            LevelGoal::Variable => (0, levels.variable_goal(level)),
            LevelGoal::Pieces => levels.place_in_stage(level),
        };
        Self { score: 0, lines: 0, pieces: 0, level, level_goal, level_lines }
    }

    /// Counts a clear towards the next level. Surplus lines carry over.
    /// Returns whether the last level is now complete.
    pub(crate) fn climb(&mut self, rules: &Ruleset, clear: Clear) -> bool {
        let (levels, scoring) = (&rules.sheet().levels, &rules.sheet().scoring);
        self.level_lines += match levels.goal {
            LevelGoal::Fixed => clear.lines,
            LevelGoal::Variable => scoring.awarded_lines(clear),
            LevelGoal::Pieces => {
                self.add_levels(levels, clear.lines);
                return clear.lines > 0 && self.level >= levels.last_level();
            }
        };
        while self.level_lines >= self.level_goal {
            if levels.is_in_last_stage(self.level) {
                self.level_lines = self.level_goal;
                return true;
            }
            self.level_lines -= self.level_goal;
            self.level = levels.stage_start(self.level) + levels.stage_length();
            self.level_goal = match levels.goal {
                LevelGoal::Variable => levels.variable_goal(self.level),
                _ => levels.listed_goal(self.level).unwrap_or(levels.fixed_lines.get()),
            };
        }
        false
    }

    /// Counts a new piece, under a goal that does. It never takes the last step of a stage.
    pub(crate) fn count_new_piece(&mut self, levels: &LevelRules) {
        if levels.goal == LevelGoal::Pieces && self.level_lines + 1 < self.level_goal {
            self.add_levels(levels, 1);
        }
    }

    fn add_levels(&mut self, levels: &LevelRules, count: u32) {
        self.level += count.min(levels.last_level().saturating_sub(self.level));
        (self.level_lines, self.level_goal) = levels.place_in_stage(self.level);
    }
}

/// Levels come in stages. In most sets a stage is one level.
impl LevelRules {
    pub fn first_level(&self) -> u32 {
        self.first.map_or(1, Bounded::get)
    }

    /// The stage that `level` is in, from 1.
    pub fn stage(&self, level: u32) -> u32 {
        level.saturating_sub(self.first_level()) / self.stage_length() + 1
    }

    pub(crate) fn is_in_last_stage(&self, level: u32) -> bool {
        self.last.is_some_and(|last| self.stage(level) >= self.stage(last.get()))
    }

    fn last_level(&self) -> u32 {
        self.last.map_or(u32::MAX, Bounded::get)
    }

    fn stage_length(&self) -> u32 {
        self.per_stage.map_or(1, Bounded::get)
    }

    fn stage_start(&self, level: u32) -> u32 {
        self.first_level() + (self.stage(level) - 1) * self.stage_length()
    }

    /// How many levels of its stage lie behind `level`, and how many the stage has.
    fn place_in_stage(&self, level: u32) -> (u32, u32) {
        let start = self.stage_start(level);
        let length = self.last_level().saturating_sub(start).clamp(1, self.stage_length());
        ((level - start).min(length), length)
    }

    /// A high start first owes the lines of the stages that it skipped.
    fn first_fixed_goal(&self, level: u32) -> u32 {
        let owed = self.fixed_lines.get() * self.stage(level);
        let Some(waiver) = &self.waiver else { return owed };
        let (beyond, lines) = (waiver.beyond.get(), waiver.lines.get());
        let whole_waivers = if waiver.repeats { owed / (beyond + lines) } else { 0 };
        let rest = owed - whole_waivers * (beyond + lines);
        owed - whole_waivers * lines - rest.saturating_sub(beyond).min(lines)
    }

    fn listed_goal(&self, level: u32) -> Option<u32> {
        Some(self.listed_lines.as_ref()?.at(self.stage(level) - 1))
    }

    fn variable_goal(&self, level: u32) -> u32 {
        self.variable_lines.get() * self.stage(level)
    }
}
