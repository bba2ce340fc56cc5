//! A match: one refereed round after another, until someone has won enough.

use minofall_engine::{Decision, Input, Micros, Mode, Referee, Seat, Setup};
use minofall_formats::net::{MatchRules, Steps};
use minofall_formats::{Entrant, MatchReplay, Replay, ReplayUsage, Retirement, Round, WinsNeeded};

/// A match between two or more players: it plays rounds until someone has won enough of them, and
/// records each for the replay. Local play, the server and its clients all run this same type, so
/// they agree on the result.
#[derive(Clone, Debug)]
pub struct Match {
    match_rules: MatchRules,
    countdown: Micros,
    /// The rounds that are over.
    record: MatchReplay,
    /// The referee of the latest round, which may be over.
    referee: Referee,
    is_round_on: bool,
    /// How much of the replay's size limit each seat has used.
    replay_usage: Vec<ReplayUsage>,
}

/// The error for an input or a time that an unmodified game would never send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Foul;

impl Match {
    /// The pause between the end of one round and the countdown of the next.
    pub const INTERVAL: Micros = Micros::from_millis(2_500);
    /// The countdown before each round of a network match.
    pub(crate) const COUNTDOWN: Micros = Micros::from_secs(3);
    /// The part of a replay's size limit that the players' inputs may fill between them. It is
    /// hours of fast play, and leaves the rest for each board's rules.
    const MOST_PERCENT_USED: u64 = 80;
    pub(crate) const LONGEST_ROUND: Micros = Micros::from_secs(4 * 60 * 60);

    /// Begins the first round.
    pub fn new(
        match_rules: MatchRules,
        entrants: Vec<Entrant>,
        countdown: Micros,
        seed: u64,
    ) -> Self {
        let replay_usage = vec![ReplayUsage::default(); entrants.len()];
        let first_to = WinsNeeded::clamped(match_rules.first_to.get());
        let record = MatchReplay { first_to, entrants, rounds: Vec::new() };
        let referee = referee_for(&match_rules, &record, countdown, seed);
        Self { match_rules, countdown, record, referee, is_round_on: true, replay_usage }
    }

    pub fn match_rules(&self) -> &MatchRules {
        &self.match_rules
    }

    /// The players and the finished rounds.
    pub fn record(&self) -> &MatchReplay {
        &self.record
    }

    /// The whole match so far. An unfinished round is included, with no winner.
    pub fn replay(&self) -> MatchReplay {
        let mut replay = self.record.clone();
        replay.rounds.extend(self.is_round_on.then(|| self.round_so_far(None)));
        replay
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn is_round_on(&self) -> bool {
        self.is_round_on
    }

    /// The number of the latest round, counted from 1.
    pub fn round_number(&self) -> usize {
        self.record.rounds.len() + usize::from(self.is_round_on)
    }

    pub fn is_over(&self) -> bool {
        !self.is_round_on && self.record.is_over()
    }

    pub(crate) fn begin_round(&mut self, seed: u64) {
        for (seat, room) in self.referee.seats().zip(&mut self.replay_usage) {
            room.add_game(self.referee.game(seat));
        }
        self.referee = referee_for(&self.match_rules, &self.record, self.countdown, seed);
        self.is_round_on = true;
    }

    /// Ends the round if it is decided, and returns whether it did.
    pub(crate) fn settle(&mut self) -> bool {
        let Some(decision) = self.referee.decision().filter(|_| self.is_round_on) else {
            return false;
        };
        let winner = if let Decision::Won(seat) = decision { Some(seat) } else { None };
        self.record.rounds.push(self.round_so_far(winner));
        self.is_round_on = false;
        true
    }

    /// Applies a batch of one player's inputs. If one is a foul, those before it still count.
    pub(crate) fn play(&mut self, seat: Seat, steps: &Steps) -> Result<(), Foul> {
        for &(at, input) in &steps.inputs {
            self.advance_to(seat, Micros(at))?;
            if self.is_playing(seat) {
                self.apply(seat, input)?;
            }
        }
        self.advance_to(seat, Micros(steps.clock))
    }

    pub(crate) fn advance_to(&mut self, seat: Seat, time: Micros) -> Result<(), Foul> {
        if seat.0 >= self.replay_usage.len() || time < self.referee.game(seat).now() {
            return Err(Foul);
        }
        if self.is_playing(seat) {
            self.referee.advance_to(seat, time.min(Self::LONGEST_ROUND));
        }
        if self.is_playing(seat) && (time >= Self::LONGEST_ROUND || self.is_out_of_room(seat)) {
            self.retire(seat, Retirement::Overtime);
        }
        Ok(())
    }

    /// Applies an input at the board's present time. [`Input::Attack`] receives the oldest attack
    /// that is on its way.
    pub(crate) fn apply(&mut self, seat: Seat, input: Input) -> Result<(), Foul> {
        let (now, fixed) = (self.referee.game(seat).now(), self.match_rules.rules.sheet().handling);
        match input {
            Input::Press(_) | Input::Release(_) => self.referee.apply(seat, now, input),
            Input::Handling(handling) if handling == handling.with(fixed) => {
                self.referee.apply(seat, now, input);
            }
            Input::Attack(rows) if self.referee.oncoming(seat) == Some(rows) => {
                self.referee.receive(seat);
            }
            _ => return Err(Foul),
        }
        self.replay_usage[seat.0].add_input(input);
        if self.is_out_of_room(seat) {
            self.retire(seat, Retirement::Overtime);
        }
        Ok(())
    }

    /// Puts a player out of this round and of all that follow.
    pub(crate) fn retire(&mut self, seat: Seat, why: Retirement) {
        if !self.is_over() {
            self.record.entrants[seat.0].retirement.get_or_insert(why);
            self.referee.forfeit(seat);
        }
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.is_round_on && !self.referee.is_out(seat)
    }

    fn is_out_of_room(&self, seat: Seat) -> bool {
        let used = self.replay_usage[seat.0].percent_used(self.referee.game(seat));
        used >= Self::MOST_PERCENT_USED / self.replay_usage.len() as u64
    }

    fn round_so_far(&self, winner: Option<Seat>) -> Round {
        let board = |seat| {
            let (setup, inputs) = (self.referee.setup(seat), self.referee.inputs(seat));
            let (name, game) = (self.match_rules.rules_name.clone(), self.referee.game(seat));
            Replay::new(Mode::Versus, name, setup.clone(), inputs.to_vec(), game)
        };
        Round::new(self.referee.seats().map(board).collect(), winner)
    }
}

/// Everyone gets the same pieces and the same gaps.
fn referee_for(
    match_rules: &MatchRules,
    record: &MatchReplay,
    countdown: Micros,
    seed: u64,
) -> Referee {
    let setup = Setup { seed, countdown, ..Setup::new(match_rules.rules.clone(), Mode::Versus) };
    let players = record.entrants.iter().map(|entrant| (setup.clone(), entrant.handicap));
    let mut referee = Referee::new(players).expect("a handicap keeps to what the rules allow");
    for seat in record.seats().filter(|seat| record.entrants[seat.0].retirement.is_some()) {
        referee.forfeit(seat);
    }
    referee
}
