//! A game that plays itself from a list of keys, to show the player something.

use std::collections::VecDeque;
use std::sync::Arc;

use minofall_engine::{
    BuiltIn, Game, Handling, Height, Input, Micros, Mode, Ruleset, Setup, Timed,
};
use minofall_formats::{read_board, read_queue};

use crate::{GameClock, ShownGame};

pub struct ScriptedGame {
    pub shown: ShownGame,
    clock: GameClock,
    inputs: VecDeque<Timed<Input>>,
}

impl ScriptedGame {
    /// `inputs` are timed from `now`.
    pub fn new(game: Game, inputs: impl IntoIterator<Item = Timed<Input>>, now: Micros) -> Self {
        let mut script = Self {
            shown: ShownGame::new(game),
            clock: GameClock::running(Micros::ZERO, now),
            inputs: inputs.into_iter().collect(),
        };
        script.advance_to(now);
        script
    }

    /// The wall clock's `now` on the game's clock.
    pub fn time(&self, now: Micros) -> Micros {
        self.clock.time(now)
    }

    pub fn apply(&mut self, input: Input, now: Micros) {
        self.shown.apply(self.time(now), input);
    }

    pub fn is_played_out(&self) -> bool {
        self.inputs.is_empty()
    }

    pub fn advance_to(&mut self, now: Micros) {
        let time = self.time(now);
        while let Some(input) = self.inputs.pop_front_if(|input| input.at <= time) {
            self.shown.apply(input.at, input.what);
        }
        self.shown.advance_to(time);
    }
}

/// A game under the modern rules in a short well. The board's rows are split by spaces.
pub fn small_game(board: &str, queue: &str, handling: Handling, seed: u64) -> Game {
    const TESTED: &str = "the tests open every screen";
    let shortened =
        BuiltIn::Modern.rules().edited(|sheet| sheet.board.height = Height::clamped(13));
    let rules: Arc<Ruleset> = shortened.expect(TESTED).into();
    let setup = Setup {
        board: read_board(&board.replace(' ', "\n"), &rules).expect(TESTED),
        queue: read_queue(queue, &rules).expect(TESTED),
        handling,
        seed,
        ..Setup::new(rules, Mode::Sprint)
    };
    Game::new(setup).expect(TESTED)
}
