//! The buttons and sticks of gamepads and joysticks.

use std::fmt;
use std::str::FromStr;

use minofall_engine::named_enum;
use minofall_engine::text::BadValue;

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
