//! Rules that pass their check can be played in every mode, and are saved as they were read.

#![no_main]

use minofall_engine::rules::RuleFile;
use minofall_engine::{Game, Level, Mode, Setup};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let rules = RuleFile::parse(text).ok()?.rules;
    let saved = toml::to_string(rules.sheet()).unwrap();
    assert_eq!(RuleFile::parse(&saved).unwrap().rules, rules);

    for mode in Mode::ALL {
        let level = Level::clamped(*rules.start_levels().end());
        let setup = Setup { level, ..Setup::new(rules.clone(), mode) };
        minofall_fuzz::play_a_little(&mut Game::new(setup).unwrap());
    }
    Some(())
}
