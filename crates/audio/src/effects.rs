//! The notes of each effect.
//!
//! The frequent ones keep to C, D, E, G and A, which sit well on every chord of the tunes.

use kira::{Decibels, Panning};
use minofall_cues::Sound;

use crate::instruments::{
    BASS, BELL, BRUSH, CHIME, DROPLET, HORN, KEYS, KICK, KNOCK, PAD, PLUCK, SWISH, TICK, WOOD,
};
use crate::pitch::Pitch;
use crate::score::{Note, Score, fanned_out};
use crate::synth::Instrument;

pub fn score(sound: Sound) -> Score {
    let phrases: &[Phrase] = match sound {
        // Heard many times a second, so over within a few hundredths of one.
        Sound::Shift => &[play(&TICK, "a5", -18.0)],
        Sound::SoftDrop => &[play(&TICK, "d5", -21.0)],
        Sound::Turn => &[play(&DROPLET, "e5", -17.0)],
        Sound::FailedTurn => &[play(&KNOCK, "d3", -14.0)],
        Sound::WallTouch => &[play(&KNOCK, "e4", -18.0)],
        Sound::Landing => &[play(&KNOCK, "a3", -19.0)],
        Sound::Lock => &[play(&WOOD, "g4", -15.0)],
        // The lock always sounds with it. The knock is for speakers too small for the kick.
        Sound::HardDrop => &[
            play(&KICK, "c2", -10.0).held(60),
            play(&KNOCK, "g3", -16.0),
            play(&BRUSH, "c3", -18.0),
        ],
        Sound::Hold => &[play(&SWISH, "a5", -19.0), play(&DROPLET, "a4 d5", -18.0).every(50)],

        // One chord, with more of it for each line.
        Sound::Single => &[play(&CHIME, "c5", -11.0)],
        Sound::Double => &[play(&CHIME, "c5 e5", -12.0).every(55)],
        Sound::Triple => &[play(&CHIME, "c5 e5 g5", -13.0).every(50), play(&KEYS, "c4", -19.0)],
        Sound::Quad => &[
            play(&CHIME, "c5 e5 g5 c6 e6", -15.0).every(45).held(150),
            play(&KEYS, "c4 g4", -21.0).held(250),
            play(&BASS, "c3", -19.0).held(300),
            play(&SWISH, "c7", -23.0),
        ],

        // Heard on top of a clear, so each has a register, a timbre or a moment of its own.
        Sound::TSpin => &[play(&SWISH, "g6", -17.0), play(&PLUCK, "g4 d5 a4 d5", -15.0).every(35)],
        Sound::BackToBack => &[play(&BELL, "g6 c7", -20.0).after(140).every(80)],
        Sound::PerfectClear => &[
            play(&BELL, "g5 a5 c6 d6 e6 g6 a6 c7", -18.0).after(200).every(55).held(200),
            play(&PAD, "c4 g4 e5", -21.0).held(700),
        ],
        Sound::LevelUp => &[
            play(&HORN, "g4 c5", -15.0).after(220).every(110),
            play(&HORN, "d5 g5", -16.0).after(440).held(220),
        ],

        Sound::Danger => &[play(&HORN, "a3 a3", -14.0).every(260).held(60)],
        Sound::Incoming => &[play(&PLUCK, "e4 a3", -13.0).every(70), play(&SWISH, "a4", -19.0)],
        Sound::Countdown => &[play(&WOOD, "g5", -13.0), play(&CHIME, "g4", -19.0)],
        Sound::GameStart => {
            &[play(&WOOD, "c6", -14.0), play(&KEYS, "c4 e4 g4 c5", -19.0).every(14).held(150)]
        }
        Sound::GameOver => &[
            play(&KEYS, "e5 c5 a4 f4 e4", -14.0).every(150),
            play(&KEYS, "a2 e3 a3 c4", -18.0).after(780).held(600),
        ],
        Sound::Finished => &[
            play(&HORN, "e4 g4 a4", -14.0).every(120),
            play(&HORN, "c3 g3 e4 c5", -18.0).after(380).held(550),
            play(&BELL, "c6", -19.0).after(380).held(500),
        ],
        Sound::Record => &[
            play(&HORN, "g4 c5 d5 g5", -15.0).every(100),
            play(&HORN, "f3 c4 a4 a5", -20.0).after(420).held(200),
            play(&HORN, "c3 g4 e5 c6", -19.0).after(760).held(650),
            play(&BELL, "e6 g6 d6 g6 c7", -21.0).after(860).every(85).held(250),
        ],

        Sound::Pause => &[play(&PLUCK, "g4 d4", -15.0).every(90)],
        Sound::MenuMove => &[play(&DROPLET, "g5", -19.0)],
        Sound::MenuChoose => &[play(&WOOD, "g5 c6", -15.0).every(60)],
        Sound::MenuBack => &[play(&WOOD, "d5 a4", -16.0).every(60)],
    };
    Score::once(phrases.iter().flat_map(Phrase::notes).collect())
}

/// Notes on one instrument: a chord, unless [`Phrase::every`] spaces them out.
#[derive(Clone, Copy)]
struct Phrase {
    instrument: &'static Instrument,
    pitches: &'static str,
    level: Decibels,
    after_ms: u16,
    every_ms: u16,
    held_ms: u16,
}

fn play(instrument: &'static Instrument, pitches: &'static str, decibels: f32) -> Phrase {
    Phrase { instrument, pitches, level: Decibels(decibels), after_ms: 0, every_ms: 0, held_ms: 20 }
}

impl Phrase {
    fn after(self, after_ms: u16) -> Self {
        Self { after_ms, ..self }
    }

    fn every(self, every_ms: u16) -> Self {
        Self { every_ms, ..self }
    }

    fn held(self, held_ms: u16) -> Self {
        Self { held_ms, ..self }
    }

    fn notes(&self) -> impl Iterator<Item = Note> {
        let count = self.pitches.split_whitespace().count();
        self.pitches.split_whitespace().enumerate().map(move |(index, name)| Note {
            start: (f64::from(self.after_ms) + f64::from(self.every_ms) * index as f64) / 1000.0,
            held: f32::from(self.held_ms) / 1000.0,
            pitch: Pitch::named(name).expect("effects use only notes of the scale"),
            instrument: self.instrument,
            level: self.level,
            panning: fanned_out(Panning::CENTER, index, count),
        })
    }
}
