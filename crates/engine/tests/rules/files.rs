//! Reading rule files, right and wrong.

use minofall_engine::rules::RuleFile;
use minofall_engine::text::BadValue;
use minofall_engine::{BuiltIn, Picture};

use crate::bench::*;

#[test]
fn every_key_of_a_built_in_file_is_explained_where_it_first_stands() {
    for set in BuiltIn::ALL {
        assert_eq!(RuleFile::parse(set.text()).unwrap().rules, set.rules());
        let second_piece = set.text().match_indices("[[pieces]]").nth(1);
        let end = second_piece.map_or(set.text().len(), |(start, _)| start);
        let lines: Vec<&str> = set.text()[..end].lines().collect();
        for pair in lines.windows(2) {
            let is_key = !pair[1].starts_with(['#', ' ']) && pair[1].contains(" = ");
            assert!(!is_key || pair[0].starts_with("# "), "{set}: {}", pair[1]);
        }
    }
}

#[test]
fn line_ends_letter_case_and_comments_change_neither_the_rules_nor_the_fingerprint() {
    let text = BuiltIn::Modern.text();
    let clean = RuleFile::parse(text).unwrap();
    let shouted = text.to_uppercase().replace("TRUE", "true").replace("FALSE", "false");
    for retyped in [text.replace('\n', "\r\n"), shouted, format!("\n\n# mine\n{text}\n\n")] {
        assert_eq!(RuleFile::parse(&retyped).unwrap(), clean);
    }
    let edited = RuleFile::parse(&text.replace("previews = 5", "previews = 4")).unwrap();
    assert_ne!(edited.fingerprint, clean.fingerprint);
}

#[test]
fn a_file_based_on_a_built_in_set_changes_only_what_it_names() {
    let rules = variant("2009", "[board]\nwidth = 12").0.rules;
    let expected = BuiltIn::Guideline2009.rules().edited(|sheet| {
        sheet.board.width = "12".parse().unwrap();
    });
    assert_eq!(*rules, expected.unwrap());
}

