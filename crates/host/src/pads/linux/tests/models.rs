//! Devices as their drivers describe them. Codes are written as the numbers in the kernel's
//! `input-event-codes.h`, so that a wrong name in the layouts cannot be repeated here.

use std::collections::VecDeque;
use std::io;
use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode, KeyCode};
use minofall_app::PadChange;

use crate::pads::linux::device::{Description, Device, Input, RawEvent, Readings};
use crate::pads::linux::pad::follow;

pub const X: Input = Input::Axis(0);
pub const Y: Input = Input::Axis(1);
pub const Z: Input = Input::Axis(2);
pub const RX: Input = Input::Axis(3);
pub const RY: Input = Input::Axis(4);
pub const RZ: Input = Input::Axis(5);
pub const THROTTLE: Input = Input::Axis(6);
pub const GAS: Input = Input::Axis(9);
pub const BRAKE: Input = Input::Axis(10);
pub const HAT_X: Input = Input::Axis(16);
pub const HAT_Y: Input = Input::Axis(17);

pub struct Scripted {
    description: Description,
    readings: Readings,
    /// What each read brings. When they run out, the device has been unplugged.
    script: VecDeque<Vec<RawEvent>>,
    /// Moves that the kernel knows of but that never reached the queue.
    lost: Vec<(Input, i32)>,
}

impl Scripted {
    fn new(vendor: u16, keys: impl IntoIterator<Item = u16>) -> Self {
        let keys = keys.into_iter().map(KeyCode).collect();
        let description = Description { vendor, keys, axes: vec![] };
        Self { description, readings: Readings::new(), script: VecDeque::new(), lost: vec![] }
    }

    fn axes(mut self, axes: &[Input], range: RangeInclusive<i32>, rest: i32) -> Self {
        for &input in axes {
            let Input::Axis(code) = input else { panic!("{input:?} is no axis") };
            self.description.axes.push((AbsoluteAxisCode(code), range.clone()));
            self.readings.insert(input, rest);
        }
        self
    }

    fn hat(self) -> Self {
        self.axes(&[HAT_X, HAT_Y], -1..=1, 0)
    }

    pub fn opened_with(mut self, readings: &[(Input, i32)]) -> Self {
        self.readings.extend(readings.iter().copied());
        self
    }

    pub fn opened_before_its_first_report(mut self) -> Self {
        self.readings.clear();
        self
    }

    /// One report, in which all of `moves` happen together.
    pub fn sends(mut self, moves: &[(Input, i32)]) -> Self {
        let moves = moves.iter().map(|&(input, reading)| RawEvent::Moved(input, reading));
        self.script.push_back(moves.chain([RawEvent::EndOfReport]).collect());
        self
    }

    pub fn moves(self, input: Input, readings: &[i32]) -> Self {
        readings.iter().fold(self, |device, &reading| device.sends(&[(input, reading)]))
    }

    pub fn presses(self, keys: impl IntoIterator<Item = u16>) -> Self {
        keys.into_iter().fold(self, |device, key| device.moves(Input::Button(key), &[1]))
    }

    /// The queue overflows with `stale` left in it, and the device ends up at `lost`.
    pub fn overflows(mut self, stale: &[(Input, i32)], lost: &[(Input, i32)]) -> Self {
        self.lost = lost.to_vec();
        self = self.sends(stale);
        self.script.back_mut().unwrap().insert(0, RawEvent::Overflow);
        self
    }

    /// All that the app hears, such as "left 100, left 0, unplugged".
    pub fn heard(self) -> String {
        let mut heard = Vec::new();
        follow(self, |change| {
            heard.push(match change {
                PadChange::Pushed { control, percent } => format!("{control} {percent}"),
                PadChange::Unplugged => "unplugged".to_owned(),
            });
        });
        heard.join(", ")
    }
}

impl Device for Scripted {
    fn describe(&self) -> io::Result<Description> {
        Ok(self.description.clone())
    }

    fn readings(&self) -> io::Result<Readings> {
        Ok(self.readings.clone())
    }

