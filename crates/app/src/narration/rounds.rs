//! The review of a whole match, put into words.

use fluent_bundle::FluentValue;
use minofall_coach::review::Digest;
use minofall_play::{RoundCause, RoundVerdict, VersusFigures};

use crate::words::Words;

impl Words {
    /// Says in a few words how a round was won or lost.
    pub fn verdict_title(&self, verdict: &RoundVerdict<'_>) -> String {
        let result = if verdict.has_won { "won" } else { "lost" };
        self.get(&format!("verdict-{result}-{}", verdict.cause.name()))
    }

    /// Gives the same with its grounds.
    pub fn verdict(&self, verdict: &RoundVerdict<'_>) -> String {
        let compare = |key, figure: fn(VersusFigures) -> f64, decimals: usize| {
            let [own, other] =
                verdict.figures.map(|it| self.decimal(format!("{:.decimals$}", figure(it))));
            self.with(key, [("own", own), ("other", other)])
        };
        let grounds = match verdict.cause {
            RoundCause::Spike(rows) => self.with("grounds-spike", [("number", rows)]),
            RoundCause::Mistake(advice) => {
                let number = FluentValue::from(advice.placing.number());
                self.with(
                    "grounds-mistake",
                    [("number", number), ("why", self.mistake(advice).into())],
                )
            }
            RoundCause::Pace => compare("grounds-pace", VersusFigures::pieces_per_second, 2),
            RoundCause::Efficiency => {
                compare("grounds-efficiency", VersusFigures::attack_per_piece, 2)
            }
            RoundCause::Endurance => {
                compare("grounds-endurance", VersusFigures::attack_per_minute, 0)
            }
        };
        format!("{}. {grounds}", self.verdict_title(verdict))
    }

    /// Names the habit that cost most over all the rounds, and says what to do about it.
    pub fn match_habit(&self, digest: &Digest) -> String {
        match digest.habits.first() {
            Some(it) => format!(
                "{} {}",
                self.costliest_habit(it.habit, it.count),
                self.habit_advice(it.habit)
            ),
            None => self.get("review-clean"),
        }
    }
}
