//! The history on SQLite, and through the desktop's storage thread.

use std::time::Duration;

use futures_lite::future::block_on;
use minofall_app::{Platform, Problem, Reply, Request, StorageRequest};
use minofall_engine::{Mode, Outcome};
use minofall_history::contract::{self, sample_game};
use minofall_history::*;
use minofall_host::{Desktop, Home, SqliteStore, open_history, open_history_to_read, read_replay};
use tempfile::tempdir;

/// A ranked game whose key, seed and score are all `number`.
pub fn game(number: u64) -> SavedGame {
    let (record, replay) = sample_game(Mode::Marathon, number, 1);
    let name = "Robert'); DROP".to_owned();
    let outcome = Some(Outcome::LockOut);
    let record = Record { name, score: number, outcome, ..record }.ranked();
    SavedGame::new(number.into(), record, &replay.into(), UnixMillis(number as i64)).unwrap()
}

fn save(number: u64) -> Request {
    let SavedGame { game, replay } = game(number);
    let replay = minofall_formats::Recording::from_bytes(&replay).unwrap();
    Request::Storage(StorageRequest::History(HistoryRequest::Save(
        game.key,
        Box::new(game.record),
        replay,
    )))
}

pub fn scores(home: &Home) -> Vec<u64> {
    let games = block_on(open_history_to_read(home).all_games()).unwrap();
    games.iter().map(|game| game.record.score).collect()
}

/// The next reply that is not about the machine's sound device.
pub fn reply(desktop: &mut Desktop) -> Reply {
    for _ in 0..3_000 {
        match desktop.next_reply() {
            None | Some(Reply::Problem(Problem::NoSound | Problem::NoSoundDevice, _)) => {
                std::thread::sleep(Duration::from_millis(10))
            }
            Some(reply) => return reply,
        }
    }
    panic!("no reply");
}

fn problem(desktop: &mut Desktop) -> (HistoryProblem, String) {
    match reply(desktop) {
        Reply::History(HistoryReply::Problem(problem, cause)) => (problem, cause),
        other => panic!("{other:?}"),
    }
}

#[test]
fn sqlite_keeps_the_contract() {
    let folder = tempdir().unwrap();
    block_on(contract::check(async |name| SqliteStore::new(&Home::at(&folder.path().join(name)))));
}

#[test]
fn a_database_from_a_newer_release_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    rusqlite::Connection::open(home.history())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = std::fs::read(home.history()).unwrap();
    let error = block_on(open_history(&home).all_games()).unwrap_err().0;
    assert!(error.contains("history.sqlite: it is from a newer release"), "{error}");
    assert_eq!(std::fs::read(home.history()).unwrap(), before);
}

#[test]
fn a_save_that_fails_is_reported_and_tried_again_at_the_exit() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::create_dir(home.history()).unwrap();
    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(save(7));
    assert_eq!(problem(&mut desktop).0, HistoryProblem::GameNotSaved);

    std::fs::remove_dir(home.history()).unwrap();
    desktop.close().unwrap();
    assert_eq!(home.replays().read_dir().unwrap().count(), 0);
    assert_eq!(scores(&home), [7]);
}

#[test]
fn a_rescued_game_is_a_replay_file_and_returns_whole_at_the_next_start() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    std::fs::create_dir(home.history()).unwrap();
    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(save(7));
    let (_, cause) = problem(&mut desktop);
    let (_, file) = cause.split_once("Its replay is in ").unwrap();
    let replay = read_replay(file.as_ref()).unwrap();
    assert!(desktop.close().is_err());

    std::fs::remove_dir(home.history()).unwrap();
    Desktop::start(&home).0.close().unwrap();
    assert_eq!(home.replays().read_dir().unwrap().count(), 0);
    let mut history = open_history(&home);
    assert_eq!(block_on(history.all_games()).unwrap()[0].record, game(7).game.record);
    assert_eq!(block_on(history.replay(7.into())), Ok(replay));
}

#[test]
fn two_copies_saving_at_once_into_a_new_database_lose_nothing() {
    let folder = tempdir().unwrap();
    let home = Home::at(&folder.path().join("new/folder"));
    let mut copies = [Desktop::start(&home).0, Desktop::start(&home).0];
    for number in 0..40 {
        copies[number % 2].perform(save(number as u64));
    }
    copies.into_iter().for_each(|copy| copy.close().unwrap());
    let mut scores = scores(&home);
    scores.sort();
    assert!(scores.into_iter().eq(0..40));
}

#[test]
fn a_deleted_game_leaves_no_trace_in_the_file() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut history = open_history(&home);
    block_on(history.save(game(1))).unwrap();
    let has_name = || std::fs::read(home.history()).unwrap().windows(6).any(|it| it == b"Robert");
    assert!(has_name());
    block_on(history.serve(HistoryRequest::Delete(1.into())));
    assert!(!has_name());
}

#[test]
fn a_game_with_text_where_a_number_belongs_is_left_out_and_the_others_survive() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    block_on(open_history(&home).merge([1, 2, 3].map(game).into())).unwrap();
    for damage in [
        "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = replace(sql, ') STRICT', ')')",
        "UPDATE games SET lines = 'twelve' WHERE id = 2",
    ] {
        rusqlite::Connection::open(home.history()).unwrap().execute_batch(damage).unwrap();
    }

    let (mut desktop, _) = Desktop::start(&home);
    desktop.perform(Request::Storage(StorageRequest::History(HistoryRequest::LoadTable(
        game(0).game.record.table,
    ))));
    let (problem, cause) = problem(&mut desktop);
    assert!(problem == HistoryProblem::LeftOut && cause.contains("game 2: "), "{cause}");
    let Reply::History(HistoryReply::Table(table)) = reply(&mut desktop) else { panic!() };
    assert_eq!(Vec::from_iter(table.scores.iter().map(|it| it.record.score)), [3, 1]);
}
