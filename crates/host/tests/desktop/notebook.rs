//! The coach's notebook in the history database, and the player's own openers.

use futures_lite::future::block_on;
use minofall_coach::drill::{Puzzle, Standing};
use minofall_engine::{Micros, Mode};
use minofall_history::contract::sample_game;
use minofall_history::{HistoryReply, HistoryRequest, Note};
use minofall_host::{Desktop, Home, open_history};
use minofall_storage::load_openers;
use tempfile::tempdir;

#[test]
fn a_puzzle_comes_back_after_a_day_three_days_and_a_week_and_then_never() {
    let hours = [1, 2, 3, 4].map(|answers| Standing(answers).wait().map(|it| it.0 / 3_600_000_000));
    assert_eq!(hours, [Some(24), Some(72), Some(168), None]);
}

#[test]
fn a_wrong_answer_starts_the_intervals_again() {
    assert_eq!(Standing(3).after(false).wait(), Some(Micros::from_secs(600)));
}

#[test]
fn a_damaged_puzzle_is_named_and_does_not_hide_the_others() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let puzzle = Puzzle(sample_game(Mode::Zen, 1, 1).1);
    let mut history = open_history(&home);
    block_on(history.serve(HistoryRequest::Note(Note::Puzzles(vec![puzzle.clone()]))));
    let damage = "INSERT INTO puzzles VALUES (7, x'00', 0, 0)";
    rusqlite::Connection::open(home.history()).unwrap().execute(damage, []).unwrap();

    let notebook = block_on(history.notebook()).unwrap();
    assert_eq!((notebook.due_count, notebook.puzzle.unwrap().puzzle), (1, puzzle));
    let [HistoryReply::Problem(_, cause)] = &history.take_replies()[..] else { panic!() };
    assert!(cause.contains("puzzle 7"));
}

#[test]
fn an_opener_is_named_after_its_file_and_a_bad_one_names_its_file_and_line() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::create_dir(home.openers()).unwrap();
    let fumen = "\u{feff}# mine\r\n\r\nv115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH\r\n";
    std::fs::write(home.openers().join("My box.TXT"), fumen).unwrap();
    std::fs::write(home.openers().join("broken.txt"), "\nOOO.......").unwrap();

    let [good, bad] = load_openers(&home).try_into().unwrap();
    assert_eq!(good.unwrap().name(), "My box");
    assert!(bad.unwrap_err().to_string().contains("broken.txt: line 2"));
}

#[test]
fn a_launch_is_the_first_only_with_neither_settings_nor_history() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let is_first = || Desktop::start(&home).1.is_first;
    assert!(is_first());
    block_on(open_history(&home).all_games()).unwrap();
    assert!(!is_first());
}
