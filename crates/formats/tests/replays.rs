use std::io::{Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use minofall_engine::rules::RuleFile;
use minofall_engine::{BuiltIn, Delay, Game, Handicap, Micros, Mode, Seat, Setup};
use minofall_formats::*;
use serde_json::{Value, json};

fn recorded(setup: Setup) -> Replay {
    let script: Script =
        "5 press left\n300.001 tap cw\n400 tap hard\n500 tap hold\n700 tap hard\n900 end"
            .parse()
            .unwrap();
    let mut game = Game::new(setup.clone()).unwrap();
    script.play(&mut game, |_| ()).unwrap();
    Replay::new(Mode::Marathon, "any".to_owned(), setup, script.inputs, &game)
}

fn packed(json: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(json).unwrap();
    packer.finish().unwrap()
}

fn unpacked(replay: &Replay) -> String {
    let mut json = String::new();
    GzDecoder::new(&Recording::from(replay.clone()).to_bytes().unwrap()[..])
        .read_to_string(&mut json)
        .unwrap();
    json
}

/// What is said of a good replay after some of its player's values are changed.
fn tampered(changes: &[(&str, Value)]) -> String {
    let replay = recorded(Setup::new(BuiltIn::Modern.rules(), Mode::Marathon));
    let mut file: Value = unpacked(&replay).parse().unwrap();
    for (path, value) in changes {
        *file["players"][0].pointer_mut(path).expect(path) = value.clone();
    }
    let checked =
        from_bytes(&packed(file.to_string().as_bytes())).and_then(|replay| replay.verify(|_| ()));
    checked.map_or_else(|error| error.to_string(), |_| "fine".to_owned())
}

#[test]
fn a_replay_of_every_rule_set_and_mode_comes_back_whole() {
    for (set, mode) in BuiltIn::ALL.into_iter().flat_map(|set| Mode::ALL.map(|mode| (set, mode))) {
        let replay =
            recorded(Setup { seed: u64::MAX, starting_rows: 2, ..Setup::new(set.rules(), mode) });
        let read = from_bytes(&Recording::from(replay.clone()).to_bytes().unwrap()).unwrap();
        assert_eq!(read, replay, "{set} {mode}");
        read.verify(|_| ()).unwrap();
    }
}

#[test]
fn a_replay_whose_inputs_no_longer_lead_to_its_ending_fails() {
    assert_eq!(tampered(&[]), "fine");
    assert!(tampered(&[("/ending/score", json!(9999))]).ends_with("recorded score"));
    assert!(tampered(&[("/inputs/0", json!({"press": "right"}))]).ends_with("recorded position"));
    assert!(tampered(&[("/seed", json!(1))]).contains("do not lead to"));
    assert!(tampered(&[("/rules/scoring/hard_drop", json!(3))]).ends_with("recorded score"));
}

#[test]
fn a_replay_names_no_file() {
    let text = "based_on = 'modern'\npieces = [{ letter = 'A', shape = 'XX', image = '/home/someone/a.png' }]";
    assert!(
        !unpacked(&recorded(Setup::new(RuleFile::parse(text).unwrap().rules, Mode::Sprint)))
            .contains("someone")
    );
}

#[test]
fn values_out_of_range_are_refused_or_ignored_and_never_followed() {
    let piece = |kind, x: i64| json!({"kind": kind, "facing": "north", "corner": [x, 5]});
    for (path, value, message) in [
        ("/gaps_us/0", json!(u64::MAX), "its times do not add up"),
        ("/gaps_us", json!([]), "its times do not add up"),
        ("/ending/time_us", json!(u64::MAX), "its times do not add up"),
        ("/queue", json!([200]), "a piece that the rules lack"),
        ("/held", json!(200), "a piece that the rules lack"),
        ("/queue", json!(vec![0; 10_001]), "up to 10000 pieces"),
        ("/first_piece", piece(0, i32::MAX.into()), "damaged"),
        ("/first_piece", piece(0, -30_000), "lies outside the board"),
        ("/starting_rows", json!(u32::MAX), "leave no room"),
        ("/rules/board/width", json!(9999), "from 4 to 64"),
        ("/rules/pieces", json!([]), "there are 0 pieces"),
        ("/board", json!(vec![""; 400_000]), "over 1 MiB"),
        ("/board", json!(["XX"]), "the row has 2 cells"),
        ("/goal", json!({"dig": u32::MAX}), "do not lead to"),
        ("/goal", json!({"time": u32::MAX}), "fine"),
    ] {
        let said = tampered(&[(path, value)]);
        assert!(said.contains(message), "{path} gave {said}");
    }
    for edit in [
        json!({"piece": piece(99, 0)}),
        json!({"paint": [[0, 0], {"piece": 99}]}),
        json!({"queue": [255, 99]}),
        json!({"hold": 99}),
    ] {
        assert!(
            tampered(&[("/goal", json!("sandbox")), ("/inputs/0", json!({"edit": edit}))])
                .contains("do not lead to")
        );
    }
}

#[test]
fn a_game_that_would_run_for_ever_is_refused() {
    let said = tampered(&[
        ("/goal", json!("endless")),
        ("/rules/board/width", json!(4)),
        ("/rules/pieces", json!([{"letter": "I", "shape": "XXXX", "colour": "#FFFFFF"}])),
        ("/rules/spawn/position", json!("inside")),
        ("/rules/board/height", json!(4)),
        ("/rules/gravity/fall_us", json!([1])),
        ("/rules/lock/delay_ms", json!(1)),
        ("/ending/time_us", json!(3_600_000_000_000_u64)),
    ]);
    assert!(said.starts_with("the game is too long"), "{said}");
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let good = Recording::from(recorded(Setup::new(BuiltIn::Modern.rules(), Mode::Marathon)))
        .to_bytes()
        .unwrap();
    for (bytes, message) in [
        (Vec::new(), "not a Minofall replay"),
        (good[..good.len() - 3].to_vec(), "it is damaged"),
        (packed(br#"{"minofall_replay": 4, "anything": []}"#), "from a newer release"),
        (packed(&[b'['; 100_000]), "not a Minofall replay"),
        (packed(&vec![b' '; 33 << 20]), "is 32 MiB unpacked"),
    ] {
        let said = from_bytes(&bytes).unwrap_err().to_string();
        assert!(said.contains(message), "{said}");
    }
}

fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
    Recording::from_bytes(bytes).map(|recording| recording.into_solo().unwrap())
}

fn a_match() -> MatchReplay {
    let board = recorded(Setup::new(BuiltIn::League.rules(), Mode::Versus));
    let round = Round::new(vec![Replay { mode: Mode::Versus, ..board }; 2], Some(Seat(1)));
    let entrants = vec![Entrant::new(Name::default(), Handicap::default()); 2];
    MatchReplay { first_to: WinsNeeded::clamped(2), entrants, rounds: vec![round; 2] }
}

#[test]
fn a_match_comes_back_whole_unless_its_parts_do_not_add_up() {
    let read = |edit: fn(&mut MatchReplay)| {
        let mut replay = a_match();
        edit(&mut replay);
        Recording::from_bytes(&Recording::Match(replay).to_bytes().unwrap())
    };
    assert_eq!(read(|_| ()).unwrap(), Recording::Match(a_match()));
    let edits: [fn(&mut MatchReplay); 4] = [
        |replay| replay.rounds.clear(),
        |replay| replay.rounds[0].winner = Some(Seat(2)),
        |replay| drop(replay.rounds[1].boards.pop()),
        |replay| drop(replay.entrants.pop()),
    ];
    for edit in edits {
        assert!(read(edit).unwrap_err().to_string().contains("do not add up"));
    }
}

#[test]
fn what_could_not_be_read_is_not_written() {
    let mut replay = recorded(Setup::new(BuiltIn::Modern.rules(), Mode::Marathon));
    let last = *replay.script.inputs.last().unwrap();
    replay.script.inputs.resize(1_800_000, last);
    assert!(matches!(Recording::from(replay).to_bytes(), Err(ReplayError::TooLarge)));
}

#[test]
fn a_sitting_that_is_too_long_to_play_again_still_goes_on() {
    let replay = recorded(Setup::new(BuiltIn::Modern.rules(), Mode::Zen));
    let game = replay.verify(|_| ()).unwrap();
    let padded = unpacked(&replay).replace("\"inputs\"", &(" ".repeat(33 << 20) + "\"inputs\""));
    let bytes = packed(padded.as_bytes());
    assert!(matches!(Recording::from_bytes(&bytes), Err(ReplayError::TooLarge)));
    let next = next_sitting(&bytes).unwrap();
    assert_eq!((&next.board, u64::from(next.score)), (game.board(), game.progress().score));
}

#[test]
fn a_replay_of_version_2_has_its_first_piece_held_back_by_dcd_as_it_was() {
    let rules = RuleFile::parse("based_on = 'modern'\nspawn.dcd_after_countdown = true").unwrap();
    let mut setup = Setup::new(rules.rules, Mode::Marathon);
    setup.countdown = Micros::from_millis(250);
    setup.handling.dcd = Delay::from_millis(200);
    let json = unpacked(&recorded(setup)).replace(",\"dcd_after_countdown\":true", "");
    let as_version = |version| {
        let json = json.replace("\"minofall_replay\":3", &format!("\"minofall_replay\":{version}"));
        Recording::from_bytes_verified(&packed(json.as_bytes()))
    };
    assert!(as_version(2).is_ok());
    assert!(matches!(as_version(3), Err(ReplayError::Mismatch(_))));
}
