//! A game that plays itself from a list of keys, to show the player something.

use std::collections::VecDeque;

use minofall_engine::{Game, Input, Micros, Timed};

use super::ShownGame;

pub(crate) struct ScriptedGame {
    pub stage: ShownGame,
    started: Micros,
    inputs: VecDeque<Timed<Input>>,
}

impl ScriptedGame {
    /// `inputs` are timed from `now`.
    pub fn new(game: Game, inputs: impl IntoIterator<Item = Timed<Input>>, now: Micros) -> Self {
        let mut puppet = Self {
            stage: ShownGame::new(game),
            started: now,
            inputs: inputs.into_iter().collect(),
        };
        puppet.advance_to(now);
        puppet
    }

    /// The wall clock's `now` on the game's clock.
    pub fn time(&self, now: Micros) -> Micros {
        now - self.started
    }

    pub fn is_played_out(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn advance_to(&mut self, now: Micros) {
        let time = self.time(now);
        while let Some(input) = self.inputs.pop_front_if(|input| input.at <= time) {
            self.stage.apply(input.at, input.what);
        }
        self.stage.advance_to(time);
    }
}
