//! Which controls do what.

use std::collections::BTreeMap;

use minofall_engine::{Action, named_enum};
use serde::{Deserialize, Serialize};

use crate::PadButton;
use crate::{Control, Device, KeyCode};

named_enum! {
    /// What a control can be bound to.
    pub enum Purpose {
        Left = "left",
        Right = "right",
        SoftDrop = "soft",
        HardDrop = "hard",
        Clockwise = "cw",
        CounterClockwise = "ccw",
        HalfTurn = "flip",
        Hold = "hold",
        Pause = "pause",
        Retry = "retry",
        Coach = "coach",
        Undo = "undo",
        Redo = "redo",
        Paste = "paste",
        Fullscreen = "fullscreen",
    }
}

impl Purpose {
    /// The game key that this is, if it is one.
    pub fn action(self) -> Option<Action> {
        Some(match self {
            Self::Left => Action::Left,
            Self::Right => Action::Right,
            Self::SoftDrop => Action::SoftDrop,
            Self::HardDrop => Action::HardDrop,
            Self::Clockwise => Action::Clockwise,
            Self::CounterClockwise => Action::CounterClockwise,
            Self::HalfTurn => Action::HalfTurn,
            Self::Hold => Action::Hold,
            _ => return None,
        })
    }

    /// Whether it only means something where there is undo. Only these may have a chord.
    pub fn is_for_practice(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Paste)
    }

    /// Gives the purposes that a front end has.
    pub fn offered(is_text_only: bool) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&purpose| !is_text_only || purpose != Self::Fullscreen)
    }

    fn default_controls(self) -> impl Iterator<Item = Control> {
        let keys = self.default_keys().iter().map(|&key| key.into());
        let chord = match self {
            Self::Undo => Some('Z'),
            Self::Redo => Some('Y'),
            Self::Paste => Some('V'),
            _ => None,
        };
        keys.chain(chord.map(Control::Chord))
            .chain(self.default_buttons().iter().map(|&button| button.into()))
    }

    /// Leaning the stick up does not drop: it happens too easily on the way to a side.
    fn default_buttons(self) -> &'static [PadButton] {
        use PadButton::*;
        match self {
            Self::Left => &[Left, StickLeft],
            Self::Right => &[Right, StickRight],
            Self::SoftDrop => &[Down, StickDown],
            Self::HardDrop => &[Up, West, RightTrigger],
            Self::Clockwise => &[East],
            Self::CounterClockwise => &[South],
            Self::HalfTurn => &[North],
            Self::Hold => &[LeftBumper, RightBumper],
            Self::Pause => &[Start],
            Self::Retry => &[Select],
            Self::Coach => &[RightStickPress],
            Self::Undo => &[LeftTrigger],
            Self::Redo | Self::Paste | Self::Fullscreen => &[],
        }
    }

    fn default_keys(self) -> &'static [KeyCode] {
        use KeyCode::*;
        match self {
            Self::Left => &[ArrowLeft, Numpad4],
            Self::Right => &[ArrowRight, Numpad6],
            Self::SoftDrop => &[ArrowDown, Numpad2],
            Self::HardDrop => &[Space, Numpad8],
            Self::Clockwise => &[ArrowUp, KeyX, Numpad1, Numpad5, Numpad9],
            Self::CounterClockwise => &[KeyZ, ControlLeft, ControlRight, Numpad3, Numpad7],
            Self::HalfTurn => &[KeyA],
            Self::Hold => &[KeyC, ShiftLeft, ShiftRight, Numpad0],
            Self::Pause => &[Escape, F1],
            Self::Retry => &[KeyR],
            Self::Coach => &[KeyH],
            Self::Undo | Self::Redo | Self::Paste => &[],
            Self::Fullscreen => &[F11],
        }
    }
}

type ControlsByPurpose = BTreeMap<Purpose, Vec<Control>>;

/// The controls of every purpose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ControlsByPurpose")]
pub struct Bindings(ControlsByPurpose);

impl Bindings {
    /// For one of several players at one screen: only game keys, on their own part of the keyboard.
    pub fn for_player(index: usize) -> Self {
        use KeyCode::*;
        /// Each player's keys are in the order of [`Purpose::ALL`].
        const KEYS: [[KeyCode; 8]; 4] = [
            [KeyA, KeyD, KeyS, KeyW, KeyG, KeyF, KeyH, KeyQ],
            [ArrowLeft, ArrowRight, ArrowDown, ArrowUp, Period, Comma, Slash, KeyM],
            [KeyJ, KeyL, KeyK, KeyI, KeyO, KeyU, KeyP, KeyY],
            [Numpad4, Numpad6, Numpad5, Numpad8, Numpad9, Numpad7, Numpad1, Numpad0],
        ];
        let controls = |(purpose, key): (Purpose, KeyCode)| {
            let buttons = purpose.default_buttons().iter().map(|&button| button.into());
            (purpose, [key.into()].into_iter().chain(buttons).collect())
        };
        Self(Purpose::ALL.into_iter().zip(KEYS[index]).map(controls).collect())
    }

    pub fn set(&mut self, purpose: Purpose, controls: Vec<Control>) {
        self.0.insert(purpose, controls);
    }

    pub fn controls(&self, purpose: Purpose) -> &[Control] {
        self.0.get(&purpose).map_or(&[], Vec::as_slice)
    }

    pub fn on(&self, device: Device, purpose: Purpose) -> Vec<Control> {
        self.controls(purpose)
            .iter()
            .copied()
            .filter(|control| control.device() == device)
            .collect()
    }

    /// A control keeps any other purpose that it has; the menu shows that as a conflict.
    pub fn add(&mut self, purpose: Purpose, control: Control) {
        if !self.controls(purpose).contains(&control) {
            let controls = self.0.entry(purpose).or_default();
            controls.push(control);
            controls.sort_by_key(|control| control.device() == Device::Pad);
        }
    }

    pub fn remove(&mut self, purpose: Purpose, control: Control) {
        self.0.entry(purpose).or_default().retain(|&bound| bound != control);
    }

    /// Puts `controls` in place of a purpose's others on one device.
    pub fn replace(
        &mut self,
        purpose: Purpose,
        device: Device,
        controls: impl Iterator<Item = Control>,
    ) {
        self.0.entry(purpose).or_default().retain(|bound| bound.device() != device);
        controls
            .filter(|control| control.device() == device)
            .for_each(|control| self.add(purpose, control));
    }

    pub fn reset(&mut self, device: Device, standard: &Self) {
        for purpose in Purpose::ALL {
            self.replace(purpose, device, standard.controls(purpose).iter().copied());
        }
    }

    pub fn actions(&self, control: Control) -> impl Iterator<Item = Action> {
        self.purposes(control).filter_map(Purpose::action)
    }

    pub fn purposes(&self, control: Control) -> impl Iterator<Item = Purpose> {
        Purpose::ALL.into_iter().filter(move |&purpose| self.controls(purpose).contains(&control))
    }
}

/// A purpose that the file leaves out gets those of its default keys that are still free.
impl From<ControlsByPurpose> for Bindings {
    fn from(mut chosen: ControlsByPurpose) -> Self {
        let taken: Vec<Control> = chosen.values().flatten().copied().collect();
        for purpose in Purpose::ALL {
            let keys = purpose.default_controls();
            chosen
                .entry(purpose)
                .or_insert_with(|| keys.filter(|key| !taken.contains(key)).collect());
        }
        Self(chosen)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        ControlsByPurpose::new().into()
    }
}
