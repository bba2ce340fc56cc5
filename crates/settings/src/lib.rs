//! All that a player can set, as `settings.toml` has it: handling, keys, game options, the look,
//! the language and the players of a match. It knows nothing of screens or files.

mod bindings;
mod control;
mod game_choice;
mod language;
mod lineup;
mod look;
mod pad;
mod settings;

pub use bindings::{Bindings, Purpose};
pub use control::{Control, Device, KeyCode};
pub use game_choice::{GameChoice, RaceLength};
pub use language::Language;
pub use lineup::{PLAYERS, PlayerDevice, VersusSettings, Who};
pub use look::{BlockImage, BuiltInSkin, LookSettings, OwnSkin, Palette, Skin};
pub use pad::{PadButton, PadControl};
pub use settings::{
    InterfaceScale, KeyHints, KeySpeeds, Percent, PlayerSettings, Settings, SettingsChange,
};
