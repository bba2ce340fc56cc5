//! Handling, rebinding, imports, and the order and timing of keys.

use minofall_app::view::RowKind;
use minofall_app::*;
use minofall_engine::{Delay, Facing, InitialAction, Micros, Mode, SoftDrop};

use crate::driver::*;

fn tees(handling: &str) -> Driver {
    let mut launch = game_of(Mode::Marathon, ".X./XXX", "");
    launch.settings.handling =
        crate::driver::launch(&format!("[handling];{handling}")).settings.handling;
    Driver::start(launch)
}

fn keys_of(game: &Driver, label: &str) -> Vec<String> {
    let RowKind::Binding { keys, .. } = game.menu(|menu| menu.rows[game.row(label)].kind.clone())
    else {
        panic!()
    };
    keys.into_iter().map(|key| key.name + if key.is_in_conflict { "!" } else { "" }).collect()
}

#[test]
fn a_key_counts_from_when_it_happened_however_late_it_is_read() {
    let mut game = tees("das_ms = 100");
    let start = game.now;
    game.keys("+Left 10");
    // Nothing is drawn or read from 10 to 250, and the key comes up at 60.
    game.app.release(start + Micros::from_millis(60), KeyCode::ArrowLeft.into());
    assert_eq!(game.keys("240").piece().left(), 2);
}

#[test]
fn keys_that_share_a_frame_act_in_the_order_that_they_came() {
    let within_a_frame = |first: KeyCode, second: KeyCode| {
        let mut game = tees("");
        game.app.press(game.now + Micros::from_millis(101), first.into());
        game.app.press(game.now + Micros::from_millis(104), second.into());
        let locked: Vec<_> =
            game.keys("110").play().0.board.unwrap().blocks().map(|(c, _)| (c.x, c.y)).collect();
        (locked, game.piece().left())
    };
    assert_eq!(
        within_a_frame(KeyCode::Space, KeyCode::ArrowLeft),
        (vec![(3, 0), (4, 0), (5, 0), (4, 1)], 2)
    );
    assert_eq!(
        within_a_frame(KeyCode::ArrowUp, KeyCode::Space),
        (vec![(4, 0), (4, 1), (5, 1), (4, 2)], 3)
    );
}

#[test]
fn a_key_let_go_in_the_name_box_is_not_held_in_the_next_game() {
    let mut game = Driver::start(squares());
    game.keys("+Down").keys(&"Space ".repeat(11)).keys("2000").click("Name");
    assert_eq!(game.keys("-Down Escape KeyR 900").piece().bottom(), 19);
}

#[test]
fn presets_run_from_relaxed_to_expert_and_an_edit_makes_them_your_own() {
    let mut game = Driver::start(Launch::default());
    assert_eq!(game.click("Settings").click("Handling").value("Preset"), "Standard");
    assert_eq!(game.keys("Left").value("Preset"), "Relaxed");
    let mut delays = vec![game.saved_settings().handling.das];
    for _ in 0..4 {
        delays.push(game.keys("Right").saved_settings().handling.das);
    }
    assert!(delays.is_sorted_by(|slower, faster| slower > faster));
    assert_eq!(
        [game.value("Preset"), game.value("Repeat (ARR)"), game.value("Soft drop (SDF)")],
        ["Expert", "0 ms", "Instant"]
    );
    assert_eq!(game.keys("Down Right").value("Preset"), "Your own");
}

#[test]
fn the_test_board_shows_a_change_and_then_plays_by_the_keys_as_the_sliders_move() {
    let mut game = Driver::start(Launch::default());
    game.click("Settings").click("Handling");
    assert_eq!(game.keys("600").piece().left(), 0);
    game.keys("5000 2000");
    assert_eq!(game.app.next_change(game.now), None);

    let left = game.click("Try it").piece().left();
    assert_eq!(game.keys("+Left 166").piece().left(), left - 1);
    let row = game.keys("-Left").row("Repeat (ARR)");
    game.point(Pointer::Slide { row, to: 0.0 });
    assert_eq!(game.keys("+Right 167 -Right").piece().right(), 9);
    // Losing only clears the board.
    game.keys(&"Space ".repeat(40)).keys("Escape").row("Try it");
    assert!(game.world.games().is_empty());
}

