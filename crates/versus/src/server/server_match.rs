//! The server's side of one room's match.

use std::collections::VecDeque;

use minofall_engine::{Input, Micros, Seat};
use minofall_formats::net::{Entry, MatchRules, MemberId, Steps, ToClient};
use minofall_formats::{Entrant, Retirement};

use crate::match_state::{Foul, Match};

/// How far a player's clock may lag, and how long an attack may take to be received.
pub(super) const MOST_LAG: Micros = Micros::from_secs(2);

/// The authoritative copy of a match. It checks the inputs that players send, notices who falls
/// behind, and produces the entries of the journal.
pub(super) struct ServerMatch {
    pub current_match: Match,
    players: Vec<Player>,
    /// When the latest round began, on the server's clock.
    round_began: Micros,
    next_round: Option<Micros>,
    attacks_noted: usize,
    /// Messages waiting to go to everyone in the room, oldest first.
    pub outbox: Vec<ToClient>,
}

struct Player {
    id: MemberId,
    /// When each attack that this player has yet to receive was sent.
    owed: VecDeque<Micros>,
}

impl ServerMatch {
    /// No honest clock is ahead of the server's, but for drift.
    const MOST_AHEAD: Micros = Micros::from_millis(250);
    /// Three times what the fastest hands press and release.
    const INPUTS_A_SECOND: u64 = 200;

    pub fn new(
        match_rules: MatchRules,
        players: Vec<(MemberId, Entrant)>,
        seed: u64,
        now: Micros,
    ) -> Self {
        let entrants = players.iter().map(|(_, entrant)| entrant.clone()).collect();
        Self {
            current_match: Match::new(match_rules, entrants, Match::COUNTDOWN, seed),
            players: players.iter().map(|&(id, _)| Player { id, owed: VecDeque::new() }).collect(),
            round_began: now,
            next_round: None,
            attacks_noted: 0,
            outbox: vec![ToClient::Entry(Entry::Match { players, seed })],
        }
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.players.iter().position(|player| player.id == id).map(Seat)
    }

    /// The time on the round's clock, or `None` between rounds.
    pub fn round_time(&self, now: Micros) -> Option<Micros> {
        self.current_match.is_round_on().then(|| now - self.round_began)
    }

    pub fn play(&mut self, seat: Seat, steps: &Steps, now: Micros) -> Result<(), Foul> {
        if !self.current_match.is_playing(seat) {
            return Ok(());
        }
        let standing = |current_match: &Match| {
            let referee = current_match.referee();
            (referee.inputs(seat).len(), referee.game(seat).progress().pieces, referee.is_out(seat))
        };
        let before = standing(&self.current_match);
        let latest = now - self.round_began + Self::MOST_AHEAD;
        let times = steps.inputs.iter().map(|&(at, _)| at).chain([steps.clock]);
        let most_inputs = Self::INPUTS_A_SECOND * (1 + latest.as_millis() / 1000);
        if times.max() > Some(latest.0) || (before.0 + steps.inputs.len()) as u64 > most_inputs {
            return Err(Foul);
        }

        let verdict = self.current_match.play(seat, steps);
        let referee = self.current_match.referee();
        let (taken, clock) = (&referee.inputs(seat)[before.0..], referee.game(seat).now());
        self.outbox.push(if standing(&self.current_match) == before {
            ToClient::Clock(seat, clock.0)
        } else {
            ToClient::Entry(Entry::Played(seat, Steps::new(taken, clock)))
        });
        let received = taken.iter().filter(|input| matches!(input.what, Input::Attack(_))).count();
        self.players[seat.0].owed.drain(..received);
        for attack in &referee.attacks()[self.attacks_noted..] {
            self.players[attack.to.0].owed.push_back(now);
        }
        self.attacks_noted = referee.attacks().len();
        self.settle(now);
        verdict
    }

    pub fn retire(&mut self, seat: Seat, why: Retirement, now: Micros) {
        if !self.current_match.is_over() {
            let clock = self.current_match.referee().game(seat).now().0;
            self.current_match.retire(seat, why);
            self.outbox.push(ToClient::Entry(Entry::Retired { seat, clock, why }));
            self.settle(now);
        }
    }

    /// Whether a player's clock, or an attack on them, is later than is allowed.
    pub fn is_behind(&self, seat: Seat, now: Micros) -> bool {
        let heard_until = self.round_began + self.current_match.referee().game(seat).now();
        let oldest =
            self.players[seat.0].owed.front().map_or(heard_until, |&sent| sent.min(heard_until));
        self.current_match.is_playing(seat) && now > oldest + MOST_LAG
    }

    /// Begins the next round if it is due, and returns whether it did.
    pub fn begin_round(&mut self, now: Micros, random: impl FnOnce() -> u64) -> bool {
        let is_due =
            self.next_round.take_if(|due| *due <= now).is_some() && !self.current_match.is_over();
        if is_due {
            let seed = random();
            self.current_match.begin_round(seed);
            self.players.iter_mut().for_each(|player| player.owed.clear());
            self.round_began = now;
            self.attacks_noted = 0;
            self.outbox.push(ToClient::Entry(Entry::Round { seed }));
        }
        is_due
    }

    fn settle(&mut self, now: Micros) {
        if self.current_match.settle() {
            let referee = self.current_match.referee();
            let clocks = referee.seats().map(|seat| referee.game(seat).now().0).collect();
            self.outbox.push(ToClient::Entry(Entry::RoundOver { clocks }));
            self.next_round = Some(now + Match::INTERVAL);
        }
    }
}
