//! Charts of one game and of many, and the list of past games.

use minofall_engine::{Micros, Mode, Outcome};
use minofall_history::{Ranking, Record, Score, TableId, Trend};
use minofall_play::Timeline;

use super::{Stat, seconds};
use crate::words::{Words, clock_time};

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub series: Vec<Series>,
    /// What the left and the right end stand for.
    pub ends: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub style: SeriesStyle,
    /// What the bottom and the top of the chart stand for, unless an earlier series has said.
    pub range: Option<[String; 2]>,
    /// Each point runs from 0 to 1, rightwards and upwards.
    pub points: Vec<[f32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeriesStyle {
    Area,
    Line,
    Dots,
    /// A line, with the area beneath it.
    Course,
}

/// How the games of one table have gone.
pub struct TrendView {
    pub title: String,
    pub subtitle: String,
    pub stats: Vec<Stat>,
    pub chart: Option<Chart>,
    /// What to say in place of all that.
    pub empty: Option<String>,
}

impl Chart {
    /// Charts the height of the stack, and the pace over the last few pieces, as the game went on.
    pub(crate) fn of_game(timeline: &Timeline, words: &Words) -> Option<Chart> {
        const MOST_POINTS: usize = 200;
        const PACE_OVER: usize = 10;
        let (points, length) = (&timeline.points, timeline.end() - timeline.start());
        if points.len() < 2 || length == Micros::ZERO {
            return None;
        }
        let shown = || (0..points.len()).rev().step_by(points.len().div_ceil(MOST_POINTS)).rev();
        let along = |index: usize| seconds(points[index].at - timeline.start()) / seconds(length);
        let pace = |index: usize| {
            let before = index.checked_sub(PACE_OVER).map(|before| points[before]);
            let (at, pieces) =
                before.map_or((timeline.start(), 0), |point| (point.at, point.pieces));
            (points[index].pieces - pieces) as f32 / seconds(points[index].at - at).max(0.5)
        };
        let rows = timeline.replay.setup.rules.size().skyline();
        let fastest = shown().map(pace).fold(1.0, f32::max).ceil();
        let height = |index: usize| (points[index].stack_height as f32 / rows as f32).min(1.0);
        let series = |key, style, top: String, value: &dyn Fn(usize) -> f32| Series {
            label: words.get(key),
            style,
            range: Some(["0".to_owned(), top]),
            points: shown().map(|index| [along(index), value(index)]).collect(),
        };
        Some(Chart {
            series: vec![
                series("chart-stack", SeriesStyle::Area, rows.to_string(), &height),
                series("stat-pace", SeriesStyle::Line, fastest.to_string(), &|index| {
                    pace(index) / fastest
                }),
            ],
            ends: [clock_time(Micros::ZERO, 0), clock_time(length, 0)],
        })
    }
}

impl TrendView {
    /// `trend` is used only if it is of `table`.
    pub(crate) fn new(table: Option<TableId>, trend: Option<&Trend>, words: &Words) -> Self {
        let trend = trend.filter(|trend| Some(&trend.id) == table.as_ref());
        let mut view = TrendView {
            title: table.as_ref().map(|id| words.goal_title(id)).unwrap_or_default(),
            subtitle: table.as_ref().map(|id| words.describe_table(id)).unwrap_or_default(),
            stats: Vec::new(),
            chart: None,
            empty: None,
        };
        let Some(trend) = trend else { return view };
        let (Some(best), Some(first), Some(last)) =
            (&trend.best, trend.recent.first(), trend.recent.last())
        else {
            return TrendView { empty: Some(words.get("trend-empty")), ..view };
        };

        let ranking = Ranking::of(trend.id.mode).unwrap_or(Ranking::Score);
        let values: Vec<u64> =
            trend.recent.iter().map(|game| ranking.value(&game.record)).collect();
        let latest = &values[values.len().saturating_sub(10)..];
        let average = latest.iter().sum::<u64>() / latest.len() as u64;
        view.stats = vec![
            words.stat("trend-best", words.ranked_value(ranking, ranking.value(&best.record), 3)),
            Stat {
                label: words.with("trend-average", [("count", latest.len())]),
                value: words.ranked_value(ranking, average, 3),
            },
            words.stat("trend-games", words.number(trend.count)),
        ];

        if values.len() == 1 {
            return TrendView { empty: Some(words.get("trend-one")), ..view };
        }
        let (least, most) = values
            .iter()
            .fold((u64::MAX, 0), |(least, most), &value| (least.min(value), most.max(value)));
        let place = |(index, value): (usize, u64)| {
            [
                index as f32 / (values.len() - 1) as f32,
                if most > least { (value - least) as f32 / (most - least) as f32 } else { 0.5 },
            ]
        };
        let best_so_far = values.iter().scan(values[0], |best, &value| {
            *best = if ranking == Ranking::LeastTime { value.min(*best) } else { value.max(*best) };
            Some(*best)
        });
        view.chart = Some(Chart {
            series: vec![
                Series {
                    label: words.get("chart-games"),
                    style: SeriesStyle::Dots,
                    range: Some([least, most].map(|value| words.ranked_value(ranking, value, 1))),
                    points: values.iter().copied().enumerate().map(place).collect(),
                },
                Series {
                    label: words.get("chart-best"),
                    style: SeriesStyle::Line,
                    range: None,
                    points: best_so_far.enumerate().map(place).collect(),
                },
            ],
            ends: [first.date.clone(), last.date.clone()],
        });
        view
    }
}

impl Words {
    /// Gives a listed game's cells: a mark for a personal best, the result, and the date.
    pub(crate) fn game_cells(&self, game: &Score) -> [String; 3] {
        let record = &game.record;
        let result = match (Ranking::of(record.table.mode), record.outcome) {
            (None, outcome) if record.table.mode == Mode::Versus => self.get(match outcome {
                Some(Outcome::Finished) => "entry-won",
                Some(_) => "entry-lost",
                None => "entry-abandoned",
            }),
            (None, _) => self.number(record.score),
            (Some(_), None) => self.get("entry-abandoned"),
            (Some(Ranking::LeastTime), Some(outcome)) if outcome != Outcome::Finished => {
                self.get("entry-lost")
            }
            (Some(ranking), Some(_)) => self.ranked_value(ranking, ranking.value(record), 3),
        };
        [if game.is_best { "★" } else { "" }.to_owned(), result, game.date.clone()]
    }

    pub(crate) fn describe_game(&self, game: &Score) -> String {
        let Record { table, name, pieces, lines, time, .. } = &game.record;
        let figures = [
            ("kind", self.describe_table(table)),
            ("name", name.clone()),
            ("time", clock_time(*time, 0)),
            ("pieces", self.number(*pieces)),
            ("lines", self.number(*lines)),
        ];
        self.with("entry-help", figures)
    }

    fn ranked_value(&self, ranking: Ranking, value: u64, decimals: usize) -> String {
        match ranking {
            Ranking::Score => self.number(value),
            Ranking::LeastTime | Ranking::MostTime => clock_time(Micros(value), decimals),
        }
    }
}
