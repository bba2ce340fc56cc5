//! What holds for any rules with frames, and for the two such sets once they are changed.

use minofall_engine::rules::{LevelGoal, LockDown, RuleFile, RuleSheet};
use minofall_engine::*;

use crate::bench::*;

const SETS: [&str; 2] = ["classic", "arcade"];

#[test]
fn a_key_waits_for_the_next_frame_however_briefly_it_is_down() {
    for set in SETS {
        let mut play = variant(set, "").queue("O").start();
        assert_eq!(play.keys("20 +left 21 -left 33").left(), 4);
        assert_eq!(play.keys("@40").shift_frames(), [2]);
        assert_eq!(play.keys("left right @41").shift_frames(), [2, 41, 41]);
    }
}

#[test]
fn frames_count_from_the_end_of_the_countdown_in_which_a_key_may_charge() {
    let mut play = arcade().queue("T").with(|setup| setup.countdown = ms(1005.0)).start();
    play.keys("cw +right 1021");
    assert_eq!((play.events[0].at, play.facing(), play.left()), (ms(1005.0), Facing::North, 3));
    assert_eq!(play.keys("1022").left(), 4);
}

#[test]
fn the_setups_handling_overrides_the_sets_own_in_whole_frames() {
    for set in SETS {
        let start = |keys| variant(set, "").queue("O").handling(keys).start();
        assert_eq!(
            start("das_ms = 100, arr_ms = 30").keys("+left @20").shift_frames(),
            [1, 7, 9, 11]
        );
        assert_eq!(
            start("das_ms = 100, arr_ms = 0").keys("+left @20").shift_frames(),
            [1, 7, 7, 7]
        );
        let cut = start("das_ms = 50, dcd_ms = 167").keys("@20 +left @22 cw @33").shift_frames();
        assert!(matches!(cut[..], [21, 32 | 33, ..]), "{set}: {cut:?}");
        assert_eq!(start("sdf = 'inf'").keys("+soft @4").lock_frames().len(), 1);
    }
    assert_eq!(arcade().queue("O").handling("sdf = 16").start().keys("+soft @12").bottom(), 15);
}

#[test]
fn hold_hard_drop_and_half_turns_work_once_they_are_allowed() {
    for set in SETS {
        let controls = "controls = { hold = true, hard_drop = true, half_turn = true }";
        let mut play = variant(set, controls).queue("OT").start();
        assert_eq!(play.tap("hold flip").facing(), Facing::South);
        assert_eq!((play.tap("hard").lock_frames(), play.rows().len()), (vec![2], 2));
        assert_eq!(play.spell(play.game.held()), "O");
    }
}

#[test]
fn another_lock_down_and_delay_count_in_frames() {
    for set in SETS {
        for (down, frame) in [("classic", 12), ("extended", 18), ("infinite", 18)] {
            let scene = variant(set, &format!("lock = {{ down = '{down}', delay_ms = 200 }}"));
            let mut play = scene.piece('O', Facing::North, 4, 0).start();
            assert_eq!(play.keys("@5 left @20").lock_frames(), [frame], "{set}, {down}");
        }
    }
    let stepping = arcade().0.rules.edited(|sheet| sheet.lock.down = LockDown::Step).unwrap();
    assert_eq!(Scene::of(stepping.into()).level(500).start().keys("@5").lock_frames(), [1]);
}

#[test]
fn a_goal_of_lines_takes_arcade_a_hundred_at_a_time() {
    let rules = arcade().0.rules.edited(|sheet| {
        sheet.levels.goal = LevelGoal::Fixed;
        sheet.levels.fixed_lines = "4".parse().unwrap();
    });
    let mut play = Scene::of(rules.unwrap().into()).about_to_clear(4).start();
    assert!(play.tap("soft").saw(Event::LevelUp(100)));
}

#[test]
fn other_goals_keep_the_level_and_end_on_their_own_terms() {
    for set in SETS {
        let start =
            |goal| variant(set, "").about_to_clear(4).with(|setup| setup.goal = goal).start();
        assert_eq!(start(Goal::Lines(4)).keys("+soft @3").game.outcome(), Some(Outcome::Finished));
        let timed = start(Goal::Time(5)).keys("9000").game.clone();
        assert_eq!((timed.now(), timed.progress().level), (ms(5000.0), 0));
        let digging = variant(set, "").with(|setup| setup.goal = Goal::Dig(1));
        let gap = digging.clone().start().rows()[0].find('.').unwrap() as i32;
        let mut dig = digging.piece('I', Facing::East, gap, 5).start();
        assert_eq!(dig.keys("+soft @20").game.outcome(), Some(Outcome::Finished));
        assert!(start(Goal::Endless).keys("900000").saw(Event::Swept));
        assert!(start(Goal::Survive).keys("1000").saw(Event::GarbageRose { rows: 1 }));
    }
}

#[test]
fn a_sandbox_without_gravity_costs_nothing_and_locks_by_soft_drop() {
    for set in SETS {
        let mut play = variant(set, "").queue("O").with(|setup| setup.goal = Goal::Sandbox).start();
        assert_eq!((play.keys("@100000").bottom(), play.game.steps()), (18, 1));
        assert_eq!(play.keys("+soft @100040").rows(), ["....XX....", "....XX...."]);
    }
}

