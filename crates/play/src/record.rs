//! From a game's figures to the record that the history keeps of it.

use minofall_engine::{Micros, Mode, Outcome, Seat, Setup};
use minofall_formats::{MatchReplay, Name};
use minofall_history::{Record, TableGoal, TableId, Variant};

use crate::ShownGame;

/// One player's totals, over one game or the rounds of a match.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub time: Micros,
    pub pieces: u32,
    pub attack: u32,
    score: u64,
    lines: u32,
    keys: u32,
    finesse_faults: u32,
    /// These two are of the last round.
    level: u32,
    outcome: Option<Outcome>,
}

impl Totals {
    pub fn and(self, shown: &ShownGame) -> Self {
        let (game, stats, progress) = (shown.game(), &shown.stats, shown.game().progress());
        Self {
            time: self.time + game.time_played(),
            pieces: self.pieces + progress.pieces,
            attack: self.attack + stats.attack,
            score: self.score + progress.score,
            lines: self.lines + progress.lines,
            keys: self.keys + stats.keys,
            finesse_faults: self.finesse_faults + stats.finesse_faults,
            level: progress.level,
            outcome: game.outcome(),
        }
    }

    /// Plays that seat's rounds again, to count them. A refused board counts for nothing.
    pub fn of_seat(replay: &MatchReplay, seat: Seat) -> Self {
        let rounds = replay.rounds.iter().filter(|round| round.refusal(seat).is_none());
        let ends = rounds.flat_map(|round| ShownGame::at_end(&round.boards[seat.0]));
        ends.fold(Self::default(), |sum, shown| sum.and(&shown))
    }

    pub fn record(self, table: TableId, setup: &Setup, name: &Name) -> Record {
        let Self { time, pieces, attack, score, lines, keys, finesse_faults, level, outcome } =
            self;
        let (name, seed, rank) = (name.to_string(), setup.seed, None);
        Record {
            table,
            rank,
            name,
            seed,
            score,
            lines,
            level,
            pieces,
            keys,
            attack,
            finesse_faults,
            time,
            outcome,
            opponents: Vec::new(),
            wins: Vec::new(),
        }
        .ranked()
    }

    /// A match as one player's history has it. To have won it is to have finished.
    pub fn match_record(self, replay: &MatchReplay, seat: Seat) -> Record {
        let first = &replay.rounds[0].boards[seat.0];
        let variant = Variant { players: Some(replay.entrants.len() as u32), ..Variant::default() };
        let table = TableId {
            goal: TableGoal::FirstTo(replay.first_to.get()),
            ..TableId::new(Mode::Versus, &first.rules_name, &first.setup, variant)
        };
        let entrant = &replay.entrants[seat.0];
        let outcome = match replay.winner() {
            Some(winner) if winner == seat => Some(Outcome::Finished),
            // The match is lost even if the board that lost it is missing.
            Some(_) if entrant.retirement.is_none() => self.outcome.or(Some(Outcome::TopOut)),
            _ => self.outcome.filter(|_| replay.is_over()),
        };
        let figures = Self { outcome, level: table.start_level, ..self };
        let mut record = figures.record(table, &first.setup, &entrant.name);
        record.set_opponents(replay, seat);
        record
    }
}
