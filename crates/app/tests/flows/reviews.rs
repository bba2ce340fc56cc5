//! Reviewing a game, trying its positions again, and meeting them later as puzzles.

use futures_lite::future::block_on;
use minofall_app::view::{MarkStyle, ReviewView, Scene, Tone};
use minofall_app::*;
use minofall_coach::drill::Standing;
use minofall_engine::{BuiltIn, Mode};
use minofall_formats::{read_board, read_queue};
use minofall_history::{Change, PuzzleId, Schedule, Store, UnixMillis};
use minofall_storage::ReplayFile;

use crate::driver::*;

impl Driver {
    fn review(&self) -> Box<ReviewView<'_>> {
        let Scene::Review(view, _) = self.scene() else { panic!("on {}", self.screen()) };
        view
    }

    fn sentence(&self) -> String {
        self.review().moment.unwrap().sentence
    }
}

/// A sprint whose first piece, an O, is dropped across the well.
fn with_a_blocked_well() -> Driver {
    one_piece_over("XXXX.XXXXX\n", 4, "Space")
}

/// The review of a sprint in which `keys` place an O over so many of this row.
fn one_piece_over(row: &str, count: usize, keys: &str) -> Driver {
    let rules = BuiltIn::Modern.rules();
    let board = read_board(&row.repeat(count), &rules).unwrap();
    let practice = Practice {
        board: Some(board),
        queue: read_queue("OLIJSZ", &rules).unwrap(),
        ..Practice::default()
    };
    let mut game = Driver::start(Launch {
        practice,
        mode: Some(Mode::Sprint),
        ..launch("player.countdown_seconds = 0")
    });
    game.keys(&format!("100 {keys} 100 Escape"))
        .click("Main menu")
        .click("History")
        .keys("Down Down Enter KeyH");
    game
}

fn lost_by_dropping(settings: &str) -> Driver {
    let settings = format!("player.countdown_seconds = 0; {settings}");
    let mut game = Driver::start(Launch { mode: Some(Mode::Marathon), ..launch(&settings) });
    while game.world.games().is_empty() {
        game.keys("Left Right Space +Down 900 -Down");
    }
    game.keys("2000");
    game
}

#[test]
fn one_key_on_the_results_reviews_the_game_and_escape_comes_back() {
    let mut game = lost_by_dropping("");
    let view = game.keys("KeyH").review();
    assert!(view.progress.is_none() && view.summary[0].starts_with("What cost most"));
    assert!((3..=6).contains(&view.pins.len()));
    // Piling everything in the middle only ever gets worse.
    let points = &view.chart.unwrap().series[0].points;
    assert!(points[0][1] > points.last().unwrap()[1] + 0.3, "{points:?}");

    let first = game.sentence();
    assert_eq!(game.keys("KeyR").screen(), "Review");
    assert!(game.keys("Right").review().moment.is_some());
    assert_eq!(game.keys("Left").sentence(), first);
    assert_eq!(game.keys("Escape").screen(), "Results");
}

#[test]
fn a_review_shows_its_progress_and_answers_to_an_earlier_one_are_ignored() {
    let mut game = lost_by_dropping("");
    game.world.unanswered = Some(Vec::new());
    assert_eq!(game.keys("KeyH Escape KeyH").review().progress, Some(0.0));

    let [stale, current] = game.world.unanswered.replace(Vec::new()).unwrap().try_into().unwrap();
    let mut answer = |request| {
        let Request::Search(SearchRequest::Coach(ticket, task)) = request else { panic!() };
        game.reply(Reply::Coach(ticket, task.run())).review().progress.unwrap()
    };
    assert_eq!(answer(stale), 0.0);
    assert!(answer(current) > 0.3);
    assert!(game.review().moment.is_some() && game.world.puzzles().is_empty());
}

#[test]
fn a_sound_move_with_extra_keys_is_a_fault_of_finesse_that_can_be_practised() {
    let mut game = one_piece_over("XXXX..XXXX\n", 2, "Left Right Space");
    assert!(game.review().summary[0].contains("extra keys"));
    assert!(game.sentence().ends_with("took 2 keys, where a drop alone would do."));
    assert_eq!(game.click("Practise it").screen(), "Finesse");
    assert_eq!(game.keys("Space").remark(), Some(Tone::Praise));
}

#[test]
fn a_moment_shows_both_moves_and_steps_through_what_follows() {
    let mut game = with_a_blocked_well();
    assert!(game.sentence().contains("blocks a well four rows deep."));
    let blocks = |game: &Driver| {
        let diagrams = game.review().moment.unwrap().diagrams;
        diagrams[1].1.board.unwrap().blocks().count()
    };
    let played = game.review().moment.unwrap().diagrams.remove(0).1.marks;
    assert_eq!((played[1].style, played[1].cells.len()), (MarkStyle::Flaw, 4));
    assert_eq!(blocks(&game), 36);
    assert_eq!(blocks(game.go_to("Follow-up").keys("Right")), 40);
}

