//! A script that is read can be played under any rules, and its replay verifies.

#![no_main]

use minofall_engine::{BuiltIn, Game, Micros, Mode, Setup};
use minofall_formats::{Replay, Script};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let script: Script = text.parse().ok()?;
    assert!(script.inputs.is_sorted_by_key(|input| input.at));

    let rules = BuiltIn::ALL[text.len() % BuiltIn::ALL.len()].rules();
    let mode = Mode::ALL[text.len() / BuiltIn::ALL.len() % Mode::ALL.len()];
    // A game that cannot be lost takes seconds to reach the limit on its length.
    if matches!(mode, Mode::Zen | Mode::Sandbox) && script.end > Micros::from_secs(600) {
        return None;
    }
    let setup = Setup::new(rules, mode);
    let mut game = Game::new(setup.clone()).unwrap();
    script.play(&mut game, |_| ()).ok()?;

    let inputs = script.inputs.into_iter().take_while(|input| input.at <= game.now()).collect();
    Replay::new(mode, String::new(), setup, inputs, &game).verify(|_| ()).unwrap();
    Some(())
}
