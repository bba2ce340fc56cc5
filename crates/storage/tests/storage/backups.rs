use std::path::Path;

use futures_lite::future::block_on;
use minofall_coach::drill::{Puzzle, Spot};
use minofall_engine::{Delay, Mode};
use minofall_formats::Recording;
use minofall_history::contract::sample_game;
use minofall_history::*;
use minofall_storage::*;

struct Machine {
    store: MemoryStore,
    history: History<MemoryStore>,
    files: MemoryFiles,
}

impl Machine {
    fn new(are_on_disk: bool) -> Self {
        let store = MemoryStore::default();
        let files = MemoryFiles { are_on_disk, ..Default::default() };
        let history =
            History::new(store.clone(), MemoryRescue::default(), TickingCalendar::default());
        Self { store, history, files }
    }

    fn put(&self, folder: Folder, name: &str, text: &str) {
        self.files.write(folder, name, text.as_bytes()).unwrap();
    }

    fn play(&mut self, key: u64) {
        let (record, replay) = sample_game(Mode::Marathon, key, 2);
        block_on(self.history.serve(HistoryRequest::Save(
            key.into(),
            record.into(),
            replay.into(),
        )));
    }

    fn back_up(&mut self) -> String {
        let mut bytes = Vec::new();
        block_on(write_backup(&mut self.history, &self.files, &mut bytes)).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    /// In small parts, as a slow disk would give it. An error is the report's last fault.
    fn import(&mut self, backup: &str) -> ImportReport {
        let mut importer = Importer::new(&mut self.history, self.files.clone());
        let mut reader = importer.open_backup(Path::new("mine"));
        let fed = backup.as_bytes().chunks(100).try_for_each(|part| block_on(reader.feed(part)));
        fed.and_then(|()| block_on(reader.finish())).unwrap_or_else(|it| importer.note_fault(it));
        importer.report
    }
}

fn veteran() -> Machine {
    let mut machine = Machine::new(true);
    (1..=3).for_each(|key| machine.play(key));
    let puzzle = Puzzle(sample_game(Mode::Sprint, 9, 1).1);
    for note in [Note::Puzzles(vec![puzzle]), Note::Owed(Spot("T".to_owned()), 2)] {
        block_on(machine.history.serve(HistoryRequest::Note(note)));
    }
    machine.put(Folder::Rules, "mine.toml", "based_on = 'league'\r\n");
    machine.put(Folder::Rules, "art/block.png", "a picture");
    machine.put(Folder::Openers, "box.txt", "v115@vhAAgH");
    machine.put(Folder::Skins, "gems.png", "another picture");
    let settings = "player.name = 'Ada'\nsound.music = 5\nhandling.das_ms = 91\n\
                    look.skin = 'gems.png'\ngame.rules = 'mine.toml'";
    machine.put(Folder::Top, "settings.toml", settings);
    machine
}

#[test]
fn a_backup_brings_everything_to_a_new_machine_and_nothing_the_second_time() {
    let mut old = veteran();
    let mut new = Machine::new(true);
    let backup = old.back_up();
    let new_games = 3;
    let new_puzzles = 1;
    let new_files = 4;
    let has_changed_settings = true;
    let expected = ImportReport {
        new_games,
        new_puzzles,
        new_files,
        has_changed_settings,
        ..Default::default()
    };
    assert_eq!(new.import(&backup), expected);
    assert_eq!(new.store.saved_games(), old.store.saved_games());
    let settings = |machine: &Machine| SettingsFile::new(machine.files.clone()).load().unwrap();
    assert_eq!(settings(&new), settings(&old));
    assert_eq!(block_on(new.store.weak_spots()), block_on(old.store.weak_spots()));

    let as_mailed = format!("\u{feff}{}\r\n", backup.replace('\n', "\r\n"));
    assert_eq!(new.import(&as_mailed), ImportReport { known_games: 3, ..Default::default() });
}

#[test]
fn what_is_already_there_is_not_overwritten() {
    let mut other = Machine::new(true);
    other.play(7);
    other.put(Folder::Rules, "mine.toml", "based_on = 'classic'");
    other.put(Folder::Top, "settings.toml", "sound.music = 30\nhandling.arr_ms = 0");
    let backup = veteran().back_up();
    assert_eq!([other.import(&backup).new_files, other.import(&backup).new_files], [4, 0]);

    let settings = SettingsFile::new(other.files.clone()).load().unwrap();
    assert_eq!((settings.sound.music.get(), settings.player.name.to_string()), (30, "Ada".into()));
    assert_eq!(settings.handling.das, Delay::from_millis(167), "handling is not mixed");
    assert_eq!(settings.game.rules, "2-mine.toml");
    assert_eq!(
        other.files.read(Folder::Rules, "mine.toml").unwrap().unwrap(),
        b"based_on = 'classic'"
    );
    assert_eq!(other.store.saved_games().len(), 4);
}

#[test]
fn a_browser_says_that_it_leaves_pictures_out() {
    let mut browser = Machine::new(false);
    let report = browser.import(&veteran().back_up());
    assert_eq!((report.pictures_left_out, report.new_files, report.new_games), (2, 2, 3));
    let skin = SettingsFile::new(browser.files).load().unwrap().look.skin;
    assert_eq!(skin, minofall_settings::Settings::default().look.skin);
}

#[test]
fn damage_costs_only_the_line_that_it_hits_and_a_cut_is_noticed() {
    let backup = veteran().back_up();
    let report = Machine::new(true).import(&backup.replacen("\"attack\":2", "\"attack\":9", 1));
    assert_eq!((report.new_games, report.faults), (2, vec!["mine: line 7: it is damaged".into()]));

    let cut = String::from_iter(backup.split_inclusive('\n').take(8));
    let report = Machine::new(true).import(&cut);
    assert!(report.new_games == 2 && report.faults[0].contains("cut short"), "{report:?}");
    let newer = Machine::new(true).import(&backup.replacen(":1}", ":2}", 1));
    assert!(newer.new_games == 0 && newer.faults[0].contains("newer release"));
}

#[test]
fn a_backup_writes_only_the_files_that_the_game_reads() {
    for (folder, name) in [
        ("rules", "../settings.toml"),
        ("rules", "/etc/x.toml"),
        ("rules", "C:x.toml"),
        ("rules", "a\\\\..\\\\x.toml"),
        ("skins", "run.sh"),
        ("", "history.sqlite"),
    ] {
        let entry = format!(r#"{{"file":{{"folder":"{folder}","name":"{name}","bytes":""}}}}"#);
        let sum = crc32fast::hash(entry.as_bytes());
        let mut machine = Machine::new(true);
        let report = machine.import(&format!("{{\"minofall_backup\":1}}\n[\"{sum:08x}\",{entry}]"));
        assert!(report.faults[0].contains("no file of that name"), "{report:?}");
        assert!(machine.files.contents.borrow().is_empty());
    }
}

#[test]
fn a_game_that_the_store_has_refused_is_still_backed_up() {
    let mut machine = Machine::new(true);
    machine.store.set_full(true);
    machine.play(1);
    assert_eq!(Machine::new(true).import(&machine.back_up()).new_games, 1);
}

#[test]
fn a_replay_is_added_unranked_unless_its_game_is_there() {
    let mut machine = veteran();
    let mut importer = Importer::new(&mut machine.history, machine.files.clone());
    for (seed, drops) in [(2, 2), (50, 30), (50, 30)] {
        let bytes = Recording::from(sample_game(Mode::Marathon, seed, drops).1).to_bytes().unwrap();
        block_on(importer.add_replay(Path::new("a"), bytes, UnixMillis(1 << 40))).unwrap();
    }
    assert_eq!((importer.report.new_games, importer.report.known_games), (1, 2));
    let added = &machine.store.saved_games()[3].game.record;
    let played = sample_game(Mode::Marathon, 50, 30).0;
    assert!(added.outcome.is_some() && added.rank.is_none() && added.table.variant.is_imported);
    assert_eq!((added.score, added.pieces), (played.score, played.pieces));
}

#[test]
fn a_players_secret_comes_with_a_backup_and_replaces_no_other() {
    use minofall_formats::net::PlayerSecret;
    let [first, second] = [1, 2].map(|byte| PlayerSecret([byte; 32]));
    let [mut old, mut fresh, mut used] = [true, false, true].map(Machine::new);
    assert_eq!(load_secrets(&old.files, None).unwrap(), []);
    load_secrets(&old.files, Some(first)).unwrap();
    load_secrets(&used.files, Some(second)).unwrap();
    for machine in [&mut fresh, &mut used] {
        (0..2).for_each(|_| drop(machine.import(&old.back_up())));
    }
    assert_eq!(load_secrets(&fresh.files, Some(second)).unwrap(), [first]);
    assert_eq!(load_secrets(&used.files, None).unwrap(), [second, first]);

    old.put(Folder::Secrets, "player.txt", &format!("\u{feff}{}\r\n\r\n", "AB".repeat(32)));
    assert_eq!(load_secrets(&old.files, None).unwrap(), [PlayerSecret([0xAB; 32])]);
    old.put(Folder::Secrets, "player.txt", "abab");
    let error = load_secrets(&old.files, Some(second)).unwrap_err().to_string();
    assert!(error.contains("player.txt") && !error.contains("abab"), "{error}");
}
