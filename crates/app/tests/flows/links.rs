//! What a link or a flag sets up, and what it must leave alone.

use minofall_app::view::Scene;
use minofall_app::*;
use minofall_engine::{Delay, HandlingOverrides, Mode};

use crate::driver::*;

const SAVED: &str = "player.countdown_seconds = 0; game.rules = '2009'; game.level = 5";

fn link(mode: Option<Mode>, rules: &str, seed: Option<u64>) -> Driver {
    let practice = Practice { seed, ..Practice::default() };
    let choice = Some(GameChoice::standard(rules));
    Driver::start(Launch { mode, choice, practice, ..launch(SAVED) })
}

#[test]
fn a_link_sets_up_one_game_and_its_retries() {
    let mut game = link(Some(Mode::Sprint), "modern", Some(7));
    game.keys("Space KeyR Space Escape").click("Main menu").click("Marathon");
    game.keys("1000 Space Escape").click("Main menu");
    let games = game.world.games();
    let kinds =
        games.iter().map(|it| (it.seed == 7, it.table.variant.is_practice, &*it.table.rules));
    let linked = (true, true, "modern");
    assert_eq!(Vec::from_iter(kinds), [linked, linked, (false, false, "2009")]);
}

#[test]
fn zen_goes_on_after_a_game_from_a_link() {
    let mut first = Driver::start(Launch { mode: Some(Mode::Zen), ..launch(SAVED) });
    let board = first.keys("1000 Space 1000").board();
    first.quit();
    let practice = Practice { seed: Some(7), ..Practice::default() };
    let mut game =
        first.second_copy(Launch { mode: Some(Mode::Sprint), practice, ..launch(SAVED) });
    game.keys("Escape").click("Main menu").click("More modes").click("Zen");
    assert!(!board.is_empty());
    assert_eq!(game.board(), board);
}

#[test]
fn changing_a_length_after_a_link_saves_only_the_length() {
    let wanted = launch(&format!("{SAVED}; game.sprint_lines = 100")).settings;
    let mut after_a_game = link(Some(Mode::Zen), "modern", None);
    after_a_game.keys("Escape").click("Main menu");
    for mut game in [after_a_game, link(None, "classic", None)] {
        game.click("More modes").keys("Down Right");
        assert_eq!(game.saved_settings(), wanted);
    }
}

#[test]
fn rules_that_come_with_no_mode_last_for_the_run() {
    let mut game = link(None, "classic", None);
    for _ in 0..2 {
        assert_eq!(game.click("Marathon").play().1.subtitle, "Classic");
        game.keys("Escape").click("Main menu");
    }
    assert!(!game.has_saved_settings());
}

#[test]
fn a_handling_flag_applies_to_drills() {
    let columns_after_100_ms = |das_ms| {
        let handling = HandlingOverrides { das_ms, ..HandlingOverrides::default() };
        let practice = Practice { handling, ..Practice::default() };
        let mut game = Driver::start(Launch { practice, ..launch("handling.arr_ms = 0") });
        let column = |game: &Driver| {
            let Scene::Drill(view, _) = game.scene() else { panic!() };
            let cells = view.field.rules.shape(view.field.piece.unwrap()).cells();
            cells.map(|cell| cell.x).min().unwrap()
        };
        game.click("Practice").click("Finesse");
        [column(game.keys("+Left 100 -Left")), column(game.keys("KeyR +Left 100 -Left"))]
    };
    assert_eq!(columns_after_100_ms(Some(Delay::from_millis(80))), [0, 0]);
    assert!(columns_after_100_ms(None).iter().all(|&column| column >= 2));
}

#[test]
fn a_browser_keeps_and_deletes_a_rule_set_in_its_own_words() {
    let own = squares().rule_files.remove(0);
    let mut game = Driver::start(Launch { is_in_browser: true, ..Launch::default() });
    let labels = |game: &Driver| {
        game.menu(|menu| Vec::from_iter(menu.rows.iter().map(|it| it.label.clone())))
    };
    assert!(!labels(game.click("Game options")).contains(&"Delete these rules".to_owned()));
    assert!(
        game.reply(Reply::RulesSaved(own)).notices()[0]
            .starts_with("Saved as one in this browser.")
    );

    let delete = Request::Storage(StorageRequest::DeleteRules("one.toml".to_owned()));
    assert!(!game.click("Delete these rules").keys("Enter").world.requests.contains(&delete));
    assert!(
        game.click("Delete these rules")
            .click("Delete them for good")
            .world
            .requests
            .contains(&delete)
    );
    assert_eq!(game.saved_settings().game.rules, "modern");
    assert!((0..8).all(|_| game.go_to("Rules").keys("Right").value("Rules") != "one"));
}
