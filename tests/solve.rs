//! `minofall solve`, through the real binary.

use std::fs;
use std::process::Command;

use minofall_engine::BuiltIn;
use minofall_formats::read_fumen;
use serde_json::{Value, json};
use tempfile::tempdir;

/// A gap of two by four. Two each of I, O, L or J fill it, and no other pair.
const BOX: &str = "XXXXXX____/XXXXXX____";

struct Ran {
    status: i32,
    out: String,
    error: String,
}

fn solve(board: &str, arguments: &str) -> Ran {
    let home = tempdir().unwrap();
    fs::write(home.path().join("board.txt"), board.replace('/', "\n")).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_minofall"))
        .args(["solve", "--board", "board.txt"])
        .args(arguments.split_whitespace())
        .current_dir(&home)
        .env("MINOFALL_HOME", home.path())
        .output()
        .unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 1, "it stores nothing");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

fn answer(board: &str, arguments: &str) -> String {
    let ran = solve(board, arguments);
    assert_eq!((ran.status, ran.error.as_str()), (0, ""), "{arguments}");
    ran.out
}

fn json(board: &str, arguments: &str) -> Value {
    serde_json::from_str(&answer(board, &format!("--json {arguments}"))).unwrap()
}

#[test]
fn a_queue_gets_the_rules_a_picture_and_a_fumen() {
    let expected = "Rules: 2009 (kicks: srs, no half turns), hold, soft drop\nLines: 2\n\n\
                    XXXXXXOOOO\nXXXXXXOOOO\n\nOrder: OO\nFumen: v115@";
    let out = answer(BOX, "--lines 2 oto");
    assert!(out.starts_with(expected), "{out}");
    let out = answer(BOX, "--lines 2 --rules modern --no-hold --no-soft-drop OO");
    assert!(out.starts_with("Rules: modern (kicks: srs+, half turns), no hold, no soft drop"));
}

#[test]
fn placements_and_fumen_pages_follow_the_board_as_it_clears() {
    // Only a flat I fits the top row, and it must clear before the O can get in.
    let found = json("XXXXXX____/__XXXXXXXX/__XXXXXXXX", "--lines 3 OI");
    assert_eq!((&found["solved"], &found["total"]), (&json!(1), &json!(1)));
    assert_eq!(found["picture"], json!(["XXXXXXIIII", "OOXXXXXXXX", "OOXXXXXXXX"]));
    let placements = json!([
        {"kind": "I", "facing": "north", "x": 7, "y": 2, "cells": [[6, 2], [7, 2], [8, 2], [9, 2]]},
        {"kind": "O", "facing": "north", "x": 0, "y": 0, "cells": [[0, 0], [1, 0], [0, 1], [1, 1]]},
    ]);
    assert_eq!(found["placements"], placements);

    let (rules, found) = (BuiltIn::Modern.rules(), json("", "TIOLJSZTIOL"));
    let pages = read_fumen(found["fumen"].as_str().unwrap()).unwrap();
    assert_eq!(pages.len(), 10);
    let mut board = pages[0].board(&rules).unwrap();
    for page in pages {
        assert_eq!(page.board(&rules).unwrap(), board);
        let piece = page.piece.unwrap().placement(&rules).unwrap();
        board.place(rules.shape(piece), piece.kind);
        board.clear_full_rows();
    }
    assert!(board.is_empty());
}

#[test]
fn a_pattern_gets_a_percentage_and_the_queues_that_fail() {
    let out = answer(BOX, "--lines 2 --threads 3 O,[OTS]");
    assert!(out.ends_with("Solved: 1/3 (33.33%)\nFailed: 2\n  OT OS\n"), "{out}");
    let found = json(BOX, "--lines 2 **");
    assert_eq!((&found["solved"], &found["total"]), (&json!(4), &json!(49)));
    assert_eq!(found["failed"].as_array().unwrap().len(), 45);
    let table = answer(BOX, "--lines 2 --csv O,[OT]");
    assert_eq!(table, "rules,queue,solved\n2009,OO,true\n2009,OT,false\n");
}

#[test]
fn the_options_change_what_is_possible() {
    // The O must slide in under the roof, to leave room for two upright I pieces.
    let tuck = "XXXXXXXX__/XXXXXXXX__/XXXXXX____/XXXXXX____";
    for (board, arguments, solved) in [
        (BOX, "--lines 2 OTO", 1),
        (BOX, "--lines 2 --no-hold OTO", 0),
        (BOX, "--lines 2 --rules classic OTO", 0),
        (BOX, "--lines 2 --hold o O", 1),
        ("XXXXXX____/XXXXXXXXXX", "--lines 2 I", 1),
        (tuck, "--no-hold OII", 1),
        (tuck, "--no-hold --no-soft-drop OII", 0),
    ] {
        assert_eq!(json(board, arguments)["solved"], solved, "{arguments}");
    }
}

