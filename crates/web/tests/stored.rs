//! What a browser stores, and what a link can carry.

use minofall_engine::{BuiltIn, Micros, Mode, Outcome};
use minofall_history::{Record, TableGoal, UnixMillis};
use minofall_web::Link;
use minofall_web::stored::*;

/// As 0.3.0 stores a game. It must open in every later release.
const STORED: &str = r#"{"id":1798761600000,"date":"2027-01-01","record":{"table":{"mode":"sprint",
    "goal":"40 lines","rules":"modern","variant":"","start_level":1},"rank":-61234567,"name":"Ada",
    "seed":18446744073709551615,"score":9000,"lines":40,"level":1,"pieces":102,"keys":310,"attack":9,
    "finesse_faults":3,"time_us":61234567,"outcome":"finished"}}"#;

#[test]
fn what_a_release_stored_keeps_its_values() {
    let game = read_old_game(STORED).unwrap();
    assert_eq!((game.key.get(), game.ended), (1_798_761_600_000, UnixMillis(1_798_761_600_000)));
    let Record { seed, time, outcome, table, .. } = game.record;
    assert_eq!(
        (seed, time, outcome, table.goal),
        (u64::MAX, Micros(61_234_567), Some(Outcome::Finished), TableGoal::Lines(40))
    );
    let puzzle = serde_json::from_str::<PuzzleEntry>(r#"{"id":7,"standing":2,"due_ms":null}"#);
    assert_eq!(puzzle.unwrap(), PuzzleEntry { id: 7, standing: 2, due_ms: None });
}

#[test]
fn a_game_that_was_on_its_way_is_read_in_either_form() {
    let saved = read_waiting_game(&format!(r#"{{"entry":{STORED},"replay":[31,139]}}"#)).unwrap();
    assert_eq!((&saved.game, &saved.replay), (&read_old_game(STORED).unwrap(), &vec![31, 139]));
    assert_eq!(read_waiting_game(&write_waiting_game(&saved)).unwrap(), saved);
}

#[test]
fn of_version_1s_zen_sittings_only_the_last_of_each_table_goes_on() {
    let mut games =
        [(3, "zen", "modern"), (1, "zen", "modern"), (2, "zen", "2009"), (0, "ultra", "modern")]
            .map(|(id, mode, rules)| {
                let json = STORED.replace("1798761600000", &id.to_string());
                read_old_game(&json.replace("sprint", mode).replace("modern", rules)).unwrap()
            });
    give_up_earlier_sittings(&mut games);
    assert_eq!(games.map(|game| game.is_given_up), [false, true, false, false]);
}

#[test]
fn a_link_carries_a_seed_or_a_fumen() {
    let read = |query| Link::read(query).unwrap();
    assert_eq!(read("utm_source=chat"), Link::default());
    assert_eq!((read("seed=7").mode, read("seed=7").seed), (Some(Mode::Marathon), Some(7)));
    let race = read("Mode=Sprint&seed=7&rules=2009");
    assert_eq!((race.mode, race.rules), (Some(Mode::Sprint), Some(BuiltIn::Guideline2009)));
    let fumen = read("fumen=v115%40ab+c?d/");
    assert_eq!((fumen.mode, fumen.fumen.unwrap().as_str()), (Some(Mode::Sandbox), "v115@ab+c?d/"));
    assert!(Link::read("seed=lucky").unwrap_err().starts_with("seed in the link"));
}
