//! A mixer with a microphone in front of it.

use std::f32::consts::PI;
use std::ops::Range;

use minofall_audio::{Mixer, Offline};
use minofall_cues::{Cue, Music, Volumes};
use realfft::RealFftPlanner;

pub const FULL: Volumes = Volumes { music: 100, effects: 100 };

/// Enough for every note's pitch, and four times quicker to render than a device's rate.
pub const LOW_RATE: u32 = 12_000;

pub struct Studio {
    pub mixer: Mixer,
    output: Offline,
    rate: u32,
}

impl Studio {
    pub fn new(volumes: Volumes, rate: u32) -> Self {
        let (mixer, output) = Mixer::offline(volumes, rate);
        Self { mixer, output, rate }
    }

    pub fn playing(music: Music) -> Self {
        let mut studio = Self::new(FULL, LOW_RATE);
        studio.mixer.set_music(music);
        studio
    }

    pub fn record(&mut self, seconds: f32) -> Recording {
        let frames = self.output.render((seconds * self.rate as f32).round() as usize);
        Recording { frames, rate: self.rate as f32 }
    }
}

/// One effect on its own, at full volume.
pub fn effect(cue: impl Into<Cue>, seconds: f32, rate: u32) -> Recording {
    let mut studio = Studio::new(FULL, rate);
    studio.mixer.play(cue.into());
    studio.record(seconds)
}

#[derive(PartialEq)]
pub struct Recording {
    pub frames: Vec<[f32; 2]>,
    rate: f32,
}

impl Recording {
    pub fn during(&self, seconds: Range<f32>) -> Self {
        let frame = |time: f32| (time * self.rate).round() as usize;
        Self { frames: self.frames[frame(seconds.start)..frame(seconds.end)].to_vec(), ..*self }
    }

    pub fn slices(&self, seconds: f32) -> impl Iterator<Item = Self> {
        let slices = self.frames.chunks_exact((seconds * self.rate) as usize);
        slices.map(|frames| Self { frames: frames.to_vec(), ..*self })
    }

    pub fn append(&mut self, other: Self) {
        self.frames.extend(other.frames);
    }

    /// The largest sample, in decibels from full scale.
    pub fn peak(&self) -> f32 {
        let samples = self.frames.as_flattened();
        assert!(samples.iter().all(|sample| sample.is_finite()));
        decibels(largest(samples.iter().map(|sample| sample.abs())))
    }

    /// The root mean square, in decibels from full scale.
    pub fn level(&self) -> f32 {
        let samples = self.frames.as_flattened();
        decibels((dot(samples, samples) / samples.len() as f32).sqrt())
    }

    /// The level of the loudest tenth of a second, roughly the time over which the ear judges.
    pub fn loudness(&self) -> f32 {
        largest(self.slices(0.1).map(|slice| slice.level()))
    }

    /// The sharpest corner in the wave, in decibels. A click is a corner.
    pub fn sharpest_corner(&self) -> f32 {
        let mono = self.mono();
        decibels(largest(mono.windows(3).map(|w| (w[0] - 2.0 * w[1] + w[2]).abs())))
    }

    pub fn mono(&self) -> Vec<f32> {
        self.frames.iter().map(|[left, right]| (left + right) / 2.0).collect()
    }

    /// Fades both ends, so that cutting a stretch out of a tune adds no frequencies of its own.
    pub fn tapered(mut self) -> Self {
        let length = self.frames.len() as f32;
        for (i, frame) in self.frames.iter_mut().enumerate() {
            *frame = frame.map(|sample| sample * (PI * i as f32 / length).sin().powi(2));
        }
        self
    }

    pub fn spectrum(&self) -> Spectrum {
        let mut samples = self.mono();
        samples.resize(samples.len().next_power_of_two(), 0.0);
        let fft = RealFftPlanner::new().plan_fft_forward(samples.len());
        let mut bins = fft.make_output_vec();
        fft.process(&mut samples, &mut bins).unwrap();
        let powers = bins.iter().map(|bin| bin.norm_sqr()).collect();
        Spectrum { powers, bin_hertz: self.rate / samples.len() as f32 }
    }
}

pub struct Spectrum {
    powers: Vec<f32>,
    bin_hertz: f32,
}

impl Spectrum {
    fn bins(&self) -> impl Iterator<Item = (f32, f32)> {
        self.powers.iter().enumerate().map(|(i, &power)| (i as f32 * self.bin_hertz, power))
    }

    /// The strongest frequency, as a MIDI note number.
    pub fn pitch(&self) -> f32 {
        midi_note(self.bins().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0)
    }

    /// The fraction of the power at the frequencies that `counts` picks.
    pub fn share(&self, counts: impl Fn(f32) -> bool) -> f32 {
        let picked: f32 = self.bins().filter(|&(hertz, _)| counts(hertz)).map(|bin| bin.1).sum();
        picked / self.powers.iter().sum::<f32>()
    }

    /// 1 for the same spectrum at any level, 0 for no frequency in common.
    pub fn likeness(&self, other: &Self) -> f32 {
        let shared = self.powers.iter().zip(&other.powers).map(|(a, b)| (a * b).sqrt());
        let total = |spectrum: &Self| spectrum.powers.iter().sum::<f32>();
        shared.sum::<f32>() / (total(self) * total(other)).sqrt()
    }
}

/// Semitones, with 69 for the A at 440 Hz and a C at every multiple of 12.
pub fn midi_note(hertz: f32) -> f32 {
    69.0 + 12.0 * (hertz / 440.0).log2()
}

pub fn is_white_key(note: f32) -> bool {
    [0, 2, 4, 5, 7, 9, 11].contains(&(note.round() as i32).rem_euclid(12))
}

/// How much of `part` there is in `whole`: 1 if it is there at full strength, 0 if it is missing.
pub fn amount_of(part: &Recording, whole: &Recording) -> f32 {
    let part = part.frames.as_flattened();
    let whole = whole.frames.as_flattened();
    dot(part, whole) / dot(part, part)
}

pub fn largest(values: impl Iterator<Item = f32>) -> f32 {
    values.reduce(f32::max).unwrap()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| f64::from(a * b)).sum::<f64>() as f32
}

fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.log10()
}
