//! A database with a page zeroed, as a failing disk leaves it.

use std::collections::HashMap;
use std::fs;

use futures_lite::future::block_on;
use minofall_coach::drill::{Puzzle, Spot};
use minofall_history::contract::{sample_game, sample_match};
use minofall_history::*;
use minofall_host::{Home, SqliteStore, open_history, open_history_to_read};
use tempfile::tempdir;

use crate::history::{game, scores};

const PAGE: usize = 4096;
const GAMES: u64 = 120;

/// Its bytes, and by page number the games whose rows are on that page, as SQLite itself has them.
fn sound_database() -> (Vec<u8>, HashMap<usize, usize>) {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut games = Vec::from_iter((1..=GAMES).map(game));
    // One replay is long enough to spill over several pages, and most are short, to keep this quick.
    games.iter_mut().skip(3).for_each(|saved| saved.replay.truncate(40));
    games[1].replay = Vec::from_iter((0..10_000).map(|it| (it % 251) as u8));
    let mut history = open_history(&home);
    block_on(history.merge(games)).unwrap();
    let puzzle = Puzzle(sample_game(minofall_engine::Mode::Zen, 1, 1).1);
    for note in [Note::Puzzles(vec![puzzle]), Note::Owed(Spot("T".to_owned()), 2)] {
        block_on(history.serve(HistoryRequest::Note(note)));
    }
    let database = rusqlite::Connection::open(home.history()).unwrap();
    let sql = "SELECT pageno, ncell FROM dbstat WHERE name = 'games' AND pagetype = 'leaf'";
    let mut query = database.prepare(sql).unwrap();
    let leaves = query.query_map([], |row| <(u32, u32)>::try_from(row)).unwrap().flatten();
    (fs::read(home.history()).unwrap(), leaves.map(|it| (it.0 as usize, it.1 as usize)).collect())
}

/// Reads everything, and returns the count and the damaged copy if that led to a salvage.
fn use_all_of(home: &Home) -> Option<(u32, String)> {
    let mut history = open_history(home);
    for game in block_on(history.all_games()).unwrap() {
        block_on(history.store().replay(game.key)).unwrap();
    }
    block_on(history.notebook()).unwrap();
    block_on(history.save(game(999))).unwrap();
    history.take_replies().into_iter().find_map(|reply| match reply {
        HistoryReply::Salvaged { games, damaged_copy } => Some((games, damaged_copy)),
        _ => None,
    })
}

#[test]
fn whichever_page_is_lost_only_the_games_on_it_are() {
    let (sound, games_on) = sound_database();
    let mut salvages = 0;
    assert!(games_on.len() > 2);
    for page in 1..=sound.len() / PAGE {
        let folder = tempdir().unwrap();
        let home = Home::at(folder.path());
        let mut damaged = sound.clone();
        damaged[(page - 1) * PAGE..][..PAGE].fill(0);
        fs::write(home.history(), &damaged).unwrap();

        let expected = GAMES as usize - games_on.get(&page).unwrap_or(&0);
        if let Some((games, damaged_copy)) = use_all_of(&home) {
            assert_eq!(games as usize, expected, "page {page}");
            assert!(fs::read(damaged_copy).unwrap() == damaged, "page {page}");
            assert_eq!(use_all_of(&home), None, "page {page}");
            salvages += 1;
        }
        assert_eq!(scores(&home).len(), expected + 1, "page {page}");
    }
    assert!(salvages > 10, "{salvages}");
}

#[test]
fn with_the_first_page_lost_every_row_comes_back_whole() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut bytes, _) = sound_database();
    let contents = |bytes: &[u8]| {
        fs::write(home.history(), bytes).unwrap();
        let mut history = open_history(&home);
        let (games, notebook) = (block_on(history.all_games()), block_on(history.notebook()));
        (games.unwrap(), block_on(history.store().replay(2.into())).unwrap(), notebook.unwrap())
    };
    let before = contents(&bytes);
    bytes[..PAGE].fill(0);
    assert!(contents(&bytes) == before);
}

#[test]
fn the_replays_of_lost_games_become_files() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut bytes, games_on) = sound_database();
    for page in games_on.keys() {
        bytes[(page - 1) * PAGE..][..PAGE].fill(0);
    }
    fs::write(home.history(), bytes).unwrap();
    use_all_of(&home).unwrap();
    let stray = home.replays().join("salvaged/marathon-1.minofall");
    assert_eq!(fs::read(stray).unwrap(), game(1).replay);
}

#[test]
fn two_copies_that_find_the_damage_at_once_salvage_it_once() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (mut bytes, _) = sound_database();
    bytes[..PAGE].fill(0);
    fs::write(home.history(), bytes).unwrap();
    std::thread::scope(|scope| {
        for number in [1_000, 1_001] {
            let home = &home;
            scope.spawn(move || block_on(open_history(home).save(game(number))).unwrap());
        }
    });
    assert_eq!(scores(&home).len() as u64, GAMES + 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "the history and one damaged copy");
}

#[test]
fn a_database_from_before_opponents_were_kept_is_read_migrated_and_salvaged_whole() {
    let folder = tempdir().unwrap();
    let home = Home::at(folder.path());
    let (record, replay) = sample_match();
    let saved = SavedGame::new(77.into(), record, &replay, UnixMillis(1)).unwrap();
    block_on(open_history(&home).save(saved)).unwrap();
    let to_version_3 = "ALTER TABLE games DROP opponents; ALTER TABLE games DROP wins;
                        ALTER TABLE games DROP review; PRAGMA user_version = 3";
    rusqlite::Connection::open(home.history()).unwrap().execute_batch(to_version_3).unwrap();
    let old = fs::read(home.history()).unwrap();

    let check = |mut history: History<SqliteStore>| {
        let [game] = block_on(history.all_games()).unwrap().try_into().unwrap();
        assert_eq!((game.key.get(), game.record.wins), (77, vec![1, 2, 0]));
        assert_eq!(game.record.opponents, ["Ada", "Bo"]);
    };
    check(open_history_to_read(&home));
    assert!(fs::read(home.history()).unwrap() == old);
    check(open_history(&home));
    fs::write(home.history(), [&[0; PAGE], &old[PAGE..]].concat()).unwrap();
    check(open_history(&home));
}
