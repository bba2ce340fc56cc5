//! Charts of one game and of many.

use minofall_engine::{Micros, Mode};
use minofall_history::{Ranking, Record, Score, TableId, Trend};
use minofall_play::{Timeline, VersusFigures};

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

/// How something has gone over several games or rounds.
#[derive(Default)]
pub struct TrendView {
    pub title: String,
    pub subtitle: String,
    pub stats: Vec<Stat>,
    /// Paragraphs that stand between the figures and the chart.
    pub notes: Vec<String>,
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
    /// An average is over this many games at most.
    const AVERAGE_OVER: usize = 10;

    /// `trend` is used only if it is of `table`.
    pub(crate) fn new(table: Option<TableId>, trend: Option<&Trend>, words: &Words) -> Self {
        let trend = trend.filter(|trend| Some(&trend.id) == table.as_ref());
        let view = TrendView {
            title: table.as_ref().map(|id| words.goal_title(id)).unwrap_or_default(),
            subtitle: table.as_ref().map(|id| words.describe_table(id)).unwrap_or_default(),
            ..Self::default()
        };
        let Some(trend) = trend else { return view };
        let is_versus = trend.id.mode == Mode::Versus;
        let (Some(first), Some(last)) = (trend.recent.first(), trend.recent.last()) else {
            let key = if is_versus { "trend-no-matches" } else { "trend-empty" };
            return TrendView { empty: Some(words.get(key)), ..view };
        };
        let (stats, series) =
            if is_versus { Self::of_matches(trend, words) } else { Self::of_games(trend, words) };
        if trend.recent.len() == 1 {
            return TrendView { stats, empty: Some(words.get("trend-one")), ..view };
        }
        let chart = Chart { series, ends: [first.date.clone(), last.date.clone()] };
        TrendView { stats, chart: Some(chart), ..view }
    }

    /// Charts the figure that ranks each game, and the best so far.
    fn of_games(trend: &Trend, words: &Words) -> (Vec<Stat>, Vec<Series>) {
        let ranking = Ranking::of(trend.id.mode).unwrap_or(Ranking::Score);
        let value = |game: &Score| ranking.value(&game.record);
        let values = Vec::from_iter(trend.recent.iter().map(value));
        let (average, count) = Self::latest_average(&values);
        let best = trend.best.as_ref().map_or(0, value);
        let stats = vec![
            words.stat("trend-best", words.ranked_value(ranking, best, 3)),
            Stat {
                label: words.with("trend-average", [("count", count)]),
                value: words.ranked_value(ranking, average, 3),
            },
            words.count("trend-games", trend.count),
        ];
        let best_so_far = values.iter().scan(values[0], |best, &value| {
            *best = if ranking == Ranking::LeastTime { value.min(*best) } else { value.max(*best) };
            Some(*best)
        });
        let dots = (words.get("chart-games"), &values[..]);
        let line = (words.get("chart-best"), &Vec::from_iter(best_so_far)[..]);
        (stats, Series::dots_and_line(dots, line, |value| words.ranked_value(ranking, value, 1)))
    }

    /// Charts the attack a minute of each match, and its moving average.
    fn of_matches(trend: &Trend, words: &Words) -> (Vec<Stat>, Vec<Series>) {
        let in_hundredths = |&Score { record: Record { time, attack, .. }, .. }: &Score| {
            let figures = VersusFigures { time, attack, ..VersusFigures::default() };
            (figures.attack_per_minute() * 100.0).round() as u64
        };
        let text = |hundredths: u64| words.decimal(format!("{:.1}", hundredths as f64 / 100.0));
        let values = Vec::from_iter(trend.recent.iter().map(in_hundredths));
        let (average, count) = Self::latest_average(&values);
        let stats = vec![
            Stat { label: words.with("trend-apm", [("count", count)]), value: text(average) },
            words.count("trend-won", trend.matches_won),
            words.count("trend-lost", trend.count - trend.matches_won),
        ];
        (stats, Series::with_average(words.get("stat-attack"), &values, words, text))
    }

    /// Gives the average of the last few `values`, and how many those are.
    fn latest_average(values: &[u64]) -> (u64, usize) {
        let latest = &values[values.len().saturating_sub(Self::AVERAGE_OVER)..];
        (latest.iter().sum::<u64>() / latest.len() as u64, latest.len())
    }
}

impl Series {
    /// Makes a dot for each of two or more values, and a line of their moving average.
    pub(crate) fn with_average(
        label: String,
        values: &[u64],
        words: &Words,
        text: impl Fn(u64) -> String,
    ) -> Vec<Self> {
        let averages = (1..=values.len()).map(|end| TrendView::latest_average(&values[..end]).0);
        Self::dots_and_line(
            (label, values),
            (words.get("chart-average"), &Vec::from_iter(averages)),
            text,
        )
    }

    /// Makes a dot for each game and a line among them, on one scale whose ends `text` words.
    pub(crate) fn dots_and_line(
        dots: (String, &[u64]),
        line: (String, &[u64]),
        text: impl Fn(u64) -> String,
    ) -> Vec<Self> {
        let (least, most) = (dots.1.iter())
            .fold((u64::MAX, 0), |(least, most), &value| (least.min(value), most.max(value)));
        let series = |(label, values): (String, &[u64]), style, range| {
            let place = |(index, &value): (usize, &u64)| {
                [
                    index as f32 / (values.len() - 1) as f32,
                    if most > least { (value - least) as f32 / (most - least) as f32 } else { 0.5 },
                ]
            };
            Self { label, style, range, points: values.iter().enumerate().map(place).collect() }
        };
        vec![
            series(dots, SeriesStyle::Dots, Some([least, most].map(text))),
            series(line, SeriesStyle::Line, None),
        ]
    }
}
