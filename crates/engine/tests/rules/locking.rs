//! The three lock-downs.

use minofall_engine::{Facing, Garbage, Input};

use crate::bench::*;

fn on_the_floor(lock_down: &str) -> Play {
    variant("2009", &format!("lock.down = '{lock_down}'")).piece('T', Facing::North, 4, 0).start()
}

/// Taps left and right in turn, every `gap` ms after the game's present time.
fn wiggle(play: &mut Play, taps: u64, gap: u64) -> &mut Play {
    let start = play.game.now().as_millis();
    for tap in 1..=taps {
        play.keys(&format!("{} {}", start + tap * gap, ["right", "left"][tap as usize % 2]));
    }
    play
}

#[test]
fn a_resting_piece_locks_after_half_a_second() {
    for lock_down in ["extended", "infinite", "classic"] {
        assert_eq!(on_the_floor(lock_down).first_lock_time(), ms(500.0));
    }
}

#[test]
fn extended_lock_restarts_fourteen_times_and_the_fifteenth_move_locks() {
    assert_eq!(wiggle(&mut on_the_floor("extended"), 14, 400).first_lock_time(), ms(6100.0));
    assert_eq!(wiggle(&mut on_the_floor("extended"), 15, 400).first_lock_time(), ms(6000.0));
}

#[test]
fn a_turn_restarts_the_timer_but_a_blocked_move_does_not() {
    let turned = guideline().piece('O', Facing::North, 0, 0);
    assert_eq!(turned.clone().start().keys("400 cw").first_lock_time(), ms(900.0));
    assert_eq!(turned.start().keys("400 left").first_lock_time(), ms(500.0));
}

#[test]
fn moves_in_the_air_spend_no_resets() {
    let mut play = guideline().piece('T', Facing::North, 4, 1).start();
    assert_eq!(wiggle(&mut play, 30, 10).first_lock_time(), ms(1500.0));
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut play = guideline().board("XXX.......").piece('O', Facing::North, 2, 1).start();
    wiggle(&mut play, 12, 100).keys("1300 right 2300");
    assert_eq!(play.bottom(), 0);
    play.keys("right");
    assert_eq!(wiggle(&mut play, 13, 100).first_lock_time(), ms(4100.0));
}

#[test]
fn leaving_the_ground_gives_no_resets_back() {
    // Each tap right leaves the ledge and spends a reset. The 15th is the 29th tap, and the
    // tap after that brings the piece back into contact.
    let mut play = guideline().board("XXX.......").piece('O', Facing::North, 2, 1).start();
    for tap in 1..=40 {
        play.keys(&format!("{} {}", tap * 100, ["left", "right"][tap % 2]));
    }
    assert_eq!(play.first_lock_time(), ms(3000.0));
}

#[test]
fn infinite_lock_has_no_limit() {
    assert_eq!(wiggle(&mut on_the_floor("infinite"), 100, 400).first_lock_time(), ms(40_500.0));
}

#[test]
fn classic_lock_restarts_only_on_getting_lower() {
    assert_eq!(wiggle(&mut on_the_floor("classic"), 4, 100).first_lock_time(), ms(500.0));

    let ledge = variant("2009", "lock.down = 'classic'").board("X.........");
    let ledge = ledge.piece('O', Facing::North, 0, 1);
    assert_eq!(ledge.clone().start().keys("400 right").first_lock_time(), ms(1900.0));
    // The timer stands still for the 200 ms in the air, and then runs on.
    assert_eq!(ledge.start().keys("400 right 600 left").first_lock_time(), ms(700.0));
}

#[test]
fn a_key_stamped_on_the_lock_deadline_comes_after_the_lock() {
    let mut play = modern().piece('T', Facing::North, 4, 0).queue("O").start();
    assert_eq!(play.keys("500 left").left(), 3);
    assert_eq!(play.last_lock().shape.left(), 3);
}

#[test]
fn spending_the_last_reset_with_a_hard_drop_locks_once_and_lets_garbage_in_once() {
    for scene in [modern(), modern().handling("hard_drop_guard = false"), guideline()] {
        let mut play = scene.piece('T', Facing::North, 4, 0).start();
        play.input(Input::Garbage(Garbage { rows: 2, gap: 0 }));
        wiggle(&mut play, 15, 100).keys("hard next");
        assert_eq!(play.locks().len(), 1);
        assert_eq!(play.rows(), ["...X......", "..XXX.....", ".XXXXXXXXX", ".XXXXXXXXX"]);
    }
}

#[test]
fn an_instant_slide_stops_at_the_fifteenth_reset() {
    let scene = variant("modern", "board.width = 30").piece('O', Facing::North, 0, 0);
    let mut play = scene.handling("das_ms = 100, arr_ms = 0").start();
    assert_eq!(play.keys("+right 100").last_lock().shape.left(), 15);
}

#[test]
fn step_locking_gives_a_millisecond_however_fast_the_fall() {
    let scene = variant("modern", "lock.down = 'step'").level(20).piece('O', Facing::North, 0, 0);
    assert_eq!(scene.start().first_lock_time(), ms(1.0));
}
