//! The summary of a match, and matches in the history.

use minofall_app::view::{RowKind, Scene, SummaryRow, SummaryView};
use minofall_app::*;
use minofall_engine::{Mode, Outcome, Seat};
use minofall_formats::{Recording, Round};
use minofall_play::Totals;

use crate::driver::*;
use crate::sample_match::*;

impl Driver {
    pub fn summary(&self) -> SummaryView {
        let Scene::MatchSummary(view, _) = self.scene() else { panic!("on {}", self.screen()) };
        *view
    }
}

fn text(row: &SummaryRow) -> String {
    let [own, other] =
        row.sides.each_ref().map(|it| it.figures.clone().map_or_else(|why| why, |it| it.join(" ")));
    format!("{} {} | {own} | {other}", row.label, row.winner)
}

#[test]
fn each_round_has_a_row_and_a_refused_board_counts_in_no_figure() {
    let view = watching(ada_against_player()).click("Summary").summary();
    assert_eq!(view.headline, "Player  1–2  Ada");
    assert_eq!(view.figure_columns, ["APM", "PPS", "APP", "Garbage", "VS"]);
    // In round 1 both attack with 9 rows and clear 6, one in 30 seconds and the other in 12.
    assert_eq!(
        Vec::from_iter(view.rounds.iter().chain([&view.total]).map(text)),
        [
            "1 Ada | 18.0 0.10 3.00 6 50.0 | 45.0 0.25 3.00 6 125.0",
            "2 Player | 12.0 0.07 3.00 2 33.3 | Board not available",
            "3 Ada | 0.0 0.00 0.00 0 0.0 | 0.0 0.00 0.00 0 0.0",
            "Match Ada | 14.4 0.08 3.00 8 40.0 | 27.0 0.15 3.00 6 75.0",
        ]
    );
}

#[test]
fn the_chart_has_both_stacks_and_each_players_spikes() {
    let mut game = watching(ada_against_player());
    let view = game.click("Summary").summary();
    assert_eq!(view.ends, ["0:00", "0:30"]);
    let in_seconds_and_rows = |&[x, y]: &[f32; 2]| [(x * 300.0).round() / 10.0, (y * 20.0).round()];
    let [own, other] =
        view.lanes.each_ref().map(|it| Vec::from_iter(it.points.iter().map(in_seconds_and_rows)));
    assert_eq!(own, [[0.0, 8.0], [10.0, 6.0], [10.5, 4.0], [20.0, 2.0], [30.0, 2.0]]);
    assert_eq!(other.last(), Some(&[12.0, 2.0]));
    let spikes = view.lanes.map(|lane| {
        Vec::from_iter(lane.spikes.iter().map(|it| ((it.along * 30.0).round(), it.rows)))
    });
    assert_eq!(spikes, [[(10.0, 6)], [(4.0, 9)]]);

    let [_, refused] = game.keys("Down").summary().lanes;
    assert!(refused.points.is_empty() && refused.spikes.is_empty());
    assert_eq!(refused.refusal.unwrap(), "This board cannot be shown: unknown option");
}

#[test]
fn a_spike_opens_the_replay_two_seconds_before_it_by_keys_or_by_a_click() {
    let mut game = watching(ada_against_player());
    let help = game.click("Summary").keys("Right").menu(|menu| menu.rows[0].help.clone());
    assert!(help.starts_with("Ada attacks with 9 rows at 0:04."), "{help}");
    assert_eq!(game.keys("Enter").value("Time"), "0:02 / 0:30");

    // The viewer's own row leads back to the same summary.
    let depth = game.app.depth();
    let position = game.click("Summary").summary().lanes[0].spikes[0].position;
    assert_eq!(game.app.depth(), depth - 1);
    assert_eq!(game.point(Pointer::ChooseAt { row: 0, position }).value("Time"), "0:08 / 0:30");
    assert_eq!(game.keys("1000").value("Time"), "0:09 / 0:30");

    game.keys("Escape Down Enter");
    assert_eq!([game.value("Round"), game.value("Time")], ["2 of 3", "0:00 / 0:15"]);
}

