//! Block Out, Lock Out and Top Out.

use minofall_engine::{Facing, Garbage, Input, Outcome};

use crate::bench::*;

#[test]
fn a_new_piece_that_overlaps_a_block_is_a_block_out() {
    for scene in [guideline(), modern()] {
        let play = scene.clone().tower("....X.....", 21).queue("T").start();
        assert_eq!((play.game.outcome(), play.game.piece()), (Some(Outcome::BlockOut), None));
        assert_eq!(scene.tower("..X....X..", 25).queue("I").start().game.outcome(), None);
    }
}

#[test]
fn holding_into_a_blocked_spawn_is_a_block_out() {
    let mut play = modern().tower("......X...", 21).queue("TI").start();
    assert_eq!(play.keys("hold").game.outcome(), Some(Outcome::BlockOut));
}

#[test]
fn locking_wholly_above_the_well_is_a_lock_out_in_2009_but_not_in_modern() {
    let outcome = |scene: Scene, height| {
        let scene = scene.tower("X.........", height).piece('O', Facing::North, 0, 25);
        scene.start().keys("hard next").game.outcome()
    };
    assert_eq!(outcome(guideline(), 20), Some(Outcome::LockOut));
    assert_eq!(outcome(guideline(), 19), None);
    assert_eq!(outcome(modern(), 20), None);
}

#[test]
fn garbage_that_pushes_a_block_above_row_39_is_a_top_out() {
    let outcome = |rows| {
        let mut play = guideline().tower("X.........", 37).start();
        play.input(Input::Garbage(Garbage { rows, gap: 9 })).keys("hard next").game.outcome()
    };
    assert_eq!(outcome(3), None);
    assert_eq!(outcome(4), Some(Outcome::TopOut));
}

#[test]
fn an_attack_cancels_the_oldest_waiting_garbage_first() {
    let scene = guideline().tower("XXXXXXXXX.", 4).piece('I', Facing::East, 9, 10);
    let mut play = scene.start();
    play.input(Input::Garbage(Garbage { rows: 3, gap: 0 }));
    play.input(Input::Garbage(Garbage { rows: 3, gap: 5 }));
    assert_eq!(play.game.incoming_rows(), 6);
    assert_eq!(play.keys("hard").rows(), ["XXXXX.XXXX"; 2]);
}

#[test]
fn the_clock_and_the_keys_stop_when_the_game_ends() {
    let scene = guideline().tower("X.........", 20).piece('O', Facing::North, 0, 20);
    let mut play = scene.start();
    let ended = play.keys("500").game.clone();
    assert_eq!(play.keys("9000 +left hard hold").game, ended);
    assert_eq!(play.game.time_played(), ms(500.0));
}

#[test]
fn a_piece_that_locks_wholly_above_the_well_stays_where_it_locked() {
    let mut play = guideline().tower("XXXXXXXXX.", 20).queue("O").start();
    assert_eq!(play.keys("hard").game.outcome(), Some(Outcome::LockOut));
    assert_eq!(play.rows()[..2], ["....XX....", "....XX...."]);
}

#[test]
fn a_game_that_goes_on_or_is_finished_is_not_lost() {
    let mut sprint = modern().with(|setup| setup.goal = minofall_engine::Goal::Time(1)).start();
    assert!(!sprint.game.is_lost() && !sprint.keys("1000").game.is_lost());
    assert!(modern().tower("XXXXXXXXX.", 22).start().game.is_lost());
}
