//! The replay and the summary of a long match between many players, in every layout.

mod support;

use std::collections::BTreeSet;

use egui::vec2;
use minofall_app::view::Scene;
use minofall_app::{Language, Launch};
use minofall_engine::Seat;
use minofall_formats::{Recording, Round, WinsNeeded};
use support::{Display, Run, SIDEWAYS, UPRIGHT, faults};

/// A real round of three, repeated 150 times with the first `players` of them. The second round
/// lacks the first player's board.
fn long_match(players: usize, language: Language) -> Run {
    let bytes = include_bytes!("../../../tests/fixtures/0.2.0/league-match.minofall");
    let Ok(Recording::Match(mut replay)) = Recording::from_bytes(bytes) else { panic!() };
    replay.entrants.truncate(players);
    replay.entrants[1].name = "frost_byte_9000x".parse().unwrap();
    replay.first_to = WinsNeeded::clamped(150);
    let round = Round::new(replay.rounds[0].boards[..players].to_vec(), Some(Seat(0)));
    replay.rounds = vec![round; 150];
    replay.rounds[1].refused.push((Seat(0), "it uses a rule that is not supported".to_owned()));
    let replay = Some(Recording::Match(replay).into());
    Run::new(Launch { replay, locales: vec![language.to_string()], ..Launch::default() })
}

#[test]
fn the_viewer_and_the_summary_fit_in_every_language() {
    let mut displays =
        [vec2(1080.0, 720.0), vec2(640.0, 480.0), UPRIGHT, SIDEWAYS].map(Display::new);
    let mut found = BTreeSet::new();
    for (language, players) in Language::ALL.into_iter().flat_map(|it| [(it, 2), (it, 3)]) {
        let mut run = long_match(players, language);
        for keys in ["Down*3 Left", "Right*2", "Down*2 Enter", "Up Right", "Up*2"] {
            run.keys(keys);
            for display in &mut displays {
                let size = display.size;
                found.extend(
                    faults(&display.draw(&mut run)).iter().map(|it| format!("{size}: {it}")),
                );
            }
        }
        assert!(matches!(run.app.view().scene, Scene::MatchSummary(..)));
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn a_click_or_a_tap_on_a_spike_opens_the_replay() {
    let mut run = long_match(2, Language::English);
    run.keys("Down*5 Enter");
    for size in [vec2(1080.0, 720.0), UPRIGHT, SIDEWAYS] {
        let Scene::MatchSummary(view, _) = run.app.view().scene else { panic!("no summary") };
        let rows = view.lanes[0].spikes.last().expect("a spike").rows.to_string();
        let mut display = Display::new(size);
        // The chart is drawn after the table, which may have the same number.
        let mark = display.draw(&mut run).into_iter().rfind(|text| text.words == rows).unwrap();
        let press = if size.x > 1000.0 { Display::mouse } else { Display::finger };
        press(&mut display, &mut run, &[mark.rect.center()]);

        let Scene::VersusReplay(_, menu) = run.app.view().scene else { panic!("no replay") };
        assert!(!menu.rows[0].spoken().starts_with("Time: 0:00"), "{size}");
        run.keys("Escape 600");
    }
}
