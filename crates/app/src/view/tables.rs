//! High-score tables, and the names of what they are for.

use minofall_engine::{BuiltIn, Goal};

use crate::app::App;
use crate::record::{Score, TableId};
use crate::words::clock_time;

pub struct TableView {
    pub title: String,
    pub subtitle: String,
    /// Name, the figure that ranks, two more figures, and the date.
    pub columns: [String; 5],
    pub rows: Vec<[String; 5]>,
    /// The game that was played last.
    pub highlight: Option<usize>,
    /// What to say in place of rows.
    pub empty: Option<String>,
}

impl App {
    pub(super) fn table_view(&self) -> Option<TableView> {
        let (id, words) = (self.scores.wanted()?, &self.words);
        let scores = self.scores.loaded().map_or(&[][..], |table| &table.scores);
        let by_time = matches!(id.mode.goal(), Goal::Lines(_));
        let figures = if by_time {
            ["stat-time", "stat-pieces", "stat-score"]
        } else {
            ["stat-score", "stat-lines", "stat-time"]
        };
        let row = |Score { record, date, .. }: &Score| {
            let [main, second, third] = figures.map(|figure| match figure {
                "stat-time" => clock_time(record.time, 3),
                "stat-pieces" => words.number(record.pieces),
                "stat-lines" => words.number(record.lines),
                _ => words.number(record.score),
            });
            [record.name.clone(), main, second, third, date.clone()]
        };
        let [main, second, third] = figures;
        let is_empty = self.scores.loaded().is_some() && scores.is_empty();
        Some(TableView {
            title: words.get(id.mode.name()),
            subtitle: self.describe(id),
            columns: ["column-name", main, second, third, "column-date"].map(|key| words.get(key)),
            rows: scores.iter().map(row).collect(),
            highlight: scores.iter().position(|score| score.is_latest),
            empty: is_empty.then(|| words.get("scores-empty")),
        })
    }

    /// The rules, level and options of a kind of game, as "Modern · Level 1 · 12×24".
    pub(super) fn describe(&self, id: &TableId) -> String {
        let words = &self.words;
        let mut parts = vec![self.rules_title(&id.rules)];
        parts.push(words.with("level-number", [("level", id.start_level)]));
        parts.extend((id.goal == "variable").then(|| words.get("table-goal-variable")));
        for (key, value) in id.variant.split(' ').filter_map(|pair| pair.split_once('=')) {
            let count = [("count", value.parse::<u32>().unwrap_or(0))];
            let lock = format!("lock-down-{value}");
            parts.push(match key {
                "size" => value.replace('x', "×"),
                "lock" if words.has(&lock) => {
                    words.with("table-lock", [("lock", words.get(&lock))])
                }
                "previews" => words.with("table-previews", count),
                "rows" => words.with("table-rows", count),
                "handling" => words.get("table-handling"),
                "file" => words.with("table-file", [("version", format!("{value:.4}"))]),
                _ => value.to_owned(),
            });
        }
        parts.join(" · ")
    }

    pub(crate) fn rules_title(&self, name: &str) -> String {
        match name.parse::<BuiltIn>() {
            Ok(set) => self.words.get(&format!("rules-{set}")),
            Err(_) => name.strip_suffix(".toml").unwrap_or(name).to_owned(),
        }
    }
}
