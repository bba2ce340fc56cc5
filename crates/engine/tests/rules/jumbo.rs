//! The tutorial's game. Its rows count down from the top, so its row r is our y = 49 - r.

use minofall_engine::{BuiltIn, Event, Facing, Outcome, Spin, Turn};

use crate::bench::*;

#[test]
fn a_piece_starts_at_the_top_left_of_a_box_at_column_8_two_rows_up_and_falls_at_once() {
    assert_eq!(jumbo().queue("I").start().cells(), [(8, 50), (9, 50), (10, 50), (11, 50)]);
    assert_eq!(jumbo().queue("L").start().cells(), [(8, 49), (8, 50), (9, 50), (10, 50)]);
    assert_eq!(jumbo().queue("J").start().cells(), [(8, 50), (9, 50), (10, 49), (10, 50)]);
    assert_eq!(jumbo().queue("O").start().cells(), [(8, 49), (8, 50), (9, 49), (9, 50)]);
}

#[test]
fn the_tutorials_three_shapes_keep_their_colours() {
    let rules = BuiltIn::Jumbo.rules();
    let colour = |letter| rules.piece(rules.kind(letter).unwrap()).colour.to_string();
    assert_eq!(['I', 'L', 'J'].map(colour), ["#0000FF", "#00FF00", "#FF0000"]);
}

#[test]
fn a_turn_packs_the_blocks_to_the_top_left() {
    let mut play = jumbo().queue("L").start();
    assert_eq!(play.keys("cw").cells(), [(8, 50), (9, 48), (9, 49), (9, 50)]);
    assert_eq!(play.keys("cw").cells(), [(8, 49), (9, 49), (10, 49), (10, 50)]);
    assert_eq!(play.keys("cw").cells(), [(8, 48), (8, 49), (8, 50), (9, 48)]);
    assert_eq!(play.keys("ccw").cells(), [(8, 49), (9, 49), (10, 49), (10, 50)]);
    assert_eq!(
        jumbo().queue("I").start().keys("ccw").cells(),
        [(8, 47), (8, 48), (8, 49), (8, 50)]
    );
}

#[test]
fn a_blocked_turn_is_refused_with_no_kick() {
    let mut play = jumbo().piece('I', Facing::East, 17, 30).start();
    assert_eq!(play.keys("cw").facing(), Facing::East);
    assert!(play.saw(Event::TurnFailed(Turn::Clockwise)));
    assert_eq!(play.keys("left cw").shape().right(), 19);
}

#[test]
fn the_delay_is_100_ms_and_a_tenth_shorter_each_level() {
    for (level, delay) in [(1, 100.0), (2, 90.0), (3, 81.0), (4, 72.9), (5, 65.61)] {
        assert_eq!(BuiltIn::Jumbo.rules().fall_time(level), ms(delay));
    }
    assert_eq!(jumbo().queue("I").start().keys("1000").bottom(), 40);
}

#[test]
fn a_landed_piece_gets_exactly_one_delay_whatever_the_keys_do() {
    assert_eq!(jumbo().queue("I").start().first_lock_time(), ms(5100.0));
    let mut play = jumbo().queue("I").start();
    assert_eq!(
        play.keys("5010 left 5050 +soft 5060 -soft 5090 right").first_lock_time(),
        ms(5100.0)
    );
    assert_eq!(play.locks()[0].what.shape.bottom(), 0);
}

#[test]
fn a_piece_slid_off_a_ledge_falls_on_the_same_beat() {
    let mut play = jumbo().board("X").piece('O', Facing::North, 0, 1).start();
    assert_eq!(play.keys("60 right 100").bottom(), 0);
    assert_eq!(play.first_lock_time(), ms(200.0));
}

#[test]
fn a_piece_fixed_partly_above_the_grid_ends_the_game_and_loses_those_cells() {
    let mut play = jumbo().tower("........X...........", 49).queue("O").start();
    assert_eq!(play.keys("100").game.outcome(), Some(Outcome::LockOut));
    assert_eq!(play.rows().len(), 50);
    assert_eq!(play.rows()[0], "........XX..........");

    let mut play = jumbo().tower("........X...........", 48).queue("OO").start();
    assert_eq!(play.keys("199").game.outcome(), None);
    // The second piece cannot make its first step, so it is fixed the moment it appears.
    assert_eq!(play.keys("200").game.outcome(), Some(Outcome::LockOut));
    assert_eq!(play.locks().len(), 2);
}

#[test]
fn lines_score_plainly_and_there_is_no_hold() {
    let mut play = jumbo().tower("XXXXXXXX.XXXXXXXXXXX", 8).queue("II").start();
    assert_eq!(play.keys("hold flip").game.held(), None);
    assert_eq!(play.keys("cw hard cw hard").score(), 800 + 800);
    assert_eq!(play.last_lock().clear.spin, Spin::None);
}
