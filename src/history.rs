//! `minofall history`

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::Result;
use futures_lite::future::block_on;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_app::clock_time;
use minofall_engine::{Micros, Mode};
use minofall_history::{History, HistoryProblem, HistoryReply, PastGame};
use minofall_host::{Home, SqliteStore, open_history_to_read};
use serde::Serialize;

use crate::output::{inert, printable};

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Arguments {
    /// Print an array of objects
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet
    #[arg(long)]
    csv: bool,
}

#[derive(Default, Serialize)]
struct Entry {
    id: i64,
    ended: Timestamp,
    name: String,
    mode: Mode,
    goal: String,
    rules: String,
    variant: String,
    start_level: u32,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    keys: u32,
    attack: u32,
    finesse_faults: u32,
    time_ms: Micros,
    outcome: &'static str,
    ranked: bool,
    /// The seed is text, because JavaScript and spreadsheets round numbers this large.
    seed: String,
    opponents: List<String>,
    /// The player's own come first.
    wins: List<u32>,
}

/// JSON has arrays, but a spreadsheet takes a list only as the text of one cell.
#[derive(Serialize)]
#[serde(untagged)]
enum List<T> {
    Array(Vec<T>),
    Cell(String),
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::Array(Vec::new())
    }
}

impl<T: Display> List<T> {
    /// Joins the items, each made safe by `escape`.
    fn join(&self, separator: &str, escape: fn(&str) -> String) -> String {
        match self {
            Self::Array(items) => {
                Vec::from_iter(items.iter().map(|item| escape(&item.to_string()))).join(separator)
            }
            Self::Cell(text) => text.clone(),
        }
    }
}

impl Entry {
    fn new(id: i64, PastGame { ended, record, .. }: PastGame) -> Self {
        Self {
            id,
            ended: Timestamp::from_millisecond(ended.0).unwrap_or_default(),
            name: record.name,
            mode: record.table.mode,
            goal: record.table.goal.to_string(),
            rules: record.table.rules,
            variant: record.table.variant.to_string(),
            start_level: record.table.start_level,
            score: record.score,
            lines: record.lines,
            level: record.level,
            pieces: record.pieces,
            keys: record.keys,
            attack: record.attack,
            finesse_faults: record.finesse_faults,
            time_ms: record.time,
            outcome: record.outcome.map_or("abandoned", |outcome| outcome.name()),
            ranked: record.rank.is_some(),
            seed: record.seed.to_string(),
            opponents: List::Array(record.opponents),
            wins: List::Array(record.wins),
        }
    }

    /// The player's name, and after a match its score and opponents: "Ada 5–3 vs Bo".
    fn players(&self) -> String {
        let name = printable(&self.name);
        match self.opponents.join(", ", printable) {
            opponents if opponents.is_empty() => name,
            opponents => format!("{name} {} vs {opponents}", self.wins.join("–", printable)),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut history = open_history_to_read(&Home::find()?);
    let games = block_on(history.all_games());
    let numbers = history.store().numbers();
    warn_of_problems(&mut history);
    let games = games?;
    let numbers = numbers?;
    let entry = |game: PastGame| Some(Entry::new(*numbers.get(&game.key)?, game));
    let entries: Vec<Entry> = games.into_iter().filter_map(entry).collect();

    let text = match arguments {
        Arguments { json: true, .. } => serde_json::to_string(&entries)? + "\n",
        Arguments { csv: true, .. } => as_csv(entries)?,
        _ => as_table(&entries),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Prints what the history has to tell, though nothing failed.
pub fn warn_of_problems(history: &mut History<SqliteStore>) {
    for reply in history.take_replies() {
        let warning = match reply {
            HistoryReply::Salvaged { games, damaged_copy } => format!(
                "the history was damaged. Games that could be read: {games}. They are still \
                 here, and the damaged file is kept as {damaged_copy}"
            ),
            HistoryReply::Problem(HistoryProblem::LeftOut, cause) => {
                format!("games that cannot be read are left out: {cause}")
            }
            HistoryReply::Problem(_, cause) => format!("a rescued game is still waiting: {cause}"),
            _ => continue,
        };
        eprintln!("warning: {}", printable(&warning));
    }
}

fn as_csv(entries: Vec<Entry>) -> Result<String> {
    // The writer takes the column names from the first row, so with no games it gets a dummy.
    let is_empty = entries.is_empty();
    let mut table = csv::Writer::from_writer(Vec::new());
    for entry in entries.into_iter().chain(is_empty.then(Entry::default)) {
        let [name, rules, variant] =
            [&entry.name, &entry.rules, &entry.variant].map(|it| inert(it));
        let opponents = List::Cell(entry.opponents.join(", ", inert));
        // With a hyphen, a spreadsheet would take the score for a date.
        let wins = List::Cell(entry.wins.join("–", inert));
        table.serialize(Entry { name, rules, variant, opponents, wins, ..entry })?;
    }
    let text = String::from_utf8(table.into_inner()?)?;
    Ok(if is_empty { text.split_inclusive('\n').take(1).collect() } else { text })
}

fn as_table(entries: &[Entry]) -> String {
    if entries.is_empty() {
        return "No games yet.\n".to_owned();
    }
    let zone = TimeZone::system();
    let heading =
        ["id", "ended", "mode", "rules", "level", "score", "lines", "time", "outcome", "name"];
    let rows = entries.iter().map(|entry| {
        [
            entry.id.to_string(),
            zone.to_datetime(entry.ended).strftime("%Y-%m-%d %H:%M").to_string(),
            entry.mode.to_string(),
            printable(&entry.rules),
            entry.start_level.to_string(),
            entry.score.to_string(),
            entry.lines.to_string(),
            clock_time(entry.time_ms, 3),
            entry.outcome.to_owned(),
            entry.players(),
        ]
    });
    let widest = entries.iter().map(|entry| entry.rules.chars().count()).fold(8, usize::max);
    let line = |[id, ended, mode, rules, level, score, lines, time, outcome, name]: [String;
                    10]| {
        format!(
            "{id:>6}  {ended:16}  {mode:8}  {rules:widest$} {level:>5} {score:>9} {lines:>5} {time:>10}  {outcome:9}  {name}\n"
        )
    };
    [heading.map(str::to_owned)].into_iter().chain(rows).map(line).collect()
}
