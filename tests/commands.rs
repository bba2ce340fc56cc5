//! The command line, through the real binary.

#[path = "support/command.rs"]
mod command;

use std::path::Path;

use command::minofall;
use futures_lite::future::block_on;
use minofall_engine::{Micros, Mode, Outcome};
use minofall_history::{Record, SavedGame, TableGoal, TableId, UnixMillis, Variant};
use minofall_host::{Home, open_history, read_replay};
use serde_json::{Value, json};
use tempfile::tempdir;

fn simulate_in(home: &Path, options: &str, script: &str) -> Value {
    let ran = minofall(home, &format!("simulate {options} -"), &script.replace(';', "\n"));
    assert_eq!((ran.status, ran.error.as_str()), (0, ""));
    serde_json::from_str(&ran.out).unwrap()
}

fn simulate(options: &str, script: &str) -> Value {
    simulate_in(tempdir().unwrap().path(), options, script)
}

#[test]
fn simulate_prints_the_final_state() {
    let script = "0 press left; 250 release left; 250 tap cw; 300 tap hard; 1000 end";
    let expected = json!({
        "time_ms": 1000, "score": 36, "lines": 0, "level": 1, "pieces": 1, "over": null,
        "board": [".T........", ".TT.......", ".T........"],
        "piece": {"kind": "I", "facing": "north", "cells": [[3, 19], [4, 19], [5, 19], [6, 19]]},
        "hold": null, "next": "OLJSZ",
        "locks": [{"time_ms": 300, "kind": "T", "cells": [[1, 0], [1, 1], [2, 1], [1, 2]],
                   "lines": 0, "spin": "none", "points": 0, "attack": 0, "finesse_fault": false}],
    });
    assert_eq!(simulate("--queue TIOLJSZ", script), expected);
}

#[test]
fn simulate_takes_a_board_a_piece_and_a_level() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("slot.txt"), "4\r\nXXXX______\r\nXXX___XXXX\r\nXXXX_XXXXX\r\n")
        .unwrap();
    let options = "--rules 2009 --board slot.txt --piece T,east,4,1 --level 3";
    let state = simulate_in(home.path(), options, "0 tap cw; 16.5 tap hard");
    assert_eq!(
        (&state["score"], &state["time_ms"], &state["piece"]),
        (&json!(3600), &json!(16.5), &Value::Null)
    );
    assert_eq!(
        (&state["locks"][0]["spin"], &state["locks"][0]["attack"]),
        (&json!("full"), &json!(4))
    );
}

#[test]
fn simulate_takes_the_cells_and_the_piece_of_a_fumen_page() {
    // An O facing north at 4,0, which locks; then a page with no piece.
    let state = simulate("--board v115@vhBTLJAAA", "");
    assert_eq!(state["piece"]["cells"], json!([[4, 0], [5, 0], [4, 1], [5, 1]]));
    assert_eq!(
        simulate("--board v115@vhBTLJAAA --page 2", "")["board"],
        json!(["....OO....", "....OO...."])
    );
}

#[test]
fn handling_options_override_a_rule_set_that_brings_its_own() {
    let left =
        |options| simulate(options, "0 press left; 99.5 end")["piece"]["cells"][0][0].clone();
    assert_eq!(left("--rules 2009 --queue O"), 3);
    assert_eq!(left("--rules 2009 --queue O --das 99.5 --arr 0"), 0);
    assert_eq!(simulate("--rules 2009 --sdf inf", "0 tap soft")["score"], 19);
}

#[test]
fn simulate_ignores_saved_settings_and_stores_nothing() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "game.rules = 'jumbo'\nnonsense").unwrap();
    let state = simulate_in(home.path(), "--seed 1 --mode ultra --size 10x100", "3600000000 end");
    assert_eq!((&state["over"], &state["locks"][0]["kind"]), (&json!("finished"), &json!("S")));
    assert_eq!(state["time_ms"], 120_000);
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_printed_rule_set_plays_like_the_original_and_an_edited_copy_differs() {
    let home = tempdir().unwrap();
    let listed = minofall(home.path(), "rules", "").out;
    for name in ["modern", "2009", "jumbo"] {
        assert!(listed.lines().any(|line| line.starts_with(name)));
        let text = minofall(home.path(), &format!("rules {name}"), "").out;
        let play = |rules: &str| {
            simulate_in(home.path(), &format!("--seed 4 --rules {rules}"), "9 tap cw; 900000 end")
        };
        std::fs::write(home.path().join("copy.toml"), &text).unwrap();
        assert_eq!(play("copy.toml"), play(name));

        std::fs::write(
            home.path().join("copy.toml"),
            text.replace("\nwidth = ", "\nwidth = 12 # "),
        )
        .unwrap();
        assert_eq!(play("copy.toml")["board"][0].as_str().unwrap().len(), 12);
    }
}

