//! Gamepads and joysticks, as the app hears of them.

use minofall_engine::Micros;
use minofall_settings::PadControl;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadEvent {
    /// When it happened, on the platform's clock.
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

impl PadChange {
    /// `push` is the control's share of the way from rest (0) to its end (1).
    pub fn percent(push: f32) -> u8 {
        /// Sticks tremble at rest, and every change would wake the window.
        const DEAD_ZONE: f32 = 0.1;
        if push < DEAD_ZONE { 0 } else { (push.min(1.0) * 100.0).round() as u8 }
    }
}

/// Turns how far controls are pushed into presses and releases.
#[derive(Default)]
pub(crate) struct Pads {
    down: Vec<(u32, PadControl)>,
    /// The devices in the order in which they were first pressed. One that goes leaves a gap.
    numbered: Vec<Option<u32>>,
}

/// A control of one pad going down or up.
pub(crate) struct PadPress {
    /// The pad's number, counted from 0.
    pub pad: usize,
    pub control: PadControl,
    pub is_down: bool,
    /// No other pad has it down, so it is news even where all pads act as one.
    pub is_alone: bool,
}

impl Pads {
    // Far apart, so that a trigger that trembles around one of them acts once.
    const PRESS_AT: u8 = 50;
    const RELEASE_AT: u8 = 30;

    pub fn read(&mut self, PadEvent { device, change, .. }: PadEvent) -> Vec<PadPress> {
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
        if before == self.down && change != PadChange::Unplugged {
            return Vec::new();
        }
        let pad = self.number_of(device);
        if change == PadChange::Unplugged {
            self.numbered[pad] = None;
        }
        let (is_down, now) = (self.down.len() > before.len(), &self.down);
        let changed = before.iter().chain(now).filter(|it| before.contains(it) != now.contains(it));
        let press = |&(_, control): &(u32, PadControl)| {
            let is_alone = now.iter().all(|&other| other.0 == device || other.1 != control);
            PadPress { pad, control, is_down, is_alone }
        };
        changed.map(press).collect()
    }

    fn number_of(&mut self, device: u32) -> usize {
        let place = |wanted| self.numbered.iter().position(|&it| it == wanted);
        let number = place(Some(device)).or(place(None)).unwrap_or(self.numbered.len());
        self.numbered.resize(self.numbered.len().max(number + 1), None);
        self.numbered[number] = Some(device);
        number
    }
}
