//! Levels and modes.

use minofall_engine::{Event, Micros, Mode, Outcome};

use crate::bench::*;

/// A well four wide with nothing but flat I pieces, so that each hard drop clears one line.
fn line_a_piece(base: &str, changes: &str) -> Scene {
    let pieces = "pieces = [{ letter = 'I', shape = 'XXXX', colour = '#00FFFF' }]";
    variant(base, &format!("board.width = 4\n{pieces}\n{changes}"))
}

/// The line counts at which the level rose, and then that at which the game finished.
fn milestones(scene: Scene) -> Vec<u32> {
    let mut play = scene.start();
    let mut milestones = Vec::new();
    while play.game.outcome().is_none() {
        play.events.clear();
        play.keys("next hard");
        if play.events.iter().any(|e| matches!(e.what, Event::LevelUp(_) | Event::Over(_))) {
            milestones.push(play.game.progress().lines);
        }
    }
    assert_eq!(play.game.outcome(), Some(Outcome::Finished));
    milestones
}

#[test]
fn a_fixed_goal_is_ten_lines_a_level_and_150_in_all() {
    let expected: Vec<u32> = (1..=15).map(|level| level * 10).collect();
    assert_eq!(milestones(line_a_piece("2009", "")), expected);
    assert_eq!(milestones(line_a_piece("modern", "")), expected);
}

#[test]
fn starting_higher_under_a_fixed_goal_first_owes_ten_lines_for_each_level() {
    assert_eq!(milestones(line_a_piece("2009", "").level(12)), [120, 130, 140, 150]);
}

#[test]
fn a_variable_goal_is_five_lines_times_the_level_and_600_in_all() {
    let expected = [5, 15, 30, 50, 75, 105, 140, 180, 225, 275, 330, 390, 455, 525, 600];
    assert_eq!(milestones(line_a_piece("2009", "levels.goal = 'variable'")), expected);
    // Combo and perfect-clear points award no lines.
    assert_eq!(milestones(line_a_piece("modern", "levels.goal = 'variable'")), expected);
}

#[test]
fn a_variable_goal_counts_awarded_lines_and_carries_the_surplus() {
    let scene = variant("2009", "levels.goal = 'variable'").tower("XXXXX.XXXX", 9).queue("II");
    let mut play = scene.start();
    let standing = |play: &Play| {
        let progress = play.game.progress();
        (progress.lines, progress.level, progress.level_lines, progress.level_goal)
    };
    assert_eq!(standing(play.keys("cw hard")), (4, 2, 8 - 5, 10));
    assert_eq!(standing(play.keys("next cw hard")), (8, 3, 8 + 12 - 15, 15));
}

#[test]
fn sprint_ends_on_the_lock_of_the_40th_line_and_never_changes_level() {
    let scene = line_a_piece("2009", "").with(|setup| setup.goal = Mode::Sprint.goal());
    assert_eq!(milestones(scene.clone()), [40]);
    let mut play = scene.start();
    play.keys(&"next hard ".repeat(40)).keys("60000");
    assert_eq!((play.game.time_played(), play.game.progress().level), (ms(39.0 * 200.0), 1));
}

#[test]
fn ultra_ends_two_minutes_after_the_first_piece_and_never_changes_level() {
    let scene = line_a_piece("2009", "").level(15).with(|setup| {
        setup.goal = Mode::Ultra.goal();
        setup.countdown = Micros::from_secs(3);
    });
    let mut play = scene.start();
    assert_eq!(play.keys("122999.999").game.outcome(), None);
    assert_eq!(play.keys("500000").game.outcome(), Some(Outcome::Finished));
    assert_eq!(play.game.time_played(), Micros::from_secs(120));
    // A piece takes 19 rows of 7.059 ms, 500 ms to lock and 200 ms to follow.
    assert_eq!((play.game.progress().lines, play.game.progress().level), (144, 15));
}

#[test]
fn every_mode_but_versus_is_played_alone() {
    let names: Vec<_> = Mode::solo().map(|mode| mode.name()).collect();
    assert_eq!(names, ["marathon", "sprint", "ultra", "dig", "survival", "zen", "sandbox"]);
}