#[test]
fn the_pentomino_example_deals_eighteen_pieces_of_five_and_clears_five_lines() {
    let rules = "--rules ~/examples/rules/pentominoes.toml";
    let state = simulate(&format!("{rules} --size 13x100"), &"0 tap hard;".repeat(18));
    let locks = state["locks"].as_array().unwrap();
    let kinds: std::collections::HashSet<_> =
        locks.iter().map(|lock| lock["kind"].as_str()).collect();
    assert_eq!(kinds.len(), 18);
    assert!(locks.iter().all(|lock| lock["cells"].as_array().unwrap().len() == 5));

    let home = tempdir().unwrap();
    std::fs::write(home.path().join("well.txt"), "XXXXXX.XXXXXX\n".repeat(6)).unwrap();
    let state = simulate_in(
        home.path(),
        &format!("{rules} --board well.txt --queue I"),
        "0 tap cw; 0 tap hard",
    );
    assert_eq!((&state["lines"], &state["locks"][0]["points"]), (&json!(5), &json!(1200)));
}

#[test]
fn the_plain_example_turns_in_the_box_and_never_kicks() {
    let facing = |rules, x| {
        simulate(&format!("--rules {rules} --piece T,east,{x},5"), "0 tap cw")["piece"]["facing"]
            .clone()
    };
    assert_eq!(facing("~/examples/rules/plain.toml", 1), "south");
    assert_eq!(facing("~/examples/rules/plain.toml", 0), "east");
    assert_eq!(facing("2009", 0), "south");
}

#[test]
fn bad_usage_exits_with_2_and_a_bad_file_with_1_naming_the_place_and_the_cause() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("bad.toml"), "based_on = 'modern'\n\"\\u001b[2J\" = 1")
        .unwrap();
    std::fs::write(home.path().join("bad.txt"), "XXXXXXXXX.\nXX").unwrap();
    for (arguments, status, message) in [
        (
            "simulate --size 3x20 -",
            2,
            "'--size <WxH>': expected columns by rows from 4x4 to 64x100",
        ),
        ("simulate --level 0 -", 2, "from 1 to 99"),
        ("simulate --lines 20 -", 2, "it needs --mode sprint"),
        ("simulate --board - -", 1, "standard input: "),
        ("replay bad.txt", 1, "bad.txt: this is not a Minofall replay"),
        ("simulate --das -5 -", 2, "expected milliseconds from 0 to 60000"),
        ("simulate --sdf nan -", 2, "expected a factor"),
        ("simulate --mode dash -", 2, "expected marathon, sprint"),
        ("simulate --queue TIQ -", 2, "--queue: expected one of the pieces IOTLJSZ, found \"Q\""),
        ("simulate --piece T,north,0,0 -", 2, "overlaps a block or lies outside the board"),
        ("simulate --rules modren -", 2, "--rules: expected modern, 2009"),
        (
            "simulate --size 4x9 --rules ~/examples/rules/pentominoes.toml -",
            2,
            "does not fit on a 4x9",
        ),
        ("simulate --starting-rows 17 -", 2, "the most here is 16"),
        ("simulate --board bad.txt --page 2 -", 2, "only a fumen has pages"),
        ("simulate", 2, "<SCRIPT>"),
        ("rules nes", 2, "expected modern, 2009"),
        ("history --json --csv", 2, "cannot be used with"),
        ("--queue Q", 2, "--queue"),
        ("simulate --rules gone.toml -", 1, "gone.toml: "),
        ("simulate --rules bad.toml -", 1, "bad.toml: line 2: unknown key `\\u{1b}[2j`"),
        ("--rules bad.toml", 1, "bad.toml: line 2"),
        ("simulate --board bad.txt -", 1, "bad.txt: line 2: the row has 2 cells"),
        ("simulate --board v115@vhA -", 1, "cut short on page 1"),
        ("simulate --board v115@vhAAgH --page 2 -", 1, "there is no page 2"),
        ("simulate bad.txt", 1, "bad.txt: line 1: expected milliseconds"),
        ("simulate -", 1, "standard input: line 2: expected left"),
    ] {
        let ran = minofall(home.path(), arguments, "0 tap cw\n1 tap up");
        assert!(ran.error.contains(message), "{arguments} gave {}", ran.error);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
    }
}

