//! A score being played, as a sound that kira can mix.
//!
//! A `Performer` runs in the sound device's callback, where waiting for a
//! lock or for the allocator would be heard as a crackle.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Tween};

use super::voice::Voice;
use crate::fader::{Fader, FaderHandle};
use crate::score::{Note, Score};

/// Notes start, and bends and envelopes move, once in this many frames: under a millisecond.
const BLOCK_FRAMES: usize = 32;

/// A score that is ready to be handed to kira and played.
pub struct Performance {
    score: Arc<Score>,
    rise: u32,
    gain: f32,
}

impl Performance {
    /// Plays `score` from the start, `rise` steps up the scale.
    pub fn new(score: Arc<Score>, rise: u32) -> Self {
        Self { score, rise, gain: 1.0 }
    }

    /// Waits at the start of a looping `score` until it is faded in.
    pub fn waiting(score: Score) -> Self {
        Self { score: Arc::new(score), rise: 0, gain: 0.0 }
    }
}

impl SoundData for Performance {
    type Error = Infallible;
    type Handle = PerformanceHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, PerformanceHandle), Infallible> {
        let (fader, handle) = Fader::new(self.gain);
        let progress = Arc::<Progress>::default();
        let performer = Performer {
            // Room for every note at once, so that the callback never has to make more.
            voices: Vec::with_capacity(self.score.notes().len()),
            score: self.score,
            rise: self.rise,
            position: 0.0,
            next_note: 0,
            noise: Rng::with_seed(0),
            fader,
            progress: Arc::clone(&progress),
        };
        Ok((Box::new(performer), PerformanceHandle { fader: handle, progress }))
    }
}

/// Follows and steers a performance from outside the callback.
pub struct PerformanceHandle {
    fader: FaderHandle,
    progress: Arc<Progress>,
}

impl PerformanceHandle {
    /// At a gain of 0 a loop goes back to its start and waits, and any other score ends.
    pub fn fade_to(&mut self, gain: f32, tween: Tween) {
        self.fader.fade_to(gain, tween);
    }

    pub fn position(&self) -> Duration {
        Duration::from_micros(self.progress.micros.load(Relaxed))
    }

    pub fn is_over(&self) -> bool {
        self.progress.is_over.load(Relaxed)
    }
}

#[derive(Default)]
struct Progress {
    micros: AtomicU64,
    is_over: AtomicBool,
}

/// Turns a score into samples, inside the audio callback.
struct Performer {
    score: Arc<Score>,
    rise: u32,
    /// Seconds into the score.
    position: f64,
    next_note: usize,
    voices: Vec<Voice>,
    noise: Rng,
    fader: Fader,
    progress: Arc<Progress>,
}

impl Performer {
    fn play_block(&mut self, block: &mut [Frame], dt: f64) {
        self.start_due_notes(dt);
        for voice in &mut self.voices {
            voice.add_to(block, dt as f32, &mut self.noise);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.position += block.len() as f64 * dt;
    }

    fn start_due_notes(&mut self, dt: f64) {
        // Only the place in the score goes back. The voices ring on, so the loop has no seam.
        if let Some(length) = self.score.repeats_after()
            && self.position >= length
        {
            self.position -= length;
            self.next_note = 0;
        }
        while let Some(note) = self.score.notes().get(self.next_note)
            && note.start <= self.position
        {
            let note = Note { pitch: note.pitch.raised(self.rise), ..*note };
            self.voices.push(Voice::new(&note, dt as f32));
            self.next_note += 1;
        }
    }

    fn rewind(&mut self) {
        self.position = 0.0;
        self.next_note = 0;
        self.voices.clear();
    }
}

impl Sound for Performer {
    fn on_start_processing(&mut self) {
        self.fader.take_orders();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        self.fader.advance(out.len(), dt, info);
        out.fill(Frame::ZERO);
        if self.fader.is_faded_out() {
            self.rewind();
        } else {
            for block in out.chunks_mut(BLOCK_FRAMES) {
                self.play_block(block, dt);
            }
            self.fader.apply(out);
        }
        self.progress.micros.store((self.position * 1e6) as u64, Relaxed);
        self.progress.is_over.store(self.finished(), Relaxed);
    }

    fn finished(&self) -> bool {
        let is_played_out = self.next_note == self.score.notes().len() && self.voices.is_empty();
        self.score.repeats_after().is_none() && (is_played_out || self.fader.is_faded_out())
    }
}
