//! The board that a client's own player controls.

use minofall_engine::{Attack, AttacksInFlight, Game, Input, Micros, Referee, Seat, Timed};
use minofall_formats::net::Steps;
use minofall_search::Skill;

use crate::bot_player::BotPlayer;

/// Plays this player's inputs at once and reports them to the server afterwards, so that network
/// lag never delays a key.
#[derive(Debug)]
pub(super) struct OwnBoard {
    pub seat: Seat,
    pub game: Game,
    pub inputs: Vec<Timed<Input>>,
    pub bot_player: Option<BotPlayer>,
    in_flight: AttacksInFlight,
    attacks_seen: usize,
    sent: SentSoFar,
}

/// How much of the game the server has been sent.
#[derive(Clone, Copy, Debug, Default)]
struct SentSoFar {
    inputs: usize,
    clock: Micros,
    pieces: u32,
    is_over: bool,
}

impl OwnBoard {
    /// Keys are gathered for this long, unless a piece locks. Attacks therefore never wait.
    pub const REPORT_EVERY: Micros = Micros::from_millis(200);
    /// This keeps a message small, even if every input is of the longest kind.
    const INPUTS_A_MESSAGE: usize = 48;

    /// Takes a board up where the referee has it, which is in mid-round after a reload. Keys that
    /// were down are let go, and attacks that were on their way arrive.
    pub fn new(seat: Seat, referee: &Referee, bot: Option<Skill>) -> Self {
        let seed = referee.setup(seat).seed.wrapping_add(seat.0 as u64);
        let mut ahead = referee.clone();
        ahead.deliver(seat);
        let mut board = Self {
            seat,
            game: ahead.game(seat).clone(),
            inputs: ahead.inputs(seat).to_vec(),
            bot_player: bot.map(|skill| BotPlayer::new(skill, seed)),
            in_flight: AttacksInFlight::default(),
            attacks_seen: ahead.attacks().len(),
            sent: SentSoFar::default(),
        };
        board.game.releases().into_iter().for_each(|release| board.apply(release));
        board
    }

    pub fn advance_to(&mut self, time: Micros) {
        while let Some(key) =
            self.bot_player.as_mut().and_then(|bot_player| bot_player.next_key(time))
        {
            self.game.advance_to(key.at);
            self.apply(key.what);
        }
        self.game.advance_to(time);
    }

    /// Applies an input at the game's present time.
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
                let rows = self.in_flight.land(attack, &self.game);
                self.apply(Input::Attack(rows));
            }
        }
    }

    /// Whether this board is the referee's with more inputs after it. It is not, if another tab has
    /// played in this seat meanwhile.
    pub fn follows_from(&self, referee: &Referee) -> bool {
        let unsent = self.inputs.strip_prefix(referee.inputs(self.seat));
        unsent.is_some_and(|it| it.iter().all(|input| input.at >= referee.game(self.seat).now()))
    }

    /// Arranges to send again whatever the referee lacks, which a dropped connection may have lost.
    pub fn rewind_reports(&mut self, referee: &Referee) {
        let inputs = referee.inputs(self.seat).len();
        self.sent = SentSoFar { inputs, ..SentSoFar::default() };
    }

    /// What to send now, if anything.
    pub fn next_report(&mut self) -> Option<Steps> {
        let now = self.game.now();
        let pieces = self.game.progress().pieces;
        let is_over = self.game.outcome().is_some();
        let unsent = &self.inputs[self.sent.inputs..];
        if unsent.len() > Self::INPUTS_A_MESSAGE {
            let some = &unsent[..Self::INPUTS_A_MESSAGE];
            self.sent.inputs += some.len();
            return Some(Steps::new(some, some[some.len() - 1].at));
        }
        let is_due = now >= self.sent.clock + Self::REPORT_EVERY
            || (pieces, is_over) != (self.sent.pieces, self.sent.is_over);
        is_due.then(|| {
            self.sent = SentSoFar { inputs: self.inputs.len(), clock: now, pieces, is_over };
            Steps::new(unsent, now)
        })
    }
}
