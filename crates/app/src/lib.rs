//! Minofall's screens, menus and settings, shared by every front end.

mod sound;

pub use sound::{Cue, Music, Sound, Volumes};
