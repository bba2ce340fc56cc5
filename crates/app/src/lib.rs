//! Minofall's screens and menus, shared by every front end.
//!
//! [`App`] takes inputs and the time. It gives back a [`view::View`] to draw and [`Request`]s
//! to carry out, and touches no file, clock or device itself, so whole flows run in tests.

mod app;
mod choice;
mod controls;
mod launch;
mod menu;
mod narration;
mod notices;
mod pacer;
mod request;
mod screen;
mod screens;
mod server_link;
mod shared;
pub mod view;
mod words;

pub use app::App;
pub use choice::{Practice, RuleEntry};
pub use controls::{PadChange, PadEvent, Pointer, Press, Touch, TouchPhase};
pub use launch::{Launch, LaunchRoom};
pub use minofall_cues::{Cue, Music, Sound, Volumes};
pub use minofall_formats::Name;
pub use minofall_settings::{
    Bindings, BlockImage, BuiltInSkin, Control, GameChoice, KeyCode, KeyHints, Language,
    LookSettings, OwnSkin, PadButton, PadControl, Palette, Purpose, RaceLength, Settings,
    SettingsChange, Skin,
};
pub use minofall_storage::ImportReport;
pub use pacer::FramePacer;
pub use request::{
    ClipboardRequest, HostedRoom, LinkId, NetworkRequest, Picking, Platform, Problem, Reloaded,
    Reply, Request, SearchRequest, SoundRequest, StorageRequest,
};
pub use screens::explain_disconnect;
pub use words::{Words, clock_time};