#[test]
fn a_key_is_bound_by_pressing_it_beside_the_others_and_works_at_once() {
    let mut game = tees("");
    game.keys("Escape")
        .click("Settings")
        .click("Keyboard")
        .go_to("Half turn")
        .keys("Enter KeyR Enter Enter");
    assert_eq!(keys_of(&game, "Half turn"), ["A", "R!", "Enter"]);
    assert_eq!(game.menu(|menu| menu.rows[menu.focus].help.clone()), "R is also bound to Retry.");
    assert_eq!(keys_of(&game, "Retry"), ["R!"]);

    game.point(Pointer::Unbind { row: game.row("Retry"), index: 0 })
        .go_to("Half turn")
        .keys("Left");
    assert_eq!(keys_of(&game, "Half turn"), ["A", "R"]);
    assert_eq!(game.saved_settings().keys, game.app.settings().keys);
    assert_eq!(
        game.keys("Escape Escape Escape KeyR").play().0.piece.unwrap().facing,
        Facing::South
    );
}

#[test]
fn waiting_for_a_key_ends_with_escape_or_by_itself_and_a_bound_key_does_not_repeat() {
    let mut game = Driver::start(Launch::default());
    game.click("Settings").click("Keyboard").keys("Enter Escape Enter 5000 KeyQ");
    assert_eq!(keys_of(&game, "Move left"), ["←", "Num 4"]);

    game.go_to("Hold").keys("Enter +Left");
    game.app.press(game.now, Press { is_repeat: true, ..KeyCode::ArrowLeft.into() });
    assert_eq!(keys_of(&game, "Hold").last().unwrap(), "←!");
    assert_eq!(
        game.keys("-Left").click("Reset to standard").saved_settings().keys,
        Bindings::default()
    );
}

#[test]
fn no_binding_can_trap_a_player() {
    let mut launch = squares();
    launch.settings.keys =
        crate::driver::launch("keys = { pause = [], retry = ['enter'] }").settings.keys;
    assert_eq!(Driver::start(launch).keys("Escape Up Enter").screen(), "Title");
}

#[test]
fn keys_go_by_place_and_are_shown_by_the_name_on_the_layout() {
    let mut game = tees("");
    game.app.learn_key(KeyCode::KeyZ, 'y');
    let hints = game.play().1.key_hints;
    assert_eq!(hints.iter().find(|hint| hint.label == "Turn left").unwrap().keys, ["Y", "Ctrl"]);
    assert_eq!(game.keys("KeyZ").play().0.piece.unwrap().facing, Facing::West);
}

#[test]
fn a_dropped_tetrio_file_brings_its_handling_and_keys() {
    let file = r#"{"handling": {"das": 6, "arr": 0, "sdf": 41, "irs": "tap"},
        "controls": {"style": "custom", "custom": {"moveLeft": ["KEYJ", "BUTTON_14"], "hardDrop": ["KEYR", "MOUSE4"],
                                                   "hold": ["SHIFT"], "rotate180": []}}}"#;
    let mut game = tees("");
    game.app.open_files(vec!["mine.ttc".into()]);
    assert!(
        game.keys("0")
            .world
            .requests
            .contains(&Request::Storage(StorageRequest::OpenFiles(vec!["mine.ttc".into()])))
    );

    let saved = game.reply(Reply::TetrioConfig(Box::new(file.parse().unwrap()))).saved_settings();
    assert_eq!(
        (saved.handling.das, saved.handling.soft_drop),
        (Delay::from_millis(100), SoftDrop::INSTANT)
    );
    assert_eq!(saved.handling.irs, InitialAction::Tap);
    let bound =
        |purpose| saved.keys.controls(purpose).iter().map(Control::to_string).collect::<Vec<_>>();
    assert_eq!(bound(Purpose::Left), ["KeyJ", "pad:left"]);
    assert_eq!(bound(Purpose::Hold), ["ShiftLeft", "ShiftRight"]);
    assert_eq!(bound(Purpose::Retry), ["pad:select"]);
    assert!(bound(Purpose::HalfTurn).is_empty());
    assert!(game.notices()[1].ends_with("MOUSE4"));
    assert_eq!(game.keys("+KeyJ 100").piece().left(), 0);
}
