//! What is kept of a game, and which high-score table it belongs to.

use std::fmt;
use std::str::FromStr;

use minofall_engine::text::BadValue;
use minofall_engine::{Goal, Handling, Micros, Mode, Outcome, Setup, serde_as_text};

use crate::choice::RuleEntry;

/// A game as the history stores it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub table: TableId,
    /// Higher is better. A game without one is in no high-score table.
    pub rank: Option<i64>,
    pub name: String,
    pub seed: u64,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub pieces: u32,
    pub time: Micros,
    /// None if the player left before the end.
    pub outcome: Option<Outcome>,
}

impl Record {
    /// Sprints rank by time, and only if finished; other games by score.
    pub(crate) fn rank_of(goal: Goal, outcome: Outcome, score: u64, time: Micros) -> Option<i64> {
        match goal {
            Goal::Lines(_) => (outcome == Outcome::Finished).then_some(-(time.0 as i64)),
            Goal::LastLevel | Goal::Time(_) => Some(score as i64),
        }
    }
}

/// Games are compared only with those that agree in all of this. The texts are stored, so
/// their form must never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId {
    pub mode: Mode,
    /// `fixed`, `variable`, `40 lines` or `120 seconds`.
    pub goal: String,
    pub rules: String,
    /// How the game differs from that rule set as it comes: `key=value`, split by spaces.
    pub variant: String,
    pub start_level: u32,
}

impl TableId {
    pub(crate) fn new(mode: Mode, entry: &RuleEntry, setup: &Setup) -> Self {
        let (base, sheet) = (entry.rules.sheet(), setup.rules.sheet());
        let ruled: Handling = setup.handling.with(base.handling);
        let differences = [
            entry.fingerprint.map(|hash| format!("file={hash:016x}")),
            (sheet.board != base.board).then(|| format!("size={}", sheet.board)),
            (sheet.lock.down != base.lock.down).then(|| format!("lock={}", sheet.lock.down)),
            (sheet.queue.previews != base.queue.previews)
                .then(|| format!("previews={}", sheet.queue.previews)),
            (setup.starting_rows > 0).then(|| format!("rows={}", setup.starting_rows)),
            (setup.handling != ruled).then(|| "handling=own".to_owned()),
        ];
        Self {
            mode,
            goal: match setup.goal {
                Goal::LastLevel => sheet.levels.goal.to_string(),
                Goal::Lines(lines) => format!("{lines} lines"),
                Goal::Time(limit) => format!("{} seconds", limit.as_millis() / 1000),
            },
            rules: entry.name.clone(),
            variant: differences.into_iter().flatten().collect::<Vec<_>>().join(" "),
            start_level: setup.level.get(),
        }
    }
}

/// The best games of one kind, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreTable {
    pub id: TableId,
    pub scores: Vec<Score>,
}

impl ScoreTable {
    pub const LENGTH: usize = 10;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub record: Record,
    /// The day on the player's calendar, as `2027-01-31`.
    pub date: String,
    /// Whether this is the game that was saved last.
    pub is_latest: bool,
}

/// A name for the high-score tables: plain text, short enough to fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub const LONGEST: usize = 16;
}

impl Default for Name {
    fn default() -> Self {
        Self("Player".to_owned())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Name {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let name = text.trim();
        if (1..=Self::LONGEST).contains(&name.chars().count()) && !name.contains(char::is_control) {
            return Ok(Self(name.to_owned()));
        }
        Err(BadValue::new(format_args!("a name of 1 to {} characters", Self::LONGEST), text))
    }
}

serde_as_text!(Name);
