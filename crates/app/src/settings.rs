//! All that a player can set, laid out as in `settings.toml`.

use minofall_engine::text::Bounded;
use minofall_engine::{Handling, named_enum};
use serde::{Deserialize, Serialize};

use crate::bindings::Bindings;
use crate::choice::GameChoice;
use crate::record::Name;
use crate::sound::Volumes;

pub type Percent = Bounded<0, 100>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub player: PlayerSettings,
    pub game: GameChoice,
    pub handling: Handling,
    pub sound: SoundSettings,
    pub screen: ScreenSettings,
    pub keys: Bindings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    pub name: Name,
    pub countdown_seconds: Bounded<0, 3>,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self { name: Name::default(), countdown_seconds: Bounded::clamped(3) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub music: Percent,
    pub effects: Percent,
}

impl SoundSettings {
    pub fn volumes(self) -> Volumes {
        Volumes { music: self.music.get(), effects: self.effects.get() }
    }
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { music: Percent::clamped(60), effects: Percent::clamped(80) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScreenSettings {
    pub fullscreen: bool,
    pub key_hints: KeyHints,
}

named_enum! {
    /// When the keys show beside the well.
    #[derive(Default)]
    pub enum KeyHints {
        #[default]
        FirstGames = "first-games",
        Always = "always",
        Never = "never",
    }
}

impl KeyHints {
    pub const FIRST_GAMES: u32 = 5;

    pub(crate) fn show_after(self, games_played: u32) -> bool {
        self == Self::Always || (self == Self::FirstGames && games_played < Self::FIRST_GAMES)
    }
}
