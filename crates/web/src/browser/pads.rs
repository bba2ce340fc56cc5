//! Gamepads, which a browser does not report but must be asked about.

use std::collections::BTreeMap;

use minofall_app::{PadButton, PadChange, PadControl, PadEvent};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::{now, stamp, window};

/// In the order of the W3C's standard gamepad.
const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [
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
        Up,
        Down,
        Left,
        Right,
    ]
};
/// Each axis's negative way, and then its positive one.
const WAYS: [PadButton; 8] = {
    use PadButton::*;
    [
        StickLeft,
        StickRight,
        StickUp,
        StickDown,
        RightStickLeft,
        RightStickRight,
        RightStickUp,
        RightStickDown,
    ]
};

/// By pad, how far each control was pushed when last asked.
#[derive(Default)]
pub(super) struct Pads(BTreeMap<u32, Vec<(PadControl, u8)>>);

impl Pads {
    /// What has changed since the last call.
    pub fn poll(&mut self) -> Vec<PadEvent> {
        // Some browsers have no such call on a page that is not secure.
        let pads = window().navigator().get_gamepads().unwrap_or_default();
        let (mut before, mut events) = (std::mem::take(&mut self.0), Vec::new());
        for pad in pads.iter().filter(|it| it.is_object()).map(JsCast::unchecked_into::<Gamepad>) {
            let (device, pushes) = (pad.index(), read(&pad));
            let known = before.remove(&device);
            // A pad shows itself with its first press. An axis that leans by then is a pedal at rest.
            let is_news = |push: &&(PadControl, u8)| match &known {
                Some(known) => !known.contains(push),
                None => push.1 > 0 && matches!(push.0, PadControl::Standard(_)),
            };
            let mut changes = Vec::from_iter(pushes.iter().filter(is_news));
            // The way that was left lets go before the other takes hold.
            changes.sort_by_key(|(_, percent)| *percent);
            let at = stamp(pad.timestamp()).min(now());
            let event = |&(control, percent)| PadEvent {
                at,
                device,
                change: PadChange::Pushed { control, percent },
            };
            events.extend(changes.into_iter().map(event));
            self.0.insert(device, pushes);
        }
        let gone = |device| PadEvent { at: now(), device, change: PadChange::Unplugged };
        events.extend(before.into_keys().map(gone));
        events
    }
}

/// A pad of no known layout has numbered controls, but for its first stick.
fn read(pad: &Gamepad) -> Vec<(PadControl, u8)> {
    const FIRST_WAY: usize = 100;
    let is_standard = pad.mapping() == GamepadMappingType::Standard;
    let name = |known: Option<&PadButton>, number: usize| {
        known.map_or(PadControl::Other(number as u16), |&button| PadControl::Standard(button))
    };
    let percent = |push: f64| PadChange::percent(push as f32);
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let buttons = buttons.iter().enumerate().map(|(index, button)| {
        let push = button.unchecked_into::<GamepadButton>().value();
        (name(BUTTONS.get(index).filter(|_| is_standard), index), percent(push))
    });
    let leans = axes.iter().filter_map(|axis| axis.as_f64()).flat_map(|lean| [-lean, lean]);
    let ways = leans.enumerate().map(|(index, lean)| {
        (
            name(WAYS.get(index).filter(|_| is_standard || index < 4), FIRST_WAY + index),
            percent(lean),
        )
    });
    buttons.chain(ways).collect()
}
