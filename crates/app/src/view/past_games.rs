//! The words of the list of past games.

use std::cmp::Reverse;

use minofall_engine::{Micros, Mode, Outcome};
use minofall_history::{Ranking, Record, Score};

use crate::words::{Words, clock_time};

impl Words {
    /// Names a listed game: by its mode, or a match by its leading opponent, as in "vs Ada +2".
    /// Someone else's game begins with their name.
    pub(crate) fn game_label(&self, record: &Record) -> String {
        let label = match &opponents_by_wins(record)[..] {
            [] => self.goal_title(&record.table),
            [(name, _)] => self.with("entry-versus", [("names", *name)]),
            [(name, _), others @ ..] => {
                self.with("entry-versus", [("names", format!("{name} +{}", others.len()))])
            }
        };
        match (record.is_strangers(), record.is_match()) {
            (false, _) => label,
            (true, true) => format!("{} {label}", record.name),
            (true, false) => format!("{} · {label}", record.name),
        }
    }

    /// Gives a listed game's cells: a mark for a personal best, the result, and the date.
    pub(crate) fn game_cells(&self, game: &Score) -> [String; 3] {
        let record = &game.record;
        let result = match (Ranking::of(record.table.mode), record.outcome) {
            (None, _) if record.is_match() => self.match_result(record),
            (None, _) if record.table.mode == Mode::Versus => self.get("practice"),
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
        let Record { table, name, pieces, lines, time, wins, .. } = &game.record;
        let with_wins = |(name, wins): (&str, u32)| format!("{name} ({wins})");
        let opponents = Vec::from_iter(opponents_by_wins(&game.record).into_iter().map(with_wins));
        let players = match wins.first() {
            Some(&wins) => {
                let opponents = self.with("entry-versus", [("names", opponents.join(", "))]);
                format!("{} {opponents}", with_wins((name, wins)))
            }
            None => name.clone(),
        };
        let figures = [
            ("kind", self.describe_table(table)),
            ("name", players),
            ("time", clock_time(*time, 0)),
            ("pieces", self.number(*pieces)),
            ("lines", self.number(*lines)),
        ];
        self.with("entry-help", figures)
    }

    pub(super) fn ranked_value(&self, ranking: Ranking, value: u64, decimals: usize) -> String {
        match ranking {
            Ranking::Score => self.number(value),
            Ranking::LeastTime | Ranking::MostTime => clock_time(Micros(value), decimals),
        }
    }

    /// Says how a match ended, with the score against its leading opponent: "Won 5–3". The
    /// player neither won nor lost someone else's.
    fn match_result(&self, record: &Record) -> String {
        let ending = match record.outcome {
            Some(Outcome::Finished) => "won",
            Some(_) => "lost",
            None => "abandoned",
        };
        match (record.wins.first(), opponents_by_wins(record).first()) {
            (Some(own), Some((_, other))) if record.is_strangers() => format!("{own}–{other}"),
            (Some(own), Some((_, other))) => {
                self.with(&format!("entry-match-{ending}"), [("score", format!("{own}–{other}"))])
            }
            _ => self.get(&format!("entry-{ending}")),
        }
    }
}

/// Each opponent's name and wins, with the most wins first.
fn opponents_by_wins(record: &Record) -> Vec<(&str, u32)> {
    let wins = record.wins.iter().copied().skip(1);
    let mut opponents = Vec::from_iter(record.opponents.iter().map(String::as_str).zip(wins));
    opponents.sort_by_key(|&(_, wins)| Reverse(wins));
    opponents
}
