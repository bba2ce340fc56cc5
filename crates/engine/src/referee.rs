//! Versus: several games, and the garbage that they send each other.
//!
//! Players give the referee only their keys. It plays them itself, so nobody can invent an attack
//! or refuse one. Each board has its own clock, and an attack is in flight from the lock that sent
//! it until its target [receives](Referee::deliver) it. How long that takes is up to the caller.

use crate::event::{Event, Timed};
use crate::game::Game;
use crate::garbage::Garbage;
use crate::input::Input;
use crate::random::Stream;
use crate::setup::{Setup, SetupError};
use crate::time::Micros;

/// Which player this is, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

/// How a versus game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Won(Seat),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    players: Vec<Player>,
    /// Oldest first.
    in_flight: Vec<Attack>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    game: Game,
    /// The gaps of the attacks that this player receives. Equal seeds give equal gaps.
    gaps: Stream,
    has_forfeited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    from: Seat,
    to: Seat,
    rows: u32,
}

impl Referee {
    /// One seat for each setup, in order. A player is out when their game ends, so the setups
    /// should have no goal that can be reached.
    pub fn new(setups: impl IntoIterator<Item = Setup>) -> Result<Self, SetupError> {
        let seat = |setup: Setup| {
            let gaps = Stream::for_garbage(setup.seed);
            Ok(Player { game: Game::new(setup)?, gaps, has_forfeited: false })
        };
        let players = setups.into_iter().map(seat).collect::<Result<_, _>>()?;
        Ok(Self { players, in_flight: Vec::new() })
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }

    pub fn game(&self, seat: Seat) -> &Game {
        &self.players[seat.0].game
    }

    /// As [`Game::apply`], for one player. Garbage and edits are not theirs to give, and only
    /// let the time pass.
    pub fn apply(&mut self, seat: Seat, time: Micros, input: Input) -> Vec<Timed<Event>> {
        match input {
            Input::Garbage(_) | Input::Edit(_) => self.advance_to(seat, time),
            _ => self.play(seat, |game| game.apply(time, input)),
        }
    }

    /// As [`Game::advance_to`], for one player.
    pub fn advance_to(&mut self, seat: Seat, time: Micros) -> Vec<Timed<Event>> {
        self.play(seat, |game| game.advance_to(time))
    }

    /// Lands the attacks that are in flight to `seat` in its meter, at its game's present time.
    /// Returns them as the inputs that a replay of that game needs.
    pub fn deliver(&mut self, seat: Seat) -> Vec<Timed<Input>> {
        let Player { game, gaps, .. } = &mut self.players[seat.0];
        let arrive = |attack: Attack| {
            let gap = gaps.below(game.board().size().columns() as usize) as u8;
            let rows = attack.rows.try_into().unwrap_or(u8::MAX);
            let input = Timed { at: game.now(), what: Input::Garbage(Garbage { rows, gap }) };
            game.apply(input.at, input.what);
            input
        };
        self.in_flight.extract_if(.., |attack| attack.to == seat).map(arrive).collect()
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

    /// Moves one game on, and sends what its locks have left after cancelling its own meter.
    fn play(
        &mut self,
        seat: Seat,
        step: impl FnOnce(&mut Game) -> Vec<Timed<Event>>,
    ) -> Vec<Timed<Event>> {
        if self.is_out(seat) {
            return Vec::new();
        }
        let mut meter = self.game(seat).incoming_rows();
        let events = step(&mut self.players[seat.0].game);
        for event in &events {
            match event.what {
                Event::Locked(lock) => {
                    let mut rows = lock.attack;
                    cancel(&mut rows, &mut meter);
                    self.send(seat, rows);
                }
                Event::GarbageRose { rows } => meter = meter.saturating_sub(rows),
                _ => {}
            }
        }
        events
    }

    fn send(&mut self, from: Seat, mut rows: u32) {
        let Some(to) = self.target_of(from) else { return };
        // Attacks that cross cancel, so it never matters whose lock the referee heard of first.
        for oncoming in self.in_flight.iter_mut().filter(|it| (it.from, it.to) == (to, from)) {
            cancel(&mut rows, &mut oncoming.rows);
        }
        self.in_flight.push(Attack { from, to, rows });
        self.in_flight.retain(|attack| attack.rows > 0);
    }

    /// The next player round the table who is still in.
    fn target_of(&self, seat: Seat) -> Option<Seat> {
        let count = self.players.len();
        (1..count).map(|step| Seat((seat.0 + step) % count)).find(|&other| !self.is_out(other))
    }
}

/// Takes rows from both, one for one, until either has none.
fn cancel(ours: &mut u32, theirs: &mut u32) {
    let both = (*ours).min(*theirs);
    *ours -= both;
    *theirs -= both;
}
