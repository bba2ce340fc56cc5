//! Points and attack.

use minofall_engine::{BuiltIn, Clear, Facing, Mode, Spin, Streak};

use crate::bench::*;

/// Locks written as lines cleared, with `t` for a T-spin, `m` for a mini and `!` for a perfect
/// clear: `t2` is a T-spin double.
fn clears(words: &str) -> Vec<Clear> {
    let mut streak = Streak::default();
    let clear = |word: &str| {
        let spin = match &word[..1] {
            "t" => Spin::Full,
            "m" => Spin::Mini,
            _ => Spin::None,
        };
        let lines = word.trim_matches(['t', 'm', '!']).parse().unwrap();
        streak.record(&BuiltIn::Modern.rules().sheet().attack, lines, spin, word.ends_with('!'))
    };
    words.split(' ').map(clear).collect()
}

fn points(set: BuiltIn, level: u32, words: &str) -> Vec<u64> {
    clears(words).into_iter().map(|c| set.rules().sheet().scoring.points(c, level)).collect()
}

fn attack(set: BuiltIn, words: &str) -> Vec<u32> {
    clears(words).into_iter().map(|clear| set.rules().sheet().attack.rows(clear)).collect()
}

const GUIDELINE: BuiltIn = BuiltIn::Guideline2009;
const MODERN: BuiltIn = BuiltIn::Modern;

#[test]
fn each_action_scores_its_table_value_times_the_level() {
    let table = [("0", 0), ("1", 100), ("2", 300), ("3", 500), ("4", 800)]
        .into_iter()
        .chain([("m0", 100), ("m1", 200), ("m3", 1600)])
        .chain([("t0", 400), ("t1", 800), ("t2", 1200), ("t3", 1600)]);
    for (action, value) in table {
        for set in [GUIDELINE, MODERN] {
            assert_eq!(points(set, 1, action), [value], "{set} {action}");
            assert_eq!(points(set, 7, action), [7 * value], "{set} {action}");
        }
    }
    assert_eq!(points(GUIDELINE, 1, "m2"), [1200]);
    assert_eq!(points(MODERN, 1, "m2"), [400]);
}

#[test]
fn the_guidelines_own_example_makes_5400_points_and_54_awarded_lines() {
    assert_eq!(points(GUIDELINE, 1, "4 t2 t0 4 t1"), [800, 1800, 400, 1200, 1200]);
    let scoring = GUIDELINE.rules().sheet().scoring.clone();
    let awarded = clears("4 t2 t0 4 t1").into_iter().map(|clear| scoring.awarded_lines(clear));
    assert_eq!(awarded.sum::<u32>(), 54);
}

#[test]
fn two_doubles_and_a_triple_make_5400_points() {
    assert_eq!(points(GUIDELINE, 1, "t2 t2 t3"), [1200, 1800, 2400]);
}

#[test]
fn only_an_easy_clear_ends_a_back_to_back_chain() {
    assert_eq!(points(GUIDELINE, 1, "4 1 4"), [800, 100, 800]);
    assert_eq!(points(GUIDELINE, 1, "4 0 m0 m1 3 4"), [800, 0, 100, 300, 500, 800]);
    assert_eq!(points(GUIDELINE, 1, "t0 4"), [400, 800]);
}

#[test]
fn combos_pay_in_modern_and_end_on_any_lock_without_a_clear() {
    assert_eq!(points(MODERN, 1, "1 2 4"), [100, 350, 900]);
    assert_eq!(points(MODERN, 2, "4 4 t0 1"), [1600, 2500, 800, 200]);
    assert_eq!(points(GUIDELINE, 1, "1 2 4"), [100, 300, 800]);
}

#[test]
fn perfect_clears_pay_in_modern() {
    assert_eq!(points(MODERN, 1, "1! 0 2! 0 3! 0 4!"), [900, 0, 1500, 0, 2300, 0, 2800]);
    assert_eq!(points(MODERN, 1, "4 0 4!"), [800, 0, 4400]);
    assert_eq!(points(GUIDELINE, 1, "4!"), [800]);
}

