//! The figures that are kept of a game, and how games are ranked by them.

use minofall_engine::{Micros, Mode, Outcome, Seat};
use minofall_formats::MatchReplay;
use serde::{Deserialize, Serialize};

use crate::table::TableId;

/// The result of one game. Browsers and backups store it by these very names, so they must stay,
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
    /// How the game ended, or `None` if the player left before the end.
    pub outcome: Option<Outcome>,
    /// The names of the other players of a match, in the order of their seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opponents: Vec<String>,
    /// The rounds of a match that the player won, and then those that each opponent won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wins: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Micros")]
struct WholeMicros(u64);

impl Record {
    /// This record, with the rank that its figures earn.
    pub fn ranked(self) -> Self {
        let variant = &self.table.variant;
        let outcome = self.outcome.filter(|_| !variant.is_practice && !variant.is_imported);
        let signed = |number: u64| i64::try_from(number).unwrap_or(i64::MAX);
        let rank = match (Ranking::of(self.table.mode), outcome) {
            (Some(Ranking::Score), Some(_)) => Some(signed(self.score)),
            (Some(Ranking::LeastTime), Some(Outcome::Finished)) => Some(-signed(self.time.0)),
            (Some(Ranking::MostTime), Some(_)) => Some(signed(self.time.0)),
            _ => None,
        };
        Self { rank, ..self }
    }

    /// Notes the opponents and the score of a match in which the player had `seat`.
    pub fn set_opponents(&mut self, replay: &MatchReplay, seat: Seat) {
        let others = || replay.seats().filter(|&other| other != seat);
        self.opponents = others().map(|other| replay.entrants[other.0].name.to_string()).collect();
        self.wins = [seat].into_iter().chain(others()).map(|seat| replay.wins(seat)).collect();
    }

    /// Whether it is a match, and not practice that went on from the middle of one.
    pub fn is_match(&self) -> bool {
        self.table.variant.players.is_some()
    }

    /// Whether it is another game's replay that does not have the player's name.
    pub fn is_strangers(&self) -> bool {
        self.table.variant.source.is_some() && self.table.variant.is_imported
    }

    /// A game that scored nothing is in its table, but earns no praise even alone there.
    pub fn deserves_a_place(&self) -> bool {
        self.rank.is_some_and(|rank| rank != 0)
    }
}

/// What makes one game of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Score,
    /// The fastest is best, and only finished games are ranked.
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

    /// The figure that a game is ranked by, in points or microseconds.
    pub fn value(self, record: &Record) -> u64 {
        if self == Self::Score { record.score } else { record.time.0 }
    }
}
