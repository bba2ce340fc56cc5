//! The keys of a game that is watched.

use minofall_engine::{Action, Game, Input, Micros, Timed};

use crate::words::Words;

impl Words {
    /// Gives each game key's sign, and whether it is down. `past` are the game's inputs so far.
    pub(crate) fn pressed_keys(&self, game: &Game, past: &[Timed<Input>]) -> Vec<(String, bool)> {
        /// A tap can be shorter than a frame, so it shows for this long.
        const LEAST_SHOWN: Micros = Micros::from_millis(60);
        let lately = past.iter().rev().take_while(|input| input.at + LEAST_SHOWN > game.now());
        let sign = |action: Action| {
            let was_tapped =
                lately.clone().take(64).any(|input| input.what == Input::Press(action));
            (self.get(&format!("sign-{action}")), game.is_down(action) || was_tapped)
        };
        Action::ALL.into_iter().filter(|&action| game.rules().allows(action)).map(sign).collect()
    }
}
