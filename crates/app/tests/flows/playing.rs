use minofall_app::*;
use minofall_engine::{Facing, Mode};

use crate::driver::*;

fn tees() -> Driver {
    Driver::start(game_of(Mode::Marathon, ".X./XXX", ""))
}

#[test]
fn every_default_key_does_what_the_guideline_says() {
    let facing = |key: &str| tees().keys(key).play().0.piece.unwrap().facing;
    for key in ["Up", "KeyX", "Numpad1", "Numpad5", "Numpad9"] {
        assert_eq!(facing(key), Facing::East, "{key}");
    }
    for key in ["KeyZ", "ControlLeft", "ControlRight", "Numpad3", "Numpad7"] {
        assert_eq!(facing(key), Facing::West, "{key}");
    }
    assert_eq!(facing("KeyA"), Facing::South);
    for (key, left) in [("Left", 2), ("Numpad4", 2), ("Right", 4), ("Numpad6", 4), ("Digit4", 3)] {
        assert_eq!(tees().keys(key).piece().left(), left, "{key}");
    }
    for key in ["+Down", "+Numpad2"] {
        assert_eq!(tees().keys(key).keys("120").piece().bottom(), 17, "{key}");
    }
    for key in ["Space", "Numpad8"] {
        assert_eq!(tees().keys(key).play().1.main_stat.value, "38", "{key}");
    }
    for key in ["KeyC", "ShiftLeft", "ShiftRight", "Numpad0"] {
        assert!(tees().keys(key).play().0.held.is_some(), "{key}");
    }
    for key in ["Escape", "F1"] {
        assert_eq!(tees().keys(key).screen(), "Paused", "{key}");
        assert_eq!(tees().keys(key).keys(key).screen(), "Marathon", "{key}");
    }
    assert!(tees().keys("F11").saved_settings().screen.fullscreen);
}

#[test]
fn the_countdown_shows_the_queue_and_charges_das() {
    let mut game = Driver::start(launch("handling.arr_ms = 0"));
    let (field, hud) = game.keys("Enter 1500 +Left").play();
    assert_eq!((field.piece, field.previews.len()), (None, 5));
    assert_eq!(hud.banner.unwrap().text, "2");
    assert_eq!(game.keys("1500").piece().left(), 0);
}

#[test]
fn the_countdown_can_be_shortened_or_turned_off() {
    for seconds in 0..=2_u64 {
        let mut game = Driver::start(launch(&format!("player.countdown_seconds = {seconds}")));
        game.keys("Enter");
        assert_eq!(game.play().0.piece.is_some(), seconds == 0);
        assert!(game.keys(&(seconds * 1000).to_string()).play().0.piece.is_some());
    }
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let mut game = tees();
    let (field, _) = game.keys("KeyC Space 1500 Escape").play();
    assert!(field.board.is_none() && field.piece.is_none() && field.ghost.is_none());
    assert!(field.held.is_none() && field.previews.is_empty());
    assert_eq!(game.keys("60000 Enter 499").piece().bottom(), 18);
    assert_eq!(game.keys("1").piece().bottom(), 17);
}

#[test]
fn going_on_after_a_pause_counts_down_with_the_game_still_stopped() {
    let mut game = Driver::start(Launch::default());
    game.keys("Enter 3900 Escape Escape 2999 Space");
    assert_eq!((game.piece().bottom(), game.play().1.banner.unwrap().text), (19, "1".to_owned()));
    assert_eq!(game.keys("101").piece().bottom(), 18);
}

#[test]
fn losing_the_focus_pauses_and_leaves_no_key_held() {
    let mut game = tees();
    game.keys("+Down +Left 60");
    game.app.set_focus(game.now, false);
    assert_eq!(game.screen(), "Paused");
    let piece = game.keys("5000 Enter 900").piece();
    assert_eq!((piece.left(), piece.bottom()), (2, 18));
}

#[test]
fn pausing_with_both_directions_held_moves_nothing() {
    for (first, second) in [("+Left", "+Right"), ("+Right", "+Left")] {
        let mut game = tees();
        let before = game.keys(first).keys("400").keys(second).piece();
        assert_eq!(game.keys("Escape -Left -Right Enter").piece(), before);
    }
}

#[test]
fn the_mouse_can_pause_and_leave_a_game() {
    assert_eq!(tees().point(Pointer::Back).click("Main menu").screen(), "Title");
}

#[test]
fn retry_works_at_any_moment() {
    let lose = "Space ".repeat(11);
    for moment in ["Space", "Space Escape", &lose, &format!("{lose} 5000")] {
        let mut game = Driver::start(squares());
        let (field, hud) = game.keys(moment).keys("KeyR").play();
        assert!(field.board.unwrap().is_empty() && hud.main_stat.value == "0", "{moment}");
    }
    let mut game = Driver::start(Launch::default());
    assert_eq!(game.keys("Enter 2500 KeyR 100").play().1.banner.unwrap().text, "3");
}

#[test]
fn each_retry_deals_afresh_unless_a_seed_was_chosen() {
    let deals = |seed| {
        let practice = Practice { seed, ..Practice::default() };
        let mut game =
            Driver::start(Launch { practice, mode: Some(Mode::Sprint), ..Launch::default() });
        [game.play().0.previews, game.keys("KeyR").play().0.previews]
    };
    assert_ne!(deals(None)[0], deals(None)[1]);
    assert_eq!(deals(Some(5))[0], deals(Some(5))[1]);
}

#[test]
fn an_action_stays_down_while_any_of_its_keys_is_and_system_repeats_do_nothing() {
    let mut game = tees();
    assert_eq!(game.keys("+Right +Numpad6 -Right 1000").piece().right(), 9);

    let mut game = tees();
    game.keys("+Space");
    game.app.press(game.now, Press { is_repeat: true, ..KeyCode::Space.into() });
    assert_eq!(game.keys("0").play().1.main_stat.value, "38");
}

#[test]
fn handling_changed_in_a_pause_applies_to_the_game_in_play() {
    let mut game = tees();
    let row = game.keys("Escape").click("Settings").click("Handling").row("Soft drop (SDF)");
    game.point(Pointer::Slide { row, to: 1.0 }).keys("Escape Escape Escape Down");
    assert_eq!(game.piece().bottom(), 0);
}

#[test]
fn the_keys_show_beside_the_well_for_the_first_five_games() {
    let mut game = Driver::start(squares());
    for _ in 0..5 {
        let hints = game.play().1.key_hints;
        assert_eq!(
            (hints[3].label.as_str(), &hints[3].keys[..]),
            ("Hard drop", &["Space".to_owned()][..])
        );
        game.keys(&"Space ".repeat(11)).keys("KeyR");
    }
    assert!(game.play().1.key_hints.is_empty());

    let mut veteran = Driver::start(squares());
    veteran.world.replies.push_back(Reply::History(minofall_history::HistoryReply::GamesPlayed(5)));
    assert!(veteran.keys("0").play().1.key_hints.is_empty());
}

#[test]
fn rules_without_a_ghost_show_none() {
    assert!(tees().play().0.ghost.is_some());
    let plain = Driver::start(game_of(Mode::Marathon, "XX", "controls.ghost = false"));
    assert!(plain.play().0.ghost.is_none());
}
