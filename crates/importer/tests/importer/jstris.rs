use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minofall_engine::{Action, Input, Micros, Mode, Outcome};
use serde_json::json;

use crate::{first_pieces, locks, read, refusal, solo};

const PRACTICE: &str = include_str!("../samples/practice.json");

/// A word of `moves` is `time:action`, or further bits as they are written.
fn game(mode: u32, length_ms: u32, moves: &str) -> String {
    let bits_of = |word: &str| match word.split_once(':') {
        Some((time, action)) => {
            format!("{:012b}{:04b}", time.parse::<u32>().unwrap(), action.parse::<u32>().unwrap())
        }
        None => word.to_owned(),
    };
    let bits: String = moves.split_whitespace().map(bits_of).chain(["1".repeat(24)]).collect();
    let byte = |bits: &[u8]| bits.iter().fold(0, |byte, bit| byte << 1 | (bit - b'0'));
    let bytes = Vec::from_iter(bits.as_bytes().chunks_exact(8).map(byte));
    let settings = json!({
        "v": 3.3, "softDropId": 4, "gameStart": 0, "gameEnd": length_ms, "seed": "sample", "m": mode,
    });
    json!({ "c": settings, "d": BASE64_STANDARD.encode(bytes) }).to_string()
}

const IN_PRACTICE: u32 = 2 << 16;

#[test]
fn the_code_reads_as_its_json_does_however_it_was_copied() {
    let expected = read(PRACTICE).unwrap();
    // Unused keys bring in wide characters, and phrases that repeat themselves.
    let padded = PRACTICE.replace("\"r\"", &format!("\"ü€\": \"{}\", \"r\"", "ab".repeat(999)));
    let code = lz_str::compress_to_encoded_uri_component(&padded);
    let wrapped =
        Vec::from_iter(code.as_bytes().chunks(60).map(String::from_utf8_lossy)).join("\r\n");
    assert!(code.contains('+'));
    for text in [code.clone(), format!("\n {wrapped}\n\n"), code.replace('+', " ")] {
        assert_eq!(read(&text).unwrap(), expected);
    }
    assert!(refusal(&code[..100]).contains("cut short"));
    assert!(refusal(&format!("{}%{}", &code[..9], &code[9..])).contains("character 10"));
}

#[test]
fn a_code_that_unpacks_past_the_limit_is_refused() {
    let bomb = lz_str::compress_to_encoded_uri_component(&format!("{{\"c{}", "c".repeat(1 << 20)));
    assert!(bomb.len() < 10_000 && refusal(&bomb).contains("limit of 1 MiB, unpacked"));
}

#[test]
fn a_tap_and_its_slide_are_one_key_held_down() {
    let replay = solo(PRACTICE);
    let left = replay.script.inputs.iter().filter_map(|input| match input.what {
        Input::Press(Action::Left) | Input::Release(Action::Left) => Some(input.at.as_millis()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(left), [100, 200]);
    let placed = locks(&replay);
    assert_eq!((placed[0].what.shape.left(), placed[1].what.shape.right()), (0, 9));
    assert_eq!((replay.mode, replay.script.end), (Mode::Zen, Micros::from_millis(1_500)));
}

#[test]
fn time_wraps_at_4094_and_a_pause_skips_whole_laps() {
    let pause = format!("10:15 0000 {:016b}", 9_000);
    let replay = solo(&game(IN_PRACTICE, 20_000, &format!("4000:7 10:7 {pause} 822:7")));
    let times = locks(&replay).into_iter().map(|lock| lock.at.as_millis());
    assert_eq!(Vec::from_iter(times), [4_000, 4_104, 13_104]);
}

#[test]
fn a_sprint_never_opens_with_s_or_z() {
    let opening = |mode, seed: u32| {
        first_pieces(&solo(&game(mode, 0, "").replace("sample", &seed.to_string())), 7)
    };
    let mut swapped = 0;
    for seed in 0..30 {
        let (plain, sprint) = (opening(IN_PRACTICE, seed), opening(1, seed));
        let mut expected = plain.clone().into_bytes();
        expected.swap(0, plain.find(|piece| !"SZ".contains(piece)).unwrap());
        assert_eq!(sprint.as_bytes(), expected);
        swapped += u32::from(plain != sprint);
    }
    assert!(swapped > 0);
}

#[test]
fn cheese_rises_as_it_is_recorded() {
    let replay = solo(&game(3 << 16 | 1, 500, "0:11 00010 0111 0:11 00001 0000"));
    let end = replay.verify(|_| ()).unwrap();
    let gaps = [0, 1, 2].map(|y| end.board().row(y).trailing_ones());
    assert_eq!(
        (replay.mode, gaps, end.rows_to_dig(), end.outcome()),
        (Mode::Dig, [0, 7, 7], 3, None)
    );
}

#[test]
fn a_game_may_end_in_a_top_out_but_not_go_on_from_one() {
    let drops = |count| game(IN_PRACTICE, 500, &"1:7 ".repeat(count));
    let most = (1..30).take_while(|&count| read(&drops(count)).is_ok()).last().unwrap();
    assert_eq!(solo(&drops(most)).verify(|_| ()).unwrap().outcome(), Some(Outcome::BlockOut));
    assert!((10..=14).contains(&most) && refusal(&drops(most + 1)).contains("cannot make"));
}

#[test]
fn what_is_not_modelled_or_could_not_happen_is_refused_by_name() {
    for (text, named) in [
        (game(4 << 16, 0, ""), "survival"),
        (game(6 << 16, 0, ""), "map"),
        (game(1 << 16 | 9, 0, ""), "length 9"),
        (game(IN_PRACTICE, 9, "1:12"), "solid rows"),
        (game(IN_PRACTICE, 9, "1:15 0001"), "special action 1"),
        (game(IN_PRACTICE, 9, "1:2 2:2"), "a move that piece 1 cannot make"),
        (game(IN_PRACTICE, 9, "4000:7"), "milliseconds: 4000, not 9"),
        (PRACTICE.replace("3.3", "3.2"), "version 3.2"),
        (PRACTICE.replace("\"r\": 0", "\"r\": 2"), "r = 2"),
        (PRACTICE.replace("\"r\": 0", "\"rnd\": 1"), "rnd"),
        (PRACTICE.replace("\"r\": 0", "\"bbs\": 4"), "bbs"),
    ] {
        assert!(refusal(&text).contains(named), "{}", refusal(&text));
    }
}
