//! A guest's copy of the room's match, kept by following the journal.

use minofall_engine::{Micros, Seat};
use minofall_formats::MatchReplay;
use minofall_formats::net::{Entry, MemberId};
use minofall_search::Skill;

use super::Membership;
use super::own::OwnBoard;
use crate::contest::{Foul, Match};

#[derive(Debug)]
pub(super) struct Mirror {
    pub contest: Match,
    /// By seat.
    pub players: Vec<MemberId>,
    pub own_seat: Option<Seat>,
    /// Only while a round is on.
    pub own: Option<OwnBoard>,
    bot: Option<Skill>,
    /// The places in the journal of the entries that began the match, and its latest round.
    pub match_entry: usize,
    pub round_entry: usize,
    clock: Reading,
}

/// What the round's clock showed at a moment on the guest's.
#[derive(Debug)]
struct Reading {
    at: Micros,
    round_time: Micros,
}

impl Mirror {
    /// Fails unless the entry begins a match.
    pub fn new(
        entry: Entry,
        number: usize,
        member: &Membership,
        bot: Option<Skill>,
        now: Micros,
    ) -> Result<Self, Foul> {
        let Entry::Match { players, seed } = entry else { return Err(Foul) };
        if !MatchReplay::PLAYERS.contains(&players.len()) {
            return Err(Foul);
        }
        let (players, entrants): (Vec<_>, _) = players.into_iter().unzip();
        let mut mirror = Self {
            contest: Match::new(member.terms.clone(), entrants, Match::COUNTDOWN, seed),
            own_seat: players.iter().position(|&id| id == member.you).map(Seat),
            players,
            own: None,
            bot,
            match_entry: number,
            round_entry: number,
            clock: Reading { at: now, round_time: Micros::ZERO },
        };
        mirror.sit_down(number, now);
        Ok(mirror)
    }

    pub fn round_time(&self, now: Micros) -> Micros {
        self.clock.round_time + (now - self.clock.at)
    }

    /// Messages only ever come late, so of two readings of the server's clock the later is truer.
    pub fn set_clock(&mut self, round_time: Micros, now: Micros) {
        let round_time = self.round_time(now).max(round_time.min(Match::LONGEST_ROUND));
        self.clock = Reading { at: now, round_time };
    }

    /// Fails if the entry makes no sense here, which means that one side's referee is wrong.
    pub fn follow(&mut self, entry: Entry, number: usize, now: Micros) -> Result<(), Foul> {
        match entry {
            Entry::Round { seed } if !self.contest.is_round_on() && !self.contest.is_over() => {
                self.contest.begin_round(seed);
                self.sit_down(number, now);
            }
            Entry::Played(seat, steps) => self.contest.play(seat, &steps)?,
            Entry::Retired { seat, clock, why } => {
                self.contest.advance_to(seat, Micros(clock))?;
                self.contest.retire(seat, why);
            }
            Entry::RoundOver { clocks } => {
                for (seat, clock) in self.contest.referee().seats().zip(clocks) {
                    self.contest.advance_to(seat, Micros(clock))?;
                }
                self.own = None;
                self.contest.settle().then_some(()).ok_or(Foul)?;
            }
            Entry::Match { .. } | Entry::Round { .. } => return Err(Foul),
        }
        if let Some(own) = &mut self.own {
            own.receive(self.contest.referee().attacks());
        }
        Ok(())
    }

    fn sit_down(&mut self, number: usize, now: Micros) {
        let seat = self.own_seat.filter(|&seat| self.contest.is_playing(seat));
        self.own = seat.map(|seat| OwnBoard::new(seat, self.contest.referee(), self.bot));
        self.round_entry = number;
        self.clock = Reading { at: now, round_time: Micros::ZERO };
    }
}
