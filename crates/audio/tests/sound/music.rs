//! The tunes, and the changes between them.

use std::sync::LazyLock;

use minofall_cues::{Music, Sound};

use crate::measure::{LOW_RATE, Recording, Studio, amount_of, effect, is_white_key, midi_note};

struct Tune {
    music: Music,
    loop_seconds: f32,
    /// Once through, and ten seconds more.
    recording: Recording,
}

/// The bars and tempos are counted from the scores.
static TUNES: LazyLock<[Tune; 2]> = LazyLock::new(|| {
    [(Music::Menu, 28.0, 72.0), (Music::Game, 60.0, 108.0)].map(|(music, bars, tempo)| {
        let loop_seconds = bars * 4.0 * 60.0 / tempo;
        Tune { music, loop_seconds, recording: Studio::playing(music).record(loop_seconds + 10.0) }
    })
});

/// The four seconds after playing each of `changes` for its number of seconds.
fn after(changes: &[(Music, f32)]) -> Recording {
    let mut studio = Studio::playing(changes[0].0);
    for &(music, seconds) in changes {
        studio.mixer.set_music(music);
        studio.record(seconds);
    }
    studio.record(4.0)
}

#[test]
fn the_tunes_never_fall_silent_even_where_they_loop() {
    for Tune { music, loop_seconds, recording } in &*TUNES {
        let usual = recording.level();
        assert!(usual > -30.0, "{music:?} is at {usual} dB");
        for (index, slice) in recording.during(1.0..loop_seconds + 9.0).slices(0.05).enumerate() {
            assert!(slice.level() > usual - 15.0, "{music:?} has a gap in slice {index}");
        }
    }
}

#[test]
fn the_tunes_come_round_again_without_a_click() {
    for Tune { music, loop_seconds: end, recording } in &*TUNES {
        let spectrum = |from: f32| recording.during(from..from + 2.0).tapered().spectrum();
        let likeness = spectrum(5.0).likeness(&spectrum(end + 5.0));
        assert!(likeness > 0.98, "{music:?} is only {likeness} like its first time round");

        let seam = recording.during(end - 0.02..end + 0.02).sharpest_corner();
        let opening = recording.during(1.0..8.0).sharpest_corner();
        assert!(seam < opening + 3.0, "{music:?}: {seam} dB against {opening} dB");
    }
}

#[test]
fn the_tunes_keep_to_the_white_keys() {
    for Tune { music, recording, .. } in &*TUNES {
        for (index, slice) in recording.slices(5.0).enumerate() {
            // Notes at random would give seven twelfths. The drums keep it short of 1.
            let in_key = slice.tapered().spectrum().share(|hertz| is_white_key(midi_note(hertz)));
            assert!(in_key > 0.9, "{music:?}, slice {index}: {in_key}");
        }
    }
}

#[test]
fn the_tunes_sit_under_the_effects_and_leave_them_room() {
    let clear = effect(Sound::Single, 0.3, LOW_RATE).loudness();
    // What is left of full scale once the effects have reached their limit of -5 dB.
    let room = 20.0 * (1.0 - 10f32.powf(-5.0 / 20.0)).log10();
    for Tune { music, recording, .. } in &*TUNES {
        assert!(recording.level() < clear - 3.0, "{music:?}: {} dB", recording.level());
        assert!(recording.peak() < room, "{music:?} peaks at {} dB", recording.peak());
    }
}

#[test]
fn the_tunes_are_in_stereo() {
    for Tune { music, recording, .. } in &*TUNES {
        let power = |sign: f32| -> f32 {
            recording.frames.iter().map(|[left, right]| (left + sign * right).powi(2)).sum()
        };
        let width = power(-1.0) / power(1.0);
        assert!((0.01..0.5).contains(&width), "{music:?}: {width}");
    }
}

#[test]
fn asking_for_the_same_music_again_changes_nothing() {
    for music in [Music::Menu, Music::Game, Music::Paused] {
        assert!(after(&[(music, 0.256), (music, 0.256)]) == after(&[(music, 0.512)]), "{music:?}");
    }
}

#[test]
fn a_pause_makes_the_tune_quieter_and_duller() {
    let playing = after(&[(Music::Game, 10.0)]);
    let paused = after(&[(Music::Game, 7.0), (Music::Paused, 3.0)]);
    assert!((4.0..12.0).contains(&(playing.level() - paused.level())));
    let treble =
        |recording: Recording| recording.tapered().spectrum().share(|hertz| hertz > 1500.0);
    assert!(treble(paused) < treble(playing) / 10.0);
}

#[test]
fn the_tune_keeps_its_place_through_a_pause() {
    let unbroken = after(&[(Music::Game, 8.0)]);
    let resumed = after(&[(Music::Game, 2.0), (Music::Paused, 2.0), (Music::Game, 4.0)]);
    assert!((amount_of(&unbroken, &resumed) - 1.0).abs() < 0.02);
}

#[test]
fn one_tune_gives_way_to_the_other_without_a_gap() {
    let mut studio = Studio::playing(Music::Menu);
    let before = studio.record(4.0).during(2.0..4.0).level();
    studio.mixer.set_music(Music::Game);
    let change = studio.record(4.0);
    assert!(change.slices(0.1).all(|slice| slice.level() > before - 10.0));

    let likeness = studio.record(4.0).spectrum().likeness(&after(&[(Music::Game, 4.0)]).spectrum());
    assert!(likeness > 0.999, "{likeness}");
}

#[test]
fn a_tune_that_has_faded_out_starts_afresh() {
    let second_game = after(&[(Music::Game, 3.0), (Music::Menu, 2.0), (Music::Game, 4.0)]);
    assert!(amount_of(&after(&[(Music::Game, 4.0)]), &second_game) > 0.98);
}

#[test]
fn the_last_of_many_quick_changes_wins() {
    let mut changes = [(Music::Game, 0.0), (Music::Paused, 0.0), (Music::Menu, 0.0)].repeat(100);
    changes.push((Music::Game, 2.0));
    assert!(amount_of(&after(&[(Music::Game, 2.0)]), &after(&changes)) > 0.98);
}
