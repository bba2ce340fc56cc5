//! Watching a recorded match, and taking one of its boards elsewhere.

use minofall_app::*;
use minofall_formats::read_fumen;

use crate::driver::*;
use crate::sample_match::*;

fn labels(game: &Driver) -> Vec<String> {
    game.menu(|menu| menu.rows.iter().map(|row| row.label.clone()).collect())
}

#[test]
fn each_board_shows_its_own_keys() {
    let mut game = watching(ada_against_player());
    let mut down_after = |keys| {
        let down = |board: &view::BoardView<'_>| {
            String::from_iter(board.pressed.iter().filter(|it| it.1).map(|it| it.0.as_str()))
        };
        Vec::from_iter(game.keys(keys).versus().boards.iter().map(down))
    };
    assert_eq!(
        ["4020", "100", "5900"].map(&mut down_after),
        [["Drop", ""], ["", ""], ["", "Drop"]]
    );
}

#[test]
fn play_goes_on_from_the_players_own_board_as_practice_with_the_garbage_that_was_waiting() {
    let mut game = watching(ada_against_player());
    assert_eq!(game.keys("22000").value("Player"), "Player");
    game.click("Play on from here");
    assert_eq!((game.board().len(), game.play().0.incoming), (2, 5));
    // The square clears the last two rows, and the five that were waiting rise.
    assert_eq!(game.keys("Space 100").board().len(), 5);

    game.keys(&"Space 100 ".repeat(15)).keys("3000");
    assert_eq!(game.screen(), "Results");
    let [record] = &game.world.games()[..] else { panic!("one game") };
    assert!(record.table.variant.is_practice && record.opponents.is_empty());
    let entry = game.click("Main menu").click("History").menu(|menu| menu.rows[2].spoken());
    assert!(entry.starts_with("Versus:  Practice"), "{entry}");
}

#[test]
fn another_board_can_be_chosen_to_copy_or_play_on_from_even_after_its_end() {
    let mut game = watching(ada_against_player());
    let copied_rows = |game: &mut Driver| {
        let pages = read_fumen(&game.click("Copy as fumen").world.clipboard).unwrap();
        pages[0].board(game.versus().boards[0].field.rules).unwrap().stack_height()
    };
    assert_eq!(copied_rows(game.keys("15000")), 4);
    assert_eq!(copied_rows(game.go_to("Player").keys("Right")), 2);
    assert_eq!(game.click("Play on from here").play().0.incoming, 4);
}

#[test]
fn a_refused_board_gives_its_reason_and_is_offered_for_nothing() {
    let mut game = watching(ada_against_player());
    let view = game.go_to("Round").keys("Right").versus();
    assert_eq!(
        Vec::from_iter(view.boards.iter().map(|it| it.refusal.as_deref())),
        [Some("This board cannot be shown: unknown option"), None]
    );
    assert_eq!(
        labels(&game)[5..],
        ["Summary", "Review", "Play on from here", "Copy as fumen", "Export", "Back"]
    );
    assert_eq!(labels(game.keys("Down Right KeyH"))[5..], ["Summary", "Export", "Back"]);

    assert_eq!(
        game.keys("Right")
            .click("Review")
            .keys("Enter")
            .go_to("Player")
            .keys("Right")
            .value("Player"),
        "Player"
    );
    game.go_to("Round").keys("Left").go_to("Player").keys("Right");
    assert_eq!([game.value("Player"), game.value("Round")], ["Ada", "1 of 3"]);
    assert_eq!(game.go_to("Round").keys("Right").value("Round"), "3 of 3");
}

#[test]
fn only_the_chosen_board_is_heard() {
    let mut game = watching(ada_against_player());
    let is_drop = |cue: &Cue| cue.sound == Sound::HardDrop;
    assert!(!game.hear(&"500 ".repeat(19)).iter().any(is_drop));
    assert!(game.hear("500 500").iter().any(is_drop));
}
