//! Who plays a match at this screen, as the settings file has it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};

use minofall_engine::text::Bounded;
use minofall_engine::{Handicap, Handling, named_enum};
use minofall_formats::net::DEFAULT_PORT;
use minofall_formats::{FirstTo, Name};
use minofall_search::{Skill, Style};
use serde::{Deserialize, Serialize};

use crate::settings::{KeySpeeds, Settings};
use crate::{Bindings, Purpose};
use crate::{Control, Device};

pub const PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VersusSettings {
    pub first_to: FirstTo,
    /// Where a hosted room listens.
    pub listen: SocketAddr,
    player_1: Player,
    player_2: Player,
    player_3: Player,
    player_4: Player,
}

/// One of the four players. A value that is absent has a default that depends on which it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Player {
    pub who: Option<Who>,
    pub name: Option<Name>,
    /// A bot's strength, or a program's pace.
    pub level: Bounded<1, 10>,
    pub style: Style,
    pub command: String,
    pub device: Option<PlayerDevice>,
    pub handicap: Handicap,
    handling: Option<Handling>,
    own_handling: Option<KeySpeeds>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    keys: BTreeMap<Purpose, Vec<Control>>,
}

named_enum! {
    pub enum Who {
        Nobody = "nobody",
        Person = "person",
        Bot = "bot",
        /// Another program, which speaks TBP, the bot protocol.
        Program = "program",
    }
}

named_enum! {
    /// What one of several people plays on.
    pub enum PlayerDevice {
        Keyboard = "keyboard",
        Pad1 = "pad-1",
        Pad2 = "pad-2",
        Pad3 = "pad-3",
        Pad4 = "pad-4",
    }
}

impl PlayerDevice {
    /// Pads are counted from 0.
    pub fn of_pad(number: usize) -> Option<Self> {
        Self::ALL.get(number + 1).copied()
    }

    pub fn kind(self) -> Device {
        if self == Self::Keyboard { Device::Keyboard } else { Device::Pad }
    }
}

impl Default for VersusSettings {
    fn default() -> Self {
        Self {
            first_to: FirstTo::clamped(2),
            listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(),
            player_1: Player::default(),
            player_2: Player::default(),
            player_3: Player::default(),
            player_4: Player::default(),
        }
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            who: None,
            name: None,
            level: Bounded::clamped(1),
            style: Style::default(),
            command: String::new(),
            device: None,
            handicap: Handicap::default(),
            handling: None,
            own_handling: None,
            keys: BTreeMap::new(),
        }
    }
}

impl Player {
    pub fn skill(&self) -> Skill {
        Skill::new(self.level.get()).with_style(self.style)
    }
}

impl VersusSettings {
    pub fn player(&self, index: usize) -> &Player {
        [&self.player_1, &self.player_2, &self.player_3, &self.player_4][index]
    }

    pub fn player_mut(&mut self, index: usize) -> &mut Player {
        match index {
            0 => &mut self.player_1,
            1 => &mut self.player_2,
            2 => &mut self.player_3,
            _ => &mut self.player_4,
        }
    }

    pub fn who(&self, index: usize) -> Who {
        self.player(index).who.unwrap_or([Who::Person, Who::Bot, Who::Nobody, Who::Nobody][index])
    }

    pub fn device(&self, index: usize) -> PlayerDevice {
        let usual = [
            PlayerDevice::Keyboard,
            PlayerDevice::Keyboard,
            PlayerDevice::Pad1,
            PlayerDevice::Pad2,
        ];
        self.player(index).device.unwrap_or(usual[index])
    }

    pub fn keys(&self, index: usize) -> Bindings {
        let mut keys = Bindings::for_player(index);
        let own = self.player(index).keys.iter().filter(|(purpose, _)| purpose.action().is_some());
        own.for_each(|(&purpose, controls)| keys.set(purpose, controls.clone()));
        keys
    }

    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..PLAYERS).filter(|&index| self.who(index) == Who::Person)
    }

    /// A person alone plays by their usual keys and handling.
    pub fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    /// Two people who would be moved by one press, and the control that would do it.
    pub fn clash(&self) -> Option<([usize; 2], Control)> {
        let pairs =
            self.people().flat_map(|a| self.people().filter(move |&b| a < b).map(move |b| [a, b]));
        pairs.filter(|&[a, b]| self.device(a) == self.device(b)).find_map(|[a, b]| {
            let (ours, theirs, device) = (self.keys(a), self.keys(b), self.device(a).kind());
            let mut controls =
                Purpose::ALL.into_iter().flat_map(|purpose| ours.on(device, purpose));
            Some(([a, b], controls.find(|&control| theirs.purposes(control).next().is_some())?))
        })
    }
}

/// In these methods `player` is one of several people who share the screen. With none, the keys
/// and the handling are the usual ones.
impl Settings {
    pub fn handling_of(&self, player: Option<usize>) -> Handling {
        player.and_then(|index| self.versus.player(index).handling).unwrap_or(self.handling)
    }

    pub fn keys_of(&self, player: Option<usize>) -> Cow<'_, Bindings> {
        player.map_or(Cow::Borrowed(&self.keys), |index| Cow::Owned(self.versus.keys(index)))
    }

    /// Puts a player's keys and handling in the usual places, so that the usual screens edit them.
    pub fn as_seen_by(&self, player: Option<usize>) -> Self {
        let Some(index) = player else { return self.clone() };
        let (handling, keys) = (self.handling_of(player), self.versus.keys(index));
        let own_handling = self.versus.player(index).own_handling;
        Self { handling, own_handling, keys, ..self.clone() }
    }

    /// Undoes [`Settings::as_seen_by`], once `seen` has been edited.
    pub fn taking_from(&self, player: Option<usize>, mut seen: Self) -> Self {
        let Some(index) = player else { return seen };
        let standard = Bindings::for_player(index);
        let changed = Purpose::ALL.into_iter().filter(|&purpose| {
            purpose.action().is_some() && seen.keys.controls(purpose) != standard.controls(purpose)
        });
        let keys = changed.map(|purpose| (purpose, seen.keys.controls(purpose).to_vec())).collect();
        let player = seen.versus.player_mut(index);
        player.keys = keys;
        player.handling = Some(seen.handling).filter(|&it| it != self.handling);
        player.own_handling = seen.own_handling;
        let Self { handling, own_handling, .. } = *self;
        Self { handling, own_handling, keys: self.keys.clone(), ..seen }
    }
}
