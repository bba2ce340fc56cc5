//! What is kept of a game, and which high-score table it belongs to.

use minofall_engine::{Goal, Handling, Micros, Mode, Outcome, Setup};
use serde::{Deserialize, Serialize};

use crate::choice::{GameChoice, RuleEntry};

/// A game as the history stores it. A browser stores it by these very names, so they must stay,
/// and a new field needs `#[serde(default)]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub keys: u32,
    pub attack: u32,
    pub finesse_faults: u32,
    #[serde(rename = "time_us", with = "WholeMicros")]
    pub time: Micros,
    /// None if the player left before the end.
    pub outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Micros")]
struct WholeMicros(u64);

impl Record {
    pub(crate) fn rank_of(mode: Mode, outcome: Outcome, score: u64, time: Micros) -> Option<i64> {
        match Ranking::of(mode)? {
            Ranking::Score => Some(score as i64),
            Ranking::LeastTime => (outcome == Outcome::Finished).then_some(-(time.0 as i64)),
            Ranking::MostTime => Some(time.0 as i64),
        }
    }
}

/// What makes one game of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Score,
    /// Of those that finish.
    LeastTime,
    MostTime,
}

impl Ranking {
    pub fn of(mode: Mode) -> Option<Self> {
        match mode {
            Mode::Marathon | Mode::Ultra => Some(Self::Score),
            Mode::Sprint | Mode::Dig => Some(Self::LeastTime),
            Mode::Survival => Some(Self::MostTime),
            Mode::Zen | Mode::Sandbox | Mode::Versus => None,
        }
    }

    /// The modes that have high scores.
    pub fn modes() -> impl Iterator<Item = Mode> {
        Mode::ALL.into_iter().filter(|&mode| Self::of(mode).is_some())
    }

    /// Points, or microseconds.
    pub fn value(self, record: &Record) -> u64 {
        if self == Self::Score { record.score } else { record.time.0 }
    }
}

/// Games are compared only with those that agree in all of this. The texts are stored, so
/// their form must never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId {
    pub mode: Mode,
    /// Such as `fixed`, `40 lines`, `18 rows` or `120 seconds`; empty where a mode has none.
    pub goal: String,
    pub rules: String,
    /// How the game differs from that rule set as it comes: `key=value`, split by spaces.
    pub variant: String,
    pub start_level: u32,
}

impl TableId {
    /// Ends the variant of a game that is in no table.
    const PRACTICE: &str = "practice=true";

    pub(crate) fn new(mode: Mode, entry: &RuleEntry, setup: &Setup, is_practice: bool) -> Self {
        let (base, sheet) = (entry.rules.sheet(), setup.rules.sheet());
        let options =
            GameChoice::differences(base, sheet).into_iter().filter(|(key, _)| *key != "goal");
        let ruled: Handling = setup.handling.with(base.handling);
        let others = [
            (setup.starting_rows > 0).then(|| format!("starting_rows={}", setup.starting_rows)),
            (setup.handling != ruled).then(|| "handling=own".to_owned()),
            is_practice.then(|| Self::PRACTICE.to_owned()),
        ];
        let variant: Vec<String> =
            (entry.fingerprint.map(|hash| format!("file={hash:016x}")).into_iter())
                .chain(options.map(|(key, value)| format!("{key}={value}")))
                .chain(others.into_iter().flatten())
                .collect();
        Self { variant: variant.join(" "), ..Self::played_on(mode, &entry.name, setup) }
    }

    /// For a game taken up from a replay, whose rules may be anyone's.
    pub(crate) fn played_on(mode: Mode, rules: &str, setup: &Setup) -> Self {
        let goal = match setup.goal {
            Goal::LastLevel => setup.rules.sheet().levels.goal.to_string(),
            Goal::Lines(lines) => format!("{lines} lines"),
            Goal::Dig(rows) => format!("{rows} rows"),
            Goal::Time(seconds) => format!("{seconds} seconds"),
            Goal::Survive | Goal::Endless | Goal::Sandbox | Goal::Versus => String::new(),
        };
        let (rules, variant) = (rules.to_owned(), Self::PRACTICE.to_owned());
        Self { mode, goal, rules, variant, start_level: setup.level.get() }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.variant.ends_with(Self::PRACTICE)
    }

    pub(crate) fn for_practice(&self) -> Self {
        let variant = format!("{} {}", self.standard().variant, Self::PRACTICE);
        Self { variant: variant.trim_start().to_owned(), ..self.clone() }
    }

    /// The table that the game would be in if it were not practice.
    pub(crate) fn standard(&self) -> Self {
        Self {
            variant: self.variant.trim_end_matches(Self::PRACTICE).trim_end().to_owned(),
            ..self.clone()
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

/// The ranked games of one table over time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    pub id: TableId,
    pub count: u32,
    pub best: Option<Score>,
    /// The last [`Trend::LENGTH`] at most, oldest first.
    pub recent: Vec<Score>,
}

impl Trend {
    pub const LENGTH: u32 = 200;
}

/// A game from the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: i64,
    pub record: Record,
    /// The day on the player's calendar, as `2027-01-31`.
    pub date: String,
    /// Whether this is the game that was saved last.
    pub is_latest: bool,
    /// Whether it heads its table.
    pub is_best: bool,
}
