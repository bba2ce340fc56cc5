//! A match on one machine, where every board is on one clock and attacks land at once.

use minofall_engine::{Input, Micros, Seat};
use minofall_formats::net::MatchRules;
use minofall_formats::{Entrant, Retirement};
use minofall_search::{MoveRequest, PlannedMove, Skill};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::bot_player::BotPlayer;
use crate::match_state::Match;

/// Runs a [`Match`] for people and bots on one machine. Its times count from the start of the
/// match, and leave out any pauses.
#[derive(Debug)]
pub struct LocalMatch {
    current_match: Match,
    /// The bot in each seat, or `None` for a person.
    bots: Vec<Option<BotPlayer>>,
    seeds: SplitMix64,
    now: Micros,
    round_began: Micros,
    next_round: Option<Micros>,
}

impl LocalMatch {
    /// A player with a skill is a bot.
    pub fn new(
        match_rules: MatchRules,
        players: Vec<(Entrant, Option<Skill>)>,
        countdown: Micros,
        seed: u64,
    ) -> Self {
        let mut seeds = SplitMix64::seed_from_u64(seed);
        let (entrants, skills): (_, Vec<_>) = players.into_iter().unzip();
        let new_bot = |skill: Option<Skill>| Some(BotPlayer::new(skill?, seeds.next_u64()));
        let bots = skills.into_iter().map(new_bot).collect();
        let current_match = Match::new(match_rules, entrants, countdown, seed);
        Self {
            current_match,
            bots,
            seeds,
            now: Micros::ZERO,
            round_began: Micros::ZERO,
            next_round: None,
        }
    }

    pub fn current_match(&self) -> &Match {
        &self.current_match
    }

    /// The time on the latest round's clock. It runs on after the round's end.
    pub fn round_time(&self) -> Micros {
        self.now - self.round_began
    }

    pub fn advance_to(&mut self, time: Micros) {
        self.now = self.now.max(time);
        if let Some(due) = self.next_round.take_if(|due| *due <= self.now) {
            self.current_match.begin_round(self.seeds.next_u64());
            self.round_began = due;
            for bot_player in self.bots.iter_mut().flatten() {
                *bot_player = BotPlayer::new(bot_player.skill(), self.seeds.next_u64());
            }
        }
        let time = self.round_time();
        for seat in self.current_match.referee().seats() {
            while let Some(key) = self.bots[seat.0].as_mut().and_then(|it| it.next_key(time)) {
                self.play(seat, key.at, Some(key.what));
            }
            self.play(seat, time, None);
        }
        self.deliver_attacks();
    }

    /// Applies a person's input at the present time.
    pub fn apply(&mut self, seat: Seat, input: Input) {
        self.play(seat, self.round_time(), Some(input));
        self.deliver_attacks();
    }

    /// The moves that the bots need now. Run each, and pass its answer to [`LocalMatch::follow`].
    pub fn move_requests(&mut self) -> Vec<(Seat, MoveRequest)> {
        let Self { current_match, bots, .. } = self;
        let playing = current_match
            .referee()
            .seats()
            .zip(bots)
            .filter(|&(seat, _)| current_match.is_playing(seat));
        let request_for = |(seat, bot_player): (Seat, &mut Option<BotPlayer>)| {
            let referee = current_match.referee();
            Some((
                seat,
                bot_player.as_mut()?.move_request(referee.game(seat), referee.opponent_of(seat))?,
            ))
        };
        playing.filter_map(request_for).collect()
    }

    pub fn follow(&mut self, plan: &PlannedMove) {
        for (seat, bot_player) in self.current_match.referee().seats().zip(&mut self.bots) {
            if let Some(bot_player) = bot_player {
                bot_player.follow(plan, self.current_match.referee().game(seat));
            }
        }
    }

    pub fn retire(&mut self, seat: Seat, why: Retirement) {
        self.current_match.retire(seat, why);
        self.deliver_attacks();
    }

    /// Local players are trusted, so an input that the rules forbid is ignored and is no foul.
    fn play(&mut self, seat: Seat, time: Micros, input: Option<Input>) {
        self.current_match.advance_to(seat, time).ok();
        if let Some(input) = input.filter(|_| self.current_match.is_playing(seat)) {
            self.current_match.apply(seat, input).ok();
        }
    }

    fn deliver_attacks(&mut self) {
        for seat in self.current_match.referee().seats() {
            while self.current_match.is_playing(seat)
                && let Some(rows) = self.current_match.referee().oncoming(seat)
            {
                self.current_match.apply(seat, Input::Attack(rows)).ok();
            }
        }
        if self.current_match.settle() {
            self.next_round = Some(self.now + Match::INTERVAL);
        }
        self.next_round.take_if(|_| self.current_match.is_over());
    }
}
