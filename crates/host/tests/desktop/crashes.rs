//! Another process saves games until it is killed or can write no more. This test program is
//! that process too: it runs itself again with a variable set.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use jiff::Timestamp;
use minofall_app::ReplayQuery;
use minofall_host::History;
use tempfile::tempdir;

use crate::history::{record, replay};

const DATABASE: &str = "MINOFALL_TEST_DATABASE";

/// In the child, saves games for as long as it can, telling of each. Returns whether this is the child.
fn is_child() -> bool {
    let Some(path) = std::env::var_os(DATABASE) else { return false };
    let history = History::open(path.as_ref()).unwrap();
    for score in 0..10_000 {
        match history.save(None, &record(score), &replay(), Timestamp::UNIX_EPOCH) {
            Ok(id) => println!("\nsaved {id}"),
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
        .env(DATABASE, path)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn assert_whole(path: &Path, saved: &[i64]) {
    let history = History::open(path).unwrap();
    let found: Vec<i64> = history.all_games().unwrap().iter().map(|game| game.id).collect();
    assert!(!saved.is_empty() && saved.iter().all(|id| found.contains(id)));
    assert!(found.iter().all(|&id| history.replay(&ReplayQuery::Game(id)).unwrap().is_some()));
    let database = rusqlite::Connection::open(path).unwrap();
    assert_eq!(
        database.query_one("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
}

fn saved_id(line: &str) -> Option<i64> {
    line.strip_prefix("saved ")?.parse().ok()
}

#[test]
fn a_kill_at_any_moment_loses_no_saved_game() {
    if is_child() {
        return;
    }
    let (folder, mut saved) = (tempdir().unwrap(), Vec::new());
    let path = folder.path().join("history.sqlite");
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
}

#[test]
fn a_full_disk_fails_the_save_and_harms_nothing() {
    if is_child() {
        return;
    }
    let folder = tempdir().unwrap();
    let path = folder.path().join("history.sqlite");
    let child = child(
        "a_full_disk_fails_the_save_and_harms_nothing",
        &path,
        "trap '' XFSZ; ulimit -f 128;",
    );
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(output.contains("\nfailed "), "{output}");
    assert_whole(&path, &output.lines().filter_map(saved_id).collect::<Vec<_>>());
}
