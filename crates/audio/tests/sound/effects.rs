//! Each effect on its own.

use minofall_cues::{Cue, Sound};

use crate::measure::{LOW_RATE, effect, is_white_key, midi_note};

fn pitch(cue: impl Into<Cue>) -> f32 {
    effect(cue, 0.6, LOW_RATE).spectrum().pitch()
}

#[test]
fn every_sound_is_heard_at_once_and_ends() {
    // These wait for the clear that they decorate.
    let late = [Sound::BackToBack, Sound::PerfectClear, Sound::LevelUp];
    for sound in Sound::ALL {
        let recording = effect(sound, 3.5, LOW_RATE);
        let onset = if late.contains(&sound) { 0.3 } else { 0.02 };
        assert!(recording.during(0.0..onset).peak() > -30.0, "{sound:?} is faint or late");
        assert!(recording.during(3.0..3.5).peak() < -90.0, "{sound:?} does not end");
    }
}

#[test]
fn no_sound_clicks_hisses_or_has_an_offset() {
    for sound in Sound::ALL {
        // The recording runs from silence to silence, so a jump anywhere would show as treble.
        let spectrum = effect(sound, 2.7, 48_000).spectrum();
        let treble = spectrum.share(|hertz| hertz > 16_000.0);
        assert!(treble < 1e-4, "{sound:?} has {treble} of its power above 16 kHz");
        let rumble = spectrum.share(|hertz| hertz < 10.0);
        assert!(rumble < 5e-3, "{sound:?} has {rumble} of its power below 10 Hz");
    }
}

#[test]
fn every_sound_has_a_spectrum_of_its_own() {
    let spectra = Sound::ALL.map(|sound| (sound, effect(sound, 1.3, LOW_RATE).spectrum()));
    for (index, (sound, spectrum)) in spectra.iter().enumerate() {
        for (other, other_spectrum) in &spectra[..index] {
            let likeness = spectrum.likeness(other_spectrum);
            assert!(likeness < 0.9, "{sound:?} and {other:?} are {likeness} alike");
        }
    }
}

#[test]
fn the_frequent_sounds_are_brief_and_far_quieter_than_a_clear() {
    let clear = effect(Sound::Single, 0.3, LOW_RATE).loudness();
    for sound in [Sound::Shift, Sound::Turn, Sound::SoftDrop, Sound::Landing] {
        let recording = effect(sound, 0.3, LOW_RATE);
        assert!(recording.loudness() < clear - 8.0, "{sound:?} is loud");
        assert!(recording.during(0.1..0.3).peak() < recording.peak() - 25.0, "{sound:?} lingers");
    }
}

#[test]
fn a_failed_turn_is_more_than_an_octave_below_a_turn() {
    assert!(pitch(Sound::FailedTurn) < pitch(Sound::Turn) - 12.0);
}

#[test]
fn more_lines_make_more_sound() {
    let clears = [Sound::Single, Sound::Double, Sound::Triple, Sound::Quad];
    let levels = clears.map(|sound| effect(sound, 1.0, LOW_RATE).level());
    assert!(levels.is_sorted_by(|a, b| a + 0.5 < *b), "{levels:?}");
}

#[test]
fn the_pitch_is_the_same_at_any_sample_rate() {
    for rate in [22_050, 44_100, 48_000, 96_000] {
        let pitch = effect(Sound::Single, 0.6, rate).spectrum().pitch();
        assert!((pitch - midi_note(523.25)).abs() < 0.1, "{pitch} at {rate} Hz");
    }
}

#[test]
fn a_combo_climbs_the_major_scale_and_then_stays() {
    let major_scale = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0, 14.0, 16.0, 17.0];
    let interval = |rise| pitch(Cue { sound: Sound::Single, rise }) - pitch(Sound::Single);
    for (rise, semitones) in (0..).zip(major_scale).chain([(11, 17.0), (u32::MAX, 17.0)]) {
        let measured = interval(rise);
        assert!((measured - semitones).abs() < 0.1, "rise {rise} gave {measured} semitones");
    }
}

#[test]
fn a_raised_chord_stays_in_key() {
    for rise in 0..7 {
        let spectrum = effect(Cue { sound: Sound::Quad, rise }, 1.3, LOW_RATE).spectrum();
        let in_key = spectrum.share(|hertz| is_white_key(midi_note(hertz)));
        assert!(in_key > 0.95, "rise {rise}: {in_key}");
    }
}
