//! Another process saves games until it is killed or can write no more. This test program is
//! that process too: it runs itself again with a variable set.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use futures_lite::future::block_on;
use minofall_app::{Settings, SettingsChange};
use minofall_history::{Change, Store};
use minofall_host::{Desktop, Home, SqliteStore, open_history};
use minofall_storage::SettingsFile;
use tempfile::tempdir;

use crate::history::{game, scores};

const HOME: &str = "MINOFALL_TEST_HOME";

/// In the child, saves games and settings for as long as it can, telling of each game. Returns
/// whether this is the child.
fn is_child() -> bool {
    let Some(folder) = std::env::var_os(HOME) else { return false };
    let home = Home::at(folder.as_ref());
    let mut store = SqliteStore::new(&home);
    let mut settings = SettingsFile::new(home.clone());
    let change = SettingsChange { before: Settings::default(), after: Settings::default() };
    for score in scores(&home).len() as u64..10_000 {
        (0..4).for_each(|_| settings.save(&change).unwrap());
        match block_on(store.write(&[Change::PutGame(game(score))])) {
            Ok(()) => println!("\nsaved {score}"),
            Err(error) => {
                println!("\nfailed {error}");
                break;
            }
        }
    }
    true
}

/// `limits` is shell code to run first.
fn child(test: &str, path: &Path, limits: &str) -> std::process::Child {
    Command::new("sh")
        .args(["-c", &format!("{limits} exec \"$0\" --exact crashes::{test} --nocapture")])
        .arg(std::env::current_exe().unwrap())
        .env(HOME, path)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn assert_whole(folder: &Path, saved: &[u64]) {
    let home = Home::at(folder);
    let found = scores(&home);
    let mut history = open_history(&home);
    assert!(!saved.is_empty() && saved.iter().all(|score| found.contains(score)));
    assert!(found.iter().all(|&key| block_on(history.replay(key.into())).is_ok()));
    let database = rusqlite::Connection::open(home.history()).unwrap();
    assert_eq!(
        database.query_one("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
}

fn saved_id(line: &str) -> Option<u64> {
    line.strip_prefix("saved ")?.parse().ok()
}

#[test]
fn a_kill_at_any_moment_loses_no_saved_game() {
    if is_child() {
        return;
    }
    let folder = tempdir().unwrap();
    let mut saved = Vec::new();
    let path = folder.path().to_owned();
    for round in 0..12 {
        let mut child = child("a_kill_at_any_moment_loses_no_saved_game", &path, "");
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        saved.extend(lines.find_map(|line| saved_id(&line)));
        // Each round strikes at another point of the next saves.
        std::thread::sleep(std::time::Duration::from_micros(700 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        saved.extend(lines.filter_map(|line| saved_id(&line)));
        assert_whole(&path, &saved);
    }

    // Whether or not the last kill left one, the next start leaves no half-written file.
    std::fs::write(path.join(".abc123.minofall-unfinished"), "half").unwrap();
    let in_use = std::fs::File::create(path.join(".in-use.minofall-unfinished")).unwrap();
    in_use.lock().unwrap();
    Desktop::start(&Home::at(&path)).0.close().unwrap();
    let mut names = Vec::from_iter(path.read_dir().unwrap().map(|it| it.unwrap().file_name()));
    // SQLite's journal is its own to reuse.
    names.retain(|name| name != "history.sqlite-journal");
    names.sort();
    assert_eq!(names, [".in-use.minofall-unfinished", "history.sqlite", "settings.toml"]);
}

#[test]
fn a_full_disk_fails_the_save_and_harms_nothing() {
    if is_child() {
        return;
    }
    let folder = tempdir().unwrap();
    let path = folder.path().to_owned();
    let child = child(
        "a_full_disk_fails_the_save_and_harms_nothing",
        &path,
        "trap '' XFSZ; ulimit -f 256;",
    );
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(output.contains("\nfailed "), "{output}");
    assert_whole(&path, &output.lines().filter_map(saved_id).collect::<Vec<_>>());
}
