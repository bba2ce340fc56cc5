//! The real window. These need Xvfb, xdotool, ImageMagick and Tesseract, which `.ci/run` installs.

#[path = "support/desk.rs"]
mod desk;
#[path = "support/xvfb.rs"]
mod xvfb;

use desk::{Desk, eventually};
use serde_json::Value;

/// Nothing but squares, which hang until they are dropped, so the score is known however slow
/// the machine is.
fn desk_with_squares() -> Desk {
    let desk = Desk::new();
    desk.write(
        "rules/squares.toml",
        "based_on = 'modern'
         gravity.fall_us = [3_600_000_000]
         lock.delay_ms = 60_000
         pieces = [{ letter = 'O', shape = 'XX/XX', colour = '#F8D33A' }]",
    );
    let settings =
        "game.rules = 'squares.toml'\nplayer.countdown_seconds = 0\nhandling.das_ms = 5000";
    desk.write("settings.toml", settings);
    desk
}

fn history(desk: &Desk) -> Vec<Value> {
    serde_json::from_str(&desk.run(env!("CARGO_BIN_EXE_minofall"), "history --json")).unwrap()
}

#[test]
#[ignore = "needs an X server and OCR"]
fn a_game_played_with_real_keys_is_in_the_table_after_a_restart() {
    const NUMPAD_4: &str = "83";
    const RIGHT_SHIFT: &str = "62";
    let mut desk = desk_with_squares();
    desk.start(&[]);
    desk.expect(&["Sprint", "High scores"]);
    desk.keys("Return");
    desk.expect(&["HOLD", "NEXT", "Hard drop"]);

    // Five squares fall 19 rows each and make a perfect double: 190 + 300 + 1200.
    desk.keys(&format!(
        "{RIGHT_SHIFT} Left Left Left Left space {NUMPAD_4} {NUMPAD_4} space x space"
    ));
    desk.keys("Right Right space Right Right Right Right space");
    // Ten more fall 19, 17, ... 1 rows for 200, and the next blocks the way in.
    desk.keys(&"space ".repeat(14));
    desk.expect(&["Game over", "1,890"]);
    // Down is a game key, and the results ignore those for a moment.
    std::thread::sleep(std::time::Duration::from_secs(2));
    desk.keys("Down Down Return");
    desk.run("xdotool", "type --delay 40 Marta");
    desk.keys("Return");
    assert!(eventually(|| history(&desk)[0]["name"] == "Marta"));

    desk.start(&[]);
    desk.expect(&["High scores"]);
    desk.keys("Down Down Down Down Down Down Down Down Return");
    desk.expect(&["Marta", "1,890"]);
    let games = history(&desk);
    assert_eq!(
        (games.len(), &games[0]["lines"], &games[0]["outcome"]),
        (1, &2.into(), &"block_out".into())
    );
}

#[test]
#[ignore = "needs an X server and OCR"]
fn the_mouse_starts_and_pauses_a_game_and_quitting_keeps_it() {
    let mut desk = desk_with_squares();
    desk.start(&[]);
    desk.expect(&["Sprint"]);
    desk.click(540, 243);
    desk.expect(&["LINES LEFT"]);
    desk.keys("space");
    desk.click(36, 50);
    desk.expect(&["Paused"]);
    desk.keys("Up Return Escape Return");

    assert!(desk.game.take().unwrap().0.wait().unwrap().success());
    let games = history(&desk);
    assert_eq!((&games[0]["mode"], &games[0]["outcome"]), (&"sprint".into(), &"abandoned".into()));
}

#[test]
#[ignore = "needs an X server and OCR"]
fn a_game_is_kept_when_its_window_is_destroyed() {
    let mut desk = desk_with_squares();
    desk.start(&["--mode", "sprint"]);
    desk.expect(&["LINES LEFT"]);
    desk.keys("space Escape");
    desk.expect(&["Paused"]);
    desk.keys("Return");
    desk.run("xdotool", "search --name ^Minofall$ windowclose");

    desk.game.take().unwrap().0.wait().unwrap();
    let outcomes: Vec<_> = history(&desk).iter().map(|game| game["outcome"].clone()).collect();
    assert_eq!(outcomes, ["abandoned"]);
}

#[test]
#[ignore = "needs an X server and OCR"]
fn losing_the_focus_pauses() {
    let mut desk = desk_with_squares();
    desk.start(&["--mode", "ultra"]);
    desk.expect(&["TIME LEFT"]);
    let root = desk.run("xdotool", "search --maxdepth 0 --name .*");
    desk.run("xdotool", &format!("mousemove 1900 1190 windowfocus {root}"));
    desk.expect(&["Paused"]);
}

#[test]
#[ignore = "needs an X server and OCR"]
fn zen_survives_a_kill_and_a_request_to_stop() {
    let mut desk = desk_with_squares();
    let rules = desk.home().join("rules/squares.toml").display().to_string();
    desk.start(&["--mode", "zen", "--rules", &rules]);
    desk.expect(&["HOLD"]);
    desk.keys("space");
    assert!(eventually(|| history(&desk).len() == 1));

    // Starting again kills the first run outright.
    desk.start(&["--mode", "zen", "--rules", &rules]);
    desk.expect(&["HOLD"]);
    desk.keys("space space space");
    desk.expect(&["128"]);
    let mut game = desk.game.take().unwrap();
    desk.run("kill", &game.0.id().to_string());
    assert!(game.0.wait().unwrap().success());
    let scores: Vec<_> = history(&desk).iter().map(|game| game["score"].clone()).collect();
    assert_eq!(scores, [38, 38 + 34 + 30 + 26]);
}

#[test]
#[ignore = "needs an X server and OCR"]
fn two_people_play_a_match_on_one_keyboard_and_it_is_kept() {
    let mut desk = desk_with_squares();
    let settings = "player = { name = 'Marta', countdown_seconds = 0 }
        versus = { first_to = 1, player_2 = { who = 'person', name = 'Jonas' } }";
    desk.write("settings.toml", settings);
    let rules = desk.home().join("rules/squares.toml").display().to_string();
    desk.start(&["--mode", "versus", "--rules", &rules]);
    desk.expect(&["Jonas"]);
    desk.keys(&["Up"; 11].join(" "));
    desk.expect(&["Marta wins", "Watch replay"]);
    let games = history(&desk);
    assert_eq!((&games[0]["mode"], &games[0]["outcome"]), (&"versus".into(), &"finished".into()));
}

#[test]
#[ignore = "needs an X server and OCR"]
fn a_newcomer_is_offered_the_lesson_and_a_reviewed_mistake_comes_back_as_a_puzzle() {
    let mut desk = Desk::new();
    desk.start(&[]);
    desk.expect(&["New to falling blocks"]);
    desk.keys("Return");
    desk.expect(&["Pieces come from"]);
    desk.keys("space");
    desk.expect(&["shadow"]);

    desk.write("settings.toml", "player.countdown_seconds = 0");
    desk.start(&["--mode", "sprint", "--seed", "1"]);
    desk.expect(&["LINES LEFT"]);
    // Reading the screen can take long enough for the coach to fault the pause, so it starts afresh.
    desk.keys(&format!("r {}", "space ".repeat(16)));
    desk.expect(&["Game over", "Watch replay"]);
    desk.keys("h");
    desk.expect(&["What cost most", "Try again"]);

    desk.start(&[]);
    desk.expect(&["High scores"]);
    desk.keys("Down Down Down Down Down Down Return");
    desk.expect(&["Puzzles (3)"]);
    desk.keys("Down Return");
    desk.expect(&["clock waits"]);
}
