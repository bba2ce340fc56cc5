//! The player's keys, pads, mouse and fingers: which of them are down, and what
//! they are waited on for.

mod capture;
mod menu_key;
mod names;
mod pad;
mod pointer;
mod touch;

use minofall_engine::Micros;
use minofall_settings::{Control, Device, PlayerDevice};

pub(crate) use self::capture::{Capture, Typing};
pub(crate) use self::menu_key::MenuKey;
pub(crate) use self::names::ControlNames;
pub use self::pad::{PadChange, PadEvent};
pub(crate) use self::pad::{PadPress, Pads};
pub use self::pointer::Pointer;
use self::touch::Fingers;
pub use self::touch::{Touch, TouchPhase};

/// A control going down.
#[derive(Clone, Copy, Debug)]
pub struct Press<'a> {
    pub control: Control,
    /// The system is repeating a held key. Menus follow that; the game has its own repeats.
    pub is_repeat: bool,
    /// What the press would type.
    pub text: &'a str,
}

impl<C: Into<Control>> From<C> for Press<'_> {
    fn from(control: C) -> Self {
        Self { control: control.into(), is_repeat: false, text: "" }
    }
}

/// The state of every input device at this moment.
#[derive(Default)]
pub(crate) struct Controls {
    /// The controls that are down, in the order pressed. All pads count as one here.
    pub held: Vec<Control>,
    /// The same with each one's device, for people who share the screen.
    pub held_by_device: Vec<(PlayerDevice, Control)>,
    pub pads: Pads,
    pub fingers: Fingers,
    /// A pad has no repeat of its own, so a held direction gets one here for menus.
    pad_repeat: Option<(Control, Micros)>,
    /// A control that was just bound does nothing more until it is pressed again.
    pub just_bound: Option<Control>,
    /// The window has lost the focus. Pads go on reporting all the same.
    pub is_away: bool,
    is_on_pad: bool,
    pub is_on_touch: bool,
    /// The pad that was used last, so that players can tell which is which.
    pub last_pad: Option<PlayerDevice>,
    pub names: ControlNames,
    pub capture: Option<Capture>,
}

impl Controls {
    const FIRST_PAD_REPEAT: Micros = Micros::from_millis(380);
    const NEXT_PAD_REPEAT: Micros = Micros::from_millis(55);

    /// The device that was used last, whose controls the hints show.
    pub fn device(&self) -> Device {
        if self.is_on_pad { Device::Pad } else { Device::Keyboard }
    }

    /// Returns whether it is a new press, and not a repeat.
    pub fn note_press(&mut self, press: Press<'_>) -> bool {
        self.is_on_pad = press.control.device() == Device::Pad;
        self.is_on_touch = false;
        let is_new = !press.is_repeat && !self.held.contains(&press.control);
        if is_new {
            self.held.push(press.control);
            self.just_bound = None;
        }
        is_new
    }

    pub fn note_release(&mut self, control: Control) {
        self.held.retain(|&held| held != control);
        self.pad_repeat.take_if(|(held, _)| *held == control);
    }

    pub fn note_on_device(&mut self, device: PlayerDevice, control: Control, is_down: bool) {
        self.held_by_device.retain(|&held| held != (device, control));
        self.held_by_device.extend(is_down.then_some((device, control)));
    }

    /// What `control` makes with Ctrl, if that is down.
    pub fn chord(&self, control: Control) -> Option<Control> {
        let is_ctrl_down = self.held.iter().any(|held| held.is_ctrl());
        is_ctrl_down.then(|| self.names.chord(control)).flatten()
    }

    pub fn typing(&mut self) -> Option<&mut Typing> {
        if let Some(Capture::Text(typing)) = &mut self.capture { Some(typing) } else { None }
    }

    pub fn start_pad_repeat(&mut self, control: Control, is_in_menu: bool, now: Micros) {
        let repeats = is_in_menu && MenuKey::of(control).is_some_and(MenuKey::repeats);
        self.pad_repeat = repeats.then_some((control, now + Self::FIRST_PAD_REPEAT));
    }

    /// Runs the timers, and returns the pad's control if it is due to repeat.
    pub fn advance_to(&mut self, now: Micros) -> Option<Control> {
        self.capture.take_if(|capture| capture.deadline().is_some_and(|due| due <= now));
        let (control, due) = self.pad_repeat.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + Self::NEXT_PAD_REPEAT;
        Some(*control)
    }

    pub fn deadline(&self) -> Option<Micros> {
        let capture = self.capture.as_ref().and_then(Capture::deadline);
        self.pad_repeat.map(|(_, due)| due).into_iter().chain(capture).min()
    }
}
