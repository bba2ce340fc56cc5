//! All that a player can set, laid out as in `settings.toml`.

use minofall_engine::text::Bounded;
use minofall_engine::{Delay, Handling, SoftDrop, named_enum};
use minofall_formats::net::ServerAddress;
use minofall_formats::{Name, TetrioConfig};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::game_choice::GameChoice;
use crate::language::Language;
use crate::lineup::VersusSettings;
use crate::look::LookSettings;
use crate::{Bindings, Purpose};
use crate::{Control, Device};
use minofall_cues::Volumes;

pub type Percent = Bounded<0, 100>;
/// In percent of the size that just fills the window.
pub type InterfaceScale = Bounded<60, 120>;

/// Every setting. Each field is one section of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub player: PlayerSettings,
    pub game: GameChoice,
    pub handling: Handling,
    /// The speeds that the player had before trying a preset.
    pub own_handling: Option<KeySpeeds>,
    pub sound: SoundSettings,
    pub look: LookSettings,
    pub screen: ScreenSettings,
    pub figures: FigureSettings,
    pub keys: Bindings,
    pub versus: VersusSettings,
    pub online: OnlineSettings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct OnlineSettings {
    #[serde(deserialize_with = "deserialize_server")]
    pub server: Option<ServerAddress>,
    /// Which of the player's secrets they play as, if they have several.
    pub player: Bounded<1, 99>,
}

impl Default for OnlineSettings {
    fn default() -> Self {
        Self { server: None, player: Bounded::clamped(1) }
    }
}

/// The file's server is read as the menu's is.
fn deserialize_server<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<ServerAddress>, D::Error> {
    let text = Some(String::deserialize(from)?).filter(|text| !text.trim().is_empty());
    text.map(|text| ServerAddress::of_website(&text).map_err(D::Error::custom)).transpose()
}

/// The settings before and after an edit. Only what differs between the two is written, so that whatever the player or another copy of
/// the game has stored meanwhile survives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// The part of [`Handling`] that a preset sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeySpeeds {
    pub das_ms: Delay,
    pub arr_ms: Delay,
    pub dcd_ms: Delay,
    pub sdf: SoftDrop,
}

impl KeySpeeds {
    pub fn of(Handling { das, arr, dcd, soft_drop, .. }: Handling) -> Self {
        Self { das_ms: das, arr_ms: arr, dcd_ms: dcd, sdf: soft_drop }
    }

    pub fn in_place_of(self, other: Handling) -> Handling {
        Handling {
            das: self.das_ms,
            arr: self.arr_ms,
            dcd: self.dcd_ms,
            soft_drop: self.sdf,
            ..other
        }
    }
}

impl Default for KeySpeeds {
    fn default() -> Self {
        Self::of(Handling::default())
    }
}

/// Which figures show during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FigureSettings {
    pub pace: bool,
    pub keys: bool,
    pub attack: bool,
    pub finesse: bool,
    pub splits: bool,
    /// Quad rate, drought, burn and the piece counts, under rules that have them.
    pub classic: bool,
}

impl Default for FigureSettings {
    fn default() -> Self {
        Self { pace: true, keys: false, attack: false, finesse: false, splits: true, classic: true }
    }
}

impl Settings {
    /// Takes the handling and keys of another game. Returns the keys that mean nothing here.
    pub fn import(&mut self, config: &TetrioConfig) -> Vec<String> {
        self.handling = self.handling.with(config.handling);
        let (mut imported, mut skipped) = (Vec::new(), Vec::new());
        for purpose in Purpose::ALL {
            let Some(names) = config.controls.get(purpose.name()) else { continue };
            let known = names
                .iter()
                .filter_map(|name| name.parse().map_err(|_| skipped.push(name.clone())).ok());
            imported.push((purpose, known.collect::<Vec<Control>>()));
        }

        let all: Vec<Control> =
            imported.iter().flat_map(|(_, controls)| controls.clone()).collect();
        // What they are wanted for now replaces whatever they did before.
        for purpose in Purpose::ALL {
            all.iter().for_each(|&control| self.keys.remove(purpose, control));
        }
        // A device that the file says nothing of keeps its controls.
        let devices = [Device::Keyboard, Device::Pad].into_iter();
        for device in devices.filter(|&device| all.iter().any(|control| control.device() == device))
        {
            for (purpose, controls) in &imported {
                self.keys.replace(*purpose, device, controls.iter().copied());
            }
        }
        skipped
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    pub name: Name,
    /// Tells which side of an imported match is the player's.
    pub tetrio_name: Option<Name>,
    pub countdown_seconds: Bounded<0, 3>,
    pub mouse_play: bool,
    pub touch_buttons: bool,
    /// With none, the game speaks the system's language.
    pub language: Option<Language>,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            tetrio_name: None,
            countdown_seconds: Bounded::clamped(3),
            mouse_play: true,
            touch_buttons: true,
            language: None,
        }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScreenSettings {
    pub fullscreen: bool,
    pub vsync: bool,
    pub scale: InterfaceScale,
    pub key_hints: KeyHints,
}

impl Default for ScreenSettings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            vsync: true,
            scale: Bounded::clamped(100),
            key_hints: KeyHints::FirstGames,
        }
    }
}

named_enum! {
    /// When the keys show beside the well.
    pub enum KeyHints {
        FirstGames = "first-games",
        Always = "always",
        Never = "never",
    }
}

impl KeyHints {
    pub const FIRST_GAMES: u32 = 5;

    pub fn show_after(self, games_played: u32) -> bool {
        self == Self::Always || (self == Self::FirstGames && games_played < Self::FIRST_GAMES)
    }
}