#[test]
fn a_wrong_file_is_refused_with_the_line_and_the_cause() {
    let piece = |keys: &str| format!("[[pieces]]\n{}", keys.replace(';', "\n"));
    let red = "colour = '#FF0000'";
    for (text, message) in [
        (
            "[board]\nwidht = 9".to_owned(),
            "line 3: unknown key `widht`, expected `width` or `height`",
        ),
        ("\n[bored]".into(), "line 3: unknown key `bored`"),
        ("[board]\nwidth = 3".into(), "line 3: board.width: expected a whole number from 4 to 64"),
        (
            "board.height = 101".into(),
            "line 2: board.height: expected a whole number from 4 to 100",
        ),
        ("board.width = 9.5".into(), "line 2: board.width: expected a whole number"),
        (
            "board.width = true".into(),
            "line 2: board.width: invalid type: boolean `true`, expected a number",
        ),
        ("board = {width = 9, WIDTH = 9}".into(), "given twice"),
        (
            "[queue]\npreviews = 9".into(),
            "line 3: queue.previews: expected a whole number from 0 to 6",
        ),
        ("lock.down = 'soon'".into(), "lock.down: expected extended, infinite, classic or step"),
        (
            "\nlock.delay_ms = 0".into(),
            "line 3: lock.delay_ms must give a landed piece at least 1 ms",
        ),
        ("spawn.delay_ms = -1".into(), "spawn.delay_ms: expected milliseconds from 0 to 60000"),
        ("handling.sdf = 0".into(), "handling.sdf: expected a factor from 1 to 1000, or inf"),
        ("gravity.fall_us = []".into(), "gravity.fall_us: expected a list of 1 to 100 numbers"),
        ("gravity.fall_us = [\n9,\n0]".into(), "line 4: gravity.fall_us: expected a whole number"),
        ("rotation.kicks = 'wild'".into(), "rotation.kicks: expected none, srs, srs+ or ars"),
        ("rotation.kicks.others = [[1, 9]]".into(), "each kick is [right, up], both from -8 to 8"),
        ("rotation.kicks = 3".into(), "expected the name of a kick system, or a table of kicks"),
        ("board.width\u{a0}= 9".into(), "this line has a no-break space"),
        ("lock.down = “classic”".into(), "this line has curly quotes"),
        ("rotation.kicks.up = []".into(), "expected north_east"),
        ("[board\nwidth = 4".into(), "line 2: "),
        ("pieces = []".into(), "line 2: there are 0 pieces"),
        (piece("letter = 'A';shape = 'X'"), "line 2: piece A needs a colour or an image"),
        (piece(&format!("letter = 'A';{red}")), "line 2: pieces: missing key `shape`"),
        (piece("letter = 'X'"), "line 3: pieces.letter: expected one letter"),
        (piece("color = 'red'"), "line 3: pieces.color: expected a colour such as"),
        (piece("color = '#F80'"), "expected a colour such as"),
        (piece("color = '+FF880'"), "expected a colour such as"),
        (piece("shape = 'XO'"), "line 3: pieces.shape: row 1 of the shape has 'O'"),
        (piece("shape = '...'"), "the shape has no X"),
        (piece("shape = 'XXXXXXXXX'"), "the shape is 9 wide and 1 high; the most is 8 by 8"),
        (piece("shape = 'XX / XX'"), "spaces beside /"),
        (piece("shape = '''XX;;XX'''"), "row 2 of the shape is blank"),
        (piece(&format!("letter = 'a';shape = 'X';{red};")).repeat(2), "line 7: two pieces have"),
        (
            format!("board.width = 4\n{}", piece(&format!("letter = 'A';shape = 'XXXXX';{red}"))),
            "line 5: piece A does not fit on a 4x20 board",
        ),
    ] {
        let error =
            RuleFile::parse(&format!("based_on = 'modern'\n{text}")).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
    let error = |text| RuleFile::parse(text).unwrap_err().to_string();
    assert!(error("\nbased_on = 'nes'").starts_with("line 2: based_on: expected modern, 2009"));
    assert_eq!(error("based_on = 2009\n[bored]")[..19].to_owned(), "line 2: unknown key");
    assert!(error("").starts_with("line 1: missing key `board`; to give only some keys, start"));
}

#[test]
fn deep_nesting_is_refused_rather_than_followed() {
    for text in [format!("a = {}", "[".repeat(100_000)), format!("{}b = 1", "a.".repeat(100_000))] {
        assert!(RuleFile::parse(&text).is_err());
    }
}

#[test]
fn a_drawing_is_centred_in_its_square_and_indentation_is_not_part_of_it() {
    for (drawing, boxed) in [
        ("XXXX", "..../XXXX/..../...."),
        ("\n     x\n    xxx  \r\n  ", ".X./XXX/..."),
        ("X/X/X", ".X./.X./.X."),
        ("XX/XX/XX", "XX./XX./XX."),
        ("XXX/X../X../X../X..", ".XXX./.X.../.X.../.X.../.X..."),
        ("XX/XX/XX/XX", ".XX./.XX./.XX./.XX."),
        ("X/X/X/X/X", "..X../..X../..X../..X../..X.."),
        ("XX../XX..", "..../XX../XX../...."),
        ("X X\nXXX", "X.X/XXX/..."),
    ] {
        assert_eq!(drawing.parse::<Picture>().unwrap().to_string(), boxed);
    }
}

#[test]
fn a_piece_eight_by_eight_turns_and_clears_eight_lines() {
    let block = ["XXXXXXXX"; 8].join("/");
    let pieces = format!("pieces = [{{ letter = 'B', shape = '{block}', colour = '#FFFFFF' }}]");
    let mut play = variant("2009", &format!("board.width = 8\n{pieces}")).start();
    let lock = play.keys("cw hard").last_lock();
    assert_eq!((lock.clear.lines, lock.points), (8, 800));
}

#[test]
fn a_history_lists_at_most_64_pieces() {
    let parse = |count| {
        let letters = "'Z',".repeat(count);
        let history = format!("{{ start = [{letters}], draws = 4, openers = ['I'] }}");
        RuleFile::parse(&format!("based_on = 'arcade'\nqueue.history = {history}"))
    };
    assert_eq!([64, 65, 66].map(|count| parse(count).is_ok()), [true, false, false]);
}

#[test]
fn a_saved_file_names_its_nearest_built_in_set_and_only_what_differs() {
    let text = RuleFile::text_of(variant("2009", "board.width = 12").0.rules.sheet());
    let keys: Vec<_> = text.lines().filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    assert_eq!(keys, ["based_on = \"2009\"", "[board]", "width = 12"]);
}

#[test]
fn a_stored_sheet_leaves_out_the_keys_that_it_does_not_use() {
    let stored = |set: BuiltIn| serde_json::to_string(set.rules().sheet()).unwrap();
    assert!(stored(BuiltIn::League).contains("combo_multiplies"));
    assert!(!stored(BuiltIn::Modern).contains("combo_multiplies"));
}

#[test]
fn a_message_quotes_what_it_found_as_text_and_briefly() {
    let error = |text| RuleFile::parse(&format!("based_on = 'modern'\n{text}")).unwrap_err().cause;
    assert!(error(r#"lock.down = "a\u001b""#.to_owned()).ends_with(r#"found "a\u{1b}""#));
    let long = error(format!("lock.down = '{}'", "é".repeat(41)));
    assert!(long.ends_with(&format!("found \"{}\"...", "é".repeat(40))));
    assert!(!error("pieces = [{ letter = 'A' }]".to_owned()).contains("based_on"));
}

#[test]
fn the_names_that_would_do_are_listed_as_in_a_sentence() {
    let expected = |names| BadValue::not_one_of(names, "x");
    assert_eq!(expected(&["a", "b", "c"]), BadValue::new("a, b or c", "x"));
    assert_eq!(expected(&["a"]), BadValue::new("a", "x"));
}
