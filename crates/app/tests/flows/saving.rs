//! What is saved and when, so that nothing is lost and nothing is kept twice.

use minofall_app::*;
use minofall_engine::{Game, Mode};

use crate::driver::*;

fn drafts<T>(game: &Driver, read: fn(Game) -> T) -> Vec<T> {
    let draft = |request: &Request| match request {
        Request::SaveDraft(_, replay) => {
            Some(read(replay.clone().into_solo()?.verify(|_| ()).unwrap()))
        }
        _ => None,
    };
    game.world.requests.iter().filter_map(draft).collect()
}

#[test]
fn every_game_is_saved_as_it_goes_so_that_a_crash_costs_half_a_minute_at_most() {
    for (mode, pieces) in [(Mode::Zen, &[1, 30, 60, 70][..]), (Mode::Marathon, &[30, 60, 70])] {
        let mut game = Driver::start(game_of(mode, "XXXX", "board.width = 4"));
        game.keys(&"1000 Space ".repeat(70)).keys("Escape 90000");
        assert_eq!(drafts(&game, |game| game.progress().pieces), pieces);
    }
}

#[test]
fn painting_alone_is_saved_too() {
    let mut game = Driver::start(game_of(Mode::Sandbox, "X", ""));
    for x in [0.5, 2.5, 4.5] {
        game.point(Pointer::Aim(Some([x, 0.5]))).point(Pointer::Drop).point(Pointer::Lift);
    }
    assert_eq!(drafts(game.keys("Escape"), |game| game.board().row(0)), [0b1, 0b10101]);
}

#[test]
fn an_ending_that_is_undone_and_redone_is_one_game() {
    let mut game = Driver::start(squares());
    game.keys(&"300 Space ".repeat(11)).keys("2000").click("Watch replay");
    game.click("Play on from here").keys(&"Space ".repeat(11));
    for _ in 0..3 {
        assert_eq!(game.keys("+ControlLeft KeyZ KeyY -ControlLeft 3000").screen(), "Results");
    }
    assert_eq!(game.world.games.len(), 2);
}

#[test]
fn a_zen_game_that_cannot_be_read_today_is_still_there_tomorrow() {
    let mut game = Driver::start(game_of(Mode::Zen, "XX/XX", ""));
    let board = game.keys("Space Space").board();
    game.world.are_replays_unreadable = true;
    let again = |game: &mut Driver| {
        game.keys("Escape").click("Main menu").click("More modes").click("Zen").board()
    };
    assert!(again(&mut game).is_empty());

    game.keys("Space").world.are_replays_unreadable = false;
    assert_eq!(again(&mut game), board);
}
