use minofall_engine::{Event, Game, Micros, Mode, Outcome, Seat};
use minofall_formats::{FinalState, Recording, Replay};
use serde_json::{Value, json};

use crate::{events, first_pieces, locks, read, refusal, solo};

const SPRINT: &str = include_str!("../samples/sprint.ttr");
const MATCH: &str = include_str!("../samples/match.ttrm");

/// A game of seed 1, which deals O J I L S T Z. A word of `keys` is a frame, or a key with `+` to
/// press it or `-` to release it. It is a match's board, so that no score is asked of it.
fn board(keys: &str, frames: u32, pieces: u32, options: Value) -> Value {
    let (mut events, mut time) = (Vec::new(), 0.0_f64);
    for word in keys.split_whitespace() {
        match word.parse() {
            Ok(frame) => time = frame,
            Err(_) => events.push(json!({
                "frame": time as u32,
                "type": if word.starts_with('+') { "keydown" } else { "keyup" },
                "data": { "key": &word[1..], "subframe": time.fract() },
            })),
        }
    }
    events.push(json!({ "frame": frames, "type": "end", "data": {} }));
    let mut all = json!({ "version": 19, "seed": 1, "nolockout": true, "hasgarbage": true });
    all.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    let stats = json!({
        "piecesplaced": pieces, "lines": 0, "score": 0, "clears": {}, "garbage": { "sent": 0 },
    });
    json!({ "frames": frames, "events": events, "options": all, "results": { "stats": stats } })
}

fn in_a_match(board: Value) -> String {
    let part =
        |name: &str| json!({ "id": name, "username": name, "alive": false, "replay": board });
    json!({ "version": 1, "gamemode": null, "replay": { "rounds": [[part("a"), part("b")]] } })
        .to_string()
}

fn play(board: Value) -> Replay {
    read(&in_a_match(board)).unwrap().recording.boards().next().unwrap().clone()
}

fn frame_of(time: Micros) -> f64 {
    (time.as_secs_f64() * 600.0).round() / 10.0
}

fn shift_frames(replay: &Replay) -> Vec<f64> {
    let shifts = events(replay).into_iter().filter(|it| matches!(it.what, Event::Shifted { .. }));
    shifts.map(|shift| frame_of(shift.at)).collect()
}

#[test]
fn seeds_deal_the_published_bags() {
    for (seed, bags) in
        [(1, "OJILSTZTOLJSIZ"), (42, "OTILJSZIJZLOST"), (2_147_483_646, "ZSIOLJTOSIZJLT")]
    {
        assert_eq!(first_pieces(&play(board("", 1, 0, json!({ "seed": seed }))), 14), bags);
    }
    let options = json!({ "seed": 2_147_483_646, "no_szo": true });
    assert_eq!(first_pieces(&play(board("", 1, 0, options)), 8), "IOLJTZSO");
}

#[test]
fn a_piece_left_alone_falls_fifty_frames_a_row_and_locks_after_thirty() {
    // It starts 0.04 above a row's edge and 21 rows up, and the timer must exceed 30.
    let lock = locks(&play(board("", 1_100, 1, json!({}))))[0];
    assert_eq!((frame_of(lock.at), lock.what.shape.bottom()), (2.0 + 20.0 * 50.0 + 31.0, 0));
}

#[test]
fn repeats_follow_das_and_arr_from_the_subframe_of_the_press() {
    let handling = |arr| json!({ "handling": { "das": 10, "arr": arr } });
    let replay = play(board("5.5 +moveLeft", 60, 0, handling(2)));
    assert_eq!(shift_frames(&replay), [5.5, 16.0, 18.0, 20.0]);
    let replay = play(board("5.5 +moveLeft", 60, 0, handling(0)));
    assert_eq!(shift_frames(&replay), [5.5, 16.0, 16.0, 16.0]);
}

#[test]
fn safelock_ignores_a_hard_drop_just_after_a_lock_by_the_timer() {
    for (safelock, pieces) in [(true, 1), (false, 2)] {
        let options = json!({ "handling": { "safelock": safelock } });
        assert_eq!(
            locks(&play(board("1035 +hardDrop", 1_100, pieces, options))).len(),
            pieces as usize
        );
    }
}

fn attacked(mut board: Value, arrival: u32, confirmation: u32) -> Value {
    let data = json!({ "type": "garbage", "amt": 3, "iid": 1, "ackiid": 0 });
    let events = board["events"].as_array_mut().unwrap();
    for (frame, kind) in [(arrival, "interaction"), (confirmation, "interaction_confirm")] {
        events
            .push(json!({ "frame": frame, "type": "ige", "data": { "type": kind, "data": data } }));
    }
    events.sort_by_key(|event| event["frame"].as_u64());
    board
}

fn rise_frames(replay: &Replay) -> Vec<f64> {
    let rises =
        events(replay).into_iter().filter(|it| matches!(it.what, Event::GarbageRose { .. }));
    rises.map(|rise| frame_of(rise.at)).collect()
}

