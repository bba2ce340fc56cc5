//! The streaks and the classic figures are drawn in every layout and language, clear of all else.

mod support;

use egui::vec2;
use minofall_app::{GameChoice, Language, Launch};
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Mode};
use minofall_formats::{read_board, read_queue};
use support::{Display, Run, SIDEWAYS, UPRIGHT, faults};

/// Plays `keys` on `rows` with an open shaft. Each layout must then show every `expected` text.
fn check(rules: BuiltIn, rows: usize, keys: &str, expected: &[&str]) {
    for language in Language::ALL {
        let mut launch = Launch {
            locales: vec![language.to_string()],
            choice: Some(GameChoice::standard(rules.name())),
            mode: Some(Mode::Marathon),
            ..Launch::default()
        };
        launch.settings.player.countdown_seconds = Bounded::clamped(0);
        let board = read_board(&"XXXXX.XXXX\n".repeat(rows), &rules.rules());
        launch.practice.board = Some(board.unwrap());
        launch.practice.queue = read_queue("IIIII", &rules.rules()).unwrap();
        let mut run = Run::new(launch);
        run.keys(keys);
        for size in [vec2(1080.0, 720.0), vec2(640.0, 480.0), UPRIGHT, SIDEWAYS] {
            if size.min_elem() < 400.0 {
                run.app.note_touch();
            }
            let texts = Display::new(size).draw(&mut run);
            assert_eq!(faults(&texts), [""; 0], "{language} at {size}");
            for words in expected {
                let is_shown = texts.iter().any(|text| text.words == *words);
                assert!(is_shown, "{language} at {size} lacks {words}");
            }
        }
    }
}

#[test]
fn a_surging_chain_and_its_callout_fit_beside_the_well() {
    let five_quads = ["Up Space"; 5].join(" ") + " 300";
    check(BuiltIn::League, 21, &five_quads, &["B2B ×4", "Surge 4", "Combo 4"]);
}

#[test]
fn the_classic_figures_fit_in_play_and_in_the_results() {
    check(BuiltIn::Classic, 0, "100", &["%"]);
    check(BuiltIn::Classic, 0, "600000 3000", &["%"]);
}
