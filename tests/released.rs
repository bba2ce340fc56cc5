//! What players stored with a release must open whole in every later one. Each folder of
//! `fixtures` was written by the release that it is named after, and is never changed.

use std::path::{Path, PathBuf};

use futures_lite::future::block_on;
use minofall_app::{Language, Purpose, Settings};
use minofall_coach::drill::Spot;
use minofall_engine::{Delay, Mode, Seat, SoftDrop};
use minofall_formats::Recording;
use minofall_history::{History, HistoryReply, HistoryRequest, PuzzleId, Store};
use minofall_host::{
    Home, SqliteStore, load_rule_file, open_history, open_history_to_read, read_replay,
};
use minofall_storage::{SettingsFile, load_openers};

fn fixture(name: &str) -> PathBuf {
    fixture_of("0.1.0", name)
}

fn fixture_of(release: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release).join(name)
}

/// Opens a copy, since opening may migrate it.
fn history_of(release: &str, folder: &Path) -> History<SqliteStore> {
    std::fs::copy(fixture_of(release, "history.sqlite"), folder.join("history.sqlite")).unwrap();
    open_history(&Home::at(folder))
}

fn settings_of(release: &str) -> Settings {
    SettingsFile::new(Home::at(&fixture_of(release, ""))).load().unwrap()
}

#[test]
fn replays_play_to_the_same_end() {
    for (name, score, lines) in [
        ("modern", 908, 4),
        ("2009", 908, 4),
        ("jumbo", 600, 5),
        ("classic", 399, 4),
        ("arcade", 87, 4),
        ("survival", 66, 0),
    ] {
        let replay =
            read_replay(&fixture(&format!("{name}.minofall"))).unwrap().into_solo().unwrap();
        let progress = replay.verify(|_| ()).expect(name).progress();
        assert_eq!((progress.score, progress.lines), (score, lines), "{name}");
    }
}

#[test]
fn settings_keep_their_values() {
    let settings = settings_of("0.1.0");
    assert_eq!(settings.player.name.to_string(), "Ada");
    assert_eq!(
        (settings.handling.das, settings.handling.soft_drop),
        (Delay::from_millis(100), SoftDrop::INSTANT)
    );
    let undo: Vec<_> =
        settings.keys.controls(Purpose::Undo).iter().map(ToString::to_string).collect();
    assert_eq!(undo, ["Ctrl+Z", "pad:left-trigger"]);
    assert_eq!(settings.keys.controls(Purpose::Coach)[0].to_string(), "KeyH");
}

#[test]
fn rule_files_keep_their_meaning_and_their_high_score_tables() {
    for (name, fingerprint) in [
        ("modern", 0x5eb7_56c3_6387_9c49),
        ("classic", 0xa496_68cd_ec50_6dff),
        ("arcade", 0x334a_6cf6_b94e_810b),
    ] {
        let entry = load_rule_file(&fixture(&format!("rules/{name}-copy.toml"))).unwrap();
        assert_eq!(
            entry.rules,
            read_replay(&fixture(&format!("{name}.minofall")))
                .unwrap()
                .into_solo()
                .unwrap()
                .setup
                .rules
        );
        assert_eq!(entry.fingerprint, Some(fingerprint), "{name}");
    }
}

#[test]
fn the_history_keeps_every_game_its_table_and_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = history_of("0.1.0", folder.path());

    let games = block_on(history.all_games()).unwrap();
    let kinds = games.iter().map(|game| (game.record.table.mode, game.record.name.as_str()));
    assert!(kinds.eq([Mode::Marathon, Mode::Dig, Mode::Sandbox].map(|mode| (mode, "Ada"))));
    assert_eq!(
        block_on(history.table(games[0].record.table.clone())).unwrap().scores[0].record.score,
        288
    );
    for game in games {
        let replay = block_on(history.replay(game.key)).unwrap().into_solo().unwrap();
        assert_eq!(replay.verify(|_| ()).unwrap().progress().score, game.record.score);
    }
    assert_eq!(block_on(history.notebook()).unwrap(), Default::default());
}

