use minofall_app::*;
use minofall_engine::{BuiltIn, Event, Level, Mode, Spin, Turn};
use minofall_formats::{read_board, read_queue, write_board};

use crate::driver::*;

fn on(board: &str, queue: &str, settings: &str) -> Driver {
    let rules = BuiltIn::Modern.rules();
    let board = Some(read_board(&board.replace(' ', "\n"), &rules).unwrap());
    let practice =
        Practice { board, queue: read_queue(queue, &rules).unwrap(), ..Practice::default() };
    let launch = launch(&format!("player.countdown_seconds = 0;{settings}"));
    Driver::start(Launch { practice, mode: Some(Mode::Sprint), ..launch })
}

fn click(game: &mut Driver, x: f32, y: f32) -> Vec<String> {
    let (field, _) = game.point(Pointer::Aim(Some([x, y]))).point(Pointer::Drop).play();
    write_board(field.board.unwrap(), field.rules)
}

#[test]
fn a_click_drops_the_piece_where_the_pointer_showed_it() {
    let mut game = on("", "O", "");
    let (field, _) = game.point(Pointer::Aim(Some([8.9, 15.0]))).play();
    assert_eq!(field.rules.shape(field.target.unwrap()).left(), 8);
    assert_eq!(click(&mut game, 8.9, 15.0), ["........OO", "........OO"]);
}

#[test]
fn the_best_fit_is_chosen_and_the_wheel_overrules_it() {
    assert_eq!(click(&mut on("XXXXXXX.X. XXXXXXX.X.", "I", ""), 7.5, 1.5)[0], ".......I..");
    let mut game = on("", "I", "");
    game.point(Pointer::Aim(Some([0.5, 0.5]))).point(Pointer::TurnAim(Turn::Clockwise));
    let turned = click(&mut game, 0.5, 0.5);
    assert_ne!(turned, click(&mut on("", "I", ""), 0.5, 0.5));
}

#[test]
fn the_pointer_reaches_a_t_spin_whatever_the_handling_and_leaves_it_as_it_was() {
    let mut game = on("XXXX...... XXX...XXXX XXXX.XXXXX", "TO", "handling.das_ms = 0");
    assert_eq!(click(&mut game, 4.5, 1.2), ["XXXX......"]);
    let is_spin = |event| matches!(event, Event::Locked(lock) if lock.clear.spin == Spin::Full);
    assert!(game.play().0.effects.iter().any(|effect| is_spin(effect.event)));
    assert_eq!(game.keys("Down").piece().bottom(), 19);
}

#[test]
fn a_place_that_cannot_be_reached_is_never_picked() {
    let sealed = "XXXXXXXXX. X..XXXXXX. X..XXXXXX.";
    assert_eq!(click(&mut on(sealed, "O", ""), 2.0, 1.0)[..2], [".OO.......", ".OO......."]);

    // At this speed the piece is on the floor at once, and the wall is too high to cross.
    let mut launch = launch("player.countdown_seconds = 0");
    launch.settings.game.level = Some(Level::clamped(20));
    let rules = BuiltIn::Modern.rules();
    launch.practice.board = Some(read_board(&"..X.......\n".repeat(6), &rules).unwrap());
    launch.practice.queue = read_queue("O", &rules).unwrap();
    let mut game = Driver::start(Launch { mode: Some(Mode::Sprint), ..launch });
    assert_eq!(click(game.keys("50"), 0.5, 0.5)[5], "..XOO.....");
}

#[test]
fn a_right_click_holds_and_a_key_puts_the_pointer_away() {
    let mut game = on("", "TO", "");
    assert!(
        game.point(Pointer::Aim(Some([1.0, 1.0]))).point(Pointer::Hold).play().0.held.is_some()
    );
    assert!(game.keys("Left").play().0.target.is_none());
    assert!(game.point(Pointer::Drop).play().0.board.unwrap().is_empty());
    assert!(click(&mut on("", "T", "player.mouse_play = false"), 1.0, 1.0).is_empty());
}