#[test]
fn history_lists_games_as_text_json_and_csv_and_names_stay_text() {
    let home = tempdir().unwrap();
    let history = |format| minofall(home.path(), &format!("history {format}"), "").out;
    assert_eq!((history("--json"), history("--csv").lines().count()), ("[]\n".to_owned(), 1));

    let (goal, rules) = (TableGoal::Lines(40), "\u{1b}[2J.toml".to_owned());
    let record = Record {
        table: TableId {
            mode: Mode::Sprint,
            goal,
            rules,
            variant: Variant::default(),
            start_level: 1,
        },
        rank: Some(-1),
        name: "=1+1,\"x\"\u{202e}".to_owned(),
        seed: 3,
        score: 4200,
        lines: 40,
        level: 1,
        pieces: 101,
        keys: 300,
        attack: 12,
        finesse_faults: 4,
        time: Micros(59_999_500),
        outcome: Some(Outcome::Finished),
        opponents: vec!["@Bo".to_owned(), "=Cy\u{1b}".to_owned()],
        wins: vec![5, 3, 0],
    };
    let ended = UnixMillis(1_798_797_600_000);
    let saved = simulate_in(home.path(), "--save game.minofall", "9 tap hard");
    let replay = read_replay(&home.path().join("game.minofall")).unwrap();
    let game = SavedGame::new(7.into(), record, &replay, ended).unwrap();
    block_on(open_history(&Home::at(home.path())).save(game)).unwrap();
    assert_eq!(minofall(home.path(), "export 1 out.minofall", "").status, 0);
    assert_eq!(
        minofall(home.path(), "verify out.minofall", "").out.parse::<Value>().unwrap(),
        saved
    );
    assert!(minofall(home.path(), "export 2 out.minofall", "").error.contains("no game 2"));

    let games: Value = serde_json::from_str(&history("--json")).unwrap();
    let fields =
        ["mode", "rules", "score", "lines", "time_ms", "name"].map(|key| games[0][key].clone());
    assert_eq!(
        json!(fields),
        json!(["sprint", "\u{1b}[2J.toml", 4200, 40, 59999.5, "=1+1,\"x\"\u{202e}"])
    );
    let row = r#"2027-01-01T10:00:00Z,"'=1+1,""x""\u{202e}",sprint,40 lines,"#;
    assert!(history("--csv").contains(row), "{}", history("--csv"));
    assert_eq!(
        json!([games[0]["opponents"], games[0]["wins"]]),
        json!([["@Bo", "=Cy\u{1b}"], [5, 3, 0]])
    );
    assert!(history("--csv").trim_end().ends_with(r#","'@Bo, '=Cy\u{1b}",5–3–0"#));
    assert!(history("").trim_end().ends_with(r" 5–3–0 vs @Bo, =Cy\u{1b}"));
    assert!(history("").contains("0:59.999") && !history("").contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn import_writes_a_tetrio_file_into_the_settings_and_leaves_broken_settings_alone() {
    let home = tempdir().unwrap();
    let settings = home.path().join("settings.toml");
    let config = r#"{"handling": {"das": 6, "arr": 0, "sdf": 41}, "controls": {"style": "wasd"}}"#;
    std::fs::write(home.path().join("mine.ttc"), format!("\u{feff}{config}")).unwrap();
    std::fs::write(&settings, "# mine\nsound.music = 5\n").unwrap();
    assert!(minofall(home.path(), "import mine.ttc", "").out.starts_with("DAS 100 ms, ARR 0 ms"));
    let saved = std::fs::read_to_string(&settings).unwrap();
    for expected in
        ["# mine\nsound.music = 5\n", "das_ms = 100", "sdf = \"inf\"", "\"KeyA\", \"Numpad4\""]
    {
        assert!(saved.contains(expected), "{saved}");
    }

    std::fs::write(&settings, "sound.music = ").unwrap();
    let ran = minofall(home.path(), "import mine.ttc", "");
    assert!(ran.status == 1 && ran.error.contains("settings.toml: line 1"), "{}", ran.error);
    assert_eq!(std::fs::read_to_string(&settings).unwrap(), "sound.music = ");
}

#[test]
fn verify_prints_each_final_state_and_fails_if_any_replay_is_wrong() {
    let home = tempdir().unwrap();
    let script = "0 press left; 200.5 tap cw; 300 tap hard; 400 tap hold; 9000 end";
    let states = ["--mode dig --lines 18", "--mode zen --rules jumbo"].map(|options| {
        let name = &options[7..10];
        simulate_in(home.path(), &format!("{options} --save {name}"), script)
    });
    let mut bytes = std::fs::read(home.path().join("dig")).unwrap();
    bytes[200] ^= 1;
    std::fs::write(home.path().join("bad"), bytes).unwrap();

    assert_eq!(minofall(home.path(), "verify dig zen", "").status, 0);
    let ran = minofall(home.path(), "verify dig bad zen", "");
    assert_eq!(
        ran.out.lines().map(|line| line.parse::<Value>().unwrap()).collect::<Vec<_>>(),
        states
    );
    assert!(
        ran.status == 1
            && ran.error.contains("bad: this is not a Minofall replay, or it is damaged")
    );
}

#[test]
fn perft_prints_the_published_count_last_and_refuses_bad_queues() {
    let home = tempdir().unwrap();
    for arguments in ["perft IOLJ", "perft iolj --vectors baseline"] {
        assert_eq!(minofall(home.path(), arguments, "").out, "188374\n");
    }
    for (queue, cause) in [("IOX", "one of the pieces"), ("IOLJSZTIOLJS", "the most is 11")] {
        let ran = minofall(home.path(), &format!("perft {queue}"), "");
        assert!(ran.status == 2 && ran.error.contains(cause), "{}", ran.error);
    }
}

#[test]
fn review_lists_mistakes_worst_first_and_then_faults_of_finesse() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("well.txt"), "XXXX.XXXXX\n".repeat(4)).unwrap();
    let options = "--mode sprint --board well.txt --queue OLIJSZ --save game.minofall";
    simulate_in(home.path(), options, "10 tap left; 20 tap right; 30 tap hard");

    let ran = minofall(home.path(), "review game.minofall --json", "");
    let review: Value = serde_json::from_str(&ran.out).unwrap();
    let [mistake, fault] = &review["mistakes"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!(
        (&mistake["piece"], &fault["piece"], &fault["kind"]),
        (&json!(1), &json!(1), &json!("finesse"))
    );
    assert_eq!(mistake["played"]["cells"], json!([[4, 4], [5, 4], [4, 5], [5, 5]]));
    assert_ne!(mistake["better"]["cells"], mistake["played"]["cells"]);
    assert_eq!((&fault["played"]["keys"], &fault["better"]["keys"]), (&json!(2), &json!(0)));

    let (why, text) =
        (mistake["why"].as_str().unwrap(), minofall(home.path(), "review game.minofall", "").out);
    assert!(why.ends_with("blocks a well four rows deep.") && text.contains(why), "{text}");
    assert!(text.contains("\n  ####!#####   "), "{text}");
    assert_eq!(minofall(home.path(), "review game.minofall --round 1", "").status, 2);
    assert_eq!(minofall(home.path(), "review well.txt", "").status, 1);
}

#[test]
fn review_takes_any_board_of_a_match_and_judges_under_any_rules() {
    let home = tempdir().unwrap();
    let review =
        |options: &str| minofall(home.path(), &format!("review ~/tests/fixtures/{options}"), "");
    let third: Value =
        serde_json::from_str(&review("0.2.0/league-match.minofall --player 3 --json").out).unwrap();
    assert_eq!((&third["round"], &third["pieces"]), (&json!(1), &third["judged"]));
    let unknown = review("0.2.0/league-match.minofall --player 4");
    assert!(unknown.status == 2 && unknown.error.contains("the players are"), "{}", unknown.error);
    let classic: Value =
        serde_json::from_str(&review("0.1.0/classic.minofall --json").out).unwrap();
    assert_eq!(classic["judged"], classic["pieces"]);
}

#[test]
fn a_fumens_piece_comes_down_with_the_stack_when_a_row_is_already_full() {
    // A T in its slot, on a row that is full.
    let state = simulate("--board v115@RhC8CeN8JeVLJ", "0 end");
    assert_eq!(state["board"], json!(["XXX...XXXX"]));
    assert_eq!(state["piece"]["cells"], json!([[3, 0], [4, 0], [5, 0], [4, 1]]));
}

#[test]
fn two_rooms_cannot_share_a_code() {
    let ran = minofall(
        tempdir().unwrap().path(),
        "serve --listen 127.0.0.1:0 --code abcd --code ABCD",
        "",
    );
    assert_eq!((ran.status, &*ran.error), (2, "error: --code: ABCD is given twice\n"));
}

#[test]
fn each_rule_set_is_described_in_a_whole_sentence() {
    let listed = minofall(tempdir().unwrap().path(), "rules", "").out;
    assert!(listed.lines().count() == 6 && listed.lines().all(|it| it.ends_with('.')), "{listed}");
}

#[test]
fn simulate_saves_no_replay_that_verify_would_refuse() {
    let home = tempdir().unwrap();
    let ran = minofall(home.path(), "simulate --save long -", &"0 tap hold\n".repeat(900_000));
    assert!(
        ran.status == 1 && ran.error.contains("long: the game has too many inputs"),
        "{}",
        ran.error
    );
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}
