//! Figures, pace, charts, the history screen, and the modes and custom rules that feed them.

use minofall_app::view::{RowKind, Scene};
use minofall_app::*;
use minofall_engine::Mode;

use crate::driver::*;

fn narrow_sprint() -> Driver {
    Driver::start(game_of(Mode::Sprint, "XXXX", "board.width = 4"))
}

fn lines(count: usize, gap_ms: u32) -> String {
    format!("{gap_ms} Space ").repeat(count)
}

#[test]
fn the_live_figures_are_those_that_the_player_chose() {
    let mut launch = squares();
    assert_eq!(Driver::start(launch.clone()).play().1.figures.len(), 1);
    launch.settings.figures =
        crate::driver::launch("figures = { keys = true, attack = true, finesse = true }")
            .settings
            .figures;

    // Four taps where one slide would do is a fault. The five pieces are a perfect clear, worth 10.
    let mut game = Driver::start(launch);
    game.keys("Left Left Left Left Space Left Left Space Space Right Right Space +Right 400 -Right Space 9600");
    let figures: Vec<_> = game
        .play()
        .1
        .figures
        .into_iter()
        .map(|stat| format!("{} {}", stat.label, stat.value))
        .collect();
    assert_eq!(
        figures,
        ["Pieces a second 0.50", "Keys a piece 2.80", "Attack a minute 60.0", "Finesse faults 1"]
    );
}

#[test]
fn a_sprint_shows_splits_and_its_pace_against_the_best() {
    let splits = |game: &Driver| {
        let split = |split: view::Split| {
            format!("{} {} {}", split.lines, split.time, split.against_best.unwrap_or_default().0)
        };
        game.play().1.splits.into_iter().map(split).collect::<Vec<_>>()
    };
    let mut game = narrow_sprint();
    assert_eq!(splits(game.keys(&lines(13, 500))), ["10 0:05.00 "]);
    game.keys(&lines(27, 500)).keys("KeyR").keys(&lines(40, 900)).keys("KeyR");
    game.keys(&lines(10, 400)).keys(&lines(13, 700));
    assert_eq!(splits(&game), ["10 0:04.00 −1.00", "20 0:11.00 +1.00", "23 0:13.10 +1.60"]);
}

#[test]
fn the_results_chart_the_run() {
    let mut game = Driver::start(squares());
    let Scene::Results(results, ..) = game.keys(&lines(11, 500)).keys("2000").scene() else {
        panic!()
    };
    let chart = results.chart.unwrap();
    assert_eq!(chart.ends, ["0:00", "0:05"]);
    // The fifth square makes the stack half as high as the well, at two pieces a second.
    assert_eq!((chart.series[0].points[4], chart.series[1].points[4][1]), ([5.0 / 11.0, 0.5], 1.0));
    assert_eq!(chart.series[1].range.as_ref().unwrap()[1], "2");
}

#[test]
fn the_history_lists_every_game_but_averages_and_charts_only_ranked_ones() {
    let mut game = narrow_sprint();
    for keys in [lines(40, 500), lines(3, 100), lines(40, 300), lines(40, 400)] {
        game.keys(&keys).keys("KeyR");
    }
    let Scene::Trend(trend, menu) = game.keys("Escape").click("Main menu").click("History").scene()
    else {
        panic!()
    };
    let entries = menu.rows.iter().filter_map(|row| match &row.kind {
        RowKind::Entry([mark, result, _]) => Some(format!("{} {mark}{result}", row.label)),
        _ => None,
    });
    assert!(entries.eq([
        "Sprint 40 0:16.000",
        "Sprint 40 ★0:12.000",
        "Sprint 40 Left early",
        "Sprint 40 0:20.000"
    ]));
    assert!(trend.stats.iter().map(|stat| stat.value.as_str()).eq(["0:12.000", "0:16.000", "3"]));
    let series = trend.chart.unwrap().series;
    assert_eq!(series[0].points, [[0.0, 1.0], [0.5, 0.0], [1.0, 0.5]]);
    assert_eq!(series[1].points, [[0.0, 1.0], [0.5, 0.0], [1.0, 0.0]]);
}

#[test]
fn the_history_turns_pages_and_filters_by_mode() {
    let mut game = Driver::start(squares());
    game.keys(&"Space KeyR ".repeat(20)).keys("Escape").click("Main menu").click("History");
    assert_eq!(game.keys("Down Left").value("Page"), "3 of 3");
    assert_eq!(game.menu(|menu| menu.rows.len()), 2 + 2 + 3);
    let Scene::Trend(trend, _) = game.keys("Up Right Right").scene() else { panic!() };
    assert_eq!(trend.empty.unwrap(), "No games here yet.");
}

#[test]
fn races_come_in_each_length_with_a_table_of_its_own() {
    for (dial, start, lengths) in [
        ("Sprint lines", "Sprint", &["100", "1,000", "20", "40"][..]),
        ("Dig rows", "Dig", &["18", "100", "10"]),
    ] {
        let mut game = Driver::start(launch("player.countdown_seconds = 0"));
        for length in lengths {
            assert_eq!(
                &game.click("More modes").click(dial).click(start).play().1.main_stat.value,
                length
            );
            game.keys("Space Escape").click("Main menu");
            assert!(
                game.world
                    .games()
                    .last()
                    .unwrap()
                    .table
                    .goal
                    .to_string()
                    .starts_with(&length.replace(',', ""))
            );
        }
    }
}

#[test]
fn survival_ranks_by_the_time_survived() {
    let mut game = Driver::start(Launch { mode: Some(Mode::Survival), ..Launch::default() });
    let record = game.keys("600000").world.games()[0].clone();
    assert_eq!(record.rank, Some(record.time.0 as i64));
}

#[test]
fn a_dozen_custom_options_make_a_table_of_their_own_and_can_be_saved_under_a_name() {
    let mut game = Driver::start(launch("player.countdown_seconds = 0"));
    game.click("Game options").click("Custom rules").keys(&"Right Down ".repeat(12));
    assert_eq!(game.keys("Up Up Up Up Right Right").value("Spins"), "All-spin");
    game.click("Save as").type_text("Mine").keys("Enter");
    let asked = game.world.requests.iter().find_map(|request| match request {
        Request::Storage(StorageRequest::SaveRules { name, rules }) => {
            Some((name.clone(), rules.clone()))
        }
        _ => None,
    });
    let (name, rules) = asked.unwrap();

    game.keys("Escape Escape").click("Marathon").keys("Space Escape").click("Main menu");
    assert_eq!(
        (name.as_str(), game.world.games()[0].table.variant.to_string().split(' ').count()),
        ("Mine", 12)
    );
    let saved = RuleEntry { name: "Mine.toml".to_owned(), fingerprint: Some(1), ..rules };
    let (field, hud) = game.reply(Reply::RulesSaved(saved.clone())).click("Marathon").play();
    assert_eq!((field.rules, hud.subtitle.as_str()), (&saved.rules, "Mine"));
}

#[test]
fn starting_rows_leave_dig_its_room() {
    let settings = launch("game.starting_rows = 16; player.countdown_seconds = 0");
    assert_eq!(Driver::start(Launch { mode: Some(Mode::Dig), ..settings }).board().len(), 10);
}

#[test]
fn a_rule_file_that_is_edited_and_dropped_again_is_played_at_the_next_retry() {
    let mut game = Driver::start(squares());
    let edited = game_of(Mode::Marathon, "XXX", "").rule_files.remove(0);
    assert_eq!(game.reply(Reply::RuleFile(edited)).piece().width(), 2);
    assert_eq!(game.keys("KeyR").piece().width(), 3);
}
