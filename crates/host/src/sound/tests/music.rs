use minofall_app::{Music, Volumes};

use super::{FULL, Folder, Listener};

/// The level of a track that is at full scale in its file.
const LEVEL: f32 = -8.0;

/// Starts `music`, and lets the second in which it fades in go by.
fn playing(folder: Folder, music: Music) -> Listener {
    let mut listener = folder.start();
    change(&mut listener, music);
    listener
}

fn change(listener: &mut Listener, music: Music) {
    listener.mixer.lock().set_music(music);
    listener.listen(1.0);
}

#[test]
fn tracks_play_in_order_of_name_and_round_again_each_at_its_own_rate() {
    let folder = Folder::new()
        .tone_at_rate("music/a.wav", 300.0, 2.0, 8_000)
        .tone_at_rate("music/B.wav", 400.0, 2.0, 44_100)
        .tone_at_rate("music/c.wav", 500.0, 1.0, 96_000)
        .tone("music/menu.wav", 900.0, 2.0);
    let mut own = playing(folder, Music::Game);
    for hertz in [300.0, 400.0, 400.0, 500.0, 300.0, 300.0, 400.0] {
        own.listen(1.0).has(hertz, LEVEL);
    }
    assert!(own.problems().is_empty());
}

#[test]
fn the_menu_track_loops_without_a_gap() {
    let mut own = playing(Folder::new().tone("music/Menu.wav", 441.0, 1.0), Music::Menu);
    // A gap would put the rounds out of step, and they would cancel each other in the sum.
    let heard = own.listen(4.0);
    heard.has(441.0, LEVEL);
    assert!(heard.peak() < 1.01 * heard.amplitude(441.0), "nothing else is playing");
}

#[test]
fn a_tune_with_no_track_of_its_own_stays_built_in() {
    for (name, music) in [("music/menu.wav", Music::Game), ("music/song.wav", Music::Menu)] {
        let own = playing(Folder::new().tone(name, 440.0, 2.0), music).listen(1.0);
        assert!(own == playing(Folder::new(), music).listen(1.0), "{name}");
    }
}

#[test]
fn the_next_game_goes_on_from_where_the_last_left_off() {
    let folder = Folder::new()
        .tone("music/1.wav", 300.0, 2.0)
        .tone("music/2.wav", 400.0, 3.0)
        .tone("music/menu.wav", 900.0, 2.0);
    let mut own = playing(folder, Music::Game);
    change(&mut own, Music::Menu);
    own.listen(3.0).has(900.0, LEVEL);
    change(&mut own, Music::Game);
    own.listen(1.0).has(400.0, LEVEL);
}

#[test]
fn a_pause_makes_a_track_quieter_and_duller() {
    let paused = |hertz| {
        let mut own = playing(Folder::new().tone("music/a.wav", hertz, 5.0), Music::Game);
        change(&mut own, Music::Paused);
        let amplitude = own.listen(0.5).amplitude(hertz);
        change(&mut own, Music::Game);
        own.listen(0.5).has(hertz, LEVEL);
        amplitude
    };
    // Half of the usual 0.4.
    assert!((paused(100.0) - 0.2).abs() < 0.02);
    assert!(paused(3_000.0) < 0.02);
}

#[test]
fn the_music_volume_applies() {
    let mut own = playing(Folder::new().tone("music/a.wav", 440.0, 3.0), Music::Game);
    own.mixer.lock().set_volumes(Volumes { music: 50, ..FULL });
    own.listen(0.1);
    own.listen(0.5).has(440.0, LEVEL - 10.0);
}

#[test]
fn bad_tracks_are_explained_once_and_the_next_one_plays() {
    let folder = Folder::new()
        .file("music/1.m4a", "la la la")
        .tone("music/2.wav", 300.0, 10.0)
        .resized("music/2.wav", |length| length / 2)
        .tone("music/3.wav", 400.0, 1.0);
    let mut own = playing(folder, Music::Game);
    let unknown = "music/1.m4a: it is not PCM WAV, Ogg Vorbis, MP3 or FLAC";
    assert_eq!(own.problems(), [unknown], "the track is streamed, so its end is not known yet");
    own.listen(4.0).has(300.0, LEVEL);
    for _ in 0..4 {
        own.listen(1.0).has(400.0, LEVEL);
    }
    assert_eq!(own.problems(), [unknown, "music/2.wav: it is cut short"]);
}

#[test]
fn the_built_in_tune_plays_if_no_track_can() {
    let folder = Folder::new().file("music/a.ogg", "").tone("music/b.wav", 440.0, 0.01);
    let mut own = playing(folder, Music::Game);
    assert!(own.listen(1.0) == playing(Folder::new(), Music::Game).listen(1.0));
    assert_eq!(own.problems()[1..], ["music/b.wav: it is shorter than a second"]);
}

#[test]
fn the_built_in_tune_takes_over_when_the_only_track_goes_missing() {
    let mut own = playing(Folder::new().tone("music/a.wav", 1_234.0, 2.0), Music::Game);
    std::fs::remove_file(own.folder.path("music/a.wav")).unwrap();
    own.listen(4.0);
    let heard = own.listen(1.0);
    assert!(heard.amplitude(1_234.0) < 0.01 && heard.peak() > 0.05);
    assert_eq!(own.problems().len(), 1);
}

#[test]
fn files_that_are_plainly_not_sound_are_passed_over() {
    let clutter = [".DS_Store", "._lock.wav", "desktop.ini", "Cover.JPG", "notes.txt", "README"];
    let folder = clutter.iter().chain(&["album.1/a.wav"]).fold(Folder::new(), |folder, name| {
        folder.file(&format!("music/{name}"), "x").file(&format!("sounds/{name}"), "x")
    });
    let own = playing(folder, Music::Game);
    assert!(own.problems().is_empty(), "{:?}", own.problems());
}