#[test]
fn idle_frames_are_skipped_and_busy_ones_are_counted() {
    assert_eq!(arcade().start().keys("@640").game.steps(), 1 + 10);
    assert_eq!(arcade().start().keys("+left @640").game.steps(), 1 + 640);
}

#[test]
fn the_most_hurried_rules_still_take_a_frame_over_each_piece() {
    let hurried = "frames.rate = { frames = 1000, seconds = 1 }\nboard.width = 4\nlock.delay_ms = 1
        spawn = { delay_ms = 0, clear_delay_ms = 0 }\ngravity.fall_us = [1]
        pieces = [{ letter = 'A', shape = 'XXXX', colour = '#FFFFFF' }]";
    let mut play = variant("arcade", hurried).with(|setup| setup.goal = Goal::Endless).start();
    assert_eq!(play.keys("1000").game.progress().lines, 500);
}

#[test]
fn every_built_in_sheet_survives_json_and_toml() {
    for set in BuiltIn::ALL {
        let rules = set.rules();
        let json = serde_json::to_string(rules.sheet()).unwrap();
        assert_eq!(&serde_json::from_str::<RuleSheet>(&json).unwrap(), rules.sheet());
        assert_eq!(RuleFile::parse(&toml::to_string(rules.sheet()).unwrap()).unwrap().rules, rules);
    }
}

#[test]
fn keys_that_do_not_suit_each_other_are_refused() {
    let speed = "{ level = 5, rows = 1, frames = 1 }";
    let (rung, check) = ("{ name = 'A', score = 5 }", "{ level = 5, score = 5, seconds = 5 }");
    let piece = "pieces = [{ letter = 'A', colour = '#FFFFFF', shape = 'XX', turns = ['X'] }]";
    for (base, text, message) in [
        ("arcade", "frames.rate = { frames = 1001, seconds = 1 }", "between 1 and 1000 frames"),
        ("arcade", "gravity.speeds = []", "gravity needs fall_us or speeds"),
        ("arcade", &format!("gravity.speeds = [{speed}, {speed}]"), "must be in rising order"),
        ("modern", "spawn.extra_frames = [1]", "needs a [frames] section"),
        ("arcade", "gravity.growth = { after_seconds = 1, thousandths_a_second = 1 }", "growth"),
        ("arcade", &format!("grades.ladder = [{rung}, {rung}]"), "must be in rising order"),
        ("arcade", &format!("grades.checkpoints = [{check}, {check}]"), "must be in rising order"),
        ("arcade", "grades.top = ''", "a grade's name is 1 to 8"),
        ("arcade", piece, "piece A needs 1 or 3 turns"),
        ("modern", &format!("gravity.speeds = [{speed}]"), "needs a [frames] section"),
    ] {
        let error = RuleFile::parse(&format!("based_on = '{base}'\n{text}")).unwrap_err();
        assert!(error.line == 2 && error.cause.contains(message), "{text} gave {error}");
    }
}

#[test]
fn a_fall_time_under_one_frame_rounds_to_whole_rows_a_frame() {
    // A frame takes 16,666 microseconds: 2.4 and 2.6 of these rows.
    for (fall_us, rows) in [(6_944, 2), (6_410, 3)] {
        let mut play =
            variant("arcade", &format!("gravity.fall_us = [{fall_us}]")).queue("O").start();
        assert_eq!(play.keys("@1").bottom() - play.keys("@3").bottom(), 2 * rows);
        assert_eq!(play.game.rules().fall_time(1), Micros(16_666 / rows as u64));
    }
}

fn sandbox(scene: Scene) -> Scene {
    scene.with(|setup| setup.goal = Goal::Sandbox)
}

fn blocked_frames(play: &Play) -> Vec<u64> {
    play.frames_of(|event| matches!(event, Event::ShiftBlocked { .. }))
}

#[test]
fn a_countdown_moves_every_frame_later_and_changes_nothing_else() {
    let scene = arcade().piece('O', Facing::North, 4, 0);
    let [plain, later] = [0.0, 1000.0].map(|countdown| {
        let mut play = scene.clone().with(|setup| setup.countdown = ms(countdown)).start();
        play.keys(&(countdown + 1500.0).to_string());
        [play.lock_frames()[0], play.spawn_frames()[1]]
    });
    assert_eq!(later, plain.map(|frame| frame + 60));
}

#[test]
fn a_key_pressed_late_in_the_countdown_has_only_part_of_its_charge() {
    let scene = arcade().handling("das_ms = 100").with(|setup| setup.countdown = ms(1000.0));
    assert_eq!(scene.start().keys("950 +left @63").shift_frames(), [63]);
}

#[test]
fn a_new_piece_has_none_of_the_last_ones_gravity() {
    // A row takes 64 frames.
    let mut play = variant("arcade", "controls.hard_drop = true").queue("OO").start();
    let spawned = play.keys("@60 hard @100").spawn_frames()[1];
    assert_eq!(play.run_to_frame(spawned + 60).bottom(), 18);
}

