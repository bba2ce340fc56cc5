//! A match on one machine, where every board is on one clock and attacks land at once.

use minofall_engine::{Input, Micros, Seat};
use minofall_formats::net::MatchRules;
use minofall_formats::{Entrant, Retirement};
use minofall_search::{MoveRequest, PlannedMove, Skill};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::contest::Match;
use crate::hands::Hands;

/// Its times are counted from the start of the match, and leave out any pauses.
#[derive(Debug)]
pub struct LocalMatch {
    contest: Match,
    /// By seat. People have none.
    bots: Vec<Option<Hands>>,
    seeds: SplitMix64,
    now: Micros,
    round_began: Micros,
    next_round: Option<Micros>,
}

impl LocalMatch {
    /// A player with a skill is a bot.
    pub fn new(
        terms: MatchRules,
        players: Vec<(Entrant, Option<Skill>)>,
        countdown: Micros,
        seed: u64,
    ) -> Self {
        let mut seeds = SplitMix64::seed_from_u64(seed);
        let (entrants, skills): (_, Vec<_>) = players.into_iter().unzip();
        let hands = |skill: Option<Skill>| Some(Hands::new(skill?, seeds.next_u64()));
        let bots = skills.into_iter().map(hands).collect();
        let contest = Match::new(terms, entrants, countdown, seed);
        Self {
            contest,
            bots,
            seeds,
            now: Micros::ZERO,
            round_began: Micros::ZERO,
            next_round: None,
        }
    }

    pub fn current_match(&self) -> &Match {
        &self.contest
    }

    /// The time on the latest round's clock. It runs on after the round's end.
    pub fn round_time(&self) -> Micros {
        self.now - self.round_began
    }

    pub fn advance_to(&mut self, time: Micros) {
        self.now = self.now.max(time);
        if let Some(due) = self.next_round.take_if(|due| *due <= self.now) {
            self.contest.begin_round(self.seeds.next_u64());
            self.round_began = due;
            for hands in self.bots.iter_mut().flatten() {
                *hands = Hands::new(hands.skill(), self.seeds.next_u64());
            }
        }
        let time = self.round_time();
        for seat in self.contest.referee().seats() {
            while let Some(key) = self.bots[seat.0].as_mut().and_then(|it| it.next_key(time)) {
                self.play(seat, key.at, Some(key.what));
            }
            self.play(seat, time, None);
        }
        self.exchange();
    }

    /// A person's input, at the present time.
    pub fn apply(&mut self, seat: Seat, input: Input) {
        self.play(seat, self.round_time(), Some(input));
        self.exchange();
    }

    /// What the bots need to have thought out. Answer each through [`LocalMatch::follow`].
    pub fn move_requests(&mut self) -> Vec<(Seat, MoveRequest)> {
        let Self { contest, bots, .. } = self;
        let playing =
            contest.referee().seats().zip(bots).filter(|&(seat, _)| contest.is_playing(seat));
        let errand = |(seat, hands): (Seat, &mut Option<Hands>)| {
            Some((seat, hands.as_mut()?.errand(contest.referee().game(seat))?))
        };
        playing.filter_map(errand).collect()
    }

    pub fn follow(&mut self, plan: &PlannedMove) {
        for (seat, hands) in self.contest.referee().seats().zip(&mut self.bots) {
            if let Some(hands) = hands {
                hands.follow(plan, self.contest.referee().game(seat));
            }
        }
    }

    pub fn retire(&mut self, seat: Seat, why: Retirement) {
        self.contest.retire(seat, why);
        self.exchange();
    }

    /// Nobody here is a stranger, so an input that the rules forbid is only left out.
    fn play(&mut self, seat: Seat, time: Micros, input: Option<Input>) {
        self.contest.advance_to(seat, time).ok();
        if let Some(input) = input.filter(|_| self.contest.is_playing(seat)) {
            self.contest.apply(seat, input).ok();
        }
    }

    fn exchange(&mut self) {
        for seat in self.contest.referee().seats() {
            while self.contest.is_playing(seat)
                && let Some(rows) = self.contest.referee().oncoming(seat)
            {
                self.contest.apply(seat, Input::Attack(rows)).ok();
            }
        }
        if self.contest.settle() {
            self.next_round = Some(self.now + Match::INTERVAL);
        }
        self.next_round.take_if(|_| self.contest.is_over());
    }
}
