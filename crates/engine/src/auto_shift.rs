//! The repeats of a held left or right key.
//!
//! Charge belongs to the key, not to the piece, so it carries through locks, holds and delays.

use crate::geometry::Direction;
use crate::handling::Handling;
use crate::time::Micros;

/// Delayed auto shift (DAS): a held key moves the piece once, waits for the DAS delay, and then
/// repeats at the auto repeat rate (ARR).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct AutoShift {
    /// The key pressed last.
    active_key: Option<ActiveKey>,
    /// The opposite key, if it is still down, and how much charging it had left to do.
    waiting: Option<(Direction, Micros)>,
}

/// The direction key that is in control, and when it next repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ActiveKey {
    direction: Direction,
    next_repeat: Micros,
    /// Its last repeat hit something. It sleeps until the piece moves, so that leaning on a
    /// wall costs no work, even with no time between repeats.
    asleep: bool,
}

impl AutoShift {
    pub fn press(&mut self, direction: Direction, now: Micros, handling: &Handling) {
        self.wake(now, handling);
        self.waiting = self.active_key.map(|key| (key.direction, key.next_repeat - now));
        self.activate(direction, now + handling.das.get());
    }

    pub fn release(&mut self, direction: Direction, now: Micros, handling: &Handling) {
        let waiting = self.waiting.take();
        if self.active_key.take_if(|key| key.direction == direction).is_some()
            && let Some((other, charge_left)) = waiting
        {
            self.activate(
                other,
                now + if handling.das_cancel { handling.das.get() } else { charge_left },
            );
        }
    }

    pub fn direction(&self) -> Option<Direction> {
        self.active_key.map(|key| key.direction)
    }

    /// Which way the piece shifts next, and when. A time in the past means at once.
    pub fn next_repeat(&self) -> Option<(Direction, Micros)> {
        self.active_key.filter(|key| !key.asleep).map(|key| (key.direction, key.next_repeat))
    }

    pub fn note_repeat(&mut self, moved: bool, now: Micros, handling: &Handling) {
        if let Some(key) = &mut self.active_key {
            key.next_repeat = now + handling.arr.get();
            key.asleep = !moved;
        }
    }

    /// The piece moved or is gone, so the way may be open. Repeats keep the beat that they
    /// would have had if they had never slept.
    pub fn wake(&mut self, now: Micros, handling: &Handling) {
        if let Some(key) = self.active_key.as_mut().filter(|key| key.asleep) {
            key.asleep = false;
            let arr = handling.arr.get();
            if key.next_repeat <= now && arr > Micros::ZERO {
                key.next_repeat += arr * ((now - key.next_repeat).0 / arr.0 + 1);
            }
        }
    }

    /// Holds repeats back for the DAS cut delay.
    pub fn cut(&mut self, now: Micros, handling: &Handling) {
        let pause = handling.dcd.get();
        if let Some(key) = &mut self.active_key {
            key.next_repeat = key.next_repeat.max(now + pause);
        }
        if let Some((_, charge_left)) = &mut self.waiting {
            *charge_left = pause.max(*charge_left);
        }
    }

    fn activate(&mut self, direction: Direction, next_repeat: Micros) {
        self.active_key = Some(ActiveKey { direction, next_repeat, asleep: false });
    }
}
