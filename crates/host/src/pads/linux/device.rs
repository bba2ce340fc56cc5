//! An open input device: the kernel's, or a scripted one in a test.

use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;

use evdev::raw_stream::RawDevice;
use evdev::{AbsoluteAxisCode, EventSummary, KeyCode, SynchronizationCode};

pub trait Device {
    fn describe(&self) -> io::Result<Description>;
    /// Where every button and axis is now.
    fn readings(&self) -> io::Result<Readings>;
    /// Waits for something to happen. Fails once the device is unplugged.
    fn next_events(&mut self) -> io::Result<Vec<RawEvent>>;
}

#[derive(Clone, Debug)]
pub struct Description {
    pub vendor: u16,
    /// The keys, in the order of their codes, as are the axes.
    pub keys: Vec<KeyCode>,
    pub axes: Vec<(AbsoluteAxisCode, RangeInclusive<i32>)>,
}

/// A button or an axis, by the kernel's code for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Button(u16),
    Axis(u16),
}

/// An input that is not listed reads 0.
pub type Readings = HashMap<Input, i32>;

#[derive(Clone, Copy, Debug)]
pub enum RawEvent {
    Moved(Input, i32),
    /// The moves since the last of these happened together.
    EndOfReport,
    /// The kernel's queue was full, and moves were lost.
    Overflow,
}

/// Tells a pad from other devices by its keys. Keyboards, mice and tablets often list a
/// joystick's buttons besides their own, and motion sensors have a stick's axes but no buttons.
pub fn is_pad(keys: &[KeyCode]) -> bool {
    use KeyCode as K;
    let has_any = |first: K, last: K| keys.iter().any(|key| (first..=last).contains(key));
    let has_buttons = has_any(K::BTN_TRIGGER, K::BTN_THUMBR)
        || has_any(K::BTN_DPAD_UP, K::BTN_DPAD_RIGHT)
        || has_any(K::BTN_TRIGGER_HAPPY1, K::BTN_TRIGGER_HAPPY40);
    let types = has_any(K::KEY_1, K::KEY_KPDOT);
    let points = [K::BTN_LEFT, K::BTN_TOUCH, K::BTN_STYLUS].iter().any(|key| keys.contains(key));
    has_buttons && !types && !points
}

/// evdev's plain `Device` makes up for an overflow only when the next event comes, which could
/// leave a button held until then. The raw one lets us do it at once.
impl Device for RawDevice {
    fn describe(&self) -> io::Result<Description> {
        let axes = self.get_absinfo()?.map(|(axis, info)| (axis, info.minimum()..=info.maximum()));
        Ok(Description {
            vendor: self.input_id().vendor(),
            keys: self.supported_keys().into_iter().flatten().collect(),
            axes: axes.collect(),
        })
    }

    fn readings(&self) -> io::Result<Readings> {
        let down = self.get_key_state()?;
        let axes = self.get_absinfo()?.map(|(axis, info)| (Input::Axis(axis.0), info.value()));
        Ok(down.iter().map(|key| (Input::Button(key.0), 1)).chain(axes).collect())
    }

    fn next_events(&mut self) -> io::Result<Vec<RawEvent>> {
        let events = self.fetch_events()?.filter_map(|event| match event.destructure() {
            EventSummary::Key(_, key, value) => Some(RawEvent::Moved(Input::Button(key.0), value)),
            EventSummary::AbsoluteAxis(_, axis, value) => {
                Some(RawEvent::Moved(Input::Axis(axis.0), value))
            }
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                Some(RawEvent::EndOfReport)
            }
            EventSummary::Synchronization(_, SynchronizationCode::SYN_DROPPED, _) => {
                Some(RawEvent::Overflow)
            }
            _ => None,
        });
        Ok(events.collect())
    }
}
