use minofall_engine::Delay;
use minofall_settings::{Settings, SettingsChange};
use minofall_storage::{Files, Folder, MemoryFiles, SettingsFile};

fn browser_with(text: &str) -> MemoryFiles {
    let files = MemoryFiles::default();
    files.write(Folder::Top, "settings.toml", text.as_bytes()).unwrap();
    files
}

fn change(before: &Settings, edit: fn(&mut Settings)) -> SettingsChange {
    let mut after = before.clone();
    edit(&mut after);
    SettingsChange { before: before.clone(), after }
}

fn quicken(settings: &mut Settings) {
    settings.handling.das = Delay::from_millis(90);
}

#[test]
fn an_older_tab_saves_its_change_and_keeps_those_of_a_newer_one() {
    let files = MemoryFiles::default();
    let at_load = Settings::default();
    SettingsFile::new(files.clone()).save(&change(&at_load, quicken)).unwrap();
    let mut older = SettingsFile::new(files);
    older.save(&change(&at_load, |settings| settings.screen.vsync = false)).unwrap();
    let stored = older.load().unwrap();
    assert_eq!((stored.handling.das, stored.screen.vsync), (Delay::from_millis(90), false));
}

#[test]
fn in_a_browser_a_value_that_cannot_be_read_costs_only_itself() {
    let text = "sound = 5\nnews = true\n[handling]\ndas_ms = 'fast'\narr_ms = 7\n\
                [versus.player_2]\nlevel = 4\nwho = 'alien'\n";
    let files = browser_with(text);
    let mut file = SettingsFile::new(files.clone());
    assert!(file.load().is_err());
    let usable = file.load_usable().unwrap();
    let sound_only = "handling.arr_ms = 7\nversus.player_2.level = 4";
    assert_eq!(usable, SettingsFile::new(browser_with(sound_only)).load().unwrap());

    let louder = change(&usable, |settings| settings.sound.music = "99".parse().unwrap());
    file.save(&louder).unwrap();
    assert_eq!(file.load_usable(), Some(louder.after));
    let stored = files.read_text(Folder::Top, "settings.toml").unwrap().unwrap();
    assert!(stored.contains("news = true"), "a later release may know it: {stored}");
}

#[test]
fn in_a_browser_text_that_is_no_settings_at_all_is_set_aside() {
    let files = browser_with("= = =");
    let mut file = SettingsFile::new(files.clone());
    let change = change(&file.load_usable().unwrap(), quicken);
    file.save(&change).unwrap();
    assert_eq!(file.load().unwrap(), change.after);
    assert_eq!(files.read(Folder::Top, "settings-unreadable.toml").unwrap().unwrap(), b"= = =");
}

#[test]
fn a_change_that_could_not_be_saved_goes_with_the_next() {
    let files = MemoryFiles { are_on_disk: true, ..browser_with("typo") };
    let mut file = SettingsFile::new(files.clone());
    let first = change(&Settings::default(), quicken);
    assert!(file.save(&first).is_err());

    files.write(Folder::Top, "settings.toml", b"").unwrap();
    assert_eq!(file.load_usable(), None, "the file would undo the change");
    let second = change(&first.after, |settings| settings.screen.vsync = false);
    file.save(&second).unwrap();
    assert_eq!(file.load_usable(), Some(second.after));
}
