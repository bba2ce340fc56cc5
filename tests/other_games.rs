//! The commands, given replays of TETR.IO and Jstris.

#[path = "support/command.rs"]
mod command;

use std::fs;
use std::path::Path;

use command::minofall;
use serde_json::{Value, json};

const SAMPLES: &str = "~/crates/importer/tests/samples";
const MATCH: &str = include_str!("../crates/importer/tests/samples/match.ttrm");

fn json_of(home: &Path, arguments: &str) -> Value {
    let ran = minofall(home, arguments, "");
    assert_eq!(ran.status, 0, "{}", ran.error);
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn a_replay_is_told_by_its_content_however_it_was_saved() {
    let home = tempfile::tempdir().unwrap();
    let expected = json_of(home.path(), &format!("verify {SAMPLES}/match.ttrm"));
    assert_eq!(
        (&expected["wins"], &expected["rounds"][0]["boards"][0]["lines"]),
        (&json!([1, 2]), &json!(1))
    );

    let wide = format!("\u{feff}{}", MATCH.replace('\n', "\r\n"));
    fs::write(home.path().join("a.txt"), &wide).unwrap();
    fs::write(
        home.path().join("b"),
        Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    for name in ["a.txt", "b"] {
        assert_eq!(json_of(home.path(), &format!("verify {name}")), expected);
    }
}

#[test]
fn a_refused_board_fails_the_check_and_the_rest_is_still_printed_and_reviewed() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("m.ttrm"), MATCH.replacen("\"lines\": 1", "\"lines\": 2", 1))
        .unwrap();
    let ran = minofall(home.path(), "verify m.ttrm", "");
    assert!(ran.status == 1 && ran.error.contains("m.ttrm: round 1, player-a: "), "{}", ran.error);
    let boards = &serde_json::from_str::<Value>(&ran.out).unwrap()["rounds"][0]["boards"];
    assert!(boards[0]["refused"].is_string() && boards[1]["pieces"] == 4);

    assert_eq!(minofall(home.path(), "review m.ttrm --round 1", "").status, 1);
    assert_eq!(minofall(home.path(), "review m.ttrm --round 2", "").status, 0);
}

#[test]
fn a_folder_is_imported_once_into_tables_of_its_own_and_exports_as_it_came() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments: &str| minofall(home.path(), arguments, "");
    let first = run(&format!("import {SAMPLES}"));
    assert!(
        first.out.ends_with("3 games added\n") && first.error.contains("--name"),
        "{}",
        first.error
    );
    assert!(run(&format!("import {SAMPLES}")).out.ends_with("0 games added, 3 already here\n"));
    assert!(run("import --name Player-A").out.ends_with(": 2\n"));

    let games = json_of(home.path(), "history --json");
    let row = |game: &Value| json!([game["rules"], game["variant"], game["name"], game["ranked"]]);
    let rows = Value::from_iter(games.as_array().unwrap().iter().map(row));
    let expected = json!([
        ["Jstris Practice", "from=jstris", "Player", false],
        ["TETR.IO", "from=tetrio", "player-a", true],
        ["TETR.IO League", "players=2 from=tetrio", "player-a", false],
    ]);
    assert_eq!((rows, &games[1]["ended"]), (expected, &json!("2026-02-03T04:05:06Z")));

    run(&format!("export {} out.minofall", games[2]["id"]));
    assert_eq!(run("verify out.minofall").out, run(&format!("verify {SAMPLES}/match.ttrm")).out);
    assert!(run("import out.minofall").out.ends_with("1 already here\n"));
}
