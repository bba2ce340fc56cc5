//! Many effects at once.

use minofall_cues::{Music, Sound};

use crate::measure::{FULL, LOW_RATE, Recording, Studio, amount_of, effect, largest};

const RATE: u32 = 48_000;

/// Thirty of `sounds`, in turn, within 100 ms, and the second after that.
fn thirty(studio: &mut Studio, sounds: &[Sound]) -> Recording {
    let mut recording = studio.record(0.0);
    for &sound in sounds.iter().cycle().take(30) {
        studio.mixer.play(sound.into());
        recording.append(studio.record(0.1 / 30.0));
    }
    recording.append(studio.record(1.0));
    recording
}

fn together(sounds: &[Sound]) -> Recording {
    let mut studio = Studio::new(FULL, LOW_RATE);
    for &sound in sounds {
        studio.mixer.play(sound.into());
    }
    studio.record(1.0)
}

#[test]
fn thirty_effects_over_the_music_stay_under_full_scale() {
    let heavy = [Sound::HardDrop, Sound::Single, Sound::Double, Sound::Triple, Sound::Quad];
    for sounds in [&Sound::ALL[..], &heavy] {
        let mut studio = Studio::new(FULL, RATE);
        studio.mixer.set_music(Music::Game);
        studio.record(1.0);
        // kira clips at full scale, so only a peak short of it shows that nothing was cut off.
        let peak = thirty(&mut studio, sounds).peak();
        assert!(peak < -0.5, "{peak} dB");
    }
}

#[test]
fn thirty_effects_are_little_louder_than_the_loudest_alone() {
    let loudest = largest(Sound::ALL.iter().map(|&sound| effect(sound, 1.0, LOW_RATE).loudness()));
    for sounds in [&Sound::ALL[..], &[Sound::Quad], &[Sound::HardDrop, Sound::Lock]] {
        let loudness = thirty(&mut Studio::new(FULL, RATE), sounds).loudness();
        assert!(loudness < loudest + 4.0, "{loudness} dB against {loudest} dB");
    }
}

#[test]
fn a_sound_asked_for_many_times_at_once_plays_once() {
    assert!(together(&[Sound::Shift; 30]) == together(&[Sound::Shift]));
}

#[test]
fn a_sound_that_replaces_itself_does_not_click() {
    let mut studio = Studio::new(FULL, RATE);
    let crowd = thirty(&mut studio, &[Sound::Single]).sharpest_corner();
    let alone = effect(Sound::Single, 1.0, RATE).sharpest_corner();
    // Two overlap while one fades, which can double the wave but no more.
    assert!(crowd < alone + 6.0, "{crowd} dB against {alone} dB");
}

#[test]
fn an_important_sound_gets_through_a_flood_of_small_ones() {
    use Sound::*;
    let small = [Shift, WallTouch, Turn, FailedTurn, SoftDrop, Landing, Lock, Hold, MenuMove];
    let flood = small.repeat(100);
    let crowd = together(&[&flood[..], &[Danger], &flood[..]].concat());
    let amount = amount_of(&together(&[Danger]), &crowd);
    assert!(amount > 0.8, "{amount}");
}

#[test]
fn a_small_sound_is_dropped_when_eight_greater_ones_are_playing() {
    use Sound::*;
    let great = [Single, Double, Triple, Quad, TSpin, BackToBack, PerfectClear, LevelUp];
    let with_shift = |sounds: &[Sound]| together(&[sounds, &[Shift]].concat());
    assert!(with_shift(&great) == together(&great));
    assert!(with_shift(&great[..7]) != together(&great[..7]));
}

#[test]
fn effects_that_have_ended_free_their_places() {
    let mut studio = Studio::new(FULL, LOW_RATE);
    thirty(&mut studio, &Sound::ALL);
    studio.record(3.0);
    for _ in 0..200 {
        studio.mixer.play(Sound::Shift.into());
        assert!(studio.record(0.04).peak() > -25.0);
    }
}

#[test]
fn mixing_never_calls_the_allocator() {
    let mut studio = Studio::playing(Music::Menu);
    studio.record(1.0);
    studio.mixer.set_music(Music::Game);
    for sound in Sound::ALL {
        studio.mixer.play(sound.into());
    }
    let allocations = allocation_counter::measure(|| drop(studio.record(20.0)));
    assert_eq!(allocations.count_total, 1, "only the recording itself may be allocated");
}
