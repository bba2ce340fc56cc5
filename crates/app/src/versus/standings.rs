//! A match that has ended, added up.

use minofall_engine::{Micros, Mode, Outcome, Seat};
use minofall_formats::MatchReplay;

use crate::play::Stage;
use crate::record::{Record, TableId};

pub(crate) struct Standings {
    pub replay: MatchReplay,
    /// By seat.
    pub figures: Vec<Figures>,
    /// Of the first person here who played in it.
    pub own_seat: Option<Seat>,
}

/// One player's, over one round or many.
#[derive(Clone, Copy, Default)]
pub(crate) struct Figures {
    pub time: Micros,
    pub pieces: u32,
    pub attack: u32,
    score: u64,
    lines: u32,
    keys: u32,
    finesse_faults: u32,
    /// Of the last round.
    outcome: Option<Outcome>,
}

impl Figures {
    pub fn and(self, stage: &Stage) -> Self {
        let (game, tally, progress) = (stage.game(), &stage.tally, stage.game().progress());
        Self {
            time: self.time + game.time_played(),
            pieces: self.pieces + progress.pieces,
            attack: self.attack + tally.attack,
            score: self.score + progress.score,
            lines: self.lines + progress.lines,
            keys: self.keys + tally.keys,
            finesse_faults: self.finesse_faults + tally.finesse_faults,
            outcome: game.outcome(),
        }
    }
}

impl Standings {
    pub fn of(replay: MatchReplay, own_seat: Option<Seat>) -> Self {
        let figures_of = |seat: Seat| {
            let ends = replay.rounds.iter().flat_map(|round| Stage::at_end(&round.boards[seat.0]));
            ends.fold(Figures::default(), |sum, stage| sum.and(&stage))
        };
        Self { figures: replay.seats().map(figures_of).collect(), replay, own_seat }
    }

    /// The match as one player's history has it. To have won it is to have finished.
    pub fn record(&self, seat: Seat) -> Record {
        let (replay, first) = (&self.replay, &self.replay.rounds[0].boards[seat.0]);
        let Figures { time, pieces, attack, score, lines, keys, finesse_faults, outcome } =
            self.figures[seat.0];
        let level = first.setup.level.get();
        Record {
            table: TableId {
                mode: Mode::Versus,
                goal: format!("first to {}", replay.first_to),
                rules: first.rules_name.clone(),
                variant: format!("players={}", replay.entrants.len()),
                start_level: level,
            },
            rank: None,
            name: replay.entrants[seat.0].name.to_string(),
            seed: first.setup.seed,
            score,
            lines,
            level,
            pieces,
            keys,
            attack,
            finesse_faults,
            time,
            outcome: match replay.winner() {
                Some(winner) if winner == seat => Some(Outcome::Finished),
                _ => outcome.filter(|_| replay.is_over()),
            },
        }
    }
}
