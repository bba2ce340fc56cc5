//! High-score tables, and the names of what they are for.

use minofall_engine::BuiltIn;
use minofall_engine::rules::LevelGoal;
use minofall_formats::is_hidden_control;
use minofall_history::{
    GameKey, GameOption, OptionValue, Ranking, Score, ScoreTable, TableGoal, TableId,
};

use crate::words::{Words, clock_time};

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

impl TableView {
    pub const MOST_ROWS: usize = ScoreTable::LENGTH as usize;

    /// `loaded` has the scores, once they have been read.
    pub(crate) fn new(
        id: &TableId,
        loaded: Option<&ScoreTable>,
        latest: Option<GameKey>,
        words: &Words,
    ) -> Self {
        let scores = loaded.map_or(&[][..], |table| &table.scores);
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
        let is_empty = loaded.is_some() && scores.is_empty();
        Self {
            title: words.goal_title(id),
            subtitle: words.describe_table(id),
            columns: ["column-name", main, second, third, "column-date"].map(|key| words.get(key)),
            rows: scores.iter().map(row).collect(),
            highlight: scores.iter().position(|score| Some(score.key) == latest),
            empty: is_empty.then(|| words.get("scores-empty")),
        }
    }
}

impl Words {
    /// Names a mode, with its length if it comes in several: "Sprint 40".
    pub(crate) fn goal_title(&self, id: &TableId) -> String {
        let title = self.get(id.mode.name());
        match id.goal {
            TableGoal::Lines(length) | TableGoal::Rows(length) => format!("{title} {length}"),
            _ => title,
        }
    }

    /// Gives the rules, level and options of a kind of game, as "Modern · Level 1 · Columns 12".
    pub(crate) fn describe_table(&self, id: &TableId) -> String {
        let variant = &id.variant;
        let is_variable = id.goal == TableGoal::Levels(LevelGoal::Variable);
        let version = |file| format!("{:.4}", format!("{file:016x}"));
        let first = [
            Some(self.rules_title(&id.rules)),
            (variant.source.is_none() || id.start_level > 1)
                .then(|| self.with("level-number", [("level", id.start_level)])),
            is_variable.then(|| self.get("table-goal-variable")),
            variant.file.map(|file| self.with("table-file", [("version", version(file))])),
        ];
        let options = variant.options.iter().map(|(it, value)| self.describe_option(*it, value));
        let rows = variant.starting_rows;
        let last = [
            (rows > 0).then(|| format!("{} {rows}", self.get("starting-rows"))),
            variant.has_own_handling.then(|| self.get("table-handling")),
            variant.players.map(|count| self.with("table-players", [("count", count)])),
            variant.is_practice.then(|| self.get("practice")),
            variant.is_imported.then(|| self.get("table-imported")),
        ];
        let parts = first.into_iter().flatten().chain(options).chain(last.into_iter().flatten());
        Vec::from_iter(parts).join(" · ")
    }

    fn describe_option(&self, option: GameOption, value: &OptionValue) -> String {
        let key = option.name().replace('_', "-");
        let value_key = format!("{key}-{value}").replace('+', "-plus");
        let value = match value {
            OptionValue::Switch(is_on) => {
                self.get(if *is_on { "on" } else { "off" }).to_lowercase()
            }
            OptionValue::Text(_) if self.has(&value_key) => self.get(&value_key),
            OptionValue::Text(text) => text.clone(),
        };
        format!("{} {value}", self.get(&key))
    }

    pub(crate) fn rules_title(&self, name: &str) -> String {
        match name.parse::<BuiltIn>() {
            Ok(set) => self.get(&format!("rules-{set}")),
            Err(_) => name.strip_suffix(".toml").unwrap_or(name).replace(is_hidden_control, ""),
        }
    }
}
