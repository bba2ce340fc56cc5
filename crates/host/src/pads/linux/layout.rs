//! What the buttons and axes of a device mean.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Axis, KeyCode as Key};
use minofall_app::PadButton::{self, *};
use minofall_app::PadControl;

use super::device::{Description, Input, Readings};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A spare button goes by its key code, and the two ways of each spare axis count on from here.
const FIRST_SPARE_AXIS: u16 = 1_000;

/// The meanings of buttons that have only numbers. From the fifth on, most such pads agree.
const NUMBERED_BUTTONS: [PadButton; 12] = [
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    StickPress,
    RightStickPress,
];

/// Joins a button, or one way of an axis, to the control that it works.
#[derive(Clone, Copy, Debug)]
pub struct Mapping {
    pub input: Input,
    pub control: PadControl,
    rest: f32,
    end: f32,
}

impl Mapping {
    /// 0 at rest, 1 at the end, and negative if the axis leans the other way.
    pub fn push(self, readings: &Readings) -> f32 {
        let reading = readings.get(&self.input).copied().unwrap_or(0);
        (reading as f32 - self.rest) / (self.end - self.rest)
    }

    pub fn is_spare_axis(self) -> bool {
        matches!((self.input, self.control), (Input::Axis(_), PadControl::Other(_)))
    }
}

pub fn mappings(device: &Description) -> Vec<Mapping> {
    let layout = Layout::of(device);
    // Past these come pressure pads, motion sensors and fingers on a touchpad.
    let axes = device.axes.iter().filter(|(axis, _)| axis.0 < Axis::ABS_MISC.0);
    let mut mappings: Vec<Mapping> = axes
        .filter(|(_, range)| range.start() < range.end())
        .flat_map(|(axis, range)| axis_mappings(*axis, range, layout.axis(*axis, device)))
        .collect();

    let buttons = device.keys.iter().filter(|&&key| key >= Key::BTN_TRIGGER);
    let others = device.keys.iter().filter(|&&key| key < Key::BTN_TRIGGER);
    for (index, &key) in buttons.chain(others).enumerate() {
        let button = layout.button(key, index);
        let control = button.map_or(PadControl::Other(key.0), PadControl::Standard);
        // An analogue trigger's switch closes at the lightest touch, and flickers there.
        let is_trigger = matches!(button, Some(LeftTrigger | RightTrigger));
        if !(is_trigger && mappings.iter().any(|mapping| mapping.control == control)) {
            mappings.push(Mapping { input: Input::Button(key.0), control, rest: 0.0, end: 1.0 });
        }
    }
    mappings
}

fn axis_mappings(axis: Axis, range: &RangeInclusive<i32>, role: AxisRole) -> Vec<Mapping> {
    let (low, high) = (*range.start() as f32, *range.end() as f32);
    let mapping = |control, rest, end| Mapping { input: Input::Axis(axis.0), control, rest, end };
    let [to_low, to_high] = match role {
        AxisRole::Trigger(button) => return vec![mapping(PadControl::Standard(button), low, high)],
        AxisRole::Leans(to_low, to_high) => [to_low, to_high].map(PadControl::Standard),
        AxisRole::Spare => [0, 1].map(|way| PadControl::Other(FIRST_SPARE_AXIS + 2 * axis.0 + way)),
    };
    let centre = low.midpoint(high);
    vec![mapping(to_low, centre, low), mapping(to_high, centre, high)]
}

enum AxisRole {
    /// Rests in the middle. The controls are for its low end and its high end.
    Leans(PadButton, PadButton),
    Trigger(PadButton),
    Spare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// As in the kernel's gamepad specification, where face buttons go by their place.
    Compass,
    /// The same but for X and Y, whose codes are those of north and west though they sit west
    /// and north. Xbox pads and their many relatives are like this.
    Lettered,
    /// Joysticks, arcade sticks and pads with no driver of their own. The kernel deals out codes
    /// to their buttons in order, so the names of the codes mean nothing.
    Numbered,
}

