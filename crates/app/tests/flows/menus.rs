use minofall_app::view::{HelpView, RowKind, Scene};
use minofall_app::*;
use minofall_engine::{Delay, Mode};

use crate::driver::*;

#[test]
fn enter_on_the_title_starts_a_modern_marathon() {
    let mut game = Driver::start(Launch::default());
    assert_eq!(game.screen(), "Title");
    let (field, hud) = game.keys("Enter 3000").play();
    assert_eq!((hud.title.as_str(), hud.subtitle.as_str()), ("Marathon", "Modern"));
    assert!(field.piece.is_some());
}

/// Uses every row of every page beneath this one, and leaves each page in both ways.
fn explore(game: &mut Driver, visited: &mut Vec<String>) {
    let here = game.screen();
    visited.push(here.clone());
    for index in 0..game.menu(|menu| menu.rows.len()) {
        let (label, kind) =
            game.menu(|menu| (menu.rows[index].label.clone(), menu.rows[index].kind.clone()));
        if matches!(kind, RowKind::Dial { .. }) {
            game.go_to(&label).keys("Right Right Right Left Left Left");
        } else if matches!(kind, RowKind::Binding { .. } | RowKind::Field { .. }) {
            game.go_to(&label).keys("Enter Escape");
        } else if ![
            "Quit",
            "Back",
            "Try it",
            "Marathon",
            "Sprint",
            "Ultra",
            "Dig",
            "Survival",
            "Zen",
            "Sandbox",
            "Start the match",
            "Play on from here",
            "First lesson",
            "Finesse",
            "Perfect clears",
            "Openers",
        ]
        .contains(&label.as_str())
            && game.go_to(&label).keys("Enter").screen() != here
        {
            explore(game, visited);
            assert_eq!(game.keys("Escape").screen(), here);
            assert_eq!(game.click(&label).click("Back").screen(), here);
        }
    }
}

#[test]
fn every_menu_opens_and_closes_by_keyboard_and_by_mouse() {
    let mut visited = Vec::new();
    let sets = minofall_engine::BuiltIn::ALL.map(|set| format!("game.rules = '{set}'"));
    for settings in sets.iter().map(String::as_str).chain(["game.goal = 'pieces'"]) {
        let mut game = Driver::start(launch(settings));
        game.click("Game options")
            .click("Custom rules")
            .keys(&"Right Right Right Right Down ".repeat(12));
        explore(game.keys("Escape Escape"), &mut visited);
    }
    for page in [
        "Game options",
        "High scores",
        "Settings",
        "More modes",
        "Custom rules",
        "History",
        "Live figures",
        "Handling",
        "Keyboard",
        "Gamepad",
        "Blocks and colours",
        "Screen and comfort",
        "How to play",
        "Practice",
        "Versus",
        "Keys, styles and handicaps",
        "Join a room",
    ] {
        assert!(visited.contains(&page.to_owned()), "{page}");
    }
}

#[test]
fn escape_on_the_title_only_moves_to_quit() {
    let mut game = Driver::start(Launch::default());
    assert!(!game.keys("Escape Escape").app.has_quit());
    assert!(game.keys("Enter").app.has_quit());
}

#[test]
fn the_options_choose_rules_size_and_level_and_are_saved() {
    let mut game = Driver::start(Launch::default());
    game.click("Game options").keys("Right Down Right Right Down Left Down Right");
    game.go_to("Starting rows").keys("Right Right");
    assert_eq!(game.saved_settings().game.rules, "2009");

    let (field, hud) = game.keys("Escape").click("Ultra").play();
    assert_eq!(
        (hud.subtitle.as_str(), field.rules.size().to_string()),
        ("2009", "9x21".to_owned())
    );
    assert_eq!(field.board.unwrap().stack_height(), 2);
    assert_eq!(game.app.view().level, 3);
}

