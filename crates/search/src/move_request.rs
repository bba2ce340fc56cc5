//! One move of a bot, from a game to the keys. It takes a while, so callers run it in the
//! background.

use futures_lite::future::block_on;
use minofall_engine::{Game, Input, KeyPlan, KeyPlanner, Micros, Move, Timed};

use crate::bot::{Aim, Bot, Position};
use crate::skill::Skill;

/// Asks for one move in a game, and for the keys that make it. It owns all that it needs, so it can
/// be sent to another thread and [run](Self::run) there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRequest {
    /// This comes back with the answer, so that a stale answer can be ignored. It also seeds the
    /// bot's mistakes.
    pub ticket: u64,
    pub game: Game,
    /// In versus, the game of the player who gets the next attack.
    pub opponent: Option<Game>,
    pub chooser: MoveChooser,
    /// How long the keys should take, if gravity allows.
    pub duration: Micros,
}

/// Who chooses the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveChooser {
    /// The bot at full strength, playing for what the game asks.
    Best,
    Skilled(Skill),
    /// The caller has chosen: play the first of these moves that keys can make.
    Given(Vec<Move>),
}

/// The answer to a [`MoveRequest`]: a move, and the timed keys that make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub ticket: u64,
    /// The move, or `None` if none could be made. There are then no inputs.
    pub chosen: Option<Move>,
    pub inputs: Vec<Timed<Input>>,
    /// The game after them, once it has another piece or is over.
    pub game: Game,
}

impl MoveRequest {
    /// The search takes some hundredths of a second. Counting boards, not time, makes every machine
    /// play alike.
    const NODES: u64 = 600_000;
    /// How long to let the game run before looking again, when no move can be made.
    const RETRY_AFTER: Micros = Micros::from_millis(100);

    pub fn run(self) -> PlannedMove {
        block_on(self.run_in_slices())
    }

    /// Like [`Self::run`], for a caller with only one thread. See [`Bot::think_in_slices`].
    pub async fn run_in_slices(self) -> PlannedMove {
        let found = self
            .moves()
            .await
            .into_iter()
            .find_map(|wanted| Some((wanted, self.plan_keys(wanted)?)));
        let (chosen, key_plan) = found.unzip();
        let Self { ticket, mut game, .. } = self;
        match &key_plan {
            Some(key_plan) => key_plan.play(&mut game),
            None => {
                game.advance_to(game.now() + Self::RETRY_AFTER);
                game.advance_to_next_piece();
            }
        }
        let inputs = key_plan.map(|key_plan| key_plan.inputs).unwrap_or_default();
        PlannedMove { ticket, chosen, inputs, game }
    }

    async fn moves(&self) -> Vec<Move> {
        match (&self.chooser, Position::in_versus(&self.game, self.opponent.as_ref())) {
            (_, None) => Vec::new(),
            (MoveChooser::Skilled(skill), _) => {
                skill.choose_in_slices(&self.game, self.opponent.as_ref(), self.ticket).await
            }
            (MoveChooser::Given(moves), _) => moves.clone(),
            (MoveChooser::Best, Some(position)) => {
                let mut bot = Bot::new(self.game.rules().clone(), Aim::of(self.game.goal()));
                bot.start(&position);
                bot.think_in_slices(Self::NODES).await;
                bot.suggestions()
            }
        }
    }

    /// Spreads the keys over the time allowed, and hurries them if the piece would not wait.
    fn plan_keys(&self, wanted: Move) -> Option<KeyPlan> {
        let quickest = KeyPlanner::INSTANT.plan(&self.game, wanted)?;
        let spare = self.duration - (quickest.lock.at - self.game.now());
        let interval = spare.0 / quickest.presses().max(1);
        // The search may have counted on a person's speed, so that is tried before any greater.
        let mut intervals = [1, 2, 4, 8].map(|haste| Micros(interval / haste)).to_vec();
        intervals.push(KeyPlanner::HUMAN.key_interval.min(intervals[0]));
        intervals.sort();
        let mut planners =
            intervals.into_iter().rev().map(|key_interval| KeyPlanner { key_interval });
        planners.find_map(|planner| planner.plan(&self.game, wanted)).or(Some(quickest))
    }
}
