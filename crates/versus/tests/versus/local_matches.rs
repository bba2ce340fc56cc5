//! Matches on one machine.

use std::collections::VecDeque;

use minofall_engine::{Action, Handicap, Input, Micros, Seat};
use minofall_formats::{Entrant, Name, Retirement};
use minofall_search::Skill;
use minofall_versus::LocalMatch;

use crate::world::match_rules;

/// Level 0 is a person.
fn new_match(rules: &str, first_to: u32, levels: &[u32]) -> LocalMatch {
    let entrant = Entrant::new(Name::default(), Handicap::default());
    let players = levels.iter().map(|&it| (entrant.clone(), (it > 0).then(|| Skill::new(it))));
    LocalMatch::new(match_rules(rules, first_to), players.collect(), Micros::ZERO, 5)
}

/// Plays at 50 frames a second, with each bot's answer taking `latency` milliseconds.
fn play(local_match: &mut LocalMatch, seconds: u64, latency: u64) {
    let mut plans = VecDeque::new();
    for millis in (0..seconds * 1000).step_by(20) {
        local_match.advance_to(Micros::from_millis(millis));
        plans.extend(
            local_match.move_requests().into_iter().map(|(_, it)| (millis + latency, it.run())),
        );
        while let Some((_, plan)) = plans.pop_front_if(|(due, _)| *due <= millis) {
            local_match.follow(&plan);
        }
    }
}

fn pieces(local_match: &LocalMatch, seat: usize) -> u32 {
    local_match.current_match().referee().game(Seat(seat)).progress().pieces
}

#[test]
fn bots_keep_their_pace_even_when_their_answers_are_slow() {
    let harmless = "attack = { lines = [0], spin = [0], mini_spin = [0], combo = [0], back_to_back = 0, perfect_clear = 0 }";
    for latency in [0, 160] {
        let mut local_match = new_match(harmless, 1, &[1, 4, 7]);
        play(&mut local_match, 120, latency);
        for (seat, expected) in [(0, 40), (1, 120), (2, 240)] {
            assert!(
                pieces(&local_match, seat).abs_diff(expected) <= 5 + expected / 15,
                "{latency}: {}",
                pieces(&local_match, seat)
            );
        }
    }
}

#[test]
fn the_stronger_bot_wins_its_rounds_and_the_replay_needs_no_bot() {
    let mut local_match = new_match("", 2, &[2, 8]);
    play(&mut local_match, 150, 20);
    let replay = local_match.current_match().replay();
    assert!(local_match.current_match().is_over());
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
    let mut local_match = new_match("", 2, &[0, 0, 0]);
    local_match.retire(Seat(2), Retirement::Broke);
    for round in 1..=2 {
        local_match.advance_to(Micros::from_secs(3 * round));
        assert!(
            local_match.current_match().is_playing(Seat(0))
                && !local_match.current_match().is_playing(Seat(2))
        );
        for _ in 0..20 {
            local_match.apply(Seat(0), Input::Press(Action::HardDrop));
            local_match.apply(Seat(0), Input::Release(Action::HardDrop));
        }
    }
    assert!(local_match.current_match().is_over());
    assert_eq!(local_match.current_match().record().wins(Seat(1)), 2);
}
