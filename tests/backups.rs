//! `minofall backup` and `minofall import`, and a damaged history, through the real binary.

#[path = "support/command.rs"]
mod command;

use std::fs;
use std::path::Path;

use command::minofall;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

/// A player of 0.3.0, with games, puzzles, settings and an opener.
fn veteran() -> TempDir {
    let (home, release) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.3.0"));
    fs::create_dir(home.path().join("openers")).unwrap();
    for name in ["history.sqlite", "settings.toml", "openers/Drawn.txt"] {
        fs::copy(release.join(name), home.path().join(name)).unwrap();
    }
    home
}

fn succeed(home: &TempDir, arguments: &str) -> String {
    let ran = minofall(home.path(), arguments, "");
    assert_eq!((ran.status, ran.error.as_str()), (0, ""), "{arguments}");
    ran.out
}

/// Without their ids, which belong to one machine.
fn games(home: &TempDir) -> Vec<Value> {
    let mut games: Vec<Value> = serde_json::from_str(&succeed(home, "history --json")).unwrap();
    games.iter_mut().for_each(|game| game["id"] = Value::Null);
    games
}

#[test]
fn a_backup_moves_a_player_to_another_machine_and_adds_nothing_twice() {
    let (old, new) = (veteran(), tempdir().unwrap());
    let database = fs::read(old.path().join("history.sqlite")).unwrap();
    assert!(succeed(&old, "backup mine").contains("Puzzles: 3."));
    assert!(fs::read(old.path().join("history.sqlite")).unwrap() == database);

    let (import, count) =
        (format!("import {}", old.path().join("mine").display()), games(&old).len());
    assert!(succeed(&new, &import).ends_with("3 puzzles added, 1 file added, settings merged\n"));
    for home in [&new, &old] {
        assert!(
            succeed(home, &import).ends_with(&format!("0 games added, {count} already here\n"))
        );
    }
    assert!(count > 0 && games(&new) == games(&old));
    assert!(
        fs::read_to_string(new.path().join("settings.toml")).unwrap().contains("language = \"de\"")
    );
}

#[test]
fn a_backup_replaces_an_earlier_one_but_no_other_file() {
    let home = veteran();
    (0..2).for_each(|_| drop(succeed(&home, "backup mine")));
    let ran = minofall(home.path(), "backup history.sqlite", "");
    assert!(ran.status == 1 && ran.error.contains("no backup"), "{}", ran.error);
    assert!(!games(&home).is_empty());
}

#[test]
fn replays_come_in_singly_or_by_the_folder_and_a_bad_one_keeps_no_other_out() {
    let home = tempdir().unwrap();
    assert!(succeed(&home, "import ~/tests/fixtures/0.1.0").ends_with("6 games added\n"));
    succeed(&home, "export 1 again");
    let bytes = fs::read(home.path().join("again")).unwrap();
    fs::write(home.path().join("cut"), &bytes[..bytes.len() / 2]).unwrap();

    let ran =
        minofall(home.path(), "import cut again ~/tests/fixtures/0.2.0/league-match.minofall", "");
    assert!(ran.status == 1 && ran.error.starts_with("error: cut: "), "{}", ran.error);
    assert!(ran.out.starts_with("again: 0 games added, 1 already here\n"), "{}", ran.out);
    assert!(games(&home).len() == 7 && games(&home).iter().all(|game| game["ranked"] == false));
}

#[test]
fn a_file_that_is_not_wanted_is_named_for_what_it_is() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("strip.svg"), r#"<svg width="372" height="30"></svg>"#).unwrap();
    for (command, wanted) in [("import", "WebP picture"), ("verify", "a Minofall replay")] {
        let ran = minofall(home.path(), &format!("{command} strip.svg"), "");
        assert!(ran.status == 1 && ran.error.contains("; it is a file in the SVG format"));
        assert!(ran.error.contains(wanted), "{}", ran.error);
    }
}

#[test]
fn a_damaged_history_is_kept_aside_and_its_games_are_listed_and_counted() {
    let home = veteran();
    let (before, path) = (succeed(&home, "history"), home.path().join("history.sqlite"));
    let mut damaged = fs::read(&path).unwrap();
    damaged[..4096].fill(0);
    fs::write(&path, &damaged).unwrap();

    let ran = minofall(home.path(), "history", "");
    assert_eq!((ran.status, &ran.out), (0, &before));
    let count = before.lines().count() - 1;
    assert!(ran.error.contains(&format!("could be read: {count}.")), "{}", ran.error);
    let (_, aside) = ran.error.trim_end().split_once("kept as ").unwrap();
    assert!(fs::read(aside).unwrap() == damaged);
    assert_eq!(succeed(&home, "history"), before);
}
