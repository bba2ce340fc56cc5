//! The bot protocol, both ways. Our bot answers every `rules` and `suggest` that it can read.

#![no_main]

use std::io::Cursor;

use minofall_engine::{Game, KeyPlanner, Micros, Mode, Setup};
use minofall_formats::tbp::{FromBot, ToBot, Translator, read_messages};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) {
    as_the_game(text);
    as_the_bot(text);
}

fn as_the_game(text: &str) {
    let rules = minofall_arena::rules();
    let translator = Translator::new(rules.clone()).unwrap();
    let mut game = Game::new(Setup::new(rules, Mode::Versus)).unwrap();
    game.advance_to(Micros::ZERO);

    for message in read_messages(text.as_bytes()) {
        if let Ok(FromBot::Suggestion(suggestion)) = message {
            for told in suggestion.moves {
                KeyPlanner::INSTANT.plan(&game, translator.read_move(told));
            }
        }
    }
}

fn as_the_bot(text: &str) {
    let heard = read_messages(text.as_bytes()).flatten().take_while(|it| *it != ToBot::Quit);
    let questions = heard.filter(|it| matches!(it, ToBot::Rules { .. } | ToBot::Suggest)).count();
    if questions > 0 {
        let mut said = Vec::new();
        minofall_arena::serve(Cursor::new(text.to_owned()), &mut said, drop).unwrap();
        let answers = read_messages::<FromBot>(&said[..]).map(Result::unwrap);
        assert_eq!(answers.filter(|it| !matches!(it, FromBot::Info(_))).count(), questions);
    }
}
