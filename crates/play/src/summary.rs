//! The figures, stack heights and spikes of every board of a match, from playing each once.

use std::cmp::Reverse;
use std::iter::Sum;

use minofall_engine::{Event, Game, Micros, Seat, Timed};
use minofall_formats::{MatchReplay, Replay, Round};

/// What happened on each board of a match.
pub struct MatchSummary {
    /// By round, and then by seat. A refused board has none.
    boards: Vec<Vec<Option<BoardSummary>>>,
}

/// One player's round. Its times are on the game's clock.
pub struct BoardSummary {
    pub figures: VersusFigures,
    /// The height of the stack as play began, at each change, and at the end.
    pub heights: Vec<Timed<i32>>,
    /// Its largest spikes, earliest first.
    pub spikes: Vec<Spike>,
}

/// What a versus player's rates are worked out from, over one round or many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VersusFigures {
    pub time: Micros,
    pub pieces: u32,
    /// Rows of attack, before any cancelling.
    pub attack: u32,
    /// Cleared rows that held garbage.
    pub garbage_rows: u32,
}

/// One player's attacks in quick succession.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spike {
    /// When the first of them was made.
    pub at: Micros,
    pub rows: u32,
}

impl MatchSummary {
    /// A stranger's replay must have passed [`MatchReplay::verify`], which bounds the work here.
    pub fn of(replay: &MatchReplay) -> Self {
        let board = |round: &Round, seat: Seat| {
            round.refusal(seat).is_none().then(|| BoardSummary::of(&round.boards[seat.0]))?
        };
        let round = |round| replay.seats().map(|seat| board(round, seat)).collect();
        Self { boards: replay.rounds.iter().map(round).collect() }
    }

    pub fn board(&self, round: usize, seat: Seat) -> Option<&BoardSummary> {
        self.boards[round][seat.0].as_ref()
    }

    /// A player's figures over the whole match.
    pub fn total(&self, seat: Seat) -> VersusFigures {
        self.boards.iter().flat_map(|round| &round[seat.0]).map(|board| board.figures).sum()
    }
}

impl BoardSummary {
    /// It plays a bare game, since sounds and finesse would take most of the time.
    fn of(replay: &Replay) -> Option<Self> {
        let mut game = Game::new(replay.setup.clone()).ok()?;
        let (start, end) = (replay.setup.countdown.min(replay.script.end), replay.script.end);
        let mut inputs = replay.script.inputs.iter().peekable();
        let mut heights = vec![Timed { at: start, what: game.board().stack_height() }];
        let mut attacks = Vec::new();
        let mut garbage_rows = 0;
        loop {
            // It stops at each deadline, to see the stack after every lock.
            let deadline = game.next_deadline().filter(|&due| due <= end);
            let input = inputs.next_if(|input| deadline.is_none_or(|due| input.at < due));
            let events = match (input, deadline) {
                (Some(input), _) => game.apply(input.at, input.what),
                (None, Some(due)) => game.advance_to(due),
                (None, None) => break,
            };
            for Timed { at, what } in events {
                if let Event::Locked(lock) = what {
                    garbage_rows += lock.garbage_rows;
                    attacks.extend((lock.attack > 0).then_some(Timed { at, what: lock.attack }));
                }
            }
            let height = game.board().stack_height();
            if heights.last().is_some_and(|last| last.what != height) {
                heights.push(Timed { at: game.now(), what: height });
            }
        }
        heights.push(Timed { at: end, what: game.board().stack_height() });
        let figures = VersusFigures {
            time: end - start,
            pieces: game.progress().pieces,
            attack: attacks.iter().map(|attack| attack.what).sum(),
            garbage_rows,
        };
        Some(Self { figures, heights, spikes: Spike::largest_among(&attacks) })
    }
}

impl VersusFigures {
    pub fn attack_per_minute(self) -> f64 {
        60.0 * self.per_second(self.attack)
    }

