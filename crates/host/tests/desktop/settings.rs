use std::fs;

use minofall_app::{Problem, Reply, Settings, SettingsChange};
use minofall_engine::{Delay, SoftDrop, Width};
use minofall_host::{Desktop, Home};
use minofall_storage::SettingsFile;
use tempfile::tempdir;

use crate::history::reply;

fn file_at(path: &std::path::Path) -> SettingsFile<Home> {
    SettingsFile::new(Home::at(path.parent().unwrap()))
}

fn change_of(before: &Settings, after: &Settings) -> SettingsChange {
    SettingsChange { before: before.clone(), after: after.clone() }
}

#[test]
fn what_is_saved_is_what_the_next_start_reads() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("new/settings.toml");
    let mut file = file_at(&path);
    let mut settings = file.load().unwrap();
    assert_eq!(settings, Settings::default());

    let changes: [fn(&mut Settings); 4] = [
        |settings| settings.handling.das = "83.333".parse().unwrap(),
        |settings| settings.handling.soft_drop = SoftDrop::INSTANT,
        |settings| settings.game.width = Some(Width::clamped(12)),
        |settings| settings.game.width = None,
    ];
    for change in changes {
        change(&mut settings);
        file.save(&change_of(&file.load().unwrap(), &settings)).unwrap();
        assert_eq!(file_at(&path).load().unwrap(), settings);
    }
}

#[test]
fn saving_keeps_comments_letter_case_and_edits_made_meanwhile() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "\u{feff}# mine\r\n[Handling]\r\nDAS_ms = 100 # quick\r\n").unwrap();
    let mut file = file_at(&path);
    let mut settings = file.load().unwrap();
    assert_eq!(settings.handling.das, Delay::from_millis(100));

    fs::write(&path, "# mine\n[Handling]\nDAS_ms = 100 # quick\narr_ms = 5\n").unwrap();
    let before = settings.clone();
    settings.handling.das = Delay::from_millis(90);
    file.save(&change_of(&before, &settings)).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# mine\n[Handling]\nDAS_ms = 90 # quick\narr_ms = 5\n"
    );
}

#[test]
fn a_file_that_does_not_parse_is_reported_with_its_line_and_left_untouched() {
    for text in ["[sound]\nmusic = 20\neffects = = 3\n", "[sound]\nmusic = 20\nefects = 3\n"] {
        let folder = tempdir().unwrap();
        let home = Home::at(folder.path());
        fs::write(home.settings(), text).unwrap();
        let (mut desktop, launch) = Desktop::start(&home);
        let Reply::Problem(Problem::SettingsUnreadable, cause) = reply(&mut desktop) else {
            panic!()
        };
        assert!(cause.contains("settings.toml: line 3: "), "{cause}");

        assert!(
            file_at(&home.settings()).save(&change_of(&launch.settings, &launch.settings)).is_err()
        );
        assert_eq!(fs::read_to_string(home.settings()).unwrap(), text);
    }
}

#[test]
fn a_reader_never_finds_half_a_file_while_it_is_being_saved() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let mut file = file_at(&path);
    let mut settings = Settings::default();
    file.save(&change_of(&settings, &settings)).unwrap();
    let length = fs::read(&path).unwrap().len();

    // What a reader sees at any moment is what a kill at that moment would leave.
    let writer = std::thread::spawn(move || {
        for das in 100..130 {
            settings.handling.das = Delay::from_millis(das);
            file.save(&change_of(&Settings::default(), &settings)).unwrap();
        }
    });
    while !writer.is_finished() {
        assert_eq!(fs::read(&path).unwrap().len(), length);
    }
    writer.join().unwrap();
    assert_eq!(file_at(&path).load().unwrap().handling.das, Delay::from_millis(129));
}

#[test]
fn a_change_deep_in_the_file_keeps_what_stands_round_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let typed = "[Versus.Player_2] # the bot\nlevel = 3 # for now\n";
    std::fs::write(&path, typed).unwrap();
    let mut file = file_at(&path);
    let before = file.load().unwrap();

    let wanted = "[versus.player_2]\nlevel = 4\nhandicap.garbage_rows = 2\nkeys.left = ['KeyB']";
    let wanted = minofall_engine::text::Document::parse(wanted).unwrap().read().unwrap();
    file.save(&change_of(&before, &wanted)).unwrap();
    assert!(std::fs::read_to_string(&path).unwrap().starts_with(&typed.replace('3', "4")));
    assert_eq!(file.load().unwrap(), wanted);
}
