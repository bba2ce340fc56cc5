//! Double clicks, stray keys and interruptions, none of which may cost the player anything.

use minofall_app::view::Scene;
use minofall_app::*;
use minofall_engine::Mode;
use minofall_formats::{Recording, read_fumen};

use crate::driver::*;

pub fn a_replay() -> Recording {
    let mut game = Driver::start(squares());
    game.keys("Space 500 Left Left Space 500").quit();
    game.world.replays().remove(0)
}

fn drop_replay(game: &mut Driver) -> &mut Driver {
    game.reply(Reply::ReplayFile(a_replay()))
}

#[test]
fn a_double_click_is_one_action() {
    let mut game = Driver::start(Launch::default());
    assert_eq!(game.double_click("Settings").screen(), "Settings");
    assert!(!game.has_saved_settings());
    assert!(game.click("Handling").double_click("Try it").app.is_steering());

    let mut zen = Driver::start(game_of(Mode::Zen, "XX/XX", ""));
    let board = zen.keys("Space Escape Escape").board();
    assert_eq!(zen.keys("Escape").double_click("Start over").screen(), "Start over?");
    assert_eq!(zen.double_click("Keep this game").double_click("Resume").board(), board);
}

#[test]
fn quick_clicks_count_on_one_screen_and_in_two_places() {
    let mut game = Driver::start(Launch::default());
    assert_eq!(
        game.click("More modes").double_click("Sprint lines").value("Sprint lines"),
        "1,000"
    );
    game.point(Pointer::Press([0.0, 0.0])).click("Back").keys("100");
    assert_eq!(game.point(Pointer::Press([0.0, 2.0])).click("Settings").screen(), "Settings");
}

#[test]
fn the_retry_key_does_nothing_on_a_screen_over_the_pause() {
    for screen in ["Settings", "How to play"] {
        let mut game = Driver::start(squares());
        let board = game.keys("Space").board();
        assert_eq!(game.keys("Escape").click(screen).keys("KeyR").screen(), screen);
        assert_eq!(game.keys("Escape Escape").board(), board);
    }
}

#[test]
fn escape_cancels_every_rebinding_but_that_of_pause() {
    let mut game = Driver::start(Launch::default());
    game.click("Settings").click("Keyboard");
    for row in (0..Purpose::ALL.len()).filter(|&row| Purpose::ALL[row] != Purpose::Pause) {
        assert_eq!(game.point(Pointer::Choose(row)).keys("Escape").screen(), "Keyboard");
    }
    assert!(!game.has_saved_settings());
}

#[test]
fn a_chord_in_the_sandbox_leaves_the_piece_as_it_was() {
    for key in ["KeyY", "KeyV", "KeyC"] {
        let launch = Launch { mode: Some(Mode::Sandbox), ..Launch::default() };
        let mut game = Driver::start(launch);
        game.world.clipboard = "no fumen".to_owned();
        game.keys("Space Left");
        let before = (game.piece(), game.board());
        game.keys(&format!("+ControlLeft 80 {key} 50 -ControlLeft"));
        assert_eq!((game.piece(), game.board()), before, "{key}");
        assert_eq!(game.play().0.held, None);
        assert_eq!(read_fumen(&game.world.clipboard).is_ok(), key == "KeyC");
        // The driver checks that what is saved plays again to the same end.
        game.keys("Space").quit();
    }
}

#[test]
fn leaving_the_window_pauses_a_drill_or_a_sandbox_with_a_way_to_resume() {
    let mut lesson = Driver::start(Launch { is_first: true, ..Launch::default() });
    lesson.keys("Enter");
    for mut game in [lesson, Driver::start(game_of(Mode::Sandbox, "XX/XX", ""))] {
        assert!(!game.set_focus(false).set_focus(true).app.is_steering());
        assert_eq!(game.menu(|menu| menu.rows[menu.focus].label.clone()), "Resume");
        assert!(game.keys("Enter").app.is_steering());
    }
}

#[test]
fn playing_on_from_a_dropped_replay_asks_before_it_ends_a_game() {
    let mut game = Driver::start(squares());
    let board = game.keys("Right Space").board();
    let question = "Leave the game that you are in?";
    assert_eq!(drop_replay(&mut game).click("Play on from here").screen(), question);
    assert_eq!(game.keys("Enter Escape Escape").board(), board);

    drop_replay(&mut game).click("Play on from here").click("Leave it and play on");
    assert!(game.app.is_steering() && game.board() != board);
    assert_eq!(game.world.games()[0].pieces, 1);
}

#[test]
fn a_dropped_file_leaves_the_screen_beneath_untouched() {
    let mut game = Driver::start(Launch::default());
    game.click("More modes").click("Watch the bot").keys("1000");
    drop_replay(&mut game).keys("Escape").reply(Reply::RuleFile(squares().rule_files.remove(0)));
    assert_eq!(game.play().1.subtitle, "Modern");
    let Some(Request::Storage(StorageRequest::Export(replay))) =
        game.click("Export").world.requests.iter().rev().nth(1).cloned()
    else {
        panic!("no export")
    };
    assert_eq!(replay.into_solo().unwrap().rules_name, "modern");

    let mut game = Driver::start(squares());
    let subtitle = |game: &Driver| match game.scene() {
        Scene::Review(view, _) => view.subtitle,
        _ => panic!("on {}", game.screen()),
    };
    let before = subtitle(game.keys(&"Space ".repeat(11)).keys("2000 KeyH"));
    assert_eq!(subtitle(drop_replay(&mut game).keys("KeyH Escape Escape")), before);
}

#[test]
fn leaving_full_screen_through_the_system_pauses_and_turns_the_switch_off() {
    let mut game = Driver::start(squares());
    assert!(game.keys("F11").app.settings().screen.fullscreen);
    game.app.follow_fullscreen(game.now, false);
    assert_eq!(game.keys("0").screen(), "Paused");
    assert!(!game.saved_settings().screen.fullscreen);
}
