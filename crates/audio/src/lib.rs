//! Minofall's synthesised effects and music, and their mixer.
//!
//! The game brings no recordings. An effect or a tune is a list of notes, and each note is
//! synthesised at the moment it is heard. A player's own files can take their place:
//!
//! ```text
//! effects ─┐
//!          ├─▶ score ─▶ performance (one voice for each note) ─▶ mixer ─▶ output
//! notation ┘                                                       ▲
//! a file's bytes ─▶ decoder ─▶ clip (effect) or stream (music) ────┘
//! ```
//!
//! ```
//! use minofall_cues::{Music, Sound, Volumes};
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
mod fader;
mod instruments;
mod mixer;
mod music_track;
mod notation;
mod output;
mod pitch;
mod recorded;
mod score;
mod synth;

pub use mixer::Mixer;
pub use music_track::Tune;
pub use output::{Offline, OutputError};
pub use recorded::{Clip, DecodeError, Decoder, Feed, FeedStatus};
