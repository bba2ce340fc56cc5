use minofall_engine::{Action, BuiltIn, Facing, Input, Micros, Timed};
use minofall_formats::{Name, Script, read_board, read_placement, read_queue, write_board};

fn redrawn(text: &str) -> Result<Vec<String>, String> {
    let rules = BuiltIn::Modern.rules();
    let board = read_board(text, &rules).map_err(|error| error.to_string())?;
    Ok(write_board(&board, &rules))
}

#[test]
fn a_script_reads_in_any_case_with_comments_blank_lines_and_decimals() {
    let script: Script =
        "# opening\r\n\r\n0\tPRESS Left\r\n  16.667 tap hard # drop\r\n1000 End".parse().unwrap();
    let expected = [
        (0, Input::Press(Action::Left)),
        (16_667, Input::Press(Action::HardDrop)),
        (16_667, Input::Release(Action::HardDrop)),
    ];
    assert_eq!(script.inputs, expected.map(|(at, what)| Timed { at: Micros(at), what }));
    assert_eq!(script.end, Micros::from_secs(1));
}

#[test]
fn without_end_a_script_stops_at_its_last_input() {
    assert_eq!("5 tap cw\n70 release left".parse::<Script>().unwrap().end, Micros(70_000));
    assert_eq!("".parse::<Script>().unwrap().end, Micros::ZERO);
}

#[test]
fn a_wrong_script_line_is_named_with_its_cause() {
    for (text, message) in [
        (
            "0 tap cw\n\n5 tap jump",
            "line 3: expected left, right, soft, hard, cw, ccw, flip or hold",
        ),
        ("0 push left", "line 1: expected press, release, tap or end, found \"push\""),
        ("10 tap cw\n9.5 tap cw", "line 2: time goes back from 10 to 9.5"),
        ("-1 tap cw", "line 1: expected milliseconds from 0 to 3600000000, found \"-1\""),
        ("3600000000.001 end", "line 1: expected milliseconds"),
        ("NaN end", "line 1: expected milliseconds"),
        ("inf end", "line 1: expected milliseconds"),
        ("16,7 tap cw", "line 1: expected milliseconds"),
        ("0 tap left right", "line 1: \"right\" is left over"),
        ("0 tap", "line 1: expected left"),
        ("5 end\n6 tap cw", "line 2: nothing may follow `end`"),
        ("0 tap \u{1b}[2J", "found \"\\u{1b}[2J\""),
    ] {
        let error = text.parse::<Script>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn a_board_reads_with_a_height_line_comments_and_either_case() {
    let text = "4\r\n# a well\r\n__________\r\n\r\n t......... \r\nXXxxIIII._ # floor\r\n";
    assert_eq!(redrawn(text).unwrap(), ["T.........", "XXXXIIII.."]);
}

#[test]
fn a_wrong_board_is_named_with_its_cause() {
    for (text, message) in [
        ("XXXXXXXXX.\nXXXXXXXX.", "line 2: the row has 9 cells; the board is 10 wide"),
        ("XXXXXXXXXX.", "line 1: the row has 11 cells"),
        ("XXXXQXXXX.", "line 1: cell 5: expected one of the pieces IOTLJSZ, found \"Q\""),
        ("X.........\n####..####", "line 2: # starts a comment, but this looks like a row"),
        ("##TTT.....", "line 1: # starts a comment"),
        ("####  ####", "line 1: # starts a comment"),
        ("###...###", "line 1: # starts a comment"),
        (&"X.........\n".repeat(41), "line 41: a 10x20 board holds 40 rows"),
    ] {
        let error = redrawn(text).unwrap_err();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn a_queue_is_letters_with_or_without_commas() {
    let rules = BuiltIn::Modern.rules();
    let expected = ['T', 'I', 'O'].map(|letter| rules.kind(letter).unwrap());
    assert_eq!(read_queue("TIO", &rules).unwrap(), expected);
    assert_eq!(read_queue("t, i,o", &rules).unwrap(), expected);
    assert!(read_queue("TIX", &rules).is_err());
}

#[test]
fn a_piece_is_placed_by_the_centre_that_bots_use() {
    let rules = BuiltIn::Modern.rules();
    for (letter, mut offsets) in [
        ('I', [(-1, 0), (0, 0), (1, 0), (2, 0)]),
        ('O', [(0, 0), (1, 0), (0, 1), (1, 1)]),
        ('T', [(-1, 0), (0, 0), (1, 0), (0, 1)]),
        ('L', [(-1, 0), (0, 0), (1, 0), (1, 1)]),
        ('J', [(-1, 0), (0, 0), (1, 0), (-1, 1)]),
        ('S', [(-1, 0), (0, 0), (0, 1), (1, 1)]),
        ('Z', [(-1, 1), (0, 0), (0, 1), (1, 0)]),
    ] {
        for facing in Facing::ALL {
            let piece = read_placement(&format!("{letter},{facing},4,9"), &rules).unwrap();
            let mut cells: Vec<_> =
                rules.shape(piece).cells().map(|c| (c.x - 4, c.y - 9)).collect();
            cells.sort();
            offsets.sort();
            assert_eq!(cells, offsets, "{letter} {facing}");
            offsets = offsets.map(|(x, y)| (y, -x));
        }
    }
    for text in ["T,north,4", "T,up,4,1", "TT,north,4,1", "T,north,4,2147483647"] {
        assert!(read_placement(text, &rules).is_err(), "{text}");
    }
}

#[test]
fn a_name_can_be_seen_and_does_not_turn_the_text_round_it() {
    let name = |text: &str| text.parse::<Name>().map(|name| name.to_string()).ok();
    assert_eq!(name("Ada\u{202e}1 boB\u{2066}").as_deref(), Some("Ada1 boB"));
    for real in ["عمر", "می\u{200c}نا", "👩\u{200d}🚀", "Zoë"] {
        assert_eq!(name(real).as_deref(), Some(real));
    }
    for blank in ["\u{200b}", "\u{3164}", "\u{2800} \u{feff}", "\u{202e}", "\u{301}", "\u{115f}"] {
        assert_eq!(name(blank), None, "{blank:?}");
        let stored: Name = serde_json::from_value(blank.into()).unwrap();
        assert_eq!(stored, Name::default());
    }
}
