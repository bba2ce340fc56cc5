//! High-score tables, and the names of what they are for.

use minofall_engine::{BuiltIn, Mode};

use crate::app::App;
use crate::record::{Ranking, Score, TableId};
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
        let figures = match Ranking::of(id.mode) {
            Some(Ranking::LeastTime | Ranking::MostTime) => {
                ["stat-time", "stat-pieces", "stat-score"]
            }
            _ => ["stat-score", "stat-lines", "stat-time"],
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
            title: self.goal_title(id),
            subtitle: self.describe(id),
            columns: ["column-name", main, second, third, "column-date"].map(|key| words.get(key)),
            rows: scores.iter().map(row).collect(),
            highlight: scores.iter().position(|score| score.is_latest),
            empty: is_empty.then(|| words.get("scores-empty")),
        })
    }

    /// A mode, with its length if it comes in several: "Sprint 40".
    pub(crate) fn goal_title(&self, id: &TableId) -> String {
        let title = self.words.get(id.mode.name());
        match id.goal.split_once(' ') {
            Some((length, _)) if matches!(id.mode, Mode::Sprint | Mode::Dig) => {
                format!("{title} {length}")
            }
            _ => title,
        }
    }

    /// The rules, level and options of a kind of game, as "Modern · Level 1 · Columns 12".
    pub(super) fn describe(&self, id: &TableId) -> String {
        let words = &self.words;
        let mut parts = vec![self.rules_title(&id.rules)];
        parts.push(words.with("level-number", [("level", id.start_level)]));
        parts.extend((id.goal == "variable").then(|| words.get("table-goal-variable")));
        for (key, value) in id.variant.split(' ').filter_map(|pair| pair.split_once('=')) {
            let key = key.replace('_', "-");
            let known = |key: &str, otherwise: &str| {
                if words.has(key) { words.get(key) } else { otherwise.to_owned() }
            };
            parts.push(match (key.as_str(), value) {
                ("players", _) => words.with("table-players", [("count", value)]),
                ("practice", _) => words.get("practice"),
                ("handling", _) => words.get("table-handling"),
                ("file", _) => words.with("table-file", [("version", format!("{value:.4}"))]),
                (_, "true" | "false") => format!(
                    "{} {}",
                    known(&key, &key),
                    words.get(if value == "true" { "on" } else { "off" }).to_lowercase()
                ),
                _ => format!(
                    "{} {}",
                    known(&key, &key),
                    known(&format!("{key}-{value}").replace('+', "-plus"), value)
                ),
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