    fn next_events(&mut self) -> io::Result<Vec<RawEvent>> {
        let events = self.script.pop_front().ok_or(io::ErrorKind::NotFound)?;
        for event in &events {
            if let RawEvent::Moved(input, reading) = *event {
                self.readings.insert(input, reading);
            }
        }
        if matches!(events[0], RawEvent::Overflow) {
            self.readings.extend(self.lost.drain(..));
        }
        Ok(events)
    }
}

const XBOX_KEYS: [u16; 11] =
    [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];

fn xpad(more_keys: &[u16]) -> Scripted {
    Scripted::new(0x045e, [&XBOX_KEYS, more_keys].concat())
        .axes(&[X, Y, RX, RY], -32768..=32767, 0)
        .axes(&[Z, RZ], 0..=255, 0)
        .hat()
}

pub fn xbox_360() -> Scripted {
    xpad(&[])
}

/// Its d-pad is a hat and four buttons at once.
pub fn xbox_360_wireless() -> Scripted {
    xpad(&[0x2c0, 0x2c1, 0x2c2, 0x2c3])
}

pub fn xbox_series_over_bluetooth() -> Scripted {
    Scripted::new(0x045e, [167].into_iter().chain(0x130..=0x13e))
        .axes(&[X, Y, Z, RZ], 0..=65535, 32768)
        .axes(&[GAS, BRAKE], 0..=1023, 0)
        .hat()
}

pub fn dualshock_4() -> Scripted {
    Scripted::new(0x054c, [0x130, 0x131, 0x133, 0x134].into_iter().chain(0x136..=0x13e))
        .axes(&[X, Y, RX, RY], 0..=255, 128)
        .axes(&[Z, RZ], 0..=255, 0)
        .hat()
}

pub fn dualshock_4_motion_sensors() -> Scripted {
    Scripted::new(0x054c, []).axes(&[X, Y, Z, RX, RY, RZ], -32768..=32768, 0)
}

pub fn dualshock_4_touchpad() -> Scripted {
    Scripted::new(0x054c, [0x110, 0x145, 0x14a, 0x14d]).axes(&[X, Y], 0..=1919, 960)
}

pub fn switch_pro() -> Scripted {
    Scripted::new(0x057e, [0x130, 0x131].into_iter().chain(0x133..=0x13e))
        .axes(&[X, Y, RX, RY], -32767..=32767, 0)
        .hat()
}

/// Half of a Switch pad, with four buttons for a d-pad and no south button.
pub fn left_joy_con() -> Scripted {
    let keys = [0x135, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13d, 0x220, 0x221, 0x222, 0x223];
    Scripted::new(0x057e, keys).axes(&[X, Y], -32767..=32767, 0)
}

/// The board inside many cheap pads and home-made arcade sticks.
pub fn dragonrise() -> Scripted {
    Scripted::new(0x0079, 0x120..=0x12b).axes(&[X, Y, Z, RX, RZ], 0..=255, 127).hat()
}

/// A fight stick for a console, with no driver of its own. Its triggers are RX and RY.
pub fn fight_stick() -> Scripted {
    Scripted::new(0x0f0d, 0x130..=0x13d)
        .axes(&[X, Y, Z, RZ], 0..=255, 128)
        .axes(&[RX, RY], 0..=255, 0)
        .hat()
}

pub fn flight_stick() -> Scripted {
    Scripted::new(0x044f, (0x120..=0x12f).chain(0x2c0..=0x2c3)).axes(&[X, Y], 0..=1023, 512).axes(
        &[THROTTLE],
        0..=255,
        255,
    )
}

pub fn button_box() -> Scripted {
    Scripted::new(0x054c, 0x2c0..=0x2d3)
}

pub fn keyboard_with_joystick_buttons() -> Scripted {
    Scripted::new(0x1b1c, (1..=127).chain(0x120..=0x13e)).axes(&[X, Y], 0..=255, 128)
}

pub fn mouse_with_joystick_buttons() -> Scripted {
    Scripted::new(0x09da, 0x110..=0x127).axes(&[X, Y], 0..=255, 128)
}

/// The lights on a motherboard, which nothing in their description tells from a joystick.
pub fn lighting_controller() -> Scripted {
    Scripted::new(0x26ce, 0x120..=0x12b).axes(&[X, Y, Z], 0..=255, 0)
}
