//! What to play and when: the form that effects and tunes share.

use kira::{Decibels, Panning};

use crate::pitch::Pitch;
use crate::synth::Instrument;

/// One note of a [`Score`].
#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// Seconds from the start of the score.
    pub start: f64,
    /// Seconds until the note is let go and the instrument's release begins.
    pub held: f32,
    pub pitch: Pitch,
    pub instrument: &'static Instrument,
    pub level: Decibels,
    pub panning: Panning,
}

/// The notes of an effect or a tune, played once or in a loop.
#[derive(Debug)]
pub struct Score {
    notes: Vec<Note>,
    repeats_after: Option<f64>,
}

impl Score {
    pub fn once(mut notes: Vec<Note>) -> Self {
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Self { notes, repeats_after: None }
    }

    pub fn looping(notes: Vec<Note>, seconds: f64) -> Self {
        Self { repeats_after: Some(seconds), ..Self::once(notes) }
    }

    /// The notes in the order in which they start.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The length of the loop in seconds, if the score is one.
    pub fn repeats_after(&self) -> Option<f64> {
        self.repeats_after
    }
}

/// The place of one of `count` notes spread evenly from left to right around `centre`.
pub fn fanned_out(centre: Panning, index: usize, count: usize) -> Panning {
    const WIDTH: f32 = 1.2;
    Panning(centre.0 + WIDTH * ((index as f32 + 0.5) / count as f32 - 0.5))
}
