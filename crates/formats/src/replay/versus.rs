//! A match, with every board of every round.

use std::ops::RangeInclusive;

use minofall_engine::text::Bounded;
use minofall_engine::{Game, Handicap, Seat, Timing, named_enum};
use serde::{Deserialize, Serialize};

use super::{Replay, ReplayError};
use crate::name::Name;
use crate::script::{MOST_STEPS, TooLong};

/// The rounds that win a match that is played here.
pub type FirstTo = Bounded<1, 15>;
/// The rounds that won a recorded match. Other games allow longer matches than ours.
pub type WinsNeeded = Bounded<1, 150>;

/// The record of a whole match: who played, and a replay of every board in every round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchReplay {
    pub first_to: WinsNeeded,
    /// There is one for each seat, in order.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

/// A player in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    pub handicap: Handicap,
    /// Why they took no further part, if they stopped before the end.
    pub retirement: Option<Retirement>,
}

named_enum! {
    /// Why a player left a match before its end.
    pub enum Retirement {
        Left = "left",
        /// They were dropped, and did not come back in time.
        Gone = "gone",
        /// They sent what no honest game does.
        Fouled = "fouled",
        /// A bot's program failed.
        Broke = "broke",
        /// The match had grown too long to keep.
        Overtime = "overtime",
    }
}

/// One round of a match, and who won it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// There is one for each seat, in order.
    pub boards: Vec<Replay>,
    pub winner: Option<Seat>,
    /// In another game's match, the boards that could not be reproduced, each with the reason.
    /// An empty game stands in each one's place.
    pub refused: Vec<(Seat, String)>,
}

impl Round {
    pub fn new(boards: Vec<Replay>, winner: Option<Seat>) -> Self {
        Self { boards, winner, refused: Vec::new() }
    }

    /// Why that seat's board cannot be shown, if it cannot.
    pub fn refusal(&self, seat: Seat) -> Option<&str> {
        self.refused.iter().find(|(refused, _)| *refused == seat).map(|(_, cause)| cause.as_str())
    }
}

impl Entrant {
    pub fn new(name: Name, handicap: Handicap) -> Self {
        Self { name, handicap, retirement: None }
    }
}

impl MatchReplay {
    pub const PLAYERS: RangeInclusive<usize> = 2..=8;
    /// More than the most players need for the most wins, unless they keep drawing.
    pub const MOST_ROUNDS: usize = 150;

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.entrants.len()).map(Seat)
    }

    /// The seat of the player who has that name.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        self.seats().find(|seat| self.entrants[seat.0].name.to_string() == name)
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.rounds.iter().filter(|round| round.winner == Some(seat)).count() as u32
    }

    /// Whoever has enough wins, or else is the only one left.
    pub fn winner(&self) -> Option<Seat> {
        let by_wins = self.seats().find(|&seat| self.wins(seat) >= self.first_to.get());
        by_wins.or_else(|| self.remaining().next().filter(|_| self.remaining().count() == 1))
    }

    pub fn is_over(&self) -> bool {
        self.winner().is_some()
            || self.remaining().next().is_none()
            || self.rounds.len() >= Self::MOST_ROUNDS
    }

    pub fn verify(&self) -> Result<(), ReplayError> {
        self.verify_by(|board| board.verify(|_| ()))
    }

    /// `play` verifies one board, and is given each in turn.
    pub(crate) fn verify_by(
        &self,
        mut play: impl FnMut(&Replay) -> Result<Game, ReplayError>,
    ) -> Result<(), ReplayError> {
        let mut steps = 0;
        for round in &self.rounds {
            let mut last_out = None;
            for board in &round.boards {
                let game = play(board)?;
                last_out = last_out.max(game.outcome().map(|_| game.now()));
                steps += game.steps();
                if steps > MOST_STEPS {
                    return Err(TooLong.into());
                }
            }
            // Another game's boards each kept a clock of their own.
            let winner = round.winner.map(|seat| &round.boards[seat.0]);
            let winner = winner.filter(|board| board.setup.timing == Timing::Rules);
            if winner.is_some_and(|board| Some(board.script.end) < last_out) {
                return Err(ReplayError::Mismatch("winner"));
            }
        }
        Ok(())
    }

    fn remaining(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|seat| self.entrants[seat.0].retirement.is_none())
    }
}
