//! Turns one device's raw events into changes of its controls.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;

use minofall_app::{PadChange, PadControl};

use super::device::{Description, Device, RawEvent, Readings, is_pad};
use super::layout::{Mapping, mappings};
use crate::pads::RESTS_AT_END;

/// Even a worn stick comes this close to its centre.
const NEAR_REST: f32 = 0.3;

/// Reports what `device` does until it is unplugged, and then reports that.
pub fn follow(mut device: impl Device, mut report: impl FnMut(PadChange)) {
    // The kernel may have given the node to a keyboard since it was listed.
    let Some(description) = device.describe().ok().filter(|found| is_pad(&found.keys)) else {
        return;
    };
    let Err(_gone) = relay(&mut device, &description, &mut report);
    report(PadChange::Unplugged);
}

fn relay(
    device: &mut impl Device,
    description: &Description,
    report: &mut impl FnMut(PadChange),
) -> io::Result<Infallible> {
    let mut pad = Pad::new(description, device.readings()?);
    loop {
        let events = match device.next_events() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            events => events?,
        };
        for event in events {
            match event {
                RawEvent::Moved(input, reading) => _ = pad.readings.insert(input, reading),
                RawEvent::EndOfReport => pad.changes().for_each(&mut *report),
                RawEvent::Overflow => {
                    pad.readings = device.readings()?;
                    pad.changes().for_each(&mut *report);
                    // The rest of these events are older than the readings.
                    break;
                }
            }
        }
    }
}

struct Pad {
    readings: Readings,
    live: Vec<Mapping>,
    /// Mappings that have not been seen at rest. A stuck one stays here, and so never holds a
    /// control down against the player's real pad.
    unproven: Vec<Mapping>,
    /// Spare axes, until it is known where they rest.
    spare: Vec<Mapping>,
    reported: HashMap<PadControl, u8>,
}

impl Pad {
    fn new(description: &Description, readings: Readings) -> Self {
        let (spare, unproven) = mappings(description).into_iter().partition(|w| w.is_spare_axis());
        let mut pad = Self { readings, live: vec![], unproven, spare, reported: HashMap::new() };
        pad.enable_resting_mappings();
        pad
    }

    fn enable_resting_mappings(&mut self) {
        let push = |mapping: &Mapping| mapping.push(&self.readings);
        self.live.extend(self.unproven.extract_if(.., |mapping| push(mapping).abs() < NEAR_REST));
        // Until a device has sent its first report, the kernel says 0 for everything.
        if self.readings.values().any(|&reading| reading != 0) {
            // A throttle or pedal loses the way in which it rests, or that would always be held.
            self.live.extend(self.spare.drain(..).filter(|mapping| push(mapping) <= RESTS_AT_END));
        }
    }

    /// The controls that have moved since the last call.
    fn changes(&mut self) -> impl Iterator<Item = PadChange> + use<> {
        self.enable_resting_mappings();
        let mut changes = Vec::new();
        for &Mapping { control, .. } in &self.live {
            let percent = self.furthest_push(control);
            let before = self.reported.insert(control, percent).unwrap_or(0);
            if percent != before {
                changes.push((percent > before, PadChange::Pushed { control, percent }));
            }
        }
        // A flick from left to right lets go of left first.
        changes.sort_by_key(|&(is_rising, _)| is_rising);
        changes.into_iter().map(|(_, change)| change)
    }

    /// Some d-pads report as a hat and as buttons, so a control can have two mappings.
    fn furthest_push(&self, control: PadControl) -> u8 {
        let mappings = self.live.iter().filter(|mapping| mapping.control == control);
        mappings.map(|mapping| PadChange::percent(mapping.push(&self.readings))).max().unwrap_or(0)
    }
}
