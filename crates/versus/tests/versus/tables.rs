//! Matches on one machine.

use std::collections::VecDeque;

use minofall_engine::{Action, Handicap, Input, Micros, Seat};
use minofall_formats::{Entrant, Name, Retirement};
use minofall_search::Skill;
use minofall_versus::LocalMatch;

use crate::world::terms;

/// Level 0 is a person.
fn table(rules: &str, first_to: u32, levels: &[u32]) -> LocalMatch {
    let entrant = Entrant::new(Name::default(), Handicap::default());
    let players = levels.iter().map(|&it| (entrant.clone(), (it > 0).then(|| Skill::new(it))));
    LocalMatch::new(terms(rules, first_to), players.collect(), Micros::ZERO, 5)
}

/// Plays at 50 frames a second, with each bot's answer taking `latency` milliseconds.
fn play(table: &mut LocalMatch, seconds: u64, latency: u64) {
    let mut plans = VecDeque::new();
    for millis in (0..seconds * 1000).step_by(20) {
        table.advance_to(Micros::from_millis(millis));
        plans.extend(table.move_requests().into_iter().map(|(_, it)| (millis + latency, it.run())));
        while let Some((_, plan)) = plans.pop_front_if(|(due, _)| *due <= millis) {
            table.follow(&plan);
        }
    }
}

fn pieces(table: &LocalMatch, seat: usize) -> u32 {
    table.current_match().referee().game(Seat(seat)).progress().pieces
}

#[test]
fn bots_keep_their_pace_even_when_their_answers_are_slow() {
    let harmless = "attack = { lines = [0], spin = [0], mini_spin = [0], combo = [0], back_to_back = 0, perfect_clear = 0 }";
    for latency in [0, 160] {
        let mut table = table(harmless, 1, &[1, 4, 7]);
        play(&mut table, 30, latency);
        for (seat, expected) in [(0, 10), (1, 30), (2, 60)] {
            assert!(
                pieces(&table, seat).abs_diff(expected) <= 1 + expected / 10,
                "{latency}: {}",
                pieces(&table, seat)
            );
        }
    }
}

#[test]
fn the_stronger_bot_wins_its_rounds_and_the_replay_needs_no_bot() {
    let mut table = table("", 2, &[2, 8]);
    play(&mut table, 150, 20);
    let replay = table.current_match().replay();
    assert!(table.current_match().is_over());
    assert_eq!((replay.winner(), replay.rounds.len()), (Some(Seat(1)), 2));
    replay.verify().unwrap();
    let seeds = replay.rounds.iter().map(|round| [0, 1].map(|seat| round.boards[seat].setup.seed));
    let [[a, b], [c, d]] = seeds.collect::<Vec<_>>()[..] else { unreachable!() };
    assert!(a == b && c == d && a != c);

    let mut forged = replay;
    forged.rounds[1].boards[1].script.inputs.drain(..10);
    assert!(forged.verify().is_err());
}

#[test]
fn a_retired_player_is_out_of_every_round_and_the_rest_play_on() {
    let mut table = table("", 2, &[0, 0, 0]);
    table.retire(Seat(2), Retirement::Broke);
    for round in 1..=2 {
        table.advance_to(Micros::from_secs(3 * round));
        assert!(
            table.current_match().is_playing(Seat(0)) && !table.current_match().is_playing(Seat(2))
        );
        for _ in 0..20 {
            table.apply(Seat(0), Input::Press(Action::HardDrop));
            table.apply(Seat(0), Input::Release(Action::HardDrop));
        }
    }
    assert!(table.current_match().is_over());
    assert_eq!(table.current_match().record().wins(Seat(1)), 2);
}