    pub fn pieces_per_second(self) -> f64 {
        self.per_second(self.pieces)
    }

    pub fn attack_per_piece(self) -> f64 {
        f64::from(self.attack) / f64::from(self.pieces.max(1))
    }

    /// The attack and the garbage cleared in a hundred seconds.
    pub fn vs_score(self) -> f64 {
        100.0 * self.per_second(self.attack + self.garbage_rows)
    }

    /// Less than a second would give wild figures.
    fn per_second(self, count: u32) -> f64 {
        f64::from(count) / self.time.as_secs_f64().max(1.0)
    }
}

impl Sum for VersusFigures {
    fn sum<I: Iterator<Item = Self>>(rounds: I) -> Self {
        rounds.fold(Self::default(), |sum, round| Self {
            time: sum.time + round.time,
            pieces: sum.pieces + round.pieces,
            attack: sum.attack.saturating_add(round.attack),
            garbage_rows: sum.garbage_rows + round.garbage_rows,
        })
    }
}

impl Spike {
    const LONGEST_GAP: Micros = Micros::from_secs(1);
    /// A lone quad or T-spin double is not yet a spike.
    const LEAST_ROWS: u32 = 5;
    /// A strong player makes dozens in a round, and a phone's chart has room for this many marks.
    const MOST_IN_A_ROUND: usize = 6;

    fn largest_among(attacks: &[Timed<u32>]) -> Vec<Self> {
        let runs = attacks.chunk_by(|before, after| after.at - before.at <= Self::LONGEST_GAP);
        let spikes =
            runs.map(|run| Self { at: run[0].at, rows: run.iter().map(|it| it.what).sum() });
        let mut spikes = Vec::from_iter(spikes.filter(|spike| spike.rows >= Self::LEAST_ROWS));
        spikes.sort_by_key(|spike| Reverse(spike.rows));
        spikes.truncate(Self::MOST_IN_A_ROUND);
        spikes.sort_by_key(|spike| spike.at);
        spikes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are the counts and the rates that TETR.IO recorded for three real rounds.
    #[test]
    fn the_rates_are_those_that_tetrio_reports() {
        for (micros, pieces, attack, garbage_rows, expected) in [
            (42_733_333, 80, 46, 14, [64.586_583, 1.872_075, 140.405_616]),
            (33_483_333, 62, 61, 1, [109.308_113, 1.851_667, 185.166_750]),
            (25_583_333, 54, 59, 9, [138.371_336, 2.110_749, 265.798_046]),
        ] {
            let it = VersusFigures { time: Micros(micros), pieces, attack, garbage_rows };
            let rates = [it.attack_per_minute(), it.pieces_per_second(), it.vs_score()];
            assert!(rates.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{rates:?}");
        }
    }

    fn spikes(attacks: &[(u64, u32)]) -> Vec<(u64, u32)> {
        let timed = |&(millis, what)| Timed { at: Micros::from_millis(millis), what };
        let spikes = Spike::largest_among(&Vec::from_iter(attacks.iter().map(timed)));
        spikes.iter().map(|spike| (spike.at.as_millis(), spike.rows)).collect()
    }

    #[test]
    fn attacks_at_most_a_second_apart_add_up_to_a_spike_from_five_rows() {
        let attacks = [(0, 2), (1_000, 2), (2_000, 1), (3_001, 4), (9_000, 10)];
        assert_eq!(spikes(&attacks), [(0, 5), (9_000, 10)]);
    }

    #[test]
    fn the_six_largest_spikes_are_kept_in_their_order() {
        let attacks = Vec::from_iter((0..).step_by(5_000).zip([9, 5, 12, 7, 6, 20, 8, 11]));
        let sizes = spikes(&attacks).into_iter().map(|(_, rows)| rows);
        assert_eq!(Vec::from_iter(sizes), [9, 12, 7, 20, 8, 11]);
    }
}
