//! Minofall's screens, menus and settings, shared by every front end.
//!
//! [`App`] takes inputs and the time. It gives back a [`view::View`] to draw and [`Request`]s
//! to carry out, and touches no file, clock or device itself, so whole flows run in tests.

mod app;
mod choice;
mod controls;
mod language;
mod launch;
mod lineup;
mod look;
mod menu;
mod narration;
mod notices;
mod pacer;
mod play;
mod request;
mod screen;
mod screens;
mod settings;
mod shared;
pub mod view;
mod words;

pub use app::App;
pub use choice::{GameChoice, Practice, RaceLength, RuleEntry};
pub use controls::{
    Bindings, Control, KeyCode, PadButton, PadChange, PadControl, PadEvent, Pointer, Press,
    Purpose, Touch, TouchPhase,
};
pub use language::Language;
pub use launch::Launch;
pub use look::{BlockImage, BuiltInSkin, LookSettings, OwnSkin, Palette, Skin};
pub use minofall_cues::{Cue, Music, Sound, Volumes};
pub use minofall_formats::Name;
pub use pacer::FramePacer;
pub use play::imported_record;
pub use request::{
    ClipboardRequest, ImportReport, Invitation, NetworkRequest, Platform, Problem, Reloaded, Reply,
    Request, SearchRequest, SettingsChange, SoundRequest, StorageRequest,
};
pub use screens::explain_disconnect;
pub use settings::{KeyHints, Settings};
pub use words::{Words, clock_time};
