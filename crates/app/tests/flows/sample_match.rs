//! A recorded match whose figures can be worked out by hand.

use minofall_app::Launch;
use minofall_engine::rules::RuleFile;
use minofall_engine::{Action, Game, Input, Micros, Mode, Seat, Setup, Timed};
use minofall_formats::{Entrant, MatchReplay, Recording, Replay, Round, WinsNeeded, read_board};

use crate::driver::*;

/// Squares fall into a gap in eight rows of garbage, so each drop clears two of them and attacks
/// with three rows. Times are milliseconds after a countdown of three seconds.
pub fn board(drops: &[u64], attacks: &[(u64, u8)], end: u64) -> Replay {
    let rules = "based_on = 'modern'
        pieces = [{ letter = 'O', shape = 'XX/XX', colour = '#FFFFFF' }]
        attack = { lines = [0, 0, 3], combo = [0] }
        garbage.cancel = false";
    let rules = RuleFile::parse(rules).unwrap().rules;
    let board = read_board(&"XXXX..XXXX\n".repeat(8), &rules).unwrap();
    let setup = Setup { board, countdown: Micros::from_secs(3), ..Setup::new(rules, Mode::Versus) };
    let timed = |millis, what| Timed { at: Micros::from_millis(3_000 + millis), what };
    let tap = |&millis: &u64| {
        [Input::Press(Action::HardDrop), Input::Release(Action::HardDrop)]
            .map(|it| timed(millis, it))
    };
    let attacks = attacks.iter().map(|&(millis, rows)| timed(millis, Input::Attack(rows)));
    let mut inputs = Vec::from_iter(drops.iter().flat_map(tap).chain(attacks));
    inputs.sort_by_key(|input| input.at);

    let mut game = Game::new(setup.clone()).unwrap();
    inputs.iter().for_each(|input| drop(game.apply(input.at, input.what)));
    game.advance_to(Micros::from_millis(3_000 + end));
    Replay::new(Mode::Versus, "modern".to_owned(), setup, inputs, &game)
}

pub fn match_of(names: &[&str], first_to: u32, rounds: Vec<Round>) -> MatchReplay {
    let entrant = |name: &&str| Entrant::new(name.parse().unwrap(), Default::default());
    let entrants = names.iter().map(entrant).collect();
    MatchReplay { first_to: WinsNeeded::clamped(first_to), entrants, rounds }
}

/// Ada has the first seat and wins 2–1. Her board of the second round is refused, though its
/// stand-in is not empty, so that a test can tell if it was counted.
pub fn ada_against_player() -> MatchReplay {
    let first = vec![
        board(&[4_000, 4_500, 5_000], &[(6_000, 4)], 12_000),
        board(&[10_000, 10_500, 20_000], &[(21_000, 5)], 30_000),
    ];
    let second = vec![board(&[100, 200], &[], 900), board(&[1_000], &[], 15_000)];
    let third = vec![board(&[], &[], 8_000), board(&[], &[], 5_000)];
    let mut rounds = vec![
        Round::new(first, Some(Seat(0))),
        Round::new(second, Some(Seat(1))),
        Round::new(third, Some(Seat(0))),
    ];
    rounds[1].refused.push((Seat(0), "unknown \u{1b}option".to_owned()));
    match_of(&["Ada", "Player"], 2, rounds)
}

pub fn watching(replay: MatchReplay) -> Driver {
    let replay = Some(Recording::Match(replay).into());
    Driver::start(Launch { replay, ..launch("player.countdown_seconds = 0") })
}
