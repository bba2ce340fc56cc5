//! The two volume settings.

use minofall_cues::{Music, Sound, Volumes};

use crate::measure::{FULL, LOW_RATE, Recording, Studio};

fn effect_at(volumes: Volumes) -> Recording {
    let mut studio = Studio::new(volumes, LOW_RATE);
    studio.mixer.play(Sound::Quad.into());
    studio.record(1.0)
}

fn music_at(volumes: Volumes) -> Recording {
    let mut studio = Studio::new(volumes, LOW_RATE);
    studio.mixer.set_music(Music::Game);
    studio.record(2.0)
}

fn is_silent(recording: &Recording) -> bool {
    recording.frames.iter().all(|frame| *frame == [0.0, 0.0])
}

#[test]
fn half_the_volume_is_ten_decibels_less_which_is_heard_as_half() {
    for (percent, expected) in [(50, -10.0), (25, -20.0), (100, 0.0), (u32::MAX, 0.0)] {
        let effect =
            effect_at(Volumes { effects: percent, ..FULL }).level() - effect_at(FULL).level();
        let music = music_at(Volumes { music: percent, ..FULL }).level() - music_at(FULL).level();
        assert!((effect - expected).abs() < 0.05, "effects at {percent}: {effect} dB");
        assert!((music - expected).abs() < 0.05, "music at {percent}: {music} dB");
    }
}

#[test]
fn zero_silences_its_own_track_and_leaves_the_other_alone() {
    let (no_music, no_effects) = (Volumes { music: 0, ..FULL }, Volumes { effects: 0, ..FULL });
    assert!(is_silent(&music_at(no_music)));
    assert!(is_silent(&effect_at(no_effects)));
    assert!(effect_at(no_music) == effect_at(FULL));
    assert!(music_at(no_effects) == music_at(FULL));
}

#[test]
fn one_percent_is_not_silent() {
    assert!(!is_silent(&effect_at(Volumes { music: 0, effects: 1 })));
    assert!(!is_silent(&music_at(Volumes { music: 1, effects: 0 })));
}

#[test]
fn a_change_applies_to_what_is_already_playing() {
    let mut studio = Studio::playing(Music::Game);
    studio.mixer.play(Sound::Record.into());
    studio.record(0.5);
    studio.mixer.set_volumes(Volumes { music: 0, effects: 0 });
    assert!(is_silent(&studio.record(2.0).during(0.1..2.0)));

    studio.mixer.set_volumes(Volumes { music: 100, effects: 0 });
    assert!(studio.record(1.0).level() > -35.0);
}
