//! Versus: several games, and the garbage that they send each other.
//!
//! Players give the referee only their keys. It plays them itself, so nobody can invent an attack
//! or refuse one. Each board has its own clock, and an attack is in flight from the lock that sent
//! it until its target [receives](Referee::receive) it. How long that takes is up to the caller.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::event::{Event, Timed};
use crate::game::Game;
use crate::garbage_queue::cancel;
use crate::handicap::Handicap;
use crate::input::Input;
use crate::setup::{Setup, SetupError};
use crate::time::Micros;

/// Which player this is, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub usize);

/// How a versus game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Won(Seat),
    Draw,
}

/// Rows on their way from one board to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: Seat,
    pub to: Seat,
    pub rows: u8,
    /// What the target [had sent](Game::rows_sent) by then, as far as the referee knew.
    pub target_had_sent: u32,
}

/// Plays one round of versus: it owns every player's game, carries attacks between them, and says
/// who has won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    players: Vec<Player>,
    attacks: Vec<Attack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    setup: Setup,
    game: Game,
    inputs: Vec<Timed<Input>>,
    attack_percent: u32,
    /// Hundredths of a row that scaling has left over for the next attack.
    remainder: u32,
    /// What is left of each attack in flight to this player, oldest first.
    oncoming: VecDeque<u32>,
    last_target: Seat,
    has_forfeited: bool,
}

impl Referee {
    /// One seat for each player, in order. A player is out when their game ends, so the setups
    /// should have no goal that can be reached.
    pub fn new(players: impl IntoIterator<Item = (Setup, Handicap)>) -> Result<Self, SetupError> {
        let seat = |(index, (setup, handicap)): (usize, (Setup, Handicap))| {
            let setup = handicap.applied_to(setup);
            Ok(Player {
                game: Game::new(setup.clone())?,
                setup,
                inputs: Vec::new(),
                attack_percent: handicap.attack_percent.get(),
                remainder: 0,
                oncoming: VecDeque::new(),
                last_target: Seat(index),
                has_forfeited: false,
            })
        };
        let players = players.into_iter().enumerate().map(seat).collect::<Result<_, _>>()?;
        Ok(Self { players, attacks: Vec::new() })
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.players[seat.0].game
    }

    /// The setup that a player's game began from, with their handicap applied.
    pub fn setup(&self, seat: Seat) -> &Setup {
        &self.players[seat.0].setup
    }

    /// All that has led from the [setup](Self::setup) to the [game](Self::game).
    pub fn inputs(&self, seat: Seat) -> &[Timed<Input>] {
        &self.players[seat.0].inputs
    }

    /// Every attack so far, as it set out.
    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    /// As [`Game::apply`], for one player. Garbage and edits are not theirs to give, and only
    /// let the time pass.
    pub fn apply(&mut self, seat: Seat, time: Micros, input: Input) {
        self.advance_to(seat, time);
        if matches!(input, Input::Press(_) | Input::Release(_) | Input::Handling(_)) {
            self.record(seat, input);
        }
    }

    /// As [`Game::advance_to`], for one player.
    pub fn advance_to(&mut self, seat: Seat, time: Micros) {
        if !self.is_out(seat) {
            let events = self.players[seat.0].game.advance_to(time);
            self.route(seat, events);
        }
    }

    /// What is left of the oldest attack in flight to `seat`. That may be no rows at all.
    pub fn oncoming(&self, seat: Seat) -> Option<u8> {
        self.players[seat.0].oncoming.front().map(|&rows| rows as u8)
    }

    /// Puts the oldest attack in flight into the player's garbage queue, at their game's present
    /// time.
    pub fn receive(&mut self, seat: Seat) {
        if let Some(rows) = self.players[seat.0].oncoming.pop_front() {
            self.record(seat, Input::Attack(rows as u8));
        }
    }

    /// [Receives](Self::receive) every attack that is in flight to `seat`.
    pub fn deliver(&mut self, seat: Seat) {
        while self.oncoming(seat).is_some() {
            self.receive(seat);
        }
    }

