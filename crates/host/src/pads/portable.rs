//! Pads on Windows and macOS, where gilrs finds them and knows their layouts.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use gilrs::ev::Code;
use gilrs::{Axis, Button, Event, EventType, GamepadId, Gilrs};
use minofall_app::{PadButton, PadChange, PadControl, PadEvent, Problem, Reply};

use super::RESTS_AT_END;
use crate::clock::Clock;
use crate::desktop::Replies;

/// Keeps a failure that repeats from taking a whole core.
const AFTER_FAILURE: Duration = Duration::from_millis(20);

/// Reports what every pad does, for as long as the game runs.
pub(crate) fn serve(clock: Clock, replies: &Replies) {
    let mut gilrs = match Gilrs::new() {
        Ok(gilrs) => gilrs,
        // There is nothing that a player could do about this one.
        Err(gilrs::Error::NotImplemented(_)) => return,
        Err(error) => return replies.send(Reply::Problem(Problem::NoPads, error.to_string())),
    };
    let mut first_leans: HashMap<(GamepadId, Code), f32> = HashMap::new();
    loop {
        // Nothing comes back when one pad fails to open. The others still work.
        let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            thread::sleep(AFTER_FAILURE);
            continue;
        };
        let at = clock.now();
        let device = usize::from(id) as u32;
        let report = |change| replies.send(Reply::Pad(PadEvent { at, device, change }));
        let push = |control, push| {
            report(PadChange::Pushed { control, percent: PadChange::percent(push) })
        };
        match event {
            // The first press of a button comes only as this: gilrs takes its value for no change.
            EventType::ButtonPressed(button, code) => push(control_of(button, code), 1.0),
            EventType::ButtonChanged(button, value, code) => push(control_of(button, code), value),
            EventType::AxisChanged(axis, lean, code) => {
                let first_lean = *first_leans.entry((id, code)).or_insert(lean);
                let mut ways = ways(axis, code, first_lean);
                // The way that was left lets go before the other takes hold.
                ways.sort_by(|(_, a), (_, b)| (a * lean).total_cmp(&(b * lean)));
                for (control, sign) in ways {
                    push(control, sign * lean);
                }
            }
            EventType::Disconnected => {
                first_leans.retain(|&(pad, _), _| pad != id);
                report(PadChange::Unplugged);
            }
            _ => {}
        }
    }
}

fn control_of(button: Button, code: Code) -> PadControl {
    standard_button(button).map_or(PadControl::Other(number(code)), PadControl::Standard)
}

fn standard_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::LeftThumb => PadButton::StickPress,
        Button::RightThumb => PadButton::RightStickPress,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

/// The controls that an axis stands for, each with the sign of its way. In gilrs, up is positive.
fn ways(axis: Axis, code: Code, first_lean: f32) -> Vec<(PadControl, f32)> {
    use PadButton::*;
    let (negative, positive) = match axis {
        Axis::LeftStickX => (StickLeft, StickRight),
        Axis::LeftStickY => (StickDown, StickUp),
        Axis::RightStickX => (RightStickLeft, RightStickRight),
        Axis::RightStickY => (RightStickDown, RightStickUp),
        Axis::DPadX => (Left, Right),
        Axis::DPadY => (Down, Up),
        Axis::LeftZ | Axis::RightZ | Axis::Unknown => {
            let way = |offset, sign| (PadControl::Other(number(code) + offset), sign);
            let mut ways = vec![way(0, -1.0), way(1, 1.0)];
            ways.retain(|(_, sign)| sign * first_lean <= RESTS_AT_END);
            return ways;
        }
    };
    vec![(PadControl::Standard(negative), -1.0), (PadControl::Standard(positive), 1.0)]
}

/// A code has a kind of control in its upper half and an index in its lower, both small. The
/// number is even, which leaves the next one for the second way of an axis.
fn number(code: Code) -> u16 {
    let (kind, index) = (code.into_u32() >> 16, code.into_u32() & 0xffff);
    (kind % 32 * 2_000 + index % 500 * 2) as u16
}