#[test]
fn trying_again_judges_the_new_move_and_the_clock_waits() {
    let mut game = with_a_blocked_well();
    let start = game.click("Try again").drill().field.piece;
    assert_eq!(game.keys("9000").drill().field.piece, start);
    assert_eq!(game.keys("Space").remark(), Some(Tone::Correction));
    assert!(game.drill().remark.unwrap().text.contains("blocks a well"));
    // A key that was meant for the piece does not move about the menu.
    assert_eq!(game.keys("Down").menu(|menu| menu.focus), 0);

    game.keys("600 Enter Left Left Left Left Space");
    assert_eq!(game.remark(), Some(Tone::Praise));
    assert_eq!(game.keys("600 Enter").screen(), "Review");
    assert_eq!(game.keys("Escape").screen(), "Replay");
    assert_eq!(game.world.games().len(), 1);
}

#[test]
fn own_mistakes_become_puzzles_and_only_the_first_try_counts() {
    let mut game = lost_by_dropping("");
    assert!(game.keys("KeyH").review().note.is_some());
    game.keys("Escape Escape").click("Practice").click("Puzzles (3)");
    assert_eq!(game.keys("Space").remark(), Some(Tone::Correction));
    assert!(game.drill().remark.unwrap().text.ends_with("It comes back in ten minutes."));
    game.keys("KeyH").play_the_target();
    assert_eq!(
        (game.remark(), game.world.puzzles()[0].standing),
        (Some(Tone::Praise), Standing(0))
    );

    // The same puzzle, when its time has come and it has waited longest.
    let overdue = Schedule { standing: Standing(0), due: Some(UnixMillis(0)) };
    block_on(game.world.store.write(&[Change::Reschedule(PuzzleId(0), overdue)])).unwrap();
    let answer = game.keys("KeyH").target();
    game.click("Leave").click("Puzzles (3)").play_into(answer);
    assert!(game.drill().remark.unwrap().text.ends_with("It comes back in a day."));
    assert_eq!(game.keys("600 Enter").drill().hud.main_stat.value, "2");
    assert_eq!(game.world.puzzles()[0].standing, Standing(1));
}

#[test]
fn a_replay_from_a_file_gives_puzzles_only_when_asked() {
    let recording = lost_by_dropping("").world.replays().remove(0);
    // Jstris stores no name, so its file could be anyone's too.
    let sample = include_bytes!("../../../importer/tests/samples/practice.json");
    let Ok(ReplayFile::Other(mut jstris)) = ReplayFile::read("practice.json".as_ref(), sample)
    else {
        panic!("it is a replay of Jstris")
    };
    jstris.recording = recording.clone();
    for file in [ReplayFile::Ours(recording), ReplayFile::Other(jstris)] {
        let mut game = Driver::start(Launch { replay: Some(file), ..Launch::default() });
        assert!(game.keys("KeyH").world.puzzles().is_empty());
        assert_eq!(game.click("Keep as puzzles").world.puzzles().len(), 3);
    }
}

#[test]
fn each_board_of_a_match_can_be_reviewed() {
    let settings =
        "player.countdown_seconds = 0; versus = { first_to = 1, player_2.who = 'person' }";
    let mut game = Driver::start(Launch { mode: Some(Mode::Versus), ..launch(settings) });
    game.keys(&"50 Up ".repeat(16)).keys("5000");
    assert!(game.click("Review").review().subtitle.ends_with("0 pieces"));
    assert!(game.go_to("Player").keys("Right").review().moment.is_some());
    // They are the other player's mistakes.
    assert!(game.world.puzzles().is_empty());
    assert_eq!(game.menu(|menu| menu.rows[menu.focus].label.clone()), "Player");
}

#[test]
fn a_try_in_survival_is_judged_however_long_it_takes() {
    let settings = launch("player.countdown_seconds = 0");
    let mut game = Driver::start(Launch { mode: Some(Mode::Survival), ..settings });
    game.keys(&"700 Space ".repeat(3))
        .keys("Escape")
        .click("Main menu")
        .click("History")
        .keys("Down Down Enter KeyH");
    let rows = game.click("Try again").drill().field.board.unwrap().stack_height();
    assert_eq!(game.keys("Left 1500 Right").drill().field.board.unwrap().stack_height(), rows);
    assert_eq!(game.keys("KeyH").play_the_target().remark(), Some(Tone::Praise));
}
