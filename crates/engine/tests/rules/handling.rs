//! DAS, ARR, DCD, opposite keys, initial turns and holds, and the hard-drop guard.

use minofall_engine::{Delay, Facing, Handling, Input, Micros};

use crate::bench::*;

/// An O that starts with its left edge at column 4.
fn with(handling: &str) -> Play {
    modern().queue("OOO").handling(handling).start()
}

#[test]
fn the_guideline_repeats_after_300_ms_and_then_every_50() {
    let mut play = guideline().queue("O").start();
    for (keys, left) in [("+left", 3), ("299.999", 3), ("300", 2), ("349.999", 2), ("350", 1)] {
        assert_eq!(play.keys(keys).left(), left, "{keys}");
    }
}

#[test]
fn a_new_player_repeats_after_167_ms_and_then_every_33() {
    let mut play = with("");
    for (keys, left) in [("+right 166.999", 5), ("167", 6), ("199.999", 6), ("200", 7), ("233", 8)]
    {
        assert_eq!(play.keys(keys).left(), left, "{keys}");
    }
}

#[test]
fn a_key_let_go_before_das_moves_one_column() {
    assert_eq!(with("das_ms = 100").keys("+left 60 -left 250").left(), 3);
}

#[test]
fn with_no_arr_the_piece_slides_at_once_and_again_when_a_gap_opens() {
    let scene = modern().board("..X....... .......... ..........").piece('O', Facing::North, 6, 2);
    let mut play = scene.handling("das_ms = 100, arr_ms = 0").start();
    assert_eq!(play.keys("+left 99.999").left(), 5);
    assert_eq!(play.keys("100").left(), 3);
    assert_eq!(play.keys("1999.999").left(), 3);
    assert_eq!(play.keys("2000").left(), 0);
}

#[test]
fn repeats_keep_their_beat_while_blocked() {
    // Repeats are due at 100, 130, ... 1990 and 2020; the way opens at 2000.
    let scene = modern().board("..X....... .......... ..........").piece('O', Facing::North, 3, 2);
    let mut play = scene.handling("das_ms = 100, arr_ms = 30").start();
    assert_eq!(play.keys("+left 2019.999").left(), 3);
    assert_eq!(play.keys("2020").left(), 2);
}

#[test]
fn the_later_direction_wins_and_the_earlier_resumes_with_its_charge() {
    let mut play = with("das_ms = 100, arr_ms = 0");
    assert_eq!(play.keys("+right 300 +left 339").left(), 7);
    assert_eq!(play.keys("340 -left").left(), 8);

    // Right has charged for 60 ms, so it needs 40 more.
    let mut play = with("das_ms = 100, arr_ms = 0");
    assert_eq!(play.keys("+right 60 +left 90 -left 129.999").left(), 4);
    assert_eq!(play.keys("130").left(), 8);
}

#[test]
fn with_das_cancel_the_earlier_direction_starts_from_zero() {
    let mut play = with("das_ms = 100, arr_ms = 0, das_cancel = true");
    assert_eq!(play.keys("+right 300 +left 340 -left 439.999").left(), 7);
    assert_eq!(play.keys("440").left(), 8);

    let mut play = guideline().queue("O").start();
    assert_eq!(play.keys("+right 600 +left 650 -left 949.999").left(), 7);
    assert_eq!(play.keys("950").left(), 8);
}

#[test]
fn releasing_the_earlier_direction_leaves_the_later_one_charging() {
    let mut play = with("das_ms = 100, arr_ms = 0");
    assert_eq!(play.keys("+right 10 +left 50 -right 110").left(), 0);
    assert_eq!(play.keys("-left 900").left(), 0);
}

#[test]
fn charge_survives_a_lock_and_a_hold() {
    let mut play = with("das_ms = 100, arr_ms = 0");
    assert_eq!(play.keys("+left 200 hard").left(), 0);
    assert_eq!(play.keys("hold").left(), 0);
}

#[test]
fn charge_builds_during_the_entry_delay_and_the_countdown() {
    let fast = guideline().queue("OO").handling("das_ms = 100, arr_ms = 0");
    assert_eq!(fast.clone().start().keys("hard 50 +left 200").left(), 0);
    let waiting = fast.with(|setup| setup.countdown = Micros::from_secs(3));
    assert_eq!(waiting.start().keys("1000 +right 3000").left(), 8);
}

#[test]
fn dcd_pauses_repeats_after_a_spawn_and_after_a_turn() {
    let mut play = with("das_ms = 100, arr_ms = 0, dcd_ms = 30");
    assert_eq!(play.keys("+left 200 hard 229.999").left(), 4);
    assert_eq!(play.keys("230").left(), 0);

    let mut play = with("das_ms = 100, arr_ms = 0, dcd_ms = 30");
    assert_eq!(play.keys("+left 90 cw 119.999").left(), 3);
    assert_eq!(play.keys("120").left(), 0);
}

#[test]
fn dcd_does_not_hold_back_a_direction_charged_during_the_countdown() {
    let left_at_the_start = |scene: Scene| {
        let scene = scene.queue("O").handling("das_ms = 100, arr_ms = 0, dcd_ms = 200");
        let waiting = scene.with(|setup| setup.countdown = Micros::from_secs(3));
        waiting.start().keys("1000 +left 3050").left()
    };
    assert_eq!(left_at_the_start(modern()), 0);
    assert_eq!(left_at_the_start(variant("modern", "spawn.dcd_after_countdown = true")), 4);
    assert!(left_at_the_start(arcade()) < 4);
    assert_eq!(left_at_the_start(variant("arcade", "spawn.dcd_after_countdown = true")), 4);
}

