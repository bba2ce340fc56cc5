use minofall_app::{Cue, Music, Sound, Volumes};

use super::{FULL, Folder, Heard, Listener};
use crate::sound::effects::sound_named;

fn hear(listener: &mut Listener, cue: impl Into<Cue>) -> Heard {
    listener.mixer.lock().play(cue.into());
    listener.listen(0.2)
}

#[test]
fn every_sound_has_the_file_name_that_players_are_told() {
    let names = "shift wall-touch turn failed-turn soft-drop hard-drop landing lock hold single \
                 double triple quad t-spin back-to-back perfect-clear level-up danger incoming \
                 countdown game-start game-over finished record pause menu-move menu-choose menu-back";
    let sounds: Vec<_> = names.split(' ').map(sound_named).collect();
    assert_eq!(sounds, Sound::ALL.map(Some));
}

#[test]
fn a_file_replaces_its_own_sound_and_no_other() {
    for name in ["sounds/hard-drop.wav", "sounds/Hard_Drop.WAV"] {
        let mut own = Folder::new().tone(name, 1_000.0, 0.5).start();
        assert!(hear(&mut own, Sound::Lock) == hear(&mut Folder::new().start(), Sound::Lock));
        hear(&mut own, Sound::HardDrop).has(1_000.0, -6.0);
        assert!(own.problems().is_empty());
    }
}

#[test]
fn stereo_keeps_its_sides() {
    let mut own = Folder::new().wav("sounds/hold.wav", 2, 8_000, [0.0, 0.5].repeat(800)).start();
    let [left, right] = hear(&mut own, Sound::Hold).0[100];
    assert!(left.abs() < 0.01 && (right - 0.25).abs() < 0.01, "{left}, {right}");
}

#[test]
fn a_combo_climbs_the_major_scale() {
    // A4, then a major third, a fifth and an octave above it.
    for (rise, hertz) in [(0, 440.0), (2, 554.37), (4, 659.26), (7, 880.0)] {
        let mut own = Folder::new().tone("sounds/single.wav", 440.0, 1.0).start();
        hear(&mut own, Cue { sound: Sound::Single, rise }).has(hertz, -6.0);
    }
}

#[test]
fn the_effects_volume_applies() {
    let mut own = Folder::new().tone("sounds/turn.wav", 500.0, 0.5).start();
    own.mixer.lock().set_volumes(Volumes { effects: 50, ..FULL });
    own.listen(0.1);
    hear(&mut own, Sound::Turn).has(500.0, -16.0);
}

#[test]
fn a_crowd_of_loud_files_over_loud_music_is_capped_and_limited() {
    let hertz = |sound: Sound| 300.0 + 100.0 * sound as usize as f32;
    let folder = Sound::ALL.into_iter().fold(Folder::new(), |folder, sound| {
        folder.tone(&format!("sounds/{sound:?}.wav"), hertz(sound), 1.0)
    });
    let mut own = folder.tone("music/loud.wav", 150.0, 3.0).start();
    own.mixer.lock().set_music(Music::Game);
    own.listen(1.0);
    Sound::ALL.repeat(3).into_iter().for_each(|sound| own.mixer.lock().play(sound.into()));
    // kira clips at full scale, so only a peak short of it shows that nothing was cut off.
    assert!(own.listen(0.2).peak() < 0.99);
    let later = own.listen(0.5);
    let voices = Sound::ALL.into_iter().filter(|&sound| later.amplitude(hertz(sound)) > 0.03);
    assert_eq!(voices.count(), 8);
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_built_in_sound() {
    const NAME: &str = "sounds/quad.wav";
    let tone = |seconds| Folder::new().tone(NAME, 440.0, seconds);
    let wav = |channels, rate| Folder::new().wav(NAME, channels, rate, [0.5; 600]);
    let built_in = hear(&mut Folder::new().start(), Sound::Quad);
    for (folder, cause) in [
        (Folder::new().file(NAME, "la la la"), "it is not PCM WAV, Ogg Vorbis, MP3 or FLAC"),
        (Folder::new().file(NAME, ""), "it is not PCM WAV, Ogg Vorbis, MP3 or FLAC"),
        (tone(0.5).resized(NAME, |length| length - 100), "it is cut short"),
        (tone(0.5).resized(NAME, |_| 30), "it is cut short"),
        (tone(0.0), "it holds no sound"),
        (tone(10.1), "it is over the limit of 10 seconds"),
        (tone(0.5).resized(NAME, |_| 17 << 20), "it is over the limit of 16 MiB"),
        (wav(6, 8_000), "it has 6 channels, and only mono and stereo can be played"),
        (wav(1, 384_000), "its sample rate is 384000 Hz, expected 4000 to 192000"),
    ] {
        let mut own = folder.tone("sounds/turn.wav", 500.0, 0.5).start();
        assert_eq!(own.problems(), [format!("{NAME}: {cause}")]);
        assert!(hear(&mut own, Sound::Quad) == built_in, "{cause}");
        own.listen(1.0);
        hear(&mut own, Sound::Turn).has(500.0, -6.0);
    }
}

#[test]
fn a_damaged_header_costs_only_its_own_file() {
    let folder = Folder::new().tone("sounds/turn.wav", 500.0, 0.5);
    // 16-bit PCM at 8 kHz, but with 65,535 channels.
    let header =
        b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x01\0\xff\xff\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0";
    std::fs::write(folder.path("sounds/lock.wav"), header).unwrap();
    let mut own = folder.start();
    assert_eq!(own.problems().len(), 1);
    hear(&mut own, Sound::Turn).has(500.0, -6.0);
}

#[test]
fn ten_seconds_is_allowed() {
    assert!(Folder::new().tone("sounds/quad.wav", 440.0, 10.0).start().problems().is_empty());
}

#[test]
fn a_file_with_no_sound_of_its_own_to_replace_is_reported() {
    let mut own = Folder::new()
        .tone("sounds/boom.wav", 300.0, 0.5)
        .tone("sounds/t-spin.wav", 400.0, 0.5)
        .tone("sounds/t_spin.wav", 500.0, 0.5)
        .start();
    let expected = [
        "sounds/boom.wav: it is not named after a sound, such as hard-drop or t-spin",
        "sounds/t_spin.wav: another file already replaces this sound",
    ];
    assert_eq!(own.problems(), expected);
    hear(&mut own, Sound::TSpin).has(400.0, -6.0);
}

#[test]
fn samples_that_are_not_numbers_do_no_lasting_harm() {
    let wild = [f32::NAN, f32::INFINITY, -1e30].repeat(100);
    let mut own = Folder::new().wav("sounds/lock.wav", 1, 8_000, wild).start();
    assert!(hear(&mut own, Sound::Lock).peak() < 0.6);
    assert!(hear(&mut own, Sound::Quad).peak() > 0.1);
}

#[test]
fn a_wav_that_was_written_to_a_pipe_has_no_length_and_still_plays() {
    let folder = Folder::new().tone("sounds/lock.wav", 1_000.0, 0.5);
    let mut bytes = std::fs::read(folder.path("sounds/lock.wav")).unwrap();
    for chunk in [b"RIFF", b"data"] {
        let at = bytes.windows(4).position(|it| it == chunk).unwrap() + 4;
        bytes[at..at + 4].fill(0xFF);
    }
    std::fs::write(folder.path("sounds/lock.wav"), bytes).unwrap();

    let mut listener = folder.start();
    assert_eq!(listener.problems(), [""; 0]);
    assert!(hear(&mut listener, Sound::Lock).amplitude(1_000.0) > 0.1);
}
