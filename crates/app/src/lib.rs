//! Minofall's screens, menus and settings, shared by every front end.
//!
//! [`App`] takes inputs and the time. It gives back a [`view::View`] to draw and [`Request`]s
//! to carry out, and touches no file, clock or device itself, so whole flows run in tests.

mod app;
mod bindings;
mod choice;
mod coaching;
mod control;
mod demo;
mod history;
mod input;
mod language;
mod launch;
mod lineup;
mod look;
mod menu;
mod narration;
mod notices;
mod pacer;
mod pad;
mod play;
mod request;
mod scores;
mod settings;
mod trial;
mod versus;
pub mod view;
mod words;

pub use app::{App, explain_disconnect};
pub use bindings::{Bindings, Purpose};
pub use choice::{GameChoice, Practice, RaceLength, RuleEntry};
pub use control::{Control, KeyCode};
pub use input::{Pointer, Press, Touch, TouchPhase};
pub use language::Language;
pub use launch::Launch;
pub use look::{BlockImage, BuiltInSkin, LookSettings, OwnSkin, Palette, Skin};
pub use minofall_cues::{Cue, Music, Sound, Volumes};
pub use minofall_formats::Name;
pub use pacer::FramePacer;
pub use pad::{PadButton, PadChange, PadControl, PadEvent};
pub use play::imported_record;
pub use request::{
    ImportReport, Invitation, Platform, Problem, Reloaded, Reply, Request, SettingsChange,
};
pub use settings::{KeyHints, Settings};
pub use words::{Words, clock_time};
