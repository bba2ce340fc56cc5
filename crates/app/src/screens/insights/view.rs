//! What Insights shows of the measure that has the focus.

use minofall_history::Trend;
use minofall_play::{Insights, Measure};

use super::InsightsScreen;
use crate::view::{Chart, Series, Stat, TrendView};
use crate::words::Words;

impl InsightsScreen {
    /// The cells of a measure's row: what it is now, and what it was.
    pub(super) fn cells(&self, measure: Measure, words: &Words) -> [String; 3] {
        let was = measure.of(self.insights.earlier()).map(|it| words.measured(measure, Some(it)));
        let was = was.map(|value| words.with("insights-was", [("value", value)]));
        [
            String::new(),
            words.measured(measure, measure.of(self.insights.recent())),
            was.unwrap_or_default(),
        ]
    }

    pub(super) fn view(&self, words: &Words) -> TrendView {
        let (insights, measure) = (&self.insights, self.measure());
        if insights.games.is_empty() {
            return TrendView {
                empty: self.games.as_ref().map(|_| words.get("insights-empty")),
                ..TrendView::default()
            };
        }
        let stat = |label, value| Stat { label, value: words.measured(measure, value) };
        let (recent, earlier) = (insights.recent(), insights.earlier());
        let mut stats = vec![stat(
            words.with("insights-recent", [("count", recent.len())]),
            measure.of(recent),
        )];
        stats.extend(
            earlier.first().map(|_| stat(words.get("insights-earlier"), measure.of(earlier))),
        );
        let skill = insights.next_level().map(|it| it.skill);
        if let Some((skill, value)) = skill.and_then(|it| Some((it, measure.of_bot(it)?))) {
            stats.push(stat(words.with("insights-bot", [("number", skill.level())]), Some(value)));
        }
        let note = match measure {
            Measure::Habit(habit) => words.habit_advice(habit),
            _ => words.next_level(insights),
        };
        TrendView {
            title: words.measure_name(measure),
            subtitle: [words.measure_unit(measure), words.games_reviewed(insights)].join(" · "),
            stats,
            notes: vec![note],
            chart: self.chart(measure, words),
            empty: None,
        }
    }

    fn chart(&self, measure: Measure, words: &Words) -> Option<Chart> {
        const SCALE: f64 = 1_000.0;
        let games = &self.insights.games;
        // A long history has a dot for each run of games.
        let run = games.len().div_ceil(Trend::LENGTH as usize);
        let scaled = |games| Some((measure.of(games)? * SCALE) as u64);
        let point = |start: usize| {
            let end = (start + run).min(games.len());
            let latest = &games[end.saturating_sub(run * Insights::MOST_RECENT)..end];
            Some((&games[start].game.date, scaled(&games[start..end])?, scaled(latest)?))
        };
        let points = (0..games.len()).step_by(run).filter_map(point);
        let (dates, dots, line): (Vec<_>, Vec<_>, Vec<_>) = points.collect();
        let [first, .., last] = dates[..] else { return None };
        let text = |value: u64| words.measured(measure, Some(value as f64 / SCALE));
        let series = Series::dots_and_line(
            (words.get("chart-games"), &dots),
            (words.get("chart-average"), &line),
            text,
        );
        Some(Chart { series, ends: [first.clone(), last.clone()] })
    }
}
