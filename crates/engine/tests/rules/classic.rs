//! The 1989 console game. Frame 0 is the first piece's appearance.

use minofall_engine::*;

use crate::bench::*;

/// Without the first piece's hang, and with every level open.
fn prompt() -> Scene {
    variant("classic", "frames.first_hang = 0\nlevels.highest_start = 99")
}

#[test]
fn frames_come_at_60_0988_a_second_and_never_drift() {
    let rate = BuiltIn::Classic.rules().sheet().frames.unwrap().rate;
    assert_eq!(rate.time_of(1), Micros(16_639));
    assert_eq!(rate.time_of(600_988), Micros::from_secs(10_000));
}

#[test]
fn there_is_one_preview_and_no_hold_ghost_hard_drop_or_grade() {
    let mut play = classic().queue("TI").start();
    play.keys("hold hard flip @5");
    assert_eq!((play.letter(), play.bottom(), play.facing()), ('T', 18, Facing::North));
    assert_eq!(play.spell(play.game.previews()), "I");
    assert_eq!((play.game.shows_ghost(), play.game.grade()), (false, None));
    assert_eq!(play.game.rules().start_levels(), 0..=29);
}

#[test]
fn pieces_appear_and_turn_as_pictured() {
    for (letter, left, pictures) in [
        ("T", 4, ".../XXX/.X. .X./XX./.X. .X./XXX/... .X./.XX/.X."),
        ("J", 4, ".../XXX/..X .X./.X./XX. X../XXX/... .XX/.X./.X."),
        ("L", 4, ".../XXX/X.. XX./.X./.X. ..X/XXX/... .X./.X./.XX"),
        ("S", 4, ".../.XX/XX. .X./.XX/..X"),
        ("Z", 4, ".../XX./.XX ..X/.XX/.X."),
        ("I", 3, "..../..../XXXX/.... ..X./..X./..X./..X."),
        ("O", 4, "XX/XX"),
    ] {
        let pictures: Vec<&str> = pictures.split(' ').collect();
        let side = pictures[0].split('/').count() as i32;
        for (key, quarters) in [("cw", 1), ("ccw", 3)] {
            let mut play = classic().queue(letter).start();
            assert_eq!((play.left(), play.shape().top()), (left, 19), "{letter}");
            for turns in 0..5 {
                assert_eq!(play.picture(side), pictures[turns * quarters % pictures.len()]);
                play.tap(key);
            }
        }
    }
    assert_eq!(classic().queue("I").start().tap("cw").shape().top(), 21);
}

#[test]
fn a_turn_never_kicks_and_comes_after_the_shift_of_its_frame() {
    let at_wall = || classic().piece('T', Facing::West, 0, 10).start();
    assert!(at_wall().tap("cw").saw(Event::TurnFailed(Turn::Clockwise)));
    assert_eq!(at_wall().tap("cw right").facing(), Facing::North);
}

#[test]
fn each_level_takes_its_frames_over_a_row() {
    let slow = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (level, frames) in (0..).zip(slow.into_iter().chain([2; 10]).chain([1; 3])) {
        let mut play = prompt().level(level).queue("O").start();
        assert_eq!(play.run_to_frame(3 * frames - 1).bottom(), 16, "level {level}");
        assert_eq!(play.run_to_frame(3 * frames).bottom(), 15, "level {level}");
    }
    assert_eq!(BuiltIn::Classic.rules().fall_time(0), Micros(798_684));
}

#[test]
fn a_piece_locks_when_a_step_down_fails() {
    let mut play = prompt().level(9).queue("O").start();
    let deadline = play.run_to_frame(18 * 6).game.lock_deadline();
    assert_eq!(play.keys("@120").lock_frames(), [19 * 6]);
    assert_eq!(deadline, Some(play.locks()[0].at));
}

#[test]
fn the_first_piece_hangs_for_96_frames_or_until_soft_drop() {
    let start = || classic().level(19).queue("OO").start();
    let mut play = start();
    assert_eq!(["@95", "@96", "@97", "@98"].map(|to| play.keys(to).bottom()), [18, 17, 17, 16]);
    assert_eq!(start().keys("@10 soft @11").bottom(), 17);
    // The second piece appears on frame 48 and does not hang.
    assert_eq!(start().keys("soft @50").bottom(), 17);
}