#[test]
fn a_slider_follows_the_mouse_and_stops_at_its_ends() {
    let mut game = Driver::start(Launch::default());
    let row = game.click("Settings").row("Music");
    assert_eq!(game.point(Pointer::Slide { row, to: 0.25 }).value("Music"), "25 %");
    assert!(
        game.world.requests.contains(&Request::Sound(SoundRequest::SetVolumes(Volumes {
            music: 25,
            effects: 80
        })))
    );
    assert_eq!(game.point(Pointer::Step { row, forwards: true }).value("Music"), "30 %");
    assert_eq!(game.point(Pointer::Slide { row, to: 1.0 }).keys("Right").value("Music"), "100 %");
}

#[test]
fn a_size_that_the_pieces_do_not_fit_is_refused_with_the_reason() {
    let mut game =
        Driver::start(Launch { mode: None, ..game_of(Mode::Marathon, "XXXXX", "board.width = 5") });
    assert_eq!(game.click("Game options").go_to("Columns").keys("Left").value("Columns"), "5");
    assert!(game.app.view().notices[0].contains("piece A does not fit on a 4x20 board"));
}

#[test]
fn options_from_the_command_line_are_not_saved_with_other_settings() {
    let choice = Some(GameChoice::standard("jumbo"));
    let mut game = Driver::start(Launch { choice, ..launch("game.rules = 2009") });
    game.click("Settings").click("Handling").go_to("Delay (DAS)").keys("Left");
    assert_eq!(game.saved_settings().handling.das, Delay::from_millis(166));
    assert_eq!(game.saved_settings().game.rules, "2009");
    assert_eq!(game.keys("Escape Escape").click("Game options").value("Rules"), "Jumbo");
}

#[test]
fn help_lists_every_default_key() {
    let mut game = Driver::start(Launch::default());
    let Scene::Help(HelpView::Keys { keys, .. }, _) = game.click("How to play").scene() else {
        panic!()
    };
    let listed: Vec<_> =
        keys.iter().map(|hint| format!("{}: {}", hint.label, hint.keys.join(", "))).collect();
    for expected in [
        "Move left: ←, Num 4",
        "Move right: →, Num 6",
        "Soft drop: ↓, Num 2",
        "Hard drop: Space, Num 8",
        "Turn right: ↑, X, Num 1, Num 5, Num 9",
        "Turn left: Z, Ctrl, Num 3, Num 7",
        "Half turn: A",
        "Hold: C, Shift, Num 0",
        "Pause: Esc, F1",
        "Retry: R",
    ] {
        assert!(listed.contains(&expected.to_owned()), "{expected} in {listed:?}");
    }
}

#[test]
fn the_scoring_demonstration_plays_each_clear_for_its_published_points() {
    let mut game = Driver::start(Launch::default());
    game.click("How to play").keys("Right");
    let mut shown: Vec<String> = Vec::new();
    for _ in 0..600 {
        let Scene::Help(HelpView::Scoring(view), _) = game.keys("100").scene() else { panic!() };
        if let Some(callout) = view.field.callout {
            let streaks = [view.field.streaks.back_to_back, view.field.streaks.combo];
            let streaks = Vec::from_iter(streaks.into_iter().flatten());
            let words =
                [streaks, callout.above, vec![callout.name], callout.below].concat().join(" ");
            shown.resize(shown.len().max(view.current + 1), String::new());
            shown[view.current] = format!("{words} = {}", view.lessons[view.current].value);
        }
    }
    let expected = [
        "Single +100 = 100",
        "Double +300 = 300",
        "Triple +500 = 500",
        "Quad +800 = 800",
        "Mini T-spin Single +200 = 200",
        "T-spin Single +800 = 800",
        "T-spin Double +1,200 = 1,200",
        "T-spin Triple +1,600 = 1,600",
        "B2B ×1 Quad +1,200 = 1,200",
        "Combo 2 Single +200 = 200",
        "Double Perfect clear +1,500 = 1,500",
    ];
    assert_eq!(shown, expected);
}

#[test]
fn a_problem_shows_for_a_while_and_then_the_menu_is_idle() {
    let mut game = Driver::start(Launch::default());
    game.world.replies.push_back(Reply::Problem(Problem::NoSound, "no device".to_owned()));
    game.keys("0");
    assert_eq!(game.app.view().notices, ["Playing without sound: no device."]);
    game.keys("20000");
    assert!(game.app.view().notices.is_empty());
    assert_eq!(game.app.next_change(game.now), None);
}
