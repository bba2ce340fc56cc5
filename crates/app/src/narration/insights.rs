//! A player's insights, put into words.

use minofall_play::{Insights, Measure, NextLevel};

use crate::words::Words;

impl Words {
    pub fn measure_name(&self, measure: Measure) -> String {
        self.get(&format!("measure-{}", measure.name()))
    }

    pub(crate) fn measure_help(&self, measure: Measure) -> String {
        self.help(&format!("measure-{}", measure.name())).unwrap_or_default()
    }

    pub fn measure_unit(&self, measure: Measure) -> String {
        self.get(match measure {
            Measure::Accuracy => "unit-accuracy",
            Measure::Pace => "unit-pace",
            Measure::AttackAPiece => "unit-attack",
            Measure::Habit(_) => "unit-habit",
        })
    }

    pub fn measured(&self, measure: Measure, value: Option<f64>) -> String {
        let decimals = match measure {
            Measure::Accuracy => 0,
            Measure::Habit(_) => 1,
            Measure::Pace | Measure::AttackAPiece => 2,
        };
        value.map_or("–".to_owned(), |value| self.decimal(format!("{value:.decimals$}")))
    }

    pub fn games_reviewed(&self, insights: &Insights) -> String {
        let (done, count) = (insights.reviewed(), insights.games.len());
        if done < count {
            self.with("insights-reviewed", [("number", done), ("count", count)])
        } else {
            self.with("insights-games", [("count", count)])
        }
    }

    /// Compares the player with the next bot up, and says where most of the gap is.
    pub fn next_level(&self, insights: &Insights) -> String {
        let Some(next @ NextLevel { skill, own }) = insights.next_level() else {
            return self.get("insights-past-bots");
        };
        let rates = [
            ("number", skill.level().into()),
            ("other", skill.attack_a_minute()),
            ("own", own.attack_per_minute() as u64),
        ];
        let gap = self.get(&format!("insights-gap-{}", next.widest_gap().name()));
        format!("{} {gap}", self.with("insights-next-level", rates))
    }
}
