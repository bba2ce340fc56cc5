use minofall_engine::{BuiltIn, Facing};
use minofall_formats::{FumenError, is_fumen, read_fumen, write_fumen};
use serde_json::{Value, json};

#[test]
fn the_empty_fumen_is_one_empty_page_even_inside_a_url() {
    for text in
        ["v115@vhAAgH", "https://example.org/?m115@vh?A AgH&x=1", "/?v115%40vhAAgH#english.js"]
    {
        assert!(is_fumen(text));
        let pages = read_fumen(text).unwrap();
        assert_eq!(pages.len(), 1);
        assert!(pages[0].board(&BuiltIn::Modern.rules()).unwrap().is_empty());
        assert_eq!(pages[0].piece, None);
    }
    assert!(!is_fumen("boards/me@home.txt"));
}

#[test]
fn a_broken_fumen_is_refused_with_the_cause() {
    let stray = FumenError::StrayCharacter { position: 3, found: '!' };
    let too_many_cells = FumenError::Damaged { page: 1, fault: "it has too many cells" };
    for (text, error) in [
        ("v110@7eAA4G", FumenError::Version),
        ("v115@", FumenError::CutShort { page: 1 }),
        ("v115@vhAAgHvh", FumenError::CutShort { page: 2 }),
        ("v115@vh!AgH", stray),
        ("v115@AAAgH", FumenError::Damaged { page: 1, fault: "a cell has no colour" }),
        ("v115@uhuhAgH", too_many_cells),
        (&format!("v115@{}", "vhAAgH".repeat(10_001)), FumenError::TooManyPages),
    ] {
        assert_eq!(read_fumen(text), Err(error), "{text:.20}");
    }
}

#[test]
fn a_fumen_needs_a_board_ten_wide() {
    let page = &read_fumen("v115@vhAAgH").unwrap()[0];
    assert_eq!(page.board(&BuiltIn::Jumbo.rules()), Err(FumenError::Width(20)));
}

#[test]
#[ignore = "reads test vectors from beside the repository"]
fn every_published_fumen_reads_as_its_pages_and_is_written_back_the_same() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/fumen.json");
    let cases: Vec<Value> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(cases.len(), 39);
    let rules = BuiltIn::Modern.rules();

    for case in cases {
        let pages = read_fumen(case["fumen"].as_str().unwrap()).unwrap();
        if case["canonical"] == true {
            assert_eq!(write_fumen(&pages), case["fumen"], "{}", case["id"]);
        }
        let described = pages.iter().map(|page| {
            let rows = (0..23).rev().map(|y| page.row(y));
            let piece = page.piece.map(|piece| {
                let shape = rules.shape(piece.placement(&rules).unwrap());
                let mut cells: Vec<_> = shape.cells().map(|cell| [cell.x, cell.y]).collect();
                cells.sort();
                let facing =
                    ["N", "E", "S", "W"][Facing::ALL.binary_search(&piece.facing).unwrap()];
                let (x, y) = (piece.centre.x, piece.centre.y);
                json!({"type": piece.letter, "facing": facing, "x": x, "y": y, "cells": cells})
            });
            let flags = page.flags;
            let flags = [
                ("rise", flags.rise),
                ("mirror", flags.mirror),
                ("colorize", flags.colorize),
                ("lock", flags.lock),
            ];
            json!({
                "board": rows.skip_while(|row| row == "__________").collect::<Vec<_>>(),
                "garbage": page.row(-1),
                "piece": piece,
                "comment": *page.comment,
                "flags": flags.iter().filter(|flag| flag.1).map(|flag| flag.0).collect::<Vec<_>>(),
            })
        });
        assert_eq!(described.collect::<Value>(), case["pages"], "{}", case["id"]);
    }
}

#[test]
fn a_piece_covers_the_same_cells_under_rules_that_draw_it_otherwise() {
    let piece = read_fumen("v115@vhAVGJ").unwrap()[0].piece.unwrap();
    let [modern, jumbo] = [BuiltIn::Modern, BuiltIn::Jumbo]
        .map(|set| set.rules().shape(piece.placement(&set.rules()).unwrap()));
    assert_eq!(modern, jumbo);
}

/// The comments are those that the tetris-fumen library reads from this string.
#[test]
fn each_lock_uses_up_a_piece_of_a_quiz() {
    let text = "v115@vhCxOYXAFLDmClcJSAVDEHBEooRBJoAVBvOkBA1wBAAA";
    let pages = read_fumen(text).unwrap();
    let comments = Vec::from_iter(pages.iter().map(|page| &*page.comment));
    assert_eq!(comments, ["#Q=[](I)OTL", "#Q=[](O)TL", "#Q=[O](L)"]);
    assert_eq!(write_fumen(&pages).replace('?', ""), text);
}

#[test]
fn a_fumen_is_found_as_people_pass_it_round() {
    let plain = read_fumen("v115@RhH8BeH8LeAgH").unwrap();
    for text in [
        "https://fumen.zui.jp/?D115@RhH8BeH8LeAgH",
        "V115@RhH8BeH8LeAgH",
        "M115@RhH8Be\nH8LeAgH",
        "<https://fumen.zui.jp/?v115@RhH8BeH8LeAgH>",
        "see [this](https://fumen.zui.jp/?d115@RhH8BeH8LeAgH), it works",
        "# not v115@vhAAgH\nv115@RhH8BeH8LeAgH # nor v115@vhAAgH",
        "m115@RhH8BeH8LeAgH\nv115@RhF8DeF8NeAgH\n",
        "v115@RhH8BeH8LeAgH\n\nhttps://fumen.zui.jp/?v115@RhF8DeF8NeAgH",
    ] {
        assert!(is_fumen(text), "{text}");
        assert_eq!(read_fumen(text).unwrap(), plain, "{text}");
    }
}