#[test]
fn a_held_key_shifts_at_once_then_after_16_frames_then_every_6() {
    let mut play = classic().queue("O").start();
    assert_eq!(play.keys("+left @60").shift_frames(), [1, 17, 23, 29]);
    assert_eq!(play.frames_of(|event| matches!(event, Event::ShiftBlocked { .. })), [35]);
}

#[test]
fn a_blocked_shift_fills_the_charge() {
    let mut play = classic().piece('I', Facing::East, 0, 10).start();
    assert!(
        play.keys("+left @1")
            .saw(Event::ShiftBlocked { direction: Direction::Left, repeat: false })
    );
    // The block is level with the piece's top, so one fall opens the way.
    let scene = prompt().level(8).board(&format!("...X...... {}", ".......... ".repeat(11)));
    let mut play = scene.piece('O', Facing::North, 4, 11).start();
    assert_eq!(play.keys("@10 +left @24").shift_frames(), [17, 23]);
}

#[test]
fn the_charge_is_frozen_between_pieces_and_outlasts_the_key() {
    // Pressed on frame 1 and locked on frame 8 with a charge of 7; the next piece is on frame 18.
    let start = || prompt().level(8).piece('O', Facing::North, 4, 0).queue("O").start();
    assert_eq!(start().keys("+left @30").shift_frames(), [1, 27]);
    assert_eq!(start().keys("+left @10 -left @12 +right @30").shift_frames(), [1, 27]);
    assert_eq!(start().keys("+left @10 -left @20 +right @40").shift_frames(), [1, 21, 37]);
}

#[test]
fn soft_drop_steps_on_its_third_frame_and_then_every_second() {
    let mut play = classic().queue("OO").start();
    play.keys("+soft @8");
    assert_eq!(play.frames_of(|event| *event == Event::SoftDropped { rows: 1 }), [3, 5, 7]);
    assert_eq!(play.score(), 0);
    assert_eq!((play.keys("@39").lock_frames(), play.score()), (vec![39], 18));
    assert_eq!(play.keys("@80").bottom(), 18, "the next piece needs a new press");
}

#[test]
fn only_the_press_that_ends_in_the_lock_scores() {
    let mut play = classic().queue("O").start();
    assert_eq!(play.keys("+soft @11 -soft @12 +soft @45").score(), 18 - 5);
}

#[test]
fn left_cancels_soft_drop_and_does_not_shift_while_it_is_held() {
    let mut play = classic().queue("O").start();
    play.keys("+soft @5 +left @30 -left @40");
    assert_eq!((play.left(), play.bottom()), (4, 16));
}

#[test]
fn the_entry_delay_grows_with_the_height_of_the_lock() {
    let delays = [10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18, 18, 18, 18, 18];
    for (row, delay) in (0..).zip(delays) {
        let scene = prompt().tower("XX........", row as usize).piece('O', Facing::North, 0, row);
        assert_eq!(scene.start().keys("@70").spawn_frames(), [0, 48 + delay], "row {row}");
    }
}

#[test]
fn a_clear_adds_17_to_20_frames_and_ends_on_a_fourth_frame() {
    for (lock, clearing) in [(3, 17), (4, 20), (5, 19), (6, 18), (7, 17)] {
        let mut play = classic().about_to_clear(1).start();
        play.run_to_frame(lock - 3).keys("+soft @50");
        assert_eq!(play.lock_frames(), [lock]);
        assert_eq!(play.spawn_frames(), [0, lock + clearing + 10]);
    }
}

#[test]
fn lines_score_by_the_level_plus_one_up_to_999999() {
    let score = |scene: Scene| scene.start().keys("+soft @3").score();
    for (lines, points) in (1..).zip([40, 100, 300, 1200]) {
        assert_eq!(score(classic().about_to_clear(lines)), points);
        assert_eq!(score(classic().level(18).about_to_clear(lines)), points * 19);
    }
    assert_eq!(score(classic().about_to_clear(4).with(|setup| setup.score = 999_000)), 999_999);
}