impl Layout {
    fn of(device: &Description) -> Self {
        let has_key = |key| device.keys.contains(&key);
        // Real pads seldom have a C button, so one between B and the bumpers was dealt out.
        let is_dealt_out = has_key(Key::BTN_C) && has_key(Key::BTN_TL);
        // Pads made for phones number their buttons to suit the names. Pedal axes mark them out.
        let suits_phones = has_axis(device, Axis::ABS_GAS);
        let is_gamepad = has_key(Key::BTN_SOUTH) || has_key(Key::BTN_DPAD_UP);
        if !is_gamepad || has_key(Key::BTN_TRIGGER) || (is_dealt_out && !suits_phones) {
            Self::Numbered
        } else if [SONY, NINTENDO].contains(&device.vendor) {
            Self::Compass
        } else {
            Self::Lettered
        }
    }

    /// `index` counts the device's buttons from 0.
    fn button(self, key: Key, index: usize) -> Option<PadButton> {
        Some(match (self, key) {
            (_, Key::BTN_DPAD_UP) | (Self::Lettered, Key::BTN_TRIGGER_HAPPY3) => Up,
            (_, Key::BTN_DPAD_DOWN) | (Self::Lettered, Key::BTN_TRIGGER_HAPPY4) => Down,
            (_, Key::BTN_DPAD_LEFT) | (Self::Lettered, Key::BTN_TRIGGER_HAPPY1) => Left,
            (_, Key::BTN_DPAD_RIGHT) | (Self::Lettered, Key::BTN_TRIGGER_HAPPY2) => Right,
            (Self::Numbered, _) => return NUMBERED_BUTTONS.get(index).copied(),
            (Self::Compass, Key::BTN_NORTH) | (Self::Lettered, Key::BTN_WEST) => North,
            (Self::Compass, Key::BTN_WEST) | (Self::Lettered, Key::BTN_NORTH) => West,
            (_, Key::BTN_SOUTH) => South,
            (_, Key::BTN_EAST) => East,
            (_, Key::BTN_TL) => LeftBumper,
            (_, Key::BTN_TR) => RightBumper,
            (_, Key::BTN_TL2) => LeftTrigger,
            (_, Key::BTN_TR2) => RightTrigger,
            (_, Key::BTN_SELECT | Key::KEY_BACK) => Select,
            (_, Key::BTN_START) => Start,
            (_, Key::BTN_THUMBL) => StickPress,
            (_, Key::BTN_THUMBR) => RightStickPress,
            _ => return None,
        })
    }

    fn axis(self, axis: Axis, device: &Description) -> AxisRole {
        use AxisRole::*;
        match axis {
            Axis::ABS_X => Leans(StickLeft, StickRight),
            Axis::ABS_Y => Leans(StickUp, StickDown),
            Axis::ABS_HAT0X => Leans(Left, Right),
            Axis::ABS_HAT0Y => Leans(Up, Down),
            _ if self == Self::Numbered => Spare,
            Axis::ABS_RX => Leans(RightStickLeft, RightStickRight),
            Axis::ABS_RY => Leans(RightStickUp, RightStickDown),
            // With no RX and RY, the right stick is on Z and RZ.
            Axis::ABS_Z if !has_axis(device, Axis::ABS_RX) => {
                Leans(RightStickLeft, RightStickRight)
            }
            Axis::ABS_RZ if !has_axis(device, Axis::ABS_RY) => Leans(RightStickUp, RightStickDown),
            Axis::ABS_Z | Axis::ABS_BRAKE | Axis::ABS_HAT2Y => Trigger(LeftTrigger),
            Axis::ABS_RZ | Axis::ABS_GAS | Axis::ABS_HAT2X => Trigger(RightTrigger),
            _ => Spare,
        }
    }
}

fn has_axis(device: &Description, wanted: Axis) -> bool {
    device.axes.iter().any(|&(axis, _)| axis == wanted)
}
