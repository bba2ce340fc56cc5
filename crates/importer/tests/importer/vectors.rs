//! Real TETR.IO replays, against every placement that another program found in them.

use std::fs;

use minofall_engine::Spin;
use minofall_formats::{Recording, Replay};
use serde_json::{Value, json};

use crate::{locks, read};

#[test]
#[ignore = "reads test vectors from beside the repository"]
fn every_placement_of_the_real_replays_is_reproduced() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/tetrio");
    let mut boards = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path().display().to_string();
        let Some(path) = path.strip_suffix(".expected.json") else { continue };
        let expected = fs::read(format!("{path}.expected.json")).unwrap();
        let expected: Value = serde_json::from_slice(&expected).unwrap();
        let game = read(&fs::read_to_string(path).unwrap());
        if expected["boards"][0]["agrees"] == false {
            assert!(game.unwrap_err().to_string().contains("survivalmode"));
            continue;
        }
        let recording = game.unwrap().recording;
        for board in expected["boards"].as_array().unwrap() {
            let placements = board["from_oracle"]["placements"].as_array().unwrap();
            let placements = Vec::from_iter(placements.iter().map(|it| {
                json!([
                    it["kind"],
                    it["cells"],
                    it["lines"],
                    it["lines"] != 0 && it["spin"] != "none"
                ])
            }));
            assert_eq!(placements_of(board_of(&recording, board)), placements, "{path}");
            boards += 1;
        }
    }
    assert_eq!(boards, 46);
}

fn board_of<'a>(recording: &'a Recording, expected: &Value) -> &'a Replay {
    match recording {
        Recording::Solo(replay) => replay,
        Recording::Match(replay) => {
            let seat = replay.seat_of(&expected["player"].as_str().unwrap().to_lowercase());
            &replay.rounds[expected["round"].as_u64().unwrap() as usize - 1].boards[seat.unwrap().0]
        }
    }
}

fn placements_of(replay: &Replay) -> Vec<Value> {
    let placement = |lock: minofall_engine::Lock| {
        let mut cells = Vec::from_iter(lock.shape.cells().map(|cell| [cell.x, cell.y]));
        cells.sort_by_key(|&[x, y]| (y, x));
        let (letter, lines) = (replay.setup.rules.letter(lock.piece.kind), lock.clear.lines);
        json!([letter, cells, lines, lines > 0 && lock.clear.spin != Spin::None])
    };
    locks(replay).into_iter().map(|lock| placement(lock.what)).collect()
}
