//! The description of a timbre.
//!
//! A string, a bar or a drum rings at a few frequencies at once, and the higher ones usually die
//! first. An instrument lists those partials. Because each is a pure sine wave, nothing aliases
//! and nothing needs filtering. All times are in seconds.

use std::f32::consts::TAU;

/// Describes how a note sounds, as a sum of decaying sine waves.
#[derive(Debug, PartialEq)]
pub struct Instrument {
    /// There are at most eight partials.
    pub partials: &'static [Partial],
    pub excitation: Excitation,
    pub bend: Bend,
    /// The time to swell from silence. Even a drum needs a little, or it clicks.
    pub attack: f32,
    /// The time to fall silent once the note is let go.
    pub release: f32,
}

impl Instrument {
    /// The gain, from 0 to 1, of a note that began `age` ago and is let go after `held`.
    pub fn envelope(&self, age: f32, held: f32) -> f32 {
        smooth_step(age / self.attack) * smooth_step(1.0 - (age - held) / self.release)
    }
}

/// One of the sine waves of an [`Instrument`].
#[derive(Debug, PartialEq)]
pub struct Partial {
    /// The frequency, as a multiple of the note's.
    pub ratio: f32,
    pub amplitude: f32,
    /// The time to fall to 1/e of the amplitude.
    pub decay: f32,
}

/// What sets the partials ringing.
#[derive(Debug, PartialEq)]
pub enum Excitation {
    /// One blow, which gives a clear pitch.
    Struck,
    /// Noise that dies away. Each partial then gives a band of hiss, wider the faster it decays.
    Brushed { decay: f32 },
}

/// How the pitch moves during a note.
#[derive(Debug, PartialEq)]
pub enum Bend {
    Steady,
    /// Starts `semitones` away and closes in on the note.
    Glide {
        semitones: f32,
        decay: f32,
    },
    /// Wavers more as the note goes on, as a singer does.
    Vibrato {
        semitones: f32,
        hertz: f32,
        onset: f32,
    },
}

impl Bend {
    pub fn semitones_at(&self, age: f32) -> f32 {
        match *self {
            Self::Steady => 0.0,
            Self::Glide { semitones, decay } => semitones * (-age / decay).exp(),
            Self::Vibrato { semitones, hertz, onset } => {
                semitones * smooth_step(age / onset) * (TAU * hertz * age).sin()
            }
        }
    }
}

/// Climbs from 0 to 1 without the corners that the ear would hear as clicks.
fn smooth_step(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}