#[test]
fn a_shift_comes_before_a_fall_of_the_same_instant() {
    // One row lower, the block would stop the shift.
    let scene = modern().board("..X....... ..........").piece('O', Facing::North, 4, 2);
    let mut play = scene.handling("das_ms = 1000").start();
    assert_eq!((play.keys("+left 1000").left(), play.bottom()), (2, 2));
}

#[test]
fn keys_of_one_instant_apply_in_order() {
    let mut play = modern().queue("TO").start();
    assert_eq!(play.keys("101 cw hard left").left(), 3);
    assert_eq!((play.last_lock().piece.facing, play.last_lock().shape.left()), (Facing::East, 4));
}

#[test]
fn a_held_key_acts_once_and_a_second_press_of_it_is_ignored() {
    let mut play = modern().queue("TTT").start();
    assert_eq!(play.keys("+cw 400 +cw 800").facing(), Facing::East);
    assert_eq!(play.keys("+hard 1200 +hard 1600").locks().len(), 1);
}

#[test]
fn the_guard_ignores_hard_drop_for_seven_frames_after_a_lock_by_timer() {
    let locks = |handling, keys| {
        let scene = modern().piece('O', Facing::North, 0, 0).handling(handling);
        scene.start().keys(keys).locks().len()
    };
    assert_eq!(locks("", "616.6 hard"), 1);
    assert_eq!(locks("", "616.7 hard"), 2);
    assert_eq!(locks("hard_drop_guard = false", "501 hard"), 2);
    assert_eq!(locks("", "100 hard hard"), 2);
}

#[test]
fn initial_rotation_reads_the_keys_as_its_setting_says() {
    for (irs, keys, facing) in [
        ("off", "+cw", Facing::North),
        ("hold", "+cw", Facing::East),
        ("hold", "cw", Facing::North),
        ("tap", "ccw", Facing::West),
        ("tap", "cw cw", Facing::South),
        ("tap", "cw cw cw cw cw", Facing::East),
        ("tap", "cw ccw", Facing::North),
    ] {
        let mut play = guideline().queue("OTT").handling(&format!("irs = '{irs}'")).start();
        assert_eq!(play.keys("hard").keys(keys).keys("next").facing(), facing, "{irs}: {keys}");
        assert_eq!(play.keys("-cw hard next").facing(), Facing::North);
    }
}

#[test]
fn initial_hold_comes_first_and_the_piece_swapped_in_appears_turned() {
    for (setting, keys, letter, facing) in [
        ("hold", "+hold +cw", 'L', Facing::East),
        ("hold", "hold cw", 'T', Facing::North),
        ("tap", "cw hold", 'L', Facing::East),
        ("off", "+hold +cw", 'T', Facing::North),
    ] {
        let handling = format!("irs = '{setting}', ihs = '{setting}'");
        let mut play = guideline().queue("OTL").handling(&handling).start();
        play.keys("hard").keys(keys).keys("next");
        assert_eq!((play.letter(), play.facing()), (letter, facing), "{setting}: {keys}");
    }
}

#[test]
fn a_turn_just_after_an_ordinary_hold_counts() {
    assert_eq!(guideline().queue("OT").start().keys("hold 1 cw").facing(), Facing::East);
}

#[test]
fn handling_can_change_during_a_game() {
    let instant = Handling { das: Delay::from_millis(10), arr: Delay::ZERO, ..Handling::default() };
    assert_eq!(with("").input(Input::Handling(instant)).keys("+left 10").left(), 0);
}

#[test]
fn with_soft_drop_first_a_slide_falls_into_the_gap_that_it_would_have_crossed() {
    let landing = |first: bool| {
        let scene = modern().board("XX..XXXXX.").queue("O");
        let mut play = scene
            .handling(&format!("das_ms = 50, arr_ms = 0, sdf = inf, soft_drop_first = {first}"))
            .start();
        (play.keys("+soft +left 50").left(), play.bottom())
    };
    assert_eq!(landing(false), (0, 1));
    assert_eq!(landing(true), (2, 0));
}

#[test]
fn a_soft_drop_factor_reads_back_as_it_was_typed() {
    for (typed, whole) in [("6", Some(6)), ("2.5", Some(2)), ("inf", None)] {
        let factor: minofall_engine::SoftDrop = typed.parse().unwrap();
        assert_eq!((factor.to_string().as_str(), factor.whole_factor()), (typed, whole));
    }
}

#[test]
fn only_shifts_and_soft_drop_go_on_acting_while_held() {
    let held = minofall_engine::Action::ALL.into_iter().filter(|action| action.is_held());
    assert_eq!(
        held.map(|action| action.to_string()).collect::<Vec<_>>(),
        ["left", "right", "soft"]
    );
}

#[test]
fn letting_go_of_everything_frees_the_leading_direction_last() {
    use minofall_engine::{Action, Input};
    let releases = modern().start().keys("+right +left +soft").game.releases();
    assert_eq!(releases, [Action::Right, Action::SoftDrop, Action::Left].map(Input::Release));
}

#[test]
fn releasing_a_key_that_is_not_down_does_nothing() {
    let mut play = modern().queue("O").handling("das_cancel = true").start();
    assert_eq!(play.keys("+left 100 -right 170").left(), 2);
}

#[test]
fn only_a_tap_of_hold_holds_the_next_piece_early() {
    let held = |keys| guideline().handling("ihs = 'tap'").start().keys(keys).game.held().is_some();
    assert_eq!(["hard hold next", "hard cw next"].map(held), [true, false]);
}