/// Each flat I clears a line by itself.
fn line_by_line(level: u32) -> Play {
    let mut play = variant("classic", "board = { width = 4, height = 4 }")
        .level(level)
        .queue(&"I".repeat(400))
        .start();
    play.keys("soft");
    play
}

fn clear_up_to(play: &mut Play, lines: u32) -> u32 {
    while play.game.progress().lines < lines {
        let due = play.game.next_deadline().expect("the game goes on");
        play.events.extend(play.game.advance_to(due));
    }
    play.game.progress().level
}

#[test]
fn the_first_rise_depends_on_the_start_and_the_rest_come_every_ten_lines() {
    let plateau = (9..=15).map(|start| (start, 100));
    for (start, lines) in plateau.chain([(0, 10), (5, 60), (16, 110), (18, 130), (19, 140)]) {
        let mut play = line_by_line(start);
        let levels = [lines - 1, lines, lines + 9, lines + 10].map(|to| clear_up_to(&mut play, to));
        assert_eq!(levels, [start, start + 1, start + 1, start + 2]);
        assert!(play.saw(Event::LevelUp(start + 1)));
    }
}

/// The console raises the level when the tens of its line count, read as hexadecimal, exceed it.
#[test]
fn every_start_up_to_29_first_rises_where_the_console_does() {
    let first_goal = |start| line_by_line(start).game.progress().level_goal;
    for start in 0..=29 {
        let tens = (1..).find(|tens| tens / 10 * 16 + tens % 10 > start).unwrap();
        assert_eq!(first_goal(start), 10 * tens, "level {start}");
    }
    let mut play = line_by_line(29);
    assert_eq!([199, 200, 210].map(|lines| clear_up_to(&mut play, lines)), [29, 30, 31]);
}

#[test]
fn a_waiver_that_does_not_repeat_is_given_once() {
    let play = variant("classic", "levels.waiver = { beyond = 100, lines = 60 }").level(29).start();
    assert_eq!(play.game.progress().level_goal, 300 - 60);
}

#[test]
fn the_clear_that_raises_the_level_is_paid_at_the_new_one() {
    let mut play = line_by_line(0);
    clear_up_to(&mut play, 10);
    assert_eq!((play.last_lock().points, play.score()), (80, 9 * 40 + 80));
}

#[test]
fn marathon_has_no_last_level() {
    let mut play = line_by_line(19);
    assert_eq!(clear_up_to(&mut play, 390), 45);
    assert_eq!((play.game.stage(), play.game.is_on_last_level()), (46, false));
}

#[test]
fn a_piece_that_appears_on_blocks_loses_only_if_it_locks_there() {
    let start = || prompt().tower("....X.....", 20).queue("O").start();
    assert_eq!(start().keys("@47").game.outcome(), None);
    assert_eq!(start().keys("@48").game.outcome(), Some(Outcome::BlockOut));
    assert_eq!(start().keys("right @48").cells()[0], (5, 17));
}

#[test]
fn each_piece_follows_each_other_as_often_as_the_two_draws_imply() {
    let order = ['T', 'J', 'Z', 'O', 'S', 'L', 'I'];
    let dealt = classic().deal(70_000);
    for (previous, id) in order.into_iter().zip([2, 7, 8, 10, 11, 14, 18]) {
        let after: Vec<char> =
            dealt.windows(2).filter(|pair| pair[0] == previous).map(|pair| pair[1]).collect();
        for (index, next) in order.into_iter().enumerate() {
            // In 64ths: the first draw gives 8, and two of its faces lead to the second.
            let second = (0..8).filter(|draw| (draw + id) % 7 == index).count();
            let expected = (8 * usize::from(next != previous) + 2 * second) as f64 / 64.0;
            let share =
                after.iter().filter(|&&letter| letter == next).count() as f64 / after.len() as f64;
            assert!((share - expected).abs() < 0.013, "{next} after {previous}: {share}");
        }
    }
}
