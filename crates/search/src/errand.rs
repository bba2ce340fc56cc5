//! One move of a bot, from a game to the keys. It takes a while, so callers run it aside.

use futures_lite::future::block_on;
use minofall_engine::{Game, Input, KeyPlan, KeyPlanner, Micros, Move, Timed};

use crate::bot::{Aim, Bot, Position};
use crate::skill::Skill;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    /// Comes back with the answer, to tell it from one that is no longer wanted. It is also the
    /// bot's luck.
    pub ticket: u64,
    pub game: Game,
    pub mind: MoveChooser,
    /// How long the keys should take, if gravity allows.
    pub leisure: Micros,
}

/// Who chooses the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveChooser {
    /// The bot at full strength, playing for what the game asks.
    Best,
    Skilled(Skill),
    /// It has been chosen: the first of these that keys can make.
    MadeUp(Vec<Move>),
}

/// What an [`MoveRequest`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub ticket: u64,
    /// None if no move could be made, and then there are no inputs.
    pub chosen: Option<Move>,
    pub inputs: Vec<Timed<Input>>,
    /// The game after them, once it has another piece or is over.
    pub game: Game,
}

impl MoveRequest {
    /// Some hundredths of a second. Counting boards, not time, makes every machine play alike.
    const NODES: u64 = 600_000;
    /// How long to let the game run before looking again, when no move can be made.
    const PUZZLED: Micros = Micros::from_millis(100);

    pub fn run(self) -> PlannedMove {
        block_on(self.run_in_slices())
    }

    /// For a caller with only one thread; see [`Bot::think_in_slices`].
    pub async fn run_in_slices(self) -> PlannedMove {
        let found =
            self.moves().await.into_iter().find_map(|wanted| Some((wanted, self.fly(wanted)?)));
        let (chosen, flight) = found.unzip();
        let Self { ticket, mut game, .. } = self;
        match &flight {
            Some(flight) => flight.play(&mut game),
            None => {
                game.advance_to(game.now() + Self::PUZZLED);
                game.advance_to_next_piece();
            }
        }
        let inputs = flight.map(|flight| flight.inputs).unwrap_or_default();
        PlannedMove { ticket, chosen, inputs, game }
    }

    async fn moves(&self) -> Vec<Move> {
        match (&self.mind, Position::of(&self.game)) {
            (_, None) => Vec::new(),
            (MoveChooser::Skilled(skill), _) => {
                skill.choose_in_slices(&self.game, self.ticket).await
            }
            (MoveChooser::MadeUp(moves), _) => moves.clone(),
            (MoveChooser::Best, Some(position)) => {
                let mut bot = Bot::new(self.game.rules().clone(), Aim::of(self.game.goal()));
                bot.start(&position);
                bot.think_in_slices(Self::NODES).await;
                bot.suggestions()
            }
        }
    }

    /// Spreads the keys over the time allowed, and hurries them if the piece would not wait.
    fn fly(&self, wanted: Move) -> Option<KeyPlan> {
        let quickest = KeyPlanner::INSTANT.fly(&self.game, wanted)?;
        let spare = self.leisure - (quickest.lock.at - self.game.now());
        let interval = spare.0 / quickest.presses().max(1);
        let mut pilots = [1, 2, 4, 8]
            .into_iter()
            .map(|haste| KeyPlanner { key_interval: Micros(interval / haste) });
        pilots.find_map(|pilot| pilot.fly(&self.game, wanted)).or(Some(quickest))
    }
}
