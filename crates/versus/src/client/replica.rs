//! A client's copy of the room's match.

use minofall_engine::{Micros, Seat};
use minofall_formats::MatchReplay;
use minofall_formats::net::{Entry, MemberId};
use minofall_search::Skill;

use super::own_board::OwnBoard;
use crate::match_state::{Foul, Match};

/// Replays the server's journal, entry by entry, to get the same match that the server has.
#[derive(Debug)]
pub(super) struct MatchReplica {
    pub current_match: Match,
    /// The member in each seat.
    pub players: Vec<MemberId>,
    pub own_seat: Option<Seat>,
    /// This player's board, from when the client has caught up with a round until that ends.
    pub own: Option<OwnBoard>,
    /// The numbers of the journal entries that began the match and its latest round.
    pub match_entry: usize,
    pub round_entry: usize,
    clock: ClockSample,
}

/// The round's clock showed `round_time` when the client's own clock showed `at`.
#[derive(Debug)]
struct ClockSample {
    at: Micros,
    round_time: Micros,
}

impl MatchReplica {
    /// Fails unless the entry begins a match.
    pub fn new(entry: Entry, number: usize, you: MemberId, now: Micros) -> Result<Self, Foul> {
        let Entry::Match { players, rules, seed } = entry else { return Err(Foul) };
        if !MatchReplay::PLAYERS.contains(&players.len()) {
            return Err(Foul);
        }
        let (players, entrants): (Vec<_>, _) = players.into_iter().unzip();
        Ok(Self {
            current_match: Match::new(rules, entrants, Match::COUNTDOWN, seed),
            own_seat: players.iter().position(|&id| id == you).map(Seat),
            players,
            own: None,
            match_entry: number,
            round_entry: number,
            clock: ClockSample { at: now, round_time: Micros::ZERO },
        })
    }

    /// Gives this player a board to steer, if they are in the round and have none yet.
    pub fn take_seat(&mut self, bot: Option<Skill>) {
        let seat = self.own_seat.filter(|&seat| self.current_match.is_playing(seat));
        if let Some(seat) = seat.filter(|_| self.own.is_none()) {
            self.own = Some(OwnBoard::new(seat, self.current_match.referee(), bot));
        }
    }

    pub fn round_time(&self, now: Micros) -> Micros {
        self.clock.round_time + (now - self.clock.at)
    }

    /// Adjusts to the server's clock. Lag only ever makes that look behind, so the time never moves
    /// back.
    pub fn set_clock(&mut self, round_time: Micros, now: Micros) {
        let round_time = self.round_time(now).max(round_time.min(Match::LONGEST_ROUND));
        self.clock = ClockSample { at: now, round_time };
    }

    /// Fails if the entry makes no sense here, which means that one side's referee is wrong.
    pub fn follow(&mut self, entry: Entry, number: usize, now: Micros) -> Result<(), Foul> {
        match entry {
            Entry::Round { seed }
                if !self.current_match.is_round_on() && !self.current_match.is_over() =>
            {
                self.current_match.begin_round(seed);
                self.round_entry = number;
                self.clock = ClockSample { at: now, round_time: Micros::ZERO };
            }
            Entry::Played(seat, steps) => self.current_match.play(seat, &steps)?,
            Entry::Retired { seat, clock, why } => {
                self.current_match.advance_to(seat, Micros(clock))?;
                self.current_match.retire(seat, why);
                self.own.take_if(|own| own.seat == seat);
            }
            Entry::RoundOver { clocks } => {
                for (seat, clock) in self.current_match.referee().seats().zip(clocks) {
                    self.current_match.advance_to(seat, Micros(clock))?;
                }
                self.own = None;
                self.current_match.settle().then_some(()).ok_or(Foul)?;
            }
            Entry::Match { .. } | Entry::Round { .. } => return Err(Foul),
        }
        if let Some(own) = &mut self.own {
            own.receive(self.current_match.referee().attacks());
        }
        Ok(())
    }
}
