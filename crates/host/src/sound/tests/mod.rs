//! Writes tones into a player's folders, and listens for them in what the mixer puts out.

mod effects;
mod music;

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use hound::{SampleFormat, WavSpec, WavWriter};
use minofall_app::Volumes;
use minofall_audio::{Mixer, Offline};
use tempfile::TempDir;

use super::SharedMixer;
use super::playlist::Playlist;
use crate::FileError;
use crate::home::Home;

/// Not the rate of any file, so that every test resamples.
const DEVICE_RATE: u32 = 12_000;
const FULL: Volumes = Volumes { music: 100, effects: 100 };

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn file(self, name: &str, text: &str) -> Self {
        fs::write(self.path(name), text).unwrap();
        self
    }

    /// A sine at full scale.
    fn tone(self, name: &str, hertz: f32, seconds: f32) -> Self {
        self.tone_at_rate(name, hertz, seconds, 22_050)
    }

    fn tone_at_rate(self, name: &str, hertz: f32, seconds: f32, rate: u32) -> Self {
        let frames = 0..(seconds * rate as f32) as u32;
        self.wav(name, 1, rate, frames.map(|i| (TAU * hertz * i as f32 / rate as f32).sin()))
    }

    fn wav(
        self,
        name: &str,
        channels: u16,
        sample_rate: u32,
        samples: impl IntoIterator<Item = f32>,
    ) -> Self {
        let spec = WavSpec {
            channels,
            sample_rate,
            bits_per_sample: 32,
            sample_format: SampleFormat::Float,
        };
        let mut writer = WavWriter::create(self.path(name), spec).unwrap();
        samples.into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        self
    }

    fn resized(self, name: &str, new_length: impl Fn(u64) -> u64) -> Self {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_len(new_length(file.metadata().unwrap().len())).unwrap();
        self
    }

    /// Does on one thread what `serve` does on three.
    fn start(self) -> Listener {
        let home = Home::at(self.0.path());
        let (mut mixer, output) = Mixer::offline(FULL, DEVICE_RATE);
        let playlists = Playlist::all_in(&home.music(), &mut mixer);
        let mixer = SharedMixer(Mutex::new(mixer));
        let errors = RefCell::<Vec<_>>::default();
        super::effects::load(&home.sounds(), &mixer, &|error| errors.borrow_mut().push(error));
        Listener { folder: self, mixer, output, playlists, errors }
    }
}

struct Listener {
    folder: Folder,
    mixer: SharedMixer,
    output: Offline,
    playlists: Vec<Playlist>,
    errors: RefCell<Vec<FileError>>,
}

impl Listener {
    fn listen(&mut self, seconds: f32) -> Heard {
        let mut frames = Vec::new();
        for _ in 0..(seconds * 10.0).round() as u32 {
            let report = |error| self.errors.borrow_mut().push(error);
            self.playlists.retain_mut(|playlist| playlist.top_up(&self.mixer, &report));
            frames.extend(self.output.render(DEVICE_RATE as usize / 10));
        }
        Heard(frames)
    }

    /// What the player has been told, with paths given from the player's folder.
    fn problems(&self) -> Vec<String> {
        let folder = self.folder.0.path().to_string_lossy();
        let shorten = |error: &FileError| error.to_string()[folder.len() + 1..].replace('\\', "/");
        self.errors.borrow().iter().map(shorten).collect()
    }
}

#[derive(PartialEq)]
struct Heard(Vec<[f32; 2]>);

impl Heard {
    /// The amplitude of one frequency on the left: one term of a Fourier transform.
    fn amplitude(&self, hertz: f32) -> f32 {
        let phase = |i: usize| TAU * hertz * i as f32 / DEVICE_RATE as f32;
        let sum = |wave: fn(f32) -> f32| -> f32 {
            self.0.iter().enumerate().map(|(i, [left, _])| left * wave(phase(i))).sum()
        };
        2.0 * sum(f32::sin).hypot(sum(f32::cos)) / self.0.len() as f32
    }

    fn peak(&self) -> f32 {
        assert!(self.0.as_flattened().iter().all(|sample| sample.is_finite()));
        self.0.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Asserts that a tone is there at `decibels` from full scale, give or take one.
    #[track_caller]
    fn has(&self, hertz: f32, decibels: f32) {
        let level = 20.0 * self.amplitude(hertz).log10();
        assert!((level - decibels).abs() < 1.0, "{hertz} Hz is at {level} dB");
    }
}
