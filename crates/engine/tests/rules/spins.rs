//! Full and mini T-spins.

use minofall_engine::{Facing, Spin};

use crate::bench::*;

const DOUBLE_SLOT: &str = "XXXX......
                           XXX...XXXX
                           XXXX.XXXXX";

/// Spin, lines and points of the last lock.
fn result(scene: Scene, keys: &str) -> (Spin, u32, u64) {
    let lock = scene.start().keys(keys).last_lock();
    (lock.clear.spin, lock.clear.lines, lock.points)
}

#[test]
fn both_front_corners_and_a_back_one_make_a_full_spin() {
    let scene = guideline().board(DOUBLE_SLOT).piece('T', Facing::East, 4, 1);
    assert_eq!(result(scene.clone(), "cw hard"), (Spin::Full, 2, 1200));
    // Locking by timer is no movement either.
    assert_eq!(result(scene, "cw 500"), (Spin::Full, 2, 1200));
}

#[test]
fn a_slot_with_an_empty_cell_beneath_it_is_still_a_full_spin() {
    let scene = guideline().board("...X...... .......... ...X.X.... ...X.X....");
    assert_eq!(result(scene.piece('T', Facing::East, 4, 2), "cw hard"), (Spin::Full, 0, 400));
}

#[test]
fn both_back_corners_and_a_front_one_make_a_mini_and_the_wall_counts() {
    let single = guideline().board(".XXXXXXXXX").piece('T', Facing::North, 1, 1);
    assert_eq!(result(single, "cw hard"), (Spin::Mini, 1, 200));
    let no_lines = guideline().board(".XXXXXXXX.").piece('T', Facing::North, 1, 1);
    assert_eq!(result(no_lines, "cw hard"), (Spin::Mini, 0, 100));
}

#[test]
fn the_floor_counts_as_filled() {
    let scene = guideline().board("X..X...... ...XXXXXXX").piece('T', Facing::West, 2, 1);
    assert_eq!(result(scene, "cw hard"), (Spin::Mini, 1, 200));
}

#[test]
fn two_corners_are_no_spin() {
    let scene = guideline().board("XXX...XXXX XXXX.XXXXX").piece('T', Facing::East, 4, 1);
    assert_eq!(result(scene, "cw hard"), (Spin::None, 2, 300));
}

#[test]
fn a_fall_or_a_shift_after_the_turn_undoes_the_spin() {
    let dropped = guideline().board(DOUBLE_SLOT).piece('T', Facing::North, 4, 9);
    assert_eq!(result(dropped, "cw hard"), (Spin::None, 1, 100));
    let slid = guideline().board("X......... ..........").piece('T', Facing::East, 3, 1);
    assert_eq!(result(slid, "ccw 1000 left left hard"), (Spin::None, 0, 0));
}

#[test]
fn a_blocked_shift_after_the_turn_keeps_the_spin() {
    let scene = guideline().board(DOUBLE_SLOT).piece('T', Facing::East, 4, 1);
    assert_eq!(result(scene, "cw left right hard").0, Spin::Full);
}

#[test]
fn only_the_t_spins() {
    // The L kicks one column left into the wall, which gives it three filled corners.
    let scene = modern().board(".X........ .......... ..........").piece('L', Facing::North, 1, 0);
    let lock = scene.start().keys("cw hard").last_lock();
    assert_eq!((lock.piece.facing, lock.shape.left()), (Facing::East, 0));
    assert_eq!(lock.clear.spin, Spin::None);
}

#[test]
fn the_fifth_kick_sinks_a_t_into_a_triple() {
    let slot = "XX........
                X.........
                X.XXXXXXXX
                X..XXXXXXX
                X.XXXXXXXX";
    for scene in [guideline(), modern()] {
        let scene = scene.board(slot).piece('T', Facing::North, 2, 3);
        assert_eq!(result(scene, "cw hard"), (Spin::Full, 3, 1600));
    }
}

/// As for a triple, but with a front corner missing, so the corners alone say mini.
const PROMOTING_SLOT: &str = "XX........
                              X.........
                              X.XXXXXXXX
                              X..XXXXXXX
                              X..XXXXXXX";

#[test]
fn the_fifth_kick_promotes_a_mini() {
    let spin = |scene: Scene| {
        result(scene.board(PROMOTING_SLOT).piece('T', Facing::North, 2, 3), "cw hard")
    };
    assert_eq!(spin(guideline()), (Spin::Full, 2, 1200));
    assert_eq!(spin(modern()), (Spin::Full, 2, 1200));
    assert_eq!(spin(variant("modern", "spins.promotion = 'never'")), (Spin::Mini, 2, 400));
    assert_eq!(spin(variant("2009", "spins.promotion = 'never'")), (Spin::Mini, 2, 1200));
}

#[test]
fn promotion_sticks_through_further_turns_in_2009_only() {
    let slot = "XX........
                X.........
                X.XXXXXXXX
                ...XXXXXXX
                X..XXXXXXX";
    let spin =
        |scene: Scene| result(scene.board(slot).piece('T', Facing::North, 2, 3), "cw cw hard").0;
    assert_eq!(spin(guideline()), Spin::Full);
    assert_eq!(spin(modern()), Spin::Mini);
}

#[test]
fn all_spin_counts_any_piece_that_is_turned_to_where_it_cannot_move() {
    let spin = |detect: &str, board: &str, letter, keys: &str| {
        let scene = variant("modern", &format!("spins.detect = '{detect}'")).board(board);
        result(scene.piece(letter, Facing::North, 4, 0), keys).0
    };
    // A turn of the O changes nothing, but it is a turn.
    let (boxed, open) = ("....X..... ...X..X... ...X..X...", "...X..X... ...X..X...");
    assert_eq!(spin("all", boxed, 'O', "cw hard"), Spin::Full);
    assert_eq!(spin("all-mini", boxed, 'O', "cw hard"), Spin::Mini);
    assert_eq!(spin("t-corners", boxed, 'O', "cw hard"), Spin::None);
    assert_eq!(spin("all", boxed, 'O', "hard"), Spin::None);
    assert_eq!(spin("all", open, 'O', "cw hard"), Spin::None);

    // The T ends stuck on the floor, with only the floor's two corners filled.
    let wedged = |detect: &str| {
        let kicks = "rotation.kicks = { others = [[0, -5]] }";
        let scene = variant("modern", &format!("spins.detect = '{detect}'\n{kicks}"));
        let scene =
            scene.board("...X...... .......... .......... ....X..... .......... ..X...X...");
        result(scene.piece('T', Facing::East, 4, 5), "ccw hard").0
    };
    assert_eq!([wedged("all-mini+"), wedged("all-mini")], [Spin::Mini, Spin::None]);
}

#[test]
fn under_all_spin_a_piece_that_can_still_move_has_not_spun() {
    for rule in ["all", "all-mini", "all-mini+"] {
        let scene = variant("modern", &format!("spins.detect = '{rule}'"));
        let mut play = scene.piece('L', Facing::North, 4, 0).start();
        assert_eq!(play.keys("cw hard").last_lock().clear.spin, Spin::None, "{rule}");
    }
}
