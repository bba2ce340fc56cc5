//! Our own bot as a player, thinking on the arena's thread.

use std::time::Duration;

use minofall_engine::{Game, Move, Seat};
use minofall_search::{Bot, Position, SearchStatus, Skill};

use crate::player::{Effort, Forfeit, Player};
use crate::think_time::{ThinkTime, thread_time};

/// The nodes between two looks at the clock or the input: a fraction of a millisecond.
pub(crate) const SLICE: u64 = 20_000;

/// How much thought each move gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Cpu(Duration),
    /// A number of boards to search. The same seed then always gives the same game.
    Nodes(u64),
}

impl Budget {
    fn think_time(self) -> ThinkTime {
        ThinkTime::new(if let Self::Cpu(time) = self { time } else { Duration::ZERO })
    }
}

/// Minofall's own bot as a [`Player`], thinking within a [`Budget`].
pub struct Builtin {
    bot: Bot,
    budget: Budget,
    think_time: ThinkTime,
    effort: Effort,
    sees_garbage: bool,
    opponent: Option<Box<Position>>,
}

impl Builtin {
    /// `bot` should have been made for the rules of the game.
    pub fn new(bot: Bot, budget: Budget) -> Self {
        let (think_time, effort) = (budget.think_time(), Effort::default());
        Self { bot, budget, think_time, effort, sees_garbage: true, opponent: None }
    }

    /// It then knows no more than the plain protocol tells: nothing of waiting garbage, or of the
    /// opponent.
    pub fn blind_to_garbage(self) -> Self {
        Self { sees_garbage: false, ..self }
    }
}

impl Player for Builtin {
    fn suggest(&mut self, game: &Game, _: Option<Move>) -> Result<Vec<Move>, Forfeit> {
        let began = thread_time();
        let mut position = Position::of(game).ok_or(Forfeit::NoMove)?;
        if self.sees_garbage {
            position.opponent = self.opponent.take();
        } else {
            position.incoming.clear();
        }
        self.bot.start(&position);
        match self.budget {
            Budget::Nodes(nodes) => _ = self.bot.think(nodes),
            Budget::Cpu(_) => {
                let until = began + self.think_time.grant();
                while thread_time() < until && self.bot.think(SLICE) == SearchStatus::Unfinished {}
            }
        }
        let moves = self.bot.suggestions();
        let cpu = thread_time() - began;
        self.think_time.spend(cpu);
        self.effort += Effort { moves: 1, cpu, nodes: self.bot.nodes() };
        Ok(moves)
    }

    fn see_opponent(&mut self, opponent: &Game) {
        self.opponent = Position::of(opponent).map(Box::new);
    }

    fn finish(&mut self, _: bool) -> Effort {
        self.think_time = self.budget.think_time();
        std::mem::take(&mut self.effort)
    }
}

/// One of the game's opponents. It thinks as long as its level does, and its pace is left out.
pub struct Levelled {
    skill: Skill,
    /// The seat goes into the seed, or two bots of one level would make the same mistakes at the
    /// same moments.
    seat: Seat,
    effort: Effort,
    opponent: Option<Game>,
}

impl Levelled {
    pub fn new(skill: Skill, seat: Seat) -> Self {
        Self { skill, seat, effort: Effort::default(), opponent: None }
    }
}

impl Player for Levelled {
    fn suggest(&mut self, game: &Game, _: Option<Move>) -> Result<Vec<Move>, Forfeit> {
        let began = thread_time();
        // The seed comes from the game, so it is the same in every run.
        let pieces = game.previews().fold(game.progress().pieces.into(), |digits: u64, kind| {
            digits * 7 + kind.index() as u64
        });
        let moves =
            self.skill.choose(game, self.opponent.as_ref(), 2 * pieces + self.seat.0 as u64);
        self.effort += Effort { moves: 1, cpu: thread_time() - began, nodes: 0 };
        Ok(moves)
    }

    fn see_opponent(&mut self, opponent: &Game) {
        self.opponent = Some(opponent.clone());
    }

    fn finish(&mut self, _: bool) -> Effort {
        std::mem::take(&mut self.effort)
    }
}
