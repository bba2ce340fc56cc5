//! Minofall's synthesised effects and music, and their mixer.
//!
//! There are no recordings. An effect or a tune is a list of notes, and each note is synthesised
//! at the moment it is heard:
//!
//! ```text
//! effects ─┐
//!          ├─▶ score ─▶ performance (one voice for each note) ─▶ mixer ─▶ output
//! notation ┘
//! ```
//!
//! ```
//! use minofall_app::{Music, Sound, Volumes};
//! use minofall_audio::Mixer;
//!
//! // The game calls `Mixer::open` instead, and the sound device does the rendering.
//! let (mut mixer, mut output) = Mixer::offline(Volumes { music: 60, effects: 80 }, 48_000);
//! mixer.set_music(Music::Game);
//! mixer.play(Sound::Quad.into());
//! let frames = output.render(4_800);
//! assert!(frames.iter().any(|[left, _right]| left.abs() > 0.1));
//! ```

mod effect_track;
mod effects;
mod instruments;
mod mixer;
mod music_track;
mod notation;
mod output;
mod pitch;
mod score;
mod synth;

pub use mixer::Mixer;
pub use output::{Offline, OutputError};
