//! One sounding note.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;
use kira::Frame;

use super::{Bend, Excitation, Instrument};
use crate::pitch::frequency_ratio;
use crate::score::Note;

const MAX_PARTIALS: usize = 8;

/// One number for each partial. A fixed size lets the compiler work on several at once.
type PerPartial = [f32; MAX_PARTIALS];

/// The state of one note while it sounds.
pub struct Voice {
    instrument: &'static Instrument,
    hertz: f32,
    held: f32,
    age: f32,
    /// The gain in each ear.
    placement: Frame,
    resonators: Resonators,
}

impl Voice {
    /// `dt` is the time from one frame to the next, in seconds.
    pub fn new(note: &Note, dt: f32) -> Self {
        let Note { instrument, held, .. } = *note;
        let hertz = note.pitch.hertz();
        let mut resonators = Resonators::default();
        resonators.tune(instrument, hertz, dt);
        if instrument.excitation == Excitation::Struck {
            resonators.strike(instrument);
        }
        let placement = Frame::from_mono(note.level.as_amplitude()).panned(note.panning);
        Self { instrument, hertz, held, age: 0.0, placement, resonators }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.held + self.instrument.release
    }

    /// Adds the note's next frames to `block`, which must be short: whatever is costly and
    /// changes slowly is worked out only once for the whole block.
    pub fn add_to(&mut self, block: &mut [Frame], dt: f32, noise: &mut Rng) {
        let instrument = self.instrument;
        if instrument.bend != Bend::Steady {
            let bend = frequency_ratio(instrument.bend.semitones_at(self.age));
            self.resonators.tune(instrument, self.hertz * bend, dt);
        }
        let brush = match instrument.excitation {
            Excitation::Struck => None,
            Excitation::Brushed { decay } => Some((-self.age / decay).exp()),
        };

        let frames = block.len() as f32;
        let mut gain = instrument.envelope(self.age, self.held);
        self.age += frames * dt;
        let gain_step = (instrument.envelope(self.age, self.held) - gain) / frames;

        for frame in block {
            if let Some(pressure) = brush {
                self.resonators.push(pressure * (2.0 * noise.f32() - 1.0));
            }
            *frame += self.placement * (gain * self.resonators.next_sample());
            gain += gain_step;
        }
        self.resonators.stop_the_inaudible();
    }
}

/// A dying sine wave is the height of a point that spirals in towards the origin. Turning and
/// shrinking the point is one complex multiplication, far cheaper than `sin` and `exp`.
#[derive(Default)]
struct Resonators {
    x: PerPartial,
    y: PerPartial,
    turn_x: PerPartial,
    turn_y: PerPartial,
    /// How far a push moves each point.
    give: PerPartial,
}

impl Resonators {
    fn tune(&mut self, instrument: &Instrument, hertz: f32, dt: f32) {
        for (i, partial) in instrument.partials.iter().enumerate() {
            let angle = TAU * hertz * partial.ratio * dt;
            // Past half a turn a frame, a partial would come out as a lower, wrong note.
            let shrink = if angle < PI { (-dt / partial.decay).exp() } else { 0.0 };
            self.turn_x[i] = shrink * angle.cos();
            self.turn_y[i] = shrink * angle.sin();
            // Replaces just the energy lost, so noise is equally loud at any sample rate.
            self.give[i] = partial.amplitude * (1.0 - shrink * shrink).sqrt();
        }
    }

    fn strike(&mut self, instrument: &Instrument) {
        for (x, partial) in self.x.iter_mut().zip(instrument.partials) {
            *x = partial.amplitude;
        }
    }

    fn push(&mut self, force: f32) {
        for (x, give) in self.x.iter_mut().zip(self.give) {
            *x += force * give;
        }
    }

    fn next_sample(&mut self) -> f32 {
        for i in 0..MAX_PARTIALS {
            let (x, y) = (self.x[i], self.y[i]);
            self.x[i] = x * self.turn_x[i] - y * self.turn_y[i];
            self.y[i] = x * self.turn_y[i] + y * self.turn_x[i];
        }
        self.y.iter().sum()
    }

    /// Left to shrink, the numbers would become subnormal, which many processors are slow at.
    fn stop_the_inaudible(&mut self) {
        for value in self.x.iter_mut().chain(&mut self.y) {
            *value = if value.abs() < 1e-12 { 0.0 } else { *value };
        }
    }
}