#[test]
fn among_more_players_the_leader_is_compared_first_and_any_other_can_be() {
    let boards = [1, 2, 3].map(|drops| board(&[100, 200, 300][..drops], &[], 10_000));
    let rounds = vec![Round::new(boards.into(), Some(Seat(2))); 150];
    let mut game = watching(match_of(&["Ada", "Player", "Cy"], 150, rounds));
    let view = game.go_to("Round").keys("Left").click("Summary").summary();
    assert_eq!((view.headline.as_str(), view.charted), ("Player  0–150  Cy", 149));
    let view = game.keys("Down Right").summary();
    assert_eq!(text(&view.rounds[149]), "150 Cy | 36.0 0.20 3.00 4 100.0 | 18.0 0.10 3.00 2 50.0");
}

#[test]
fn a_match_is_recorded_without_its_refused_boards_and_is_lost_though_no_board_topped_out() {
    let replay = ada_against_player();
    let [ada, player] = ["Ada", "Player"]
        .map(|name| replay.seat_of(name).unwrap())
        .map(|seat| Totals::of_seat(&replay, seat).match_record(&replay, seat));
    assert_eq!((ada.attack, ada.time.as_millis(), ada.wins), (9, 20_000, vec![2, 1]));
    assert_eq!((player.opponents, player.wins), (vec!["Ada".to_owned()], vec![1, 2]));
    assert!(player.outcome.is_some_and(|outcome| outcome != Outcome::Finished));
}

#[test]
fn a_played_match_leads_to_its_summary_and_the_history_names_and_charts_it() {
    let lineup = "versus = { first_to = 1, player_2 = { who = 'person', name = 'Bo' } }";
    let settings = launch(&format!("player.countdown_seconds = 0; {lineup}"));
    let mut game = Driver::start(Launch { mode: Some(Mode::Versus), ..settings });
    let [own_loss, other_loss] = ["KeyW 20 ", "Up 20 "].map(|drop| drop.repeat(15) + "3000 3000");
    assert_eq!(game.keys(&other_loss).click("Summary").summary().headline, "Player  1–0  Bo");
    game.keys("Escape").click("Rematch").keys(&own_loss).click("Rematch").keys(&other_loss);
    game.click("Rematch").keys("KeyW Escape").click("Leave the match");

    let Scene::Trend(trend, menu) = game.keys("Escape").click("History").scene() else { panic!() };
    let entries = menu.rows.iter().filter_map(|row| match &row.kind {
        RowKind::Entry([_, result, _]) => Some(format!("{} {result}", row.label)),
        _ => None,
    });
    assert_eq!(
        Vec::from_iter(entries),
        ["vs Bo Left 0–0", "vs Bo Won 1–0", "vs Bo Lost 0–1", "vs Bo Won 1–0"]
    );
    let stats = trend.stats.iter().map(|stat| format!("{} {}", stat.label, stat.value));
    assert_eq!(Vec::from_iter(stats), ["APM, last 3 0.0", "Won 2", "Lost 1"]);
    assert_eq!(trend.chart.unwrap().series[0].points.len(), 3);
}

#[test]
fn the_historys_chart_follows_attack_a_minute() {
    let mut game = Driver::start(launch(""));
    // One, three and two drops in ten seconds are 18, 54 and 36 rows a minute.
    for (key, drops) in (1..).zip([1, 3, 2]) {
        let boards = vec![board(&[100, 200, 300][..drops], &[], 10_000); 2];
        let rounds = vec![Round::new(boards, Some(Seat(0))); drops];
        let replay = match_of(&["Player", "Ada"], drops as u32, rounds);
        let record = Totals::of_seat(&replay, Seat(0)).match_record(&replay, Seat(0));
        let recording = Recording::Match(replay);
        let save = minofall_history::HistoryRequest::Save(key.into(), Box::new(record), recording);
        game.world.perform(save.into());
    }
    let Scene::Trend(trend, _) = game.click("History").scene() else { panic!() };
    assert_eq!(trend.stats[0].value, "36.0");
    let [dots, average] = trend.chart.unwrap().series.try_into().unwrap();
    assert_eq!(dots.range.unwrap(), ["18.0", "54.0"]);
    assert_eq!(dots.points, [[0.0, 0.0], [0.5, 1.0], [1.0, 0.5]]);
    assert_eq!(average.points, [[0.0, 0.0], [0.5, 0.5], [1.0, 0.5]]);
}
