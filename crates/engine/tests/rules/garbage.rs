//! What becomes of an attack that has arrived.

use minofall_engine::rules::RuleFile;
use minofall_engine::*;

use crate::bench::{modern, ms, variant};

/// With only squares, which fall in the middle of a tall well and clear nothing.
fn game(base: &str, garbage: &str, seed: u64) -> Game {
    let text = format!(
        "based_on = '{base}'\nboard.height = 100\nspawn.delay_ms = 0\n[garbage]\n{garbage}"
    );
    let rules = RuleFile::parse(&text).unwrap().rules;
    let queue = vec![rules.kind('O').unwrap(); 20];
    Game::new(Setup { seed, queue, ..Setup::new(rules, Mode::Versus) }).unwrap()
}

fn drop_at(game: &mut Game, millis: f64) {
    game.apply(ms(millis), Input::Press(Action::HardDrop));
    game.apply(ms(millis), Input::Release(Action::HardDrop));
}

/// In the order in which they rose.
fn gaps(game: &Game) -> Vec<u32> {
    let rows = (0..game.board().stack_height()).rev().map(|y| game.board().row(y));
    rows.filter(|row| row.count_ones() == 9).map(u64::trailing_ones).collect()
}

fn gaps_of_attacks(base: &str, garbage: &str, seed: u64, attacks: &[u8]) -> Vec<u32> {
    let mut game = game(base, garbage, seed);
    attacks.iter().for_each(|&rows| drop(game.apply(Micros::ZERO, Input::Attack(rows))));
    drop_at(&mut game, 1.0);
    gaps(&game)
}

fn runs(gaps: &[u32]) -> Vec<usize> {
    gaps.chunk_by(|a, b| a == b).map(<[u32]>::len).collect()
}

#[test]
fn clean_garbage_moves_between_attacks_and_cheese_between_rows() {
    let runs_of = |rules| runs(&gaps_of_attacks("modern", rules, 1, &[3, 1, 4]));
    assert_eq!(runs_of("gap_may_repeat = false"), [3, 1, 4]);
    assert_eq!(runs_of("gap_may_repeat = false\nmove_between_rows = 100"), [1; 8]);
    assert_eq!(runs_of("move_between_attacks = 0"), [8]);
}

#[test]
fn a_chance_of_moving_is_met_on_average() {
    let rules = "gap_may_repeat = false\nmove_between_rows = 30";
    let moves: usize =
        (0..25).map(|seed| runs(&gaps_of_attacks("modern", rules, seed, &[81])).len() - 1).sum();
    // Of 2,000 chances, with a standard deviation of 20.
    assert!((540..660).contains(&moves), "{moves}");
}

#[test]
fn in_2009_the_gap_moves_every_eight_rows_that_enter() {
    assert_eq!(runs(&gaps_of_attacks("2009", "gap_may_repeat = false", 1, &[3, 7, 9])), [8, 8, 3]);
}

#[test]
fn an_attack_waits_out_its_delay_and_the_cap_holds_back_the_rest() {
    let mut game = game("modern", "delay_ms = 500\ncap = 8", 1);
    game.apply(ms(100.0), Input::Attack(11));
    let mut after_lock_at = |millis| {
        drop_at(&mut game, millis);
        (gaps(&game).len(), game.incoming_rows())
    };
    assert_eq!([599.0, 600.0, 601.0].map(&mut after_lock_at), [(0, 11), (8, 3), (11, 0)]);
    assert_eq!(runs(&gaps(&game)), [11]);
}

#[test]
fn cancelling_and_blocking_can_be_switched() {
    for (rules, sent, waiting, risen) in [
        ("", 0, 0, 2),
        ("cancel = false", 4, 0, 6),
        ("clears_block = true", 0, 2, 0),
        ("opening_pieces = 1", 0, 0, 0),
    ] {
        let rules =
            RuleFile::parse(&format!("based_on = 'modern'\n[garbage]\n{rules}")).unwrap().rules;
        let scene = modern().about_to_clear(4).piece('I', Facing::East, 9, 2);
        let mut game = Game::new(Setup { rules, ..scene.0 }).unwrap();
        game.apply(Micros::ZERO, Input::Attack(6));
        let events = game.apply(ms(1.0), Input::Press(Action::HardDrop));
        let rose = events.iter().find_map(|event| match event.what {
            Event::GarbageRose { rows } => Some(rows),
            _ => None,
        });
        assert_eq!(
            (game.rows_sent(), game.incoming_rows(), rose.unwrap_or(0)),
            (sent, waiting, risen)
        );
    }
}

#[test]
fn a_gap_that_moves_may_land_where_it_was_only_if_the_rules_allow() {
    let longest_run = |rules| runs(&gaps_of_attacks("modern", rules, 1, &[81])).into_iter().max();
    assert!(longest_run("move_between_rows = 100\ngap_may_repeat = true") > Some(1));
    assert_eq!(longest_run("move_between_rows = 100\ngap_may_repeat = false"), Some(1));
}

#[test]
fn with_no_chance_of_moving_the_gap_never_moves() {
    let rules = "move_between_attacks = 0\ngap_may_repeat = false";
    assert!((0..20).all(|seed| runs(&gaps_of_attacks("modern", rules, seed, &[81])) == [81]));
}

#[test]
fn at_most_256_attacks_wait() {
    let mut game = game("modern", "", 1);
    (0..300).for_each(|_| drop(game.apply(Micros::ZERO, Input::Attack(1))));
    assert_eq!(game.incoming_rows(), 256);
}

#[test]
fn clears_block_garbage_and_other_locks_do_not() {
    let mut game = game("modern", "clears_block = true", 1);
    game.apply(Micros::ZERO, Input::Attack(3));
    drop_at(&mut game, 1.0);
    assert_eq!(gaps(&game).len(), 3);
}

#[test]
fn no_event_tells_of_no_rows() {
    let mut play = modern().about_to_clear(4).piece('I', Facing::East, 9, 2).start();
    play.input(Input::Attack(4)).keys("hard");
    assert!(!play.saw(Event::Sent { rows: 0 }) && !play.saw(Event::GarbageRose { rows: 0 }));
}

#[test]
fn attacks_grow_from_the_end_of_the_countdown() {
    let scene =
        variant("modern", "attack.growth = { after_seconds = 1, thousandths_a_second = 1000 }");
    let scene = scene.with(|setup| (setup.goal, setup.countdown) = (Goal::Versus, ms(3000.0)));
    let mut play = scene.about_to_clear(4).piece('I', Facing::East, 9, 2).start();
    assert_eq!(play.keys("3400 hard").last_lock().attack, 4);
}

#[test]
fn a_lock_counts_the_cleared_rows_that_held_garbage() {
    // Four rows are cleared, of which the lowest is made of pieces and the next has both kinds.
    let scene = modern().about_to_clear(4).piece('I', Facing::East, 9, 2).with(|setup| {
        let block = Block::Piece(setup.rules.kind('O').unwrap());
        (0..9).for_each(|x| setup.board.fill(Cell::new(x, 0), block));
        (1..9).for_each(|x| setup.board.fill(Cell::new(x, 1), block));
    });
    let lock = scene.start().keys("hard").last_lock();
    assert_eq!((lock.clear.lines, lock.garbage_rows), (4, 3));
}