    /// Who gets the player's next attack. Each goes to the next opponent in seat order.
    pub fn target_of(&self, seat: Seat) -> Option<Seat> {
        let (count, last) = (self.players.len(), self.players[seat.0].last_target);
        let mut others = (1..=count).map(|step| Seat((last.0 + step) % count));
        others.find(|&other| other != seat && !self.is_out(other))
    }

    /// The game of the player who gets their next attack.
    pub fn opponent_of(&self, seat: Seat) -> Option<&Game> {
        self.target_of(seat).map(|target| self.game(target))
    }

    /// Puts a player out, at their game's present time.
    pub fn forfeit(&mut self, seat: Seat) {
        self.players[seat.0].has_forfeited = true;
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        self.players[seat.0].has_forfeited || self.game(seat).outcome().is_some()
    }

    /// Whoever lasts longest wins, and going out at one instant is a draw. So ask only when
    /// every input of an instant is in. A last player whose clock is behind has not won yet.
    pub fn decision(&self) -> Option<Decision> {
        let clock = |seat| self.game(seat).now();
        let (out, playing): (Vec<_>, Vec<_>) = self.seats().partition(|&seat| self.is_out(seat));
        let last_exit = out.iter().copied().map(clock).max()?;
        let last_out: Vec<_> = out.into_iter().filter(|&seat| clock(seat) == last_exit).collect();
        match (&playing[..], &last_out[..]) {
            (&[survivor], _) if clock(survivor) >= last_exit => Some(Decision::Won(survivor)),
            ([], &[last]) => Some(Decision::Won(last)),
            ([], _) => Some(Decision::Draw),
            _ => None,
        }
    }

    fn record(&mut self, seat: Seat, input: Input) {
        if !self.is_out(seat) {
            let Player { game, inputs, .. } = &mut self.players[seat.0];
            let at = game.now();
            inputs.push(Timed { at, what: input });
            let events = game.apply(at, input);
            self.route(seat, events);
        }
    }

    fn route(&mut self, from: Seat, events: Vec<Timed<Event>>) {
        let (to, before) = (self.target_of(from), self.attacks.len());
        for event in events {
            if let Event::Sent { rows } = event.what {
                self.send(from, to, rows);
            }
        }
        if let Some(attack) = self.attacks.get(before) {
            self.players[from.0].last_target = attack.to;
        }
    }

    fn send(&mut self, from: Seat, to: Option<Seat>, mut rows: u32) {
        let sender = &mut self.players[from.0];
        // Attacks that cross cancel, so it never matters whose lock the referee heard of first.
        if sender.game.rules().sheet().garbage.cancel {
            sender.oncoming.iter_mut().for_each(|oncoming| cancel(&mut rows, oncoming));
        }
        let hundredths = rows * sender.attack_percent + sender.remainder;
        sender.remainder = hundredths % 100;
        let rows = u8::try_from(hundredths / 100).unwrap_or(u8::MAX);
        if let Some(to) = to.filter(|_| rows > 0) {
            let target = &mut self.players[to.0];
            target.oncoming.push_back(rows.into());
            self.attacks.push(Attack { from, to, rows, target_had_sent: target.game.rows_sent() });
        }
    }
}

/// The referee's cancelling of attacks in flight, as worked out by a board that is ahead of it.
///
/// A player on a network does not wait for the referee. When an attack reaches them, the rows
/// that they have sent since it set out will cancel it as soon as the referee hears of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct AttacksInFlight {
    /// The rows sent, up to this many, are accounted for.
    spent: u32,
}

impl AttacksInFlight {
    /// What is left of `attack` if it reaches `game` now.
    pub fn land(&mut self, attack: Attack, game: &Game) -> u8 {
        self.spent = self.spent.max(attack.target_had_sent);
        let crossed = game.rows_sent().saturating_sub(self.spent).min(attack.rows.into());
        self.spent += crossed;
        if game.rules().sheet().garbage.cancel { attack.rows - crossed as u8 } else { attack.rows }
    }
}
