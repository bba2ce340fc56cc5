//! Grades: a ladder climbed by score, and a top grade for passing checkpoints in time.

use crate::progress::Progress;
use crate::rules::GradeRules;
use crate::time::Micros;

/// How a game stands with the checkpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CheckpointProgress {
    reached: usize,
    has_missed_one: bool,
}

impl CheckpointProgress {
    /// Judges each checkpoint once, at the moment when its level is reached.
    pub fn review(&mut self, rules: &GradeRules, progress: Progress, time_played: Micros) {
        while let Some(checkpoint) = rules.checkpoints.get(self.reached)
            && progress.level >= checkpoint.level.get()
        {
            self.reached += 1;
            self.has_missed_one |= progress.score < checkpoint.score.get().into()
                || time_played > Micros::from_secs(checkpoint.seconds.get().into());
        }
    }

    pub fn grade(self, rules: &GradeRules, score: u64) -> Option<&str> {
        if self.reached > 0 && self.reached == rules.checkpoints.len() && !self.has_missed_one {
            return Some(&rules.top);
        }
        let rung = rules.ladder.iter().rfind(|rung| score >= rung.score.get().into())?;
        Some(&rung.name)
    }
}
