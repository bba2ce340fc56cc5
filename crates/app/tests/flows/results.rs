use minofall_app::view::Scene;
use minofall_app::*;
use minofall_engine::{Delay, Level, Mode, Outcome};

use crate::driver::*;

/// Ten squares fall 19, 17, ... 1 rows for 200 points, and the eleventh fills the spawn.
fn lost(launch: Launch) -> Driver {
    let mut game = Driver::start(launch);
    game.keys("123").keys(&"Space ".repeat(11));
    game
}

fn sprint(gap_ms: u32) -> String {
    format!("{gap_ms} Space ").repeat(40)
}

#[test]
fn a_game_is_saved_the_moment_it_ends_without_waiting_for_a_name() {
    let record = lost(squares()).world.games().pop().unwrap();
    assert_eq!((record.score, record.pieces, record.rank), (200, 11, Some(200)));
    assert_eq!((record.outcome, record.name.as_str()), (Some(Outcome::BlockOut), "Player"));
}

#[test]
fn the_results_ignore_game_keys_for_a_moment() {
    let mut game = lost(squares());
    game.keys("Space Down Escape Enter 1100 Down Numpad8 Space");
    assert_eq!((game.screen(), game.menu(|menu| menu.focus)), ("Results".to_owned(), 0));
    assert_eq!(game.keys("600 Space Down").menu(|menu| menu.focus), 1);
    assert_eq!(game.keys("Escape").screen(), "Title");
    assert_eq!(lost(squares()).keys("1100 Enter").screen(), "Marathon");
}

#[test]
fn sprints_rank_by_time_to_the_millisecond() {
    let mut game = Driver::start(game_of(Mode::Sprint, "XXXX", "board.width = 4"));
    game.keys(&sprint(301)).keys("KeyR").keys(&sprint(299)).keys("KeyR 1").keys(&sprint(300));
    let Scene::Results(results, Some(table), _) = game.keys("2000").scene() else { panic!() };
    assert_eq!(
        (results.headline.as_str(), results.main_stat.value.as_str()),
        ("Finished", "0:12.001")
    );
    assert_eq!(results.badge.unwrap(), "Number 2");
    let times: Vec<_> = table.rows.iter().map(|row| row[1].as_str()).collect();
    assert_eq!((times, table.highlight), (vec!["0:11.960", "0:12.001", "0:12.040"], Some(1)));
}

#[test]
fn a_name_goes_on_the_game_just_played_and_on_later_ones() {
    let mut game = lost(squares());
    game.keys("2000 Down Down Enter").type_text("Rosa\u{7}x").keys("Backspace Enter");
    assert_eq!(game.world.games()[0].name, "Rosa");
    assert_eq!(game.saved_settings().player.name.to_string(), "Rosa");
    let Scene::Results(_, Some(table), _) = game.scene() else { panic!() };
    assert_eq!(table.rows[0][0], "Rosa");

    game.keys("Enter").keys(&"Space ".repeat(11));
    assert_eq!(game.world.games()[1].name, "Rosa");
}

#[test]
fn an_empty_or_cancelled_name_changes_nothing_and_a_long_one_is_cut() {
    let mut game = lost(squares());
    assert_eq!(game.keys("2000").click("Name").keys("Enter").value("Name"), "Player");
    assert_eq!(game.click("Name").type_text("Zed").keys("Escape").value("Name"), "Player");
    assert_eq!(
        game.click("Name").type_text(&"é".repeat(99)).keys("Enter").value("Name"),
        "é".repeat(16)
    );
}

#[test]
fn a_name_being_typed_is_kept_when_the_window_closes() {
    let mut game = lost(squares());
    game.keys("2000").click("Name").type_text("Ida");
    game.app.quit(game.now);
    assert_eq!(game.keys("0").world.games()[0].name, "Ida");
}

#[test]
fn a_game_left_early_is_kept_but_never_ranked() {
    let mut game = Driver::start(squares());
    game.keys("KeyR Space KeyR Space Space");
    game.app.quit(game.now);
    let games = game.keys("0").world.games().into_iter();
    let kept: Vec<_> = games.map(|record| (record.pieces, record.outcome, record.rank)).collect();
    assert_eq!(kept, [(1, None, None), (2, None, None)]);
}

#[test]
fn lost_sprints_and_prepared_games_are_not_ranked() {
    assert_eq!(lost(game_of(Mode::Sprint, "XX/XX", "")).world.games()[0].rank, None);
    let practice = Practice { seed: Some(1), ..Practice::default() };
    assert_eq!(lost(Launch { practice, ..squares() }).world.games()[0].rank, None);
}

#[test]
fn each_mode_goal_rule_set_level_and_option_has_a_table_of_its_own() {
    let table = |mode, options: &str, das: Option<u32>| {
        let mut launch = Launch { mode: Some(mode), ..launch(&format!("[game];{options}")) };
        launch.practice.handling.das_ms = das.map(Delay::from_millis);
        let mut game = Driver::start(launch);
        let minofall_history::TableId { mode, goal, rules, variant, start_level } =
            game.keys("3000 Space KeyR").world.games()[0].table.clone();
        format!("{mode}|{goal}|{rules}|{variant}|{start_level}")
    };
    assert_eq!(table(Mode::Marathon, "", None), "marathon|fixed|modern||1");
    assert_eq!(
        table(Mode::Marathon, "width = 10; previews = 5", Some(80)),
        "marathon|fixed|modern||1"
    );
    assert_eq!(
        table(Mode::Marathon, "goal = 'variable'; level = 4", None),
        "marathon|variable|modern||4"
    );
    assert_eq!(
        table(Mode::Sprint, "rules = '2009'; goal = 'variable'", None),
        "sprint|40 lines|2009||1"
    );
    assert_eq!(
        table(Mode::Ultra, "rules = '2009'", Some(80)),
        "ultra|120 seconds|2009|handling=own|1"
    );
    assert_eq!(
        table(
            Mode::Ultra,
            "height = 24; lock_down = 'classic'; previews = 1; starting_rows = 3",
            None
        ),
        "ultra|120 seconds|modern|height=24 previews=1 lock_down=classic starting_rows=3|1"
    );
}

#[test]
fn the_high_scores_open_on_a_table_that_has_some() {
    let mut choice = GameChoice::standard("one.toml");
    choice.level = Some(Level::clamped(2));
    let mut game = lost(Launch { choice: Some(choice), ..game_of(Mode::Ultra, "XX/XX", "") });
    game.keys("2000 Escape").click("Game options").click("Reset to standard").keys("Escape");
    let Scene::Scores(table, _) = game.click("High scores").scene() else { panic!() };
    assert_eq!((table.title.as_str(), table.rows[0][1].as_str()), ("Ultra", "200"));
    assert!(table.subtitle.starts_with("one · Level 2"));

    let Scene::Scores(table, _) = game.keys("Down Right").scene() else { panic!() };
    assert_eq!((table.rows.len(), table.empty.is_some()), (0, true));
}