#[test]
fn attack_follows_each_sets_table() {
    for set in [GUIDELINE, MODERN] {
        for (action, rows) in
            [("1", 0), ("2", 1), ("3", 2), ("4", 4), ("m1", 0), ("t0", 0), ("t1", 2), ("t3", 6)]
        {
            assert_eq!(attack(set, action), [rows], "{set} {action}");
        }
        assert_eq!(attack(set, "4 0 t2 0 m1"), [4, 0, 5, 0, 1]);
    }
    let combo = "1 1 1 1 1 1 1 1 1 1 1 1 1 1";
    assert_eq!(attack(MODERN, combo), [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(attack(GUIDELINE, combo), [0; 14]);
    assert_eq!(attack(MODERN, "m2 0 4!"), [1, 0, 10]);
    assert_eq!(attack(GUIDELINE, "4!"), [4]);
}

#[test]
fn a_back_to_back_quad_at_level_3_with_a_drop_of_16_rows_makes_3632() {
    let scene = guideline().level(3).tower("XXXXX.XXXX", 9).queue("II");
    let mut play = scene.start();
    let before = play.keys("cw hard next cw 817.796").score();
    assert_eq!(play.bottom(), 16);
    assert_eq!(play.keys("hard").score() - before, 3632);
}

/// Plays one line of keys for each piece, and gives what each lock scored.
fn played_out(queue: &str, board: &str, pieces: &[&str]) -> Vec<u64> {
    // Lines enough for a second level would multiply the later scores.
    let scene = guideline().with(|setup| setup.goal = Mode::Sprint.goal());
    let mut play = scene.handling("sdf = inf").queue(queue).board(board).start();
    pieces.iter().map(|keys| play.keys(keys).keys("hard next").last_lock().points).collect()
}

#[test]
fn the_guidelines_own_example_can_be_played_out() {
    // The spin with no lines is made at the top left. Each clear uncovers the next slot.
    let board = "X.........
                 ..........
                 X.X.......
                 XXXXXX.XXX
                 XXXXXX.XXX
                 XXXXXX.XXX
                 XXXXXX.XXX
                 ......X...
                 XXXX...XXX
                 XXXXX.XXXX
                 XXXXXXXXX.
                 XXXXXXXXX.
                 XXXXXXXXX.
                 XXXXXXXXX.
                 .........X
                 XXXXXXX...
                 X.XXXXXX.X";
    let pieces = [
        "cw right",
        "ccw right soft ccw",
        "cw left left left soft cw",
        "cw right right right right",
        "ccw right right right right soft ccw",
    ];
    let points = played_out("ITTIT", board, &pieces);
    assert_eq!(points, [800, 1800, 400, 1200, 1200]);
}

#[test]
fn two_doubles_and_a_triple_can_be_played_out() {
    let board = "........X.
                 XXXXXX...X
                 XXXXXXX.XX
                 XX.....X..
                 XXXXX...XX
                 XXXXXX.XXX
                 X.........
                 X.XXXXXXXX
                 X..XXXXXXX
                 X.XXXXXXXX";
    let pieces =
        ["ccw right right right soft ccw", "ccw right right soft ccw", "soft left left cw"];
    assert_eq!(played_out("TTT", board, &pieces), [1200, 1800, 2400]);
}

#[test]
fn a_clear_is_scored_at_the_level_before_it() {
    let scene = variant("2009", "levels.fixed_lines = 2").tower("XXXXXXXXX.", 5);
    let mut play = scene.piece('I', Facing::East, 9, 2).start();
    assert_eq!(play.keys("hard").last_lock().points, 800);
    assert_eq!(play.game.progress().level, 3);
}

#[test]
fn the_streak_counts_clears_in_a_row_and_difficult_ones() {
    let mut play = modern().tower("XXXXX.XXXX", 9).queue("II").start();
    let streak = play.keys("cw hard next cw hard").game.streak();
    assert_eq!((streak.clears, streak.difficult), (2, 2));
}
