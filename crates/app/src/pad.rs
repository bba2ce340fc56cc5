//! Gamepads and joysticks, as the app hears of them.

use std::fmt;
use std::str::FromStr;

use minofall_engine::text::BadValue;
use minofall_engine::{Micros, named_enum};

named_enum! {
    /// The controls of a standard gamepad. Face buttons go by their place: south is A on an
    /// Xbox pad. Each way that a stick leans is a control of its own.
    pub enum PadButton {
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        LeftBumper = "left-bumper",
        RightBumper = "right-bumper",
        LeftTrigger = "left-trigger",
        RightTrigger = "right-trigger",
        Select = "select",
        Start = "start",
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        StickUp = "stick-up",
        StickDown = "stick-down",
        StickLeft = "stick-left",
        StickRight = "stick-right",
        StickPress = "stick-press",
        RightStickUp = "right-stick-up",
        RightStickDown = "right-stick-down",
        RightStickLeft = "right-stick-left",
        RightStickRight = "right-stick-right",
        RightStickPress = "right-stick-press",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadControl {
    Standard(PadButton),
    /// Any further button or direction of an axis, by a number that stays the same for it.
    Other(u16),
}

impl fmt::Display for PadControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard(button) => button.fmt(formatter),
            Self::Other(number) => number.fmt(formatter),
        }
    }
}

impl FromStr for PadControl {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        text.parse().map(Self::Other).or_else(|_| text.parse().map(Self::Standard))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    /// On the platform's clock.
    pub at: Micros,
    /// Tells apart the pads that are plugged in at one time.
    pub device: u32,
    pub change: PadChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadChange {
    /// How far a control is pushed, from 0 to 100. A button is at one end or the other.
    Pushed {
        control: PadControl,
        percent: u8,
    },
    Unplugged,
}

/// Turns how far controls are pushed into presses and releases.
#[derive(Default)]
pub(crate) struct Pads {
    down: Vec<(u32, PadControl)>,
}

impl Pads {
    // Far apart, so that a trigger that trembles around one of them acts once.
    const PRESS_AT: u8 = 50;
    const RELEASE_AT: u8 = 30;

    /// The controls that went down (true) or came up. All pads act as one.
    pub fn read(&mut self, PadEvent { device, change, .. }: PadEvent) -> Vec<(PadControl, bool)> {
        let before = self.down.clone();
        match change {
            PadChange::Unplugged => self.down.retain(|&(holder, _)| holder != device),
            PadChange::Pushed { control, percent: ..=Self::RELEASE_AT } => {
                self.down.retain(|&held| held != (device, control));
            }
            PadChange::Pushed { control, percent: Self::PRESS_AT.. }
                if !self.down.contains(&(device, control)) =>
            {
                self.down.push((device, control));
            }
            PadChange::Pushed { .. } => {}
        }
        let only_in = |these: &[(u32, PadControl)], others: &[(u32, PadControl)], is_down| {
            let controls = these.iter().map(|&(_, control)| control);
            let new = controls.filter(|&control| others.iter().all(|&(_, other)| other != control));
            new.map(|control| (control, is_down)).collect::<Vec<_>>()
        };
        [only_in(&before, &self.down, false), only_in(&self.down, &before, true)].concat()
    }
}
