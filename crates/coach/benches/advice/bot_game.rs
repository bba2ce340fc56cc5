//! A bot playing one of the game's own modes, with its keys recorded.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use minofall_arena::{Budget, Builtin, External, Player};
use minofall_engine::{
    BuiltIn, Game, Goal, Input, KeyPlanner, Lock, Micros, Mode, Move, Ruleset, Setup, Spin, Timed,
};
use minofall_formats::Replay;
use minofall_search::{Aim, Bot};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The program that `command` names, at 20 ms a move, or else our bot at about the same.
pub fn strong_player(
    command: Option<&str>,
    mode: Mode,
    rules: Arc<Ruleset>,
) -> Result<Box<dyn Player>> {
    let (think, patience) = (Duration::from_millis(20), Duration::from_secs(5));
    let ours = Bot::new(rules, Aim::of(mode.goal()));
    Ok(match command {
        Some(command) => Box::new(External::start(command, &[], think, patience)?),
        None => Box::new(Builtin::new(ours, Budget::Nodes(600_000))),
    })
}

pub struct BotGame {
    pub game: Game,
    inputs: Vec<Timed<Input>>,
    last_move: Option<Move>,
    /// Stands in for an opponent in versus. It sends about a row for every four pieces, in attacks
    /// of one to four rows.
    attacker: SplitMix64,
}

impl BotGame {
    pub fn setup(mode: Mode, seed: u64) -> Setup {
        let goal = if mode == Mode::Dig { Goal::Dig(100) } else { mode.goal() };
        Setup { seed, goal, ..Setup::new(BuiltIn::Modern.rules(), mode) }
    }

    pub fn at(mut game: Game, seed: u64) -> Self {
        game.advance_to(game.now());
        Self {
            game,
            inputs: Vec::new(),
            last_move: None,
            attacker: SplitMix64::seed_from_u64(seed),
        }
    }

    pub fn whole_game(
        mode: Mode,
        seed: u64,
        player: &mut dyn Player,
        pieces: u32,
    ) -> Result<Replay> {
        let setup = Self::setup(mode, seed);
        let mut bot_game = Self::at(Game::new(setup.clone())?, seed);
        (0..pieces).try_for_each(|_| bot_game.play(bot_game.ask(player)?).map(drop));
        Ok(bot_game.into_replay(mode, setup))
    }

    /// Call this when another player takes the game over.
    pub fn forget_last_move(&mut self) {
        self.last_move = None;
    }

    /// The first of the player's moves that keys can make. None if it gives up.
    pub fn ask(&self, player: &mut dyn Player) -> Option<Move> {
        self.game.piece()?;
        let moves = player.suggest(&self.game, self.last_move).ok()?.into_iter();
        let ways = |it: Move| {
            [it.spin, Spin::Full, Spin::Mini, Spin::None].map(|spin| Move { spin, ..it })
        };
        moves.flat_map(ways).find(|&it| KeyPlanner::INSTANT.plan(&self.game, it).is_some())
    }

    pub fn play(&mut self, chosen: Move) -> Option<Lock> {
        // Keys at a person's pace, so that garbage has time to come due.
        let planners =
            [60, 0].map(|millis| KeyPlanner { key_interval: Micros::from_millis(millis) });
        let key_plan = planners.into_iter().find_map(|planner| planner.plan(&self.game, chosen))?;
        let mut inputs = key_plan.inputs;
        let draw = self.attacker.next_u32() % 40;
        if self.game.goal() == Goal::Versus && draw < 4 {
            inputs.push(Timed { at: key_plan.lock.at, what: Input::Attack(draw as u8 + 1) });
        }
        for input in inputs {
            self.game.apply(input.at, input.what);
            self.inputs.push(input);
        }
        self.game.advance_to(key_plan.lock.at);
        self.last_move = Some(chosen);
        Some(key_plan.lock.what)
    }

    pub fn into_replay(self, mode: Mode, setup: Setup) -> Replay {
        Replay::new(mode, BuiltIn::Modern.to_string(), setup, self.inputs, &self.game)
    }
}
