//! An opener that is read can be tried on a deal, and followed by its own advice.

#![no_main]

use minofall_coach::opener::{Build, Opener};
use minofall_engine::{BuiltIn, Game, Micros, Mode, Setup};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let opener = Opener::read("Mine", text).ok()?;
    let setup = Setup::new(BuiltIn::Modern.rules(), Mode::Sandbox);
    let mut game = Game::new(Setup { seed: text.len() as u64, ..setup }).unwrap();
    game.advance_to(Micros::ZERO);

    for build in Build::of(&opener, &game) {
        assert!(!build.targets().is_empty());
        build.next_move(&game);
    }
    Some(())
}
