//! What is saved and when, so that nothing is lost and nothing is kept twice.

use minofall_app::*;
use minofall_engine::{Game, Mode};
use minofall_history::HistoryRequest;

use crate::driver::*;

fn drafts<T>(game: &Driver, read: fn(Game) -> T) -> Vec<T> {
    let draft = |request: &Request| match request {
        Request::Storage(StorageRequest::History(HistoryRequest::Save(_, _, replay))) => {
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
    assert_eq!(game.world.games().len(), 2);
}

#[test]
fn a_zen_game_that_cannot_be_read_today_is_still_there_tomorrow() {
    let mut game = Driver::start(game_of(Mode::Zen, "XX/XX", ""));
    let board = game.keys("Space Space").board();
    game.world.store.set_unreadable(true);
    let again = |game: &mut Driver| {
        game.keys("Escape").click("Main menu").click("More modes").click("Zen").board()
    };
    assert!(again(&mut game).is_empty());

    game.keys("Space").world.store.set_unreadable(false);
    assert_eq!(again(&mut game), board);
}

fn zen() -> Launch {
    game_of(Mode::Zen, "XXXX", "board.width = 4")
}

fn score(game: &Driver) -> String {
    game.play().1.main_stat.value
}

#[test]
fn zen_goes_on_from_the_copy_that_was_played_most() {
    let mut first = Driver::start(zen());
    first.keys("Space Escape");
    let mut second = first.second_copy(zen());
    let furthest = score(second.keys(&"Space ".repeat(9)));
    second.quit();
    first.quit();
    assert_eq!(score(&second.second_copy(zen())), furthest);
}

#[test]
fn starting_zen_over_is_remembered_though_no_piece_follows() {
    let mut game = Driver::start(zen());
    game.keys("Space Space Escape").click("Start over").click("Start over").quit();
    assert_eq!(score(&game.second_copy(zen())), "0");
    assert_eq!(game.world.games()[0].pieces, 2, "the sitting itself stays in the history");
}

#[test]
fn a_long_zen_sitting_goes_on_in_a_new_replay_with_no_break() {
    // Idle, a piece falls and locks every fifteen hours, and a tenth of a replay is a hundred.
    let slow = "board.width = 4\ngravity.fall_us = [2_800_000_000]";
    let mut game = Driver::start(game_of(Mode::Zen, "XXXX", slow));
    game.keys(&"3600000 ".repeat(110)).keys("Space");
    let lines = Vec::from_iter(game.world.games().iter().map(|record| record.lines));
    assert_eq!((game.screen().as_str(), lines), ("Zen", vec![7, 8]));
    assert_eq!(game.world.games()[1].pieces, 1);
}

#[test]
fn a_game_that_fills_its_replay_is_saved_while_it_can_still_be_read() {
    let mut game = Driver::start(game_of(Mode::Sandbox, "X", ""));
    game.keys("Space").keys(&"36000000 ".repeat(98));
    assert_eq!(game.screen(), "Title");
    assert!(game.notices()[0].contains("It is saved"));
    assert_eq!(game.world.replay(0).ending.pieces(), 1);
}

#[test]
fn a_match_is_saved_as_it_goes_and_stays_one_game() {
    let settings = "player.countdown_seconds = 0; versus.player_2.who = 'person'";
    let mut game = Driver::start(Launch { mode: Some(Mode::Versus), ..launch(settings) });
    game.keys("100 KeyW 100 KeyW 1000");
    assert!(game.world.games().is_empty());
    let saved = game.keys("30000").world.games();
    assert_eq!(Vec::from_iter(saved.iter().map(|it| (it.pieces, it.outcome))), [(3, None)]);

    assert_eq!(game.keys("KeyW Escape").world.games()[0].pieces, 4);
    let paused = game.world.games();
    game.quit();
    assert_eq!(game.world.games(), paused);
}

fn with_games(count: usize) -> Driver {
    let mut game = Driver::start(squares());
    for pieces in 1..=count {
        game.keys(&"Space ".repeat(pieces)).keys("KeyR");
    }
    game.keys("Escape").click("Main menu").click("History");
    game
}

fn pieces(game: &Driver) -> Vec<u32> {
    game.world.games().iter().map(|record| record.pieces).collect()
}

#[test]
fn a_game_is_deleted_only_after_a_confirmation() {
    let mut game = with_games(3);
    assert_eq!(game.keys("Down Down Down Delete").screen(), "Delete this game?");
    assert_eq!((game.keys("Enter").screen().as_str(), pieces(&game)), ("History", vec![1, 2, 3]));
    game.keys("Delete").click("Delete it for good");
    assert_eq!((game.screen().as_str(), pieces(&game)), ("History", vec![1, 3]));

    assert_eq!(game.keys("Enter").click("Delete").keys("Escape").screen(), "Replay");
    game.click("Delete").click("Delete it for good");
    assert_eq!((game.screen().as_str(), pieces(&game)), ("History", vec![3]));
}

#[test]
fn deleting_the_only_game_of_the_last_page_turns_back_a_page() {
    let mut game = with_games(10);
    game.go_to("Page").keys("Right Down Delete").click("Delete it for good");
    assert_eq!(game.value("Page"), "1 of 1");
}

#[test]
fn a_replay_from_elsewhere_cannot_delete_the_game_that_was_open_before_it() {
    let mut game = with_games(2);
    let other = game.world.replays().remove(0);
    game.keys("Down Down Enter").reply(Reply::ReplayFile(other));
    assert!(game.menu(|menu| menu.rows.iter().all(|row| row.label != "Delete")));
}

#[test]
fn a_score_of_nothing_is_no_new_best() {
    let mut game = Driver::start(game_of(Mode::Marathon, "XX/XX", "scoring.hard_drop = 0"));
    game.keys(&"Space ".repeat(11)).keys("2000");
    let view::Scene::Results(results, ..) = game.scene() else { panic!("{}", game.screen()) };
    assert_eq!((results.main_stat.value.as_str(), results.badge), ("0", None));
}

impl Driver {
    /// Comes back to the window, and returns the ticket that it reloads with.
    fn return_to_window(&mut self) -> u64 {
        [false, true].into_iter().for_each(|has_focus| self.app.set_focus(self.now, has_focus));
        let asked = self.keys("0").world.requests.iter().rev().find_map(|request| match request {
            Request::Storage(StorageRequest::Reload { ticket, .. }) => Some(*ticket),
            _ => None,
        });
        asked.unwrap()
    }
}

#[test]
fn coming_back_to_a_window_brings_what_another_copy_stored() {
    let mut game = with_games(1);
    game.second_copy(squares()).keys("Space Space").quit();
    let ticket = game.return_to_window();
    assert_eq!(game.menu(|menu| menu.rows.iter().filter(|it| it.label == "Marathon").count()), 2);

    let stored =
        Reloaded { settings: Some(launch("handling.das_ms = 91").settings), ..Reloaded::default() };
    game.reply(Reply::Reloaded(ticket, Box::new(stored.clone())));
    assert_eq!(
        game.keys("Escape").click("Settings").click("Handling").value("Delay (DAS)"),
        "91 ms"
    );

    // An answer that set out before a change here must not undo that change.
    let ticket = game.return_to_window();
    game.go_to("Delay (DAS)").keys("Right").reply(Reply::Reloaded(ticket, Box::new(stored)));
    assert_eq!(game.value("Delay (DAS)"), "92 ms");
}

#[test]
fn your_own_handling_comes_back_after_a_preset_even_in_a_later_run() {
    let own = launch("handling = { das_ms = 91, arr_ms = 3, dcd_ms = 7, sdf = 33 }");
    let mut game = Driver::start(own.clone());
    game.click("Settings").click("Handling").keys("Right Right");
    let mut later = Driver::start(Launch { settings: game.saved_settings(), ..Launch::default() });
    later.click("Settings").click("Handling");
    assert_eq!(later.keys("Left Left").value("Preset"), "Your own");
    assert_eq!(later.saved_settings().handling, own.settings.handling);
}

#[test]
fn going_back_to_a_rule_set_brings_back_its_options() {
    let own = launch("game = { width = 12, hold = false, level = 5 }");
    let mut game = Driver::start(own.clone());
    assert_eq!(game.click("Game options").keys("Right").saved_settings().game.width, None);
    assert_eq!(game.keys("Left").saved_settings().game, own.settings.game);
}

#[test]
fn a_name_that_cannot_be_seen_is_refused_in_words() {
    let mut game = Driver::start(squares());
    game.keys(&"Space ".repeat(11)).keys("2000").click("Name").type_text("\u{200b}\u{3164}");
    assert!(game.keys("Enter").notices()[0].contains("can be seen"));
    assert_eq!(game.world.games()[0].name, "Player");
}
