//! A guest's own board, which runs ahead of the referee and never waits for it.

use minofall_engine::{Attack, AttacksInFlight, Game, Input, Micros, Referee, Seat, Timed};
use minofall_formats::net::Steps;
use minofall_search::Skill;

use crate::hands::Hands;

#[derive(Debug)]
pub(super) struct OwnBoard {
    pub seat: Seat,
    pub game: Game,
    pub inputs: Vec<Timed<Input>>,
    pub hands: Option<Hands>,
    crossing: AttacksInFlight,
    attacks_seen: usize,
    told: Told,
}

/// How much of the game the server has been sent.
#[derive(Clone, Copy, Debug, Default)]
struct Told {
    inputs: usize,
    clock: Micros,
    pieces: u32,
    is_over: bool,
}

impl OwnBoard {
    /// Keys are gathered for this long, unless a piece locks.
    pub const REPORT_EVERY: Micros = Micros::from_millis(100);
    /// So many of the longest inputs still make a small message.
    const INPUTS_A_MESSAGE: usize = 48;

    /// The referee's round must be yet to begin.
    pub fn new(seat: Seat, referee: &Referee, bot: Option<Skill>) -> Self {
        let luck = referee.setup(seat).seed.wrapping_add(seat.0 as u64);
        let hands = bot.map(|skill| Hands::new(skill, luck));
        let (game, crossing) = (referee.game(seat).clone(), AttacksInFlight::default());
        Self {
            seat,
            game,
            inputs: Vec::new(),
            hands,
            crossing,
            attacks_seen: 0,
            told: Told::default(),
        }
    }

    pub fn advance_to(&mut self, time: Micros) {
        while let Some(key) = self.hands.as_mut().and_then(|hands| hands.next_key(time)) {
            self.game.advance_to(key.at);
            self.apply(key.what);
        }
        self.game.advance_to(time);
    }

    /// At the game's present time.
    pub fn apply(&mut self, input: Input) {
        if self.game.outcome().is_none() {
            self.inputs.push(Timed { at: self.game.now(), what: input });
            self.game.apply(self.game.now(), input);
        }
    }

    /// Takes those of the round's attacks that are new, and are aimed at this board.
    pub fn receive(&mut self, attacks: &[Attack]) {
        let new = &attacks[std::mem::replace(&mut self.attacks_seen, attacks.len())..];
        for &attack in new {
            if attack.to == self.seat {
                let rows = self.crossing.land(attack, &self.game);
                self.apply(Input::Attack(rows));
            }
        }
    }

    /// After a drop: only what the referee has is known to have arrived.
    pub fn rewind_reports(&mut self, referee: &Referee) {
        let inputs = referee.inputs(self.seat).len().min(self.inputs.len());
        self.told = Told { inputs, ..Told::default() };
    }

    /// What to send now, if anything.
    pub fn next_report(&mut self) -> Option<Steps> {
        let (now, pieces, is_over) =
            (self.game.now(), self.game.progress().pieces, self.game.outcome().is_some());
        let untold = &self.inputs[self.told.inputs..];
        if untold.len() > Self::INPUTS_A_MESSAGE {
            let some = &untold[..Self::INPUTS_A_MESSAGE];
            self.told.inputs += some.len();
            return Some(Steps::new(some, some[some.len() - 1].at));
        }
        let is_due = now >= self.told.clock + Self::REPORT_EVERY
            || (pieces, is_over) != (self.told.pieces, self.told.is_over);
        is_due.then(|| {
            self.told = Told { inputs: self.inputs.len(), clock: now, pieces, is_over };
            Steps::new(untold, now)
        })
    }
}