#[test]
fn garbage_waits_from_its_arrival_and_rises_twenty_frames_after_its_confirmation() {
    let keys = "39 +hardDrop -hardDrop 40 +hardDrop";
    let replay = play(attacked(board(keys, 99, 2, json!({})), 10, 20));
    assert_eq!(rise_frames(&replay), [40.0; 3]);

    let mut game = Game::new(replay.setup.clone()).unwrap();
    let early = replay.script.inputs.iter().take_while(|input| frame_of(input.at) < 40.0);
    early.for_each(|input| drop(game.apply(input.at, input.what)));
    assert_eq!((game.incoming_rows(), game.imminent_rows()), (3, 0));

    let row_by_row = json!({ "garbageentry": "continuous" });
    let replay = play(attacked(board(keys, 99, 2, row_by_row), 10, 20));
    assert_eq!(rise_frames(&replay), [45.0, 50.0, 55.0]);
}

#[test]
fn a_sprint_has_its_last_piece_its_player_and_its_date() {
    let game = read(SPRINT).unwrap();
    assert_eq!(
        (game.player.unwrap().to_string(), game.played_ms),
        ("player-a".into(), Some(1_770_091_506_000))
    );
    let replay = solo(SPRINT);
    let end = replay.verify(|_| ()).unwrap();
    assert_eq!(
        (replay.mode, end.outcome(), frame_of(end.now())),
        (Mode::Sprint, Some(Outcome::Finished), 111.0)
    );
    assert_eq!(Vec::from_iter(locks(&replay).iter().map(|it| it.what.clear.lines)), [0, 0, 1]);
}

#[test]
fn a_match_follows_its_players_as_their_seats_change_and_keeps_only_their_names() {
    let recording = read(MATCH).unwrap().recording;
    let Recording::Match(replay) = &recording else { panic!("it is a match") };
    assert_eq!(
        (replay.wins(Seat(0)), replay.wins(Seat(1)), replay.winner()),
        (1, 2, Some(Seat(1)))
    );
    assert_eq!(replay.rounds[1].boards[1].ending.pieces(), 3);
    let kept = format!("{recording:?}");
    assert!(kept.contains("player-b") && !kept.contains("secret-id") && !kept.contains("AQ"));
}

#[test]
fn an_older_files_games_go_to_the_players_that_they_name() {
    let older = |name: &str, keys: &str, pieces| {
        let mut game = board(keys, 50, pieces, json!({ "version": 15, "username": name }));
        let [options, results] = ["options", "results"].map(|key| game[key].take());
        let events = game["events"].as_array_mut().unwrap();
        events.last_mut().unwrap()["data"] = json!({ "reason": null, "export": results });
        events.insert(0, json!({ "frame": 0, "type": "full", "data": { "options": options } }));
        game
    };
    let standing =
        |name, success| json!({ "user": { "_id": name, "username": name }, "success": success });
    let round = json!({
        "board": [standing("a", true), standing("b", false)],
        "replays": [older("B", "", 0), older("A", "5 +hardDrop", 1)],
    });
    let file = json!({ "gametype": "league", "endcontext": [], "data": [round] });
    let Recording::Match(replay) = read(&file.to_string()).unwrap().recording else { panic!() };
    let winner = replay.winner().unwrap().0;
    assert_eq!(
        (replay.entrants[winner].name.to_string(), replay.rounds[0].boards[winner].ending.pieces()),
        ("a".into(), 1)
    );
}

#[test]
fn a_board_that_misses_its_totals_is_refused_and_the_others_still_open() {
    let recording =
        read(&MATCH.replacen("\"piecesplaced\": 4", "\"piecesplaced\": 5", 1)).unwrap().recording;
    let expected = "round 1, player-b: its keys do not give the file's totals (pieces: 4, not 5)";
    assert_eq!(recording.refusals(), [expected]);
    let pieces = recording.boards().map(|board| board.ending.pieces());
    assert_eq!(Vec::from_iter(pieces), [3, 0, 4, 3, 4, 3]);
    assert!(recording.boards().all(|board| FinalState::of(board).is_ok()));
}

#[test]
fn what_is_not_modelled_is_refused_by_name() {
    for (from, to, named) in [
        (
            "\"nolockout\"",
            "\"bagtype\": \"14-bag\", \"nolockout\"",
            "the option bagtype = \"14-bag\"",
        ),
        ("\"nolockout\"", "\"locktime\": 60, \"nolockout\"", "the option locktime = 60"),
        ("\"nolockout\"", "\"spinbonuses\": \"stupid\", \"nolockout\"", "spinbonuses = stupid"),
        ("\"nolockout\"", "\"teleport\": true, \"nolockout\"", "the option teleport = true"),
        ("\"lines\", \"obj", "\"garbage\", \"obj", "objective_type = garbage"),
        ("\"version\": 19", "\"version\": 20", "version 20"),
        ("\"version\": 1,", "\"version\": 2,", "file version 2"),
        ("40l", "zenith", "quick play"),
        ("\"singles\": 1", "\"singles\": 2", "singles: 1, not 2"),
        ("\"clear\"", "\"topout\"", "no top out"),
        ("\"frames\": 111", "\"frames\": 4000000000", "48 hours"),
    ] {
        let message = refusal(&SPRINT.replace(from, to));
        assert!(message.contains(named), "{message}");
    }
    let message = refusal(&in_a_match(board("", 1, 0, json!({ "kickset": "ARS" }))));
    assert!(message.contains("round 1, a: ") && message.contains("kickset"), "{message}");
    assert!(refusal(&SPRINT[..900]).contains("damaged"));
}