#[test]
fn a_hold_that_is_refused_does_not_swallow_a_turn() {
    let mut play = variant("arcade", "controls.hold = true").queue("OT").start();
    let before = play.tap("hold").facing();
    assert_eq!(play.tap("hold cw").facing(), before.turned(Turn::Clockwise));
}

#[test]
fn soft_drop_and_gravity_go_at_the_faster_of_their_speeds_and_only_soft_drop_pays() {
    let scene = variant("arcade", "gravity.fall_us = [5_555]\nscoring.soft_drop = 1").queue("O");
    let mut play = scene.start();
    assert_eq!(play.bottom() - play.keys("+soft @2").bottom(), 2 * 3);
    assert_eq!(play.keys("-soft @60").locks().len(), 1);
    assert_eq!(play.score(), 2);
}

#[test]
fn without_gravity_a_held_key_neither_lowers_the_piece_nor_locks_it() {
    assert_eq!(sandbox(arcade()).queue("O").start().keys("+left @1000").bottom(), 18);
    let resting = sandbox(arcade()).piece('O', Facing::North, 4, 0);
    assert!(resting.start().keys("+left @1000").locks().is_empty());
}

#[test]
fn leaning_on_a_wall_is_told_at_the_press_and_the_first_repeat_and_again_for_a_new_piece() {
    let flat = "pieces = [{ letter = 'I', shape = 'XXXX', colour = '#00FFFF' }]";
    let rules = variant("arcade", &format!("board.width = 4\ncontrols.hard_drop = true\n{flat}"));
    let mut play = sandbox(rules).handling("das_ms = 100").start();
    assert_eq!(blocked_frames(play.keys("+left @10 -left @12 +left @22")), [1, 7, 13, 19]);
    assert_eq!(blocked_frames(play.keys("hard @200")).len(), 5);
}

#[test]
fn a_direction_that_takes_over_again_charges_afresh_in_arcade_or_with_das_cancel() {
    for (scene, cancel) in [(arcade(), false), (classic(), true)] {
        let scene = scene.queue("O").handling(&format!("das_ms = 100, das_cancel = {cancel}"));
        assert_eq!(scene.start().keys("+left @2 +right @4 -right @11").shift_frames(), [1, 3, 11]);
    }
}

#[test]
fn an_instant_slide_and_a_fresh_queue_count_as_work() {
    let slide = |arr| arcade().handling(&format!("das_ms = 17, arr_ms = {arr}")).queue("O").start();
    let steps = [0, 1000].map(|arr| slide(arr).keys("+left @2").game.steps());
    assert_eq!(steps[0] - steps[1], 3, "the columns that are left after the tap");
    let mut play = sandbox(arcade()).start();
    assert!(play.input(Input::Edit(Edit::FreshQueue)).game.steps() > 1_000);
}

#[test]
fn classic_pays_for_the_next_level_only_where_there_is_one() {
    let points = |goal| {
        let scene = variant("classic", "levels.fixed_lines = 4").about_to_clear(4);
        scene.with(|setup| setup.goal = goal).start().keys("+soft @3").last_lock().points
    };
    assert_eq!([Goal::LastLevel, Goal::Lines(40)].map(points), [2400, 1200]);
}

#[test]
fn a_slow_soft_drop_pressed_afresh_steps_at_once() {
    // A step takes 16 frames at this speed.
    let mut play = arcade().queue("O").handling("sdf = 4").start();
    let start = play.bottom();
    assert_eq!(play.keys("+soft @1 -soft @4 +soft @5").bottom(), start - 2);
}

#[test]
fn a_locking_soft_drop_tells_of_each_row_and_of_the_landing_once() {
    let story = |scene: Scene, keys| {
        let mut play = scene.start();
        play.events.clear();
        let word = |event: &Timed<Event>| match event.what {
            Event::SoftDropped { rows } => Some(rows.to_string()),
            Event::Landed => Some("landed".to_owned()),
            Event::Locked(_) => Some("locked".to_owned()),
            _ => None,
        };
        Vec::from_iter(play.keys(keys).events.iter().filter_map(word)).join(" ")
    };
    let square_at = |y| arcade().piece('O', Facing::North, 4, y);
    assert_eq!(story(square_at(2).handling("sdf = 16"), "+soft @9"), "1 1 landed locked");
    assert_eq!(story(square_at(0), "+soft @1"), "locked");
    // At level 300 gravity is two rows a frame. After frame 0 the soft drop's one is enough.
    assert_eq!(story(square_at(3).level(300), "+soft @1"), "1 landed locked");
}

#[test]
fn with_no_entry_delay_the_next_piece_still_waits_for_the_next_frame() {
    let mut play = variant("arcade", "spawn.delay_ms = 0").piece('O', Facing::North, 4, 0).start();
    play.keys("@3 soft @4");
    assert_eq!(play.game.next_deadline(), Some(arcade().start().keys("@5").game.now()));
    assert_eq!((play.keys("@9").lock_frames(), play.spawn_frames().pop()), (vec![4], Some(5)));
}
