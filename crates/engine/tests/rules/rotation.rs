//! Facings and kicks.

use minofall_engine::*;
use serde_json::Value;

use crate::bench::*;

#[test]
fn pieces_turn_through_the_standard_pictures() {
    let rules = BuiltIn::Guideline2009.rules();
    for (letter, pictures) in [
        ('I', "..../XXXX/..../.... ..X./..X./..X./..X. ..../..../XXXX/.... .X../.X../.X../.X.."),
        ('O', "XX/XX XX/XX XX/XX XX/XX"),
        ('T', ".X./XXX/... .X./.XX/.X. .../XXX/.X. .X./XX./.X."),
        ('S', ".XX/XX./... .X./.XX/..X .../.XX/XX. X../XX./.X."),
        ('Z', "XX./.XX/... ..X/.XX/.X. .../XX./.XX .X./XX./X.."),
        ('J', "X../XXX/... .XX/.X./.X. .../XXX/..X .X./.X./XX."),
        ('L', "..X/XXX/... .X./.X./.XX .../XXX/X.. XX./.X./.X."),
    ] {
        for (facing, picture) in Facing::ALL.into_iter().zip(pictures.split(' ')) {
            let shape = rules.piece(rules.kind(letter).unwrap()).shape(facing);
            for (y, row) in (0..).zip(picture.rsplit('/')) {
                for (x, mark) in (0..).zip(row.chars()) {
                    assert_eq!(shape.contains(Cell::new(x, y)), mark == 'X', "{letter} {facing}");
                }
            }
        }
    }
}

/// Finds a turn's kicks from outside, by trying it on boards that are solid except for the
/// cells of one possible result.
fn kicks_found(rules: &Ruleset, letter: char, from: Facing, to: Facing) -> String {
    let turn = Turn::ALL.into_iter().find(|&turn| from.turned(turn) == to).unwrap();
    let start = rules.placement_at(rules.kind(letter).unwrap(), from, Cell::new(5, 8));
    let grid = |size: i32| (0..size * size).map(move |i| Cell::new(i % size, i / size));
    let mut found = Vec::new();
    for kick in grid(5).map(|cell| cell - Cell::new(2, 2)) {
        let room = rules.shape(Placement { facing: to, ..start.moved(kick) });
        let mut board = Board::new(rules.size());
        grid(16).filter(|&cell| !room.contains(cell)).for_each(|c| board.fill(c, Block::Garbage));
        if let Some(turned) = (Playfield { rules, board: &board }).turned(start, turn) {
            found.push((turned.test, format!("({},{})", kick.x, kick.y)));
        }
    }
    found.sort();
    assert_eq!(found.remove(0), (1, "(0,0)".to_owned()));
    found.into_iter().map(|(_, kick)| kick).collect::<Vec<_>>().join(" ")
}

fn assert_kicks(rules: &Ruleset, letters: &str, table: &str) {
    let facing = |initial| Facing::ALL["NESW".find(initial).unwrap()];
    for (turn, expected) in table.lines().map(|line| line.trim().split_once(' ').unwrap()) {
        for letter in letters.chars() {
            let found = kicks_found(rules, letter, facing(&turn[..1]), facing(&turn[1..]));
            assert_eq!(found, expected.replace('+', ""), "{letter} {turn}");
        }
    }
}

const SRS: &str = "NE (-1,0) (-1,+1) (0,-2) (-1,-2)
                   EN (+1,0) (+1,-1) (0,+2) (+1,+2)
                   ES (+1,0) (+1,-1) (0,+2) (+1,+2)
                   SE (-1,0) (-1,+1) (0,-2) (-1,-2)
                   SW (+1,0) (+1,+1) (0,-2) (+1,-2)
                   WS (-1,0) (-1,-1) (0,+2) (-1,+2)
                   WN (-1,0) (-1,-1) (0,+2) (-1,+2)
                   NW (+1,0) (+1,+1) (0,-2) (+1,-2)";

const SHORT_HALF_TURNS: &str = "NS (0,+1)\nSN (0,-1)\nEW (+1,0)\nWE (-1,0)";

#[test]
fn srs_tries_its_kicks_in_order() {
    let rules = BuiltIn::Guideline2009.rules();
    assert_kicks(&rules, "JLSTZ", SRS);
    assert_kicks(
        &rules,
        "I",
        "NE (-2,0) (+1,0) (-2,-1) (+1,+2)
         EN (+2,0) (-1,0) (+2,+1) (-1,-2)
         ES (-1,0) (+2,0) (-1,+2) (+2,-1)
         SE (+1,0) (-2,0) (+1,-2) (-2,+1)
         SW (+2,0) (-1,0) (+2,+1) (-1,-2)
         WS (-2,0) (+1,0) (-2,-1) (+1,+2)
         WN (+1,0) (-2,0) (+1,-2) (-2,+1)
         NW (-1,0) (+2,0) (-1,+2) (+2,-1)",
    );
    assert_kicks(&rules, "IJLSTZ", SHORT_HALF_TURNS);
}