#[test]
fn a_match_plays_to_the_same_end() {
    let replay = read_replay(&fixture_of("0.2.0", "league-match.minofall")).unwrap();
    replay.verify().unwrap();
    let Recording::Match(replay) = replay else { panic!("no match") };
    let scores =
        replay.rounds[0].boards.iter().map(|it| it.verify(|_| ()).unwrap().progress().score);
    assert_eq!(
        (replay.winner(), Vec::from_iter(scores)),
        (Some(Seat(0)), vec![33_458, 10_427, 1_974])
    );
}

#[test]
fn versus_settings_keep_their_values() {
    let settings = settings_of("0.2.0");
    let versus = serde_json::to_value(settings.versus).unwrap();
    for (key, value) in [
        ("/first_to", "3"),
        ("/player_1/handicap/attack_percent", "50"),
        ("/player_2/device", "\"pad-1\""),
        ("/player_2/handling/das_ms", "100"),
        ("/player_2/keys/left/0", "\"KeyB\""),
        ("/player_3/command", "\"./cold-clear-2\""),
    ] {
        assert_eq!(versus.pointer(key).unwrap().to_string(), value);
    }
}

#[test]
fn the_coach_keeps_its_puzzles_and_weak_spots() {
    let folder = tempfile::tempdir().unwrap();
    let mut history = history_of("0.3.0", folder.path());
    let mut puzzles = block_on(history.store().puzzles()).unwrap();
    puzzles.retain(|(_, schedule)| schedule.due.is_some());
    assert_eq!(Vec::from_iter(puzzles.iter().map(|it| it.0)), [1, 2, 3].map(PuzzleId));
    for (id, _) in puzzles {
        let bytes = block_on(history.store().puzzle_replay(id)).unwrap().unwrap();
        minofall_coach::drill::Puzzle::from_bytes(&bytes).unwrap();
    }
    assert_eq!(
        block_on(history.store().weak_spots()).unwrap(),
        [(Spot("L 1,0 2,0 1,1 1,2".into()), 2)].into()
    );
}

#[test]
fn the_language_the_touch_buttons_and_the_coachs_key_keep_their_values() {
    let settings = settings_of("0.3.0");
    assert_eq!(settings.player.language, Some(Language::German));
    assert!(!settings.player.touch_buttons);
    assert_eq!(settings.keys.controls(Purpose::Coach)[0].to_string(), "KeyG");
}

#[test]
fn a_players_own_openers_still_open() {
    let openers = load_openers(&Home::at(&fixture_of("0.3.0", "")));
    let names = Vec::from_iter(openers.into_iter().map(|it| it.unwrap().name().to_owned()));
    assert_eq!(names, ["Drawn", "Fumen"]);
}

#[test]
fn only_reading_a_history_leaves_it_as_its_own_release_wrote_it() {
    let folder = tempfile::tempdir().unwrap();
    let (original, copy) = (fixture("history.sqlite"), folder.path().join("history.sqlite"));
    std::fs::copy(&original, &copy).unwrap();
    let mut history = open_history_to_read(&Home::at(folder.path()));
    let games = block_on(history.all_games()).unwrap();
    assert!(games.len() == 3 && block_on(history.replay(games[2].key)).is_ok());
    assert!(std::fs::read(copy).unwrap() == std::fs::read(original).unwrap());
}

#[test]
fn league_and_cut_delay_replays_play_as_they_did() {
    let play = |name| {
        let replay = read_replay(&fixture_of("0.3.0", name)).unwrap().into_solo().unwrap();
        replay.verify(|_| ()).unwrap()
    };
    // With today's league an eleventh piece would have had room.
    let league = play("league.minofall");
    assert_eq!((league.progress().pieces, league.is_lost()), (10, true));
    // Left was held through the countdown, and the first piece was dropped before it could slide.
    assert_eq!(play("cut-delay.minofall").board().row(0), 0b11_0000);
}

#[test]
fn zen_goes_on_from_where_it_was_started_over_and_not_from_the_longer_game_before() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture_of("0.3.0", "zen.sqlite"), folder.path().join("history.sqlite")).unwrap();
    let mut history = open_history(&Home::at(folder.path()));
    let [longer, latest] = block_on(history.all_games()).unwrap().try_into().unwrap();
    assert!(longer.record.score > latest.record.score);
    block_on(history.serve(HistoryRequest::Resume(latest.record.table)));
    let [HistoryReply::Sitting(_, Some(setup))] = &history.take_replies()[..] else { panic!() };
    assert_eq!(u64::from(setup.score), latest.record.score);
}
