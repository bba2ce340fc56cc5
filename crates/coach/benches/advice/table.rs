//! A bot playing one of the game's own modes, with its keys recorded.

use std::time::Duration;

use anyhow::Result;
use minofall_arena::{Budget, Builtin, External, Player};
use minofall_engine::{
    BuiltIn, Game, Goal, Input, KeyPlanner, Lock, Micros, Mode, Move, Setup, Spin, Timed,
};
use minofall_formats::Replay;
use minofall_search::{Aim, Bot};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The program that `command` names, at 20 ms a move, or else our bot at about the same.
pub fn strong_player(command: Option<&str>, mode: Mode) -> Result<Box<dyn Player>> {
    let (think, patience) = (Duration::from_millis(20), Duration::from_secs(5));
    let ours = Bot::new(BuiltIn::Modern.rules(), Aim::of(mode.goal()));
    Ok(match command {
        Some(command) => Box::new(External::start(command, &[], think, patience)?),
        None => Box::new(Builtin::new(ours, Budget::Nodes(600_000))),
    })
}

pub struct Table {
    pub game: Game,
    inputs: Vec<Timed<Input>>,
    last_move: Option<Move>,
    /// In versus it sends about a row for every four pieces, in attacks of one to four rows.
    attacker: SplitMix64,
}

impl Table {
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
        let mut table = Self::at(Game::new(setup.clone())?, seed);
        (0..pieces).try_for_each(|_| table.play(table.ask(player)?).map(drop));
        Ok(table.into_replay(mode, setup))
    }

    /// For a player who comes to the game only now.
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
        moves.flat_map(ways).find(|&it| KeyPlanner::INSTANT.fly(&self.game, it).is_some())
    }

    pub fn play(&mut self, chosen: Move) -> Option<Lock> {
        // Keys at a person's pace, so that garbage has time to come due.
        let pilots = [60, 0].map(|millis| KeyPlanner { key_interval: Micros::from_millis(millis) });
        let flight = pilots.into_iter().find_map(|pilot| pilot.fly(&self.game, chosen))?;
        let mut inputs = flight.inputs;
        let draw = self.attacker.next_u32() % 40;
        if self.game.goal() == Goal::Versus && draw < 4 {
            inputs.push(Timed { at: flight.lock.at, what: Input::Attack(draw as u8 + 1) });
        }
        for input in inputs {
            self.game.apply(input.at, input.what);
            self.inputs.push(input);
        }
        self.game.advance_to(flight.lock.at);
        self.last_move = Some(chosen);
        Some(flight.lock.what)
    }

    pub fn into_replay(self, mode: Mode, setup: Setup) -> Replay {
        Replay::new(mode, BuiltIn::Modern.to_string(), setup, self.inputs, &self.game)
    }
}
