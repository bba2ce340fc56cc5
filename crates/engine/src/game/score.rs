//! Keeping the score, and the grade that it earns.

use super::Game;
use crate::rules::Formula;
use crate::scoring::Clear;

impl Game {
    /// The grade earned so far, under rules that have grades.
    pub fn grade(&self) -> Option<&str> {
        self.checkpoint_progress.grade(self.rules.sheet().grades.as_ref()?, self.progress.score)
    }

    pub(super) fn review_checkpoints(&mut self) {
        if let Some(grades) = &self.rules.sheet().grades {
            self.checkpoint_progress.review(grades, self.progress, self.time_played());
        }
    }

    /// What a lock is worth. The level must not have counted its lines yet.
    pub(super) fn score_lock(&mut self, clear: Clear) -> u64 {
        let sheet = self.rules.sheet();
        let mut paid_at = self.progress;
        let mut product = 0;
        match sheet.scoring.formula {
            Formula::TablesAfterRise if self.has_levels() => {
                paid_at.climb(&self.rules, clear);
            }
            Formula::Tables | Formula::TablesAfterRise => {}
            Formula::Product => {
                product = self.product_combo.record(clear, paid_at.level, self.soft_rows);
            }
        }
        product + sheet.scoring.points(clear, sheet.levels.stage(paid_at.level))
    }

    pub(super) fn pay_for_soft_drop(&mut self, rows: u32) {
        self.add_score(u64::from(rows) * u64::from(self.rules.sheet().scoring.soft_drop.get()));
    }

    pub(super) fn add_score(&mut self, points: u64) {
        let cap = self.rules.sheet().scoring.cap.map_or(u64::MAX, |cap| cap.get().into());
        self.progress.score += points.min(cap.saturating_sub(self.progress.score));
    }
}
