//! Our bot's side of the protocol.

use std::io::Cursor;

use minofall_arena::{Complaint, serve};
use minofall_engine::BuiltIn;
use serde_json::{Value, json};

/// What the bot answers after its `info`, and what it complains of.
fn talk(messages: &[Value]) -> (Vec<Value>, Vec<Complaint>) {
    let input: String = messages.iter().map(|message| format!("{message}\n")).collect();
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    serve(Cursor::new(input), &mut output, |complaint| complaints.push(complaint)).unwrap();
    let mut answers = serde_json::Deserializer::from_slice(&output).into_iter::<Value>().flatten();
    assert_eq!(answers.next().unwrap()["type"], "info");
    (answers.collect(), complaints)
}

fn say(kind: &str) -> Value {
    json!({"type": kind})
}

fn start(queue: &[&str]) -> Value {
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false,
        "board": vec![[(); 10]; 40]})
}

fn play(piece: &str, x: i32) -> Value {
    let location = json!({"type": piece, "orientation": "north", "x": x, "y": 0});
    json!({"type": "play", "move": {"location": location, "spin": "none"}})
}

/// The letters of the pieces that a suggestion places, sorted.
fn pieces_in(suggestion: &Value) -> String {
    let moves = suggestion["moves"].as_array().unwrap();
    let mut letters: Vec<_> = moves.iter().flat_map(|it| it["location"]["type"].as_str()).collect();
    letters.sort();
    letters.dedup();
    letters.concat()
}

#[test]
fn it_suggests_every_move_and_stops_at_quit() {
    let (answers, complaints) =
        talk(&[say("rules"), start(&["O", "I"]), say("suggest"), say("quit"), say("suggest")]);
    let [ready, suggestion] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!((ready, complaints), (&say("ready"), vec![]));
    assert_eq!(suggestion["moves"].as_array().unwrap().len(), 9 + 17);
    assert!(suggestion["move_info"]["nodes"].is_u64());
}

#[test]
fn play_implies_hold_and_comes_before_or_after_new_piece() {
    let new_piece = json!({"type": "new_piece", "piece": "S"});
    for [first, second] in [[play("I", 4), new_piece.clone()], [new_piece, play("I", 4)]] {
        let (answers, complaints) = talk(&[start(&["O", "I"]), first, second, say("suggest")]);
        assert_eq!((pieces_in(&answers[0]).as_str(), complaints), ("OS", vec![]));
    }
}

#[test]
fn it_outlives_bad_messages() {
    let (answers, complaints) = talk(&[
        say("suggest"),
        json!("hello"),
        say("dance"),
        play("T", 4),
        start(&["T"]),
        play("O", 4),
        play("T", -30_000),
        say("suggest"),
        say("stop"),
        say("suggest"),
    ]);
    assert_eq!(answers.iter().map(pieces_in).collect::<Vec<_>>(), ["", "T", ""]);
    use Complaint::*;
    assert!(matches!(
        complaints[..],
        [NothingToPlace, Unreadable(_), NotStarted, ImpossibleMove, ImpossibleMove, NothingToPlace]
    ));
}

fn exact_rules(set: BuiltIn) -> Value {
    json!({"type": "rules", "minofall": {"rules": set.rules().sheet(), "key_interval_us": 0}})
}

#[test]
fn it_refuses_rules_that_the_protocol_cannot_show() {
    let (answers, _) = talk(&[exact_rules(BuiltIn::League), exact_rules(BuiltIn::Jumbo)]);
    assert_eq!(answers, [say("ready"), json!({"type": "error", "reason": "unsupported_rules"})]);
}

#[test]
fn told_of_garbage_that_would_bury_it_it_clears_lines_at_once() {
    let mut start = start(&["O", "I", "S", "Z"]);
    for y in 0..15 {
        start["board"][y] = json!(["G", "G", "G", "G", "G", "G", "G", "G", "G", null]);
    }
    let situation = json!({"type": "minofall_situation", "chain": 0, "row_us": 1_000_000,
        "incoming": [{"rows": 8, "delay_us": 0}]});
    let (answers, complaints) =
        talk(&[exact_rules(BuiltIn::League), start, situation, say("suggest")]);
    let best = &answers[1]["moves"][0]["location"];
    assert_eq!((&best["type"], &best["x"], complaints), (&json!("I"), &json!(9), vec![]));
}
