//! Gravity, soft drop, hard drop, the ghost and line clears.

use minofall_engine::{BuiltIn, Event, Facing, Micros};

use crate::bench::*;

#[test]
fn fall_times_follow_the_formula_and_stop_quickening_at_level_20() {
    for rules in [BuiltIn::Guideline2009.rules(), BuiltIn::Modern.rules()] {
        for level in 1..=99 {
            let n = level.min(20) - 1;
            let seconds = (0.8 - 0.007 * f64::from(n)).powi(n as i32);
            assert_eq!(rules.fall_time(level), ms(seconds * 1000.0), "level {level}");
        }
    }
}

#[test]
fn a_row_takes_0_617796_seconds_at_level_3() {
    let mut play = guideline().level(3).start();
    assert_eq!(play.keys("617.795").bottom(), 19);
    assert_eq!(play.keys("617.796").bottom(), 18);
    assert_eq!(play.keys("6177.959").bottom(), 10);
    assert_eq!(play.keys("6177.960").bottom(), 9);
}

#[test]
fn level_15_falls_more_than_one_row_a_frame() {
    assert_eq!(guideline().level(15).start().keys("16.667").bottom(), 17);
}

#[test]
fn soft_drop_is_20_times_the_fall_speed_in_2009_and_does_not_lock() {
    let mut play = guideline().start();
    assert_eq!(play.keys("100 +soft 149.999").bottom(), 19);
    assert_eq!(play.keys("150").bottom(), 18);
    assert_eq!(play.keys("1050").bottom(), 0);
    assert!(play.saw(Event::Landed));
    assert_eq!(play.first_lock_time(), ms(1550.0));
}

#[test]
fn releasing_soft_drop_restarts_the_fall_timer() {
    let mut play = guideline().start();
    assert_eq!(play.keys("+soft 120 -soft 1119.999").bottom(), 17);
    assert_eq!(play.keys("1120").bottom(), 16);
}

#[test]
fn modern_soft_drop_multiplies_at_least_a_twentieth_of_a_row_a_frame() {
    // 6 x 0.05 rows a frame is 18 rows a second.
    assert_eq!(modern().start().keys("+soft 990").bottom(), 2);
    assert_eq!(modern().start().keys("+soft 1000").bottom(), 1);
    // Level 10 is faster than that by itself: 64.152 ms / 6 = 10.692 ms a row.
    assert_eq!(modern().level(10).start().keys("+soft 106.92").bottom(), 9);
    assert_eq!(modern().handling("sdf = 2.5").start().keys("+soft 400").bottom(), 16);
}

#[test]
fn a_tap_of_instant_soft_drop_reaches_the_floor_without_locking() {
    let mut play = modern().handling("sdf = inf").start();
    assert_eq!((play.keys("soft").bottom(), play.score()), (0, 19));
    assert!(play.locks().is_empty());
}

#[test]
fn gravity_pays_nothing_soft_drop_one_a_row_and_hard_drop_two_at_any_level() {
    let scene = guideline().tower("....X.....", 2).queue("O");
    assert_eq!(scene.start().keys("3000 +soft 3200 -soft hard").score(), 4 + 20);
    assert_eq!(guideline().level(9).start().keys("hard").score(), 38);
}

#[test]
fn a_hard_drop_locks_at_once_where_the_ghost_was() {
    let mut play = modern().board("...X...... ...X......").queue("T").start();
    let ghost = play.game.landing().unwrap();
    assert_eq!(play.keys("7 hard").locks()[0].at, Micros::from_millis(7));
    assert_eq!(play.last_lock().piece, ghost);
    assert_eq!(play.rows(), ["....X.....", "...XXX....", "...X......", "...X......"]);
}

#[test]
fn the_fall_timer_restarts_on_leaving_the_ground() {
    let mut play = modern().board("X.........").piece('O', Facing::North, 0, 1).start();
    assert_eq!(play.keys("400 right 1399.999").bottom(), 1);
    assert_eq!(play.keys("1400").bottom(), 0);
}

#[test]
fn a_clear_lowers_the_rows_above_without_filling_holes() {
    let scene = modern().board(
        "XX.X......
         XXXXXXXXX.
         X.XXXXXXX.
         XXXXXXXXX.",
    );
    let mut play = scene.piece('I', Facing::East, 9, 10).start();
    assert_eq!(play.keys("hard").rows(), ["XX.X.....X", "X.XXXXXXXX"]);
    assert_eq!(play.last_lock().cleared_rows.iter().collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn rows_clear_on_the_widest_board() {
    let scene = variant("modern", "board.width = 64").board(&"X".repeat(60)).queue("I");
    let mut play = scene.handling("das_ms = 0, arr_ms = 0").start();
    assert_eq!(play.keys("right").shape().right(), 63);
    assert!(play.keys("hard").last_lock().clear.perfect);
}

#[test]
fn time_converts_to_and_from_the_standard_librarys() {
    let duration = std::time::Duration::from_micros(1_500);
    assert_eq!((duration.into(), ms(1.5).into()), (ms(1.5), duration));
}

#[test]
fn letting_go_of_a_key_that_is_not_down_does_not_put_off_the_fall() {
    let mut play = guideline().queue("O").start();
    let start = play.bottom();
    assert_eq!(play.keys("900 -soft 1000").bottom(), start - 1);
}
