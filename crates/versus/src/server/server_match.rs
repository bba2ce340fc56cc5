//! The server's side of one room's match.

use std::collections::VecDeque;

use minofall_engine::{Input, Micros, Seat, Timed};
use minofall_formats::net::{Entry, MatchRules, MemberId, Steps, ToClient};
use minofall_formats::{Entrant, Retirement};
use minofall_search::{MoveRequest, PlannedMove, Skill};

use super::journal::Journal;
use super::limits::InputQuota;
use crate::bot_player::BotPlayer;
use crate::match_state::{Foul, Match};

/// How far a player's clock may lag, and how long an attack may take to be received.
pub(super) const MOST_LAG: Micros = Micros::from_secs(2);

/// The authoritative copy of a match. It checks the inputs that players send, plays for the bots,
/// notices who falls behind, and writes the journal.
pub(super) struct ServerMatch {
    pub current_match: Match,
    pub journal: Journal,
    players: Vec<Player>,
    /// When the latest round began, on the server's clock.
    round_began: Micros,
    next_round: Option<Micros>,
    attacks_noted: usize,
    /// Messages waiting to go to the room, oldest first.
    pub outbox: Vec<ToClient>,
}

/// Whoever is in one seat.
pub(super) struct Player {
    id: MemberId,
    bot: Option<BotPlayer>,
    quota: Option<InputQuota>,
    /// When each attack that this player has yet to receive was sent.
    owed: VecDeque<Micros>,
}

impl Player {
    pub fn new(id: MemberId, bot: Option<Skill>, quota: Option<InputQuota>) -> Self {
        Self { id, bot: bot.map(|skill| BotPlayer::new(skill, 0)), quota, owed: VecDeque::new() }
    }
}

impl ServerMatch {
    /// No honest clock is ahead of the server's, but for drift.
    const MOST_AHEAD: Micros = Micros::from_millis(250);
    /// Three times what the fastest hands press and release.
    const INPUTS_A_SECOND: u64 = 200;

    pub fn new(
        rules: MatchRules,
        seats: Vec<(Player, Entrant)>,
        journal: Journal,
        seed: u64,
        now: Micros,
    ) -> Self {
        let (players, entrants): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let announced = players.iter().map(|player| player.id).zip(entrants.clone()).collect();
        let mut server_match = Self {
            current_match: Match::new(rules.clone(), entrants, Match::COUNTDOWN, seed),
            journal,
            players,
            round_began: now,
            next_round: None,
            attacks_noted: 0,
            outbox: Vec::new(),
        };
        server_match.start_round(Entry::Match { players: announced, rules, seed }, seed, now);
        server_match
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.players.iter().position(|player| player.id == id).map(Seat)
    }

    pub fn member_in(&self, seat: Seat) -> MemberId {
        self.players[seat.0].id
    }

    pub fn has_bots(&self) -> bool {
        self.players.iter().any(|player| player.bot.is_some())
    }

    /// Whether everyone played past the first countdown.
    pub fn was_begun_by_all(&self) -> bool {
        let first_round = self.current_match.record().rounds.first();
        first_round.is_some_and(|it| it.boards.iter().all(|it| it.script.end > Match::COUNTDOWN))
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
        let taken = Steps::new(&referee.inputs(seat)[before.0..], referee.game(seat).now());
        let received = taken.inputs.iter().filter(|(_, it)| matches!(it, Input::Attack(_))).count();
        self.players[seat.0].owed.drain(..received);
        for attack in &referee.attacks()[self.attacks_noted..] {
            self.players[attack.to.0].owed.push_back(now);
        }
        self.attacks_noted = referee.attacks().len();

        if standing(&self.current_match) == before {
            self.outbox.push(ToClient::Clock(seat, taken.clock));
        } else {
            let quota = self.players[seat.0].quota.as_mut();
            let is_within_quota = quota.is_none_or(|it| it.spend(taken.inputs.len().max(1)));
            self.record(Entry::Played(seat, taken));
            if !is_within_quota {
                self.retire(seat, Retirement::Overtime, now);
            }
        }
        self.settle(now);
        verdict
    }

    /// Presses the bots' keys up to now, and returns the moves that they need next.
    pub fn play_bots(&mut self, now: Micros) -> Vec<MoveRequest> {
        let time = now - self.round_began;
        let mut requests = Vec::new();
        for seat in self.current_match.referee().seats() {
            let is_playing = self.current_match.is_playing(seat);
            let Some(mut bot) = self.players[seat.0].bot.take_if(|_| is_playing) else { continue };
            let keys = Vec::from_iter(std::iter::from_fn(|| bot.next_key(time)));
            let mut steps = Steps::new(&keys, time);
            while self.play(seat, &steps, now).is_ok()
                && self.current_match.is_playing(seat)
                && let Some(rows) = self.current_match.referee().oncoming(seat)
            {
                steps = Steps::new(&[Timed { at: time, what: Input::Attack(rows) }], time);
            }
            let referee = self.current_match.referee();
            requests.extend(bot.move_request(referee.game(seat), referee.opponent_of(seat)));
            self.players[seat.0].bot = Some(bot);
        }
        requests
    }

    pub fn follow(&mut self, plan: &PlannedMove) {
        let referee = self.current_match.referee();
        for (seat, player) in referee.seats().zip(&mut self.players) {
            player.bot.iter_mut().for_each(|bot| bot.follow(plan, referee.game(seat)));
        }
    }

    pub fn has_retired(&self, seat: Seat) -> bool {
        self.current_match.record().entrants[seat.0].retirement.is_some()
    }

    pub fn retire(&mut self, seat: Seat, why: Retirement, now: Micros) {
        if !self.current_match.is_over() && !self.has_retired(seat) {
            let clock = self.current_match.referee().game(seat).now().0;
            self.current_match.retire(seat, why);
            self.record(Entry::Retired { seat, clock, why });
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
            self.start_round(Entry::Round { seed }, seed, now);
        }
        is_due
    }

    fn start_round(&mut self, entry: Entry, seed: u64, now: Micros) {
        for (seat, player) in (0..).zip(&mut self.players) {
            let fresh = |bot: &BotPlayer| BotPlayer::new(bot.skill(), seed.wrapping_add(seat));
            player.bot = player.bot.as_ref().map(fresh);
            player.owed.clear();
        }
        self.round_began = now;
        self.attacks_noted = 0;
        self.record(entry);
    }

    fn record(&mut self, entry: Entry) {
        self.journal.add(&entry);
        self.outbox.push(ToClient::Entry(entry));
    }

    fn settle(&mut self, now: Micros) {
        if self.current_match.settle() {
            let referee = self.current_match.referee();
            let clocks = referee.seats().map(|seat| referee.game(seat).now().0).collect();
            self.record(Entry::RoundOver { clocks });
            self.next_round = Some(now + Match::INTERVAL);
        }
    }
}
