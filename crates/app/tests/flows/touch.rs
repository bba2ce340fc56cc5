//! Playing by touch, and what else differs on a phone or in a browser.

use minofall_app::*;
use minofall_engine::{Action, Facing, Mode};

use crate::driver::*;

impl Driver {
    pub fn finger(
        &mut self,
        phase: TouchPhase,
        place: [f32; 2],
        button: Option<Action>,
    ) -> &mut Self {
        self.app.note_touch();
        let finger = button.map_or(0, |action| 1 + u64::from(action.is_held()));
        self.app.touch(self.now, Touch { finger, phase, place, button });
        self.keys("0")
    }

    /// One finger through these places, with `wait` milliseconds between them.
    pub fn swipe(&mut self, wait: &str, places: &[[f32; 2]]) -> &mut Self {
        self.finger(TouchPhase::Down, places[0], None);
        for &place in &places[1..] {
            self.keys(wait).finger(TouchPhase::Move, place, None);
        }
        self.keys("10").finger(TouchPhase::Up, places[places.len() - 1], None)
    }
}

fn tees() -> Driver {
    Driver::start(game_of(Mode::Marathon, ".X./XXX/...", ""))
}

#[test]
fn a_drag_moves_a_column_for_each_stride_and_back_again() {
    let mut game = tees();
    assert_eq!(game.swipe("50", &[[0.0, 9.0], [1.2, 9.0], [3.1, 9.2]]).piece().left(), 6);
    assert_eq!(game.swipe("50", &[[0.0, 9.0], [-2.0, 9.0], [-0.9, 9.0]]).piece().left(), 5);
}

#[test]
fn a_tap_turns_towards_its_side_and_a_long_press_does_nothing() {
    let mut game = tees();
    let mut facing_after =
        |wait, x| game.swipe(wait, &[[x, 9.0], [x, 9.1]]).play().0.piece.unwrap().facing;
    assert_eq!(
        [facing_after("50", 3.0), facing_after("50", -3.0), facing_after("500", -3.0)],
        [Facing::East, Facing::North, Facing::North]
    );
}

#[test]
fn a_flick_down_drops_in_the_column_that_it_began_in_and_one_up_holds() {
    let mut game = tees();
    game.swipe("20", &[[0.0, 5.0], [0.6, 7.0], [1.3, 9.0], [1.9, 11.0]]);
    assert_eq!(game.board(), ["....A.....", "...AAA...."]);
    assert!(game.swipe("20", &[[0.0, 9.0], [0.0, 7.5], [0.0, 6.0]]).play().0.held.is_some());
}

#[test]
fn a_slow_drag_down_lowers_the_piece_until_the_finger_lifts() {
    let mut game = tees();
    let start = game.piece().bottom();
    let lowered =
        game.swipe("200", &[[0.0, 5.0], [0.0, 6.0], [0.0, 7.0], [0.0, 7.2]]).piece().bottom();
    assert!((2..8).contains(&(start - lowered)), "{start} to {lowered}");
    assert_eq!((game.keys("400").piece().bottom(), game.board().len()), (lowered, 0));
}

#[test]
fn a_held_button_slides_while_another_finger_turns() {
    let mut game = tees();
    game.finger(TouchPhase::Down, [-7.0, 30.0], Some(Action::Left)).keys("50");
    game.finger(TouchPhase::Down, [7.0, 30.0], Some(Action::Clockwise));
    game.finger(TouchPhase::Up, [7.0, 30.0], Some(Action::Clockwise)).keys("400");
    assert_eq!((game.piece().left(), game.piece().width()), (0, 2));

    // The thumb rolls onto the other arrow, and the system then takes it away.
    game.finger(TouchPhase::Move, [-3.0, 30.0], Some(Action::Right)).keys("20");
    assert_eq!(
        game.finger(TouchPhase::Cancel, [0.0; 2], Some(Action::Right)).keys("400").piece().left(),
        1
    );
}

#[test]
fn touch_shows_buttons_in_place_of_key_hints_until_a_key_is_pressed() {
    let mut game = tees();
    let shown =
        |game: &Driver| (game.app.view().touch.is_some(), game.play().1.key_hints.is_empty());
    assert_eq!(shown(game.swipe("10", &[[1.0, 1.0]])), (true, true));
    assert_eq!(shown(game.keys("Left")), (false, false));
}

#[test]
fn a_browser_offers_nothing_that_it_cannot_do() {
    let mut game = Driver::start(Launch {
        is_in_browser: true,
        page_address: "10.0.0.2:7777".parse().ok(),
        ..Launch::default()
    });
    let has =
        |game: &Driver, label| game.menu(|menu| menu.rows.iter().any(|row| row.label == label));
    assert!(!has(&game, "Quit") && !has(game.click("Versus"), "Host a room"));
    game.click("Join a room")
        .click("Invitation")
        .app
        .finish_typing(Default::default(), Some("abcd"));
    assert_eq!(game.value("Invitation"), "http://10.0.0.2:7777/?room=ABCD");
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut game = Driver::start(Launch { locales: vec!["de-AT".to_owned()], ..Launch::default() });
    assert_eq!(
        game.click("Einstellungen").go_to("Sprache").keys("Right").value("Language"),
        "English"
    );
    assert_eq!(game.keys("Right").value("Idioma"), "Español");
    let settings = game.saved_settings();
    assert_eq!(Driver::start(Launch { settings, ..Launch::default() }).row("Maratón"), 0);
}

#[test]
fn a_finger_can_get_back_to_the_board_from_the_sandboxs_tools() {
    let mut game = Driver::start(game_of(Mode::Sandbox, "XX", ""));
    game.app.note_touch();
    assert!(!game.point(Pointer::Back).app.is_steering());
    assert!(game.click("Resume").app.is_steering());
}

#[test]
fn a_finger_steers_the_first_of_two_people() {
    let settings = "player.countdown_seconds = 0; versus.player_2.who = 'person'";
    let mut game = Driver::start(Launch { mode: Some(Mode::Versus), ..launch(settings) });
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        game.keys("20").finger(phase, [0.0, 0.0], Some(Action::HardDrop));
    }
    let view::Scene::Versus(view) = game.keys("20").scene() else { panic!() };
    let blocks = view.boards.iter().map(|it| it.field.board.unwrap().blocks().count());
    assert_eq!(Vec::from_iter(blocks), [4, 0]);
}
