//! One move of a bot, from a game to the keys. It takes a while, so the platform runs it aside.

use minofall_engine::{Flight, Game, Input, Micros, Move, Pilot, Timed};
use minofall_search::{Aim, Bot, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Errand {
    /// Comes back with the answer, to tell it from one that is no longer wanted.
    pub(crate) ticket: u64,
    pub(crate) game: Game,
    /// How long the keys should take, if gravity allows.
    pub(crate) leisure: Micros,
}

/// What an [`Errand`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(crate) ticket: u64,
    pub(crate) inputs: Vec<Timed<Input>>,
    /// The game after them, once it has another piece or is over.
    pub(crate) game: Game,
}

impl Errand {
    /// Some hundredths of a second. Counting boards, not time, makes every machine play alike.
    const NODES: u64 = 600_000;
    /// How long to let the game run before looking again, when no move can be made.
    const PUZZLED: Micros = Micros::from_millis(100);

    pub fn run(self) -> Plan {
        let flight = self.moves().into_iter().find_map(|wanted| self.fly(wanted));
        let Self { ticket, mut game, .. } = self;
        let (inputs, until) = match flight {
            Some(Flight { inputs, lock }) => (inputs, lock.at),
            None => (Vec::new(), game.now() + Self::PUZZLED),
        };
        for input in &inputs {
            game.apply(input.at, input.what);
        }
        game.advance_to(until);
        while let (None, Some(due)) = (game.piece(), game.next_deadline()) {
            game.advance_to(due);
        }
        Plan { ticket, inputs, game }
    }

    fn moves(&self) -> Vec<Move> {
        let Some(position) = Position::of(&self.game) else { return Vec::new() };
        let mut bot = Bot::new(self.game.rules().clone(), Aim::of(self.game.goal()));
        bot.start(&position);
        bot.think(Self::NODES);
        bot.suggestions()
    }

    /// Spreads the keys over the time allowed, and hurries them if the piece would not wait.
    fn fly(&self, wanted: Move) -> Option<Flight> {
        let quickest = Pilot::INSTANT.fly(&self.game, wanted)?;
        let presses = quickest.inputs.iter().filter(|input| matches!(input.what, Input::Press(_)));
        let spare = self.leisure - (quickest.lock.at - self.game.now());
        let interval = spare.0 / presses.count().max(1) as u64;
        let mut pilots =
            [1, 2, 4, 8].into_iter().map(|haste| Pilot { key_interval: Micros(interval / haste) });
        pilots.find_map(|pilot| pilot.fly(&self.game, wanted)).or(Some(quickest))
    }
}
