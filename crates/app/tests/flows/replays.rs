use minofall_app::*;
use minofall_engine::{Micros, Mode};

use crate::driver::*;

/// Five minutes of Zen with uneven timing, left for the title screen; and how it stood then.
fn five_minutes() -> (Driver, (Vec<String>, String)) {
    let mut game = Driver::start(Launch { mode: Some(Mode::Zen), ..Launch::default() });
    game.keys("3000");
    for piece in 0..300 {
        let (way, turn) = (["Left", "Right"][piece % 2], ["Up", "KeyZ", "KeyC"][piece % 3]);
        let held = 20 + piece * 37 % 400;
        game.keys(&format!("{turn} +{way} {held} -{way} {} Space", 1000 - held));
    }
    let ending = standing(&game);
    game.keys("Escape").click("Main menu");
    (game, ending)
}

fn standing(game: &Driver) -> (Vec<String>, String) {
    (game.board(), game.play().1.main_stat.value)
}

fn watch(game: &mut Driver) -> &mut Driver {
    game.click("History").point(Pointer::Choose(2))
}

#[test]
fn a_replay_ends_the_same_watched_twice_at_speed_and_with_seeks_and_saves_unchanged() {
    let (mut game, ending) = five_minutes();
    watch(&mut game);
    for wait in ["16 ", "997 "] {
        game.keys(&wait.repeat(303_000 / wait.trim().parse::<usize>().unwrap()));
        assert_eq!(
            (standing(&game), game.value("Time")),
            (ending.clone(), "5:00 / 5:00".to_owned())
        );
        game.click("Play");
    }
    assert_eq!(game.go_to("Speed").keys("Right Right Right Right").value("Speed"), "8×");
    assert_eq!(standing(game.keys("37500")), ending);
    assert_eq!(game.keys("Left Left Left Left Left Left").value("Speed"), "0.25×");

    let mut seek = |to| standing(game.point(Pointer::Slide { row: 0, to }));
    let middle = seek(0.5);
    assert_ne!(seek(0.1), middle);
    assert_eq!([seek(0.9), seek(0.5), seek(1.0)][1..], [middle, ending]);

    let stored = game.world.replays()[0].clone();
    assert!(
        game.click("Export")
            .world
            .requests
            .contains(&Request::Storage(StorageRequest::Export(stored)))
    );
}

#[test]
fn stepping_goes_piece_by_piece_both_ways_and_stops_the_clock() {
    let mut game = Driver::start(squares());
    game.keys("500 Space 500 Left Left Space 500 Space Escape").click("Main menu");
    let mut blocks_after = |keys| game.keys(keys).play().0.board.unwrap().blocks().count();
    blocks_after(
        "Down Down Down Down Down Down Down Down Down Enter Down Down Enter Down Down Down",
    );
    assert_eq!(
        ["Right", "Right 9000", "Right", "Right", "Left", "Left Left", "Left"].map(blocks_after),
        [4, 8, 12, 12, 8, 0, 0]
    );
    assert_eq!(game.app.next_change(game.now), None);
}

#[test]
fn the_viewer_shows_the_keys_as_pressed() {
    let mut game = Driver::start(squares());
    game.keys("100 +Left 300 -Left 200 Space 500 Escape").click("Main menu");
    watch(&mut game);
    let mut down_after = |keys| {
        let pressed = game.keys(keys).play().1.pressed;
        pressed
            .into_iter()
            .filter_map(|(sign, is_down)| is_down.then_some(sign))
            .collect::<String>()
    };
    assert_eq!(["50", "300", "200", "60", "200"].map(&mut down_after), ["", "←", "", "Drop", ""]);
}

#[test]
fn playing_on_starts_from_that_moment_allows_undo_and_is_kept_but_not_ranked() {
    let mut game = Driver::start(squares());
    game.keys(&"300 Space ".repeat(11)).keys("2000").click("Watch replay");
    let then = game.go_to("Piece").keys("Right Right").board();
    assert_eq!(game.click("Play on from here").screen(), "Marathon");
    assert_eq!(game.keys("Left Left Space").board().len(), 4);
    assert_eq!(game.keys("+ControlLeft KeyZ -ControlLeft").board(), then);
    assert_eq!(game.keys("Right Right Space KeyR").board(), then);

    game.keys(&"Space ".repeat(9));
    let kept: Vec<_> =
        game.world.games().iter().map(|record| (record.pieces, record.rank.is_some())).collect();
    assert_eq!(kept, [(11, true), (3, false), (11, false)]);
    assert_eq!(game.keys("3000 +ControlLeft KeyZ -ControlLeft Left").board().len(), 20);
}

#[test]
fn a_replay_dropped_during_a_game_pauses_it_and_gives_it_back() {
    let mut game = Driver::start(squares());
    let replay = game.keys("Space KeyR Space Space").world.replays()[0].clone();
    assert_eq!(game.reply(Reply::ReplayFile(replay)).screen(), "Replay");
    assert_eq!(game.keys("KeyR 60000 Escape").screen(), "Paused");
    assert_eq!(game.keys("Escape").board().len(), 4);
}

#[test]
fn a_stamp_from_before_the_games_clock_is_raised_and_the_replay_still_holds() {
    let mut game = Driver::start(squares());
    game.keys("1500");
    game.app.press(game.now - Micros::from_millis(900), KeyCode::Space.into());
    assert_eq!(game.keys("KeyR").world.replay(0).script.inputs[0].at, Micros::from_millis(1500));
}

#[test]
fn a_clumsy_forty_line_sprint_takes_under_8_kb() {
    let mut game = Driver::start(game_of(Mode::Sprint, "XX/XX", ""));
    let mut jitter = 12_345_u64;
    for piece in 0..100 {
        let steps = [("Left", 4), ("Left", 2), ("Left", 0), ("Right", 2), ("Right", 4)][piece % 5];
        // Nine presses a piece on average, three times what a good player needs, each timed to the microsecond.
        for key in ["Up", "KeyZ", "KeyX", "KeyA", "Up", "Down"]
            .into_iter()
            .chain([steps.0].repeat(steps.1))
            .chain(["Space"])
        {
            for sign in ["+", "-"] {
                jitter = jitter.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                game.now += Micros(20_000 + (jitter >> 33) % 120_000);
                game.keys(&format!("{sign}{key}"));
            }
        }
    }
    assert_eq!(game.world.games()[0].lines, 40);
    assert!(game.world.replays()[0].to_bytes().unwrap().len() < 8_000);
}

#[test]
fn zen_is_taken_up_where_it_was_left_and_the_retry_key_cannot_wipe_it() {
    let (mut game, ending) = five_minutes();
    assert_eq!(standing(game.click("More modes").click("Zen").keys("KeyR")), ending);
    // A sitting with no piece placed leaves the one before in force.
    assert_eq!(
        standing(game.keys("Escape").click("Main menu").click("More modes").click("Zen")),
        ending
    );
    assert_eq!(standing(game.keys("Escape Down Enter Enter Escape")), ending);
    assert!(game.keys("Escape").click("Start over").click("Start over").board().is_empty());
}