#[test]
fn all_lists_each_solution_with_its_queues() {
    let found = json(BOX, "--lines 2 --all [IO]!,[IO];TOO");
    let solutions = found["solutions"].as_array().unwrap();
    let listed: Vec<_> =
        solutions.iter().map(|it| json!([it["picture"][0], it["queues"]])).collect();
    let expected =
        [json!(["XXXXXXOOOO", ["IOO", "OIO", "TOO"]]), json!(["XXXXXXIIII", ["IOI", "OII"]])];
    assert_eq!(listed, expected);

    let table = answer(BOX, "--lines 2 --all --csv O,[OT]");
    assert!(table.starts_with("rules,fumen,picture,order,covers,percent,queues\n2009,v115@"));
    assert!(table.ends_with(",XXXXXXOOOO/XXXXXXOOOO,OO,1,50.00,OO\n"), "{table}");
    assert!(answer(BOX, "--lines 2 --all **").contains("Solutions: 4\nSolved: 4/49"));
}

#[test]
fn having_no_solution_is_an_answer_that_says_why() {
    for (board, arguments, ending) in [
        (BOX, "--lines 2 SZ", "No perfect clear with SZ.\n"),
        ("", "IIOOO", "it takes 10 pieces, and the queue has 5.\nTry --lines 2.\n"),
        ("XXXXXX____", "I", "there are 34 to fill.\nTry --lines 1.\n"),
        (BOX, "--lines 1 OO", "there are blocks above line 1.\nTry --lines 2.\n"),
    ] {
        let out = answer(board, arguments);
        assert!(out.ends_with(ending), "{out}");
        let found = json(board, arguments);
        assert_eq!((&found["solved"], &found["fumen"]), (&json!(0), &Value::Null));
    }
}

#[test]
fn a_bad_file_exits_with_1_and_bad_usage_with_2() {
    for (board, arguments, status, message) in [
        ("XXX", "I", 1, "board.txt: line 1: the row has 3 cells"),
        ("", "--rules missing.toml I", 1, "missing.toml"),
        ("", "T,*p9", 2, "the pattern: character 4: p needs a number from 1 to 7"),
        ("", "--lines 9 I", 2, "from 1 to 8"),
        ("", "--threads 0 I", 2, "from 1 to 1024"),
        ("", "--rules jumbo I", 2, "--rules: the solver needs a board 10 wide"),
        ("", "--rules classic --hold T I", 2, "--hold: these rules have no hold"),
        ("", "--json --csv I", 2, "cannot be used with"),
    ] {
        let ran = solve(board, arguments);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{arguments}");
        assert!(ran.error.contains(message), "{}", ran.error);
    }
}

#[test]
fn a_file_of_patterns_has_one_on_each_line() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("patterns.txt");
    fs::write(&path, "# three queues\r\nOO\r\nII\r\nSZ\r\n").unwrap();
    let arguments = format!("--lines 2 --patterns {}", path.display());
    assert!(answer("v115@RhF8DeF8NeAgH", &arguments).contains("Solved: 2/3"));

    fs::write(&path, "OO\nIQ\n").unwrap();
    let ran = solve(BOX, &arguments);
    assert_eq!(ran.status, 1);
    assert!(ran.error.contains("patterns.txt: line 2, character 2"), "{}", ran.error);
}

#[test]
fn the_number_above_a_board_is_its_lines_unless_they_are_given() {
    let lines = |board: &str, arguments| json(board, arguments)["lines"].clone();
    assert_eq!(lines(&format!("6/{BOX}"), "OO"), 6);
    assert_eq!(lines(&format!("# a box/6/{BOX}"), "OO --lines 2"), 2);
    assert_eq!(lines(BOX, "OO"), 4);
    assert_eq!(solve(&format!("12/{BOX}"), "OO").status, 1);
}

#[test]
fn a_field_file_gives_its_first_fumen() {
    let expected = answer("v115@RhH8BeH8LeAgH", "O --lines 2");
    for file in ["# room for an O/v115@RhH8BeH8LeAgH", "v115@RhH8BeH8LeAgH/v115@RhF8DeF8NeAgH"] {
        assert_eq!(answer(file, "O --lines 2"), expected);
    }
}