#[test]
fn srs_plus_has_its_own_kicks_for_the_i_and_for_half_turns() {
    let rules = BuiltIn::Modern.rules();
    assert_kicks(&rules, "JLSTZ", SRS);
    assert_kicks(
        &rules,
        "I",
        "NE (+1,0) (-2,0) (-2,-1) (+1,+2)
         EN (-1,0) (+2,0) (-1,-2) (+2,+1)
         ES (-1,0) (+2,0) (-1,+2) (+2,-1)
         SE (-2,0) (+1,0) (-2,+1) (+1,-2)
         NW (-1,0) (+2,0) (+2,-1) (-1,+2)
         WN (+1,0) (-2,0) (+1,-2) (-2,+1)
         WS (+1,0) (-2,0) (+1,+2) (-2,-1)
         SW (+2,0) (-1,0) (+2,+1) (-1,-2)",
    );
    assert_kicks(&rules, "I", SHORT_HALF_TURNS);
    assert_kicks(
        &rules,
        "JLSTZ",
        "NS (0,+1) (+1,+1) (-1,+1) (+1,0) (-1,0)
         SN (0,-1) (-1,-1) (+1,-1) (-1,0) (+1,0)
         EW (+1,0) (+1,+2) (+1,+1) (0,+2) (0,+1)
         WE (-1,0) (-1,+2) (-1,+1) (0,+2) (0,+1)",
    );
}

#[test]
fn a_file_may_spell_out_its_own_kicks() {
    let kicks = "rotation.kicks = { north_east = [[0, 0], [0, 2], [-2, 1]], others = [[1, 0]] }";
    assert_kicks(&variant("modern", kicks).0.rules, "TI", "NE (0,2) (-2,1)\nSN (1,0)\nWS (1,0)");
}

#[test]
fn a_turn_with_no_room_fails_and_changes_nothing() {
    let mut play = modern().tower("XXXX.XXXXX", 8).piece('I', Facing::East, 4, 2).start();
    let before = play.game.piece();
    assert_eq!(play.keys("cw").game.piece(), before);
    assert!(play.saw(Event::TurnFailed(Turn::Clockwise)));
}

#[test]
fn only_modern_has_half_turns() {
    assert_eq!(modern().queue("T").start().keys("flip").facing(), Facing::South);
    assert_eq!(guideline().queue("T").start().keys("flip").facing(), Facing::North);
}

#[test]
#[ignore = "reads test vectors from beside the repository"]
fn every_published_srs_rotation_ends_where_it_should() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/srs-rotations.json");
    let cases: Vec<Value> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(cases.len(), 95);

    for case in cases {
        let text = |key: &str| case[key].as_str().unwrap();
        let cells =
            |key: &str| serde_json::from_value::<Option<Vec<(i32, i32)>>>(case[key].clone());
        let rows: Vec<String> = serde_json::from_value(case["board"].clone()).unwrap();
        let Setup { rules, board, .. } = guideline().board(&rows.join(" ")).0;

        let kind = rules.kind(text("piece").parse().unwrap()).unwrap();
        let facing = Facing::ALL["NESW".find(text("from")).unwrap()];
        let before = cells("cells").unwrap().unwrap();
        let covered = |piece| {
            let mut cells: Vec<_> = rules.shape(piece).cells().map(|c| (c.x, c.y)).collect();
            cells.sort();
            cells
        };
        let mut starts =
            before.iter().map(|&(x, y)| rules.placement_at(kind, facing, Cell::new(x, y)));
        let start = starts.find(|&piece| covered(piece) == before).unwrap();

        let turn = text("direction").parse::<Action>().unwrap().turn().unwrap();
        let turned = Playfield { rules: &rules, board: &board }.turned(start, turn);
        let id = text("id");
        assert_eq!(turned.map(|turned| covered(turned.to)), cells("expected").unwrap(), "{id}");
        assert_eq!(turned.map(|turned| turned.test as u64), case["test"].as_u64(), "{id}");
    }
}

#[test]
fn each_of_the_twelve_turns_has_its_own_list_of_up_to_32_kicks() {
    let facings = ["north", "east", "south", "west"];
    for (from, to) in facings.iter().flat_map(|from| facings.iter().map(move |to| (from, to))) {
        if from != to {
            let rules =
                variant("modern", &format!("rotation.kicks.{from}_{to} = [[2, 1]]")).0.rules;
            assert_kicks(&rules, "T", &format!("{}{} (2,1)", &from[..1], &to[..1]).to_uppercase());
        }
    }
    let parse = |kicks| {
        let list = "[1, 0],".repeat(kicks);
        rules::RuleFile::parse(&format!("based_on = 'modern'\nrotation.kicks.others = [{list}]"))
    };
    assert!(parse(32).is_ok());
    assert!(parse(33).unwrap_err().to_string().contains("33 kicks; the most is 32"));
}

#[test]
fn a_top_left_pivot_packs_every_facing_into_the_corner_of_the_box() {
    let mut play = variant("2009", "rotation.pivot = 'top-left'").queue("T").start();
    let pictures = [(); 4].map(|()| play.keys("cw").picture(3));
    assert_eq!(pictures, ["X../XX./X..", "XXX/.X./...", ".X./XX./.X.", ".X./XXX/..."]);
}

#[test]
fn the_centre_column_rule_spares_a_piece_that_does_not_lie_across_its_box() {
    let scene = variant("modern", "rotation.kicks = 'ars'").board("....X.....");
    let mut play = scene.piece('Z', Facing::North, 4, 1).start();
    assert_eq!(play.keys("cw").cells(), [(5, 0), (5, 1), (6, 1), (6, 2)]);
}
