//! The repeats of a held left or right key, as TETR.IO counts them.

use minofall_engine::Direction;

use super::options::Handling;

/// Delayed auto shift. Only the direction that was pressed last runs.
pub(super) struct AutoShift<'a> {
    handling: &'a Handling,
    /// For left and right.
    keys: [ShiftKey; 2],
    active: Direction,
    /// The piece's last shift was blocked.
    pub is_at_wall: bool,
}

#[derive(Clone, Copy, Default)]
struct ShiftKey {
    is_held: bool,
    /// The frames held, up to the DAS.
    charge: f64,
    /// The frames saved up towards repeats.
    repeat_time: f64,
}

impl<'a> AutoShift<'a> {
    /// This many shifts take any piece to the wall.
    const MOST_REPEATS: u32 = 10;

    pub fn new(handling: &'a Handling) -> Self {
        Self { handling, keys: Default::default(), active: Direction::Left, is_at_wall: false }
    }

    pub fn press(&mut self, direction: Direction, is_hoisted: bool) {
        let Handling { das, arr, dcd, .. } = *self.handling;
        let charge = if is_hoisted { das - dcd } else { 0.0 };
        self.keys[direction as usize] = ShiftKey { is_held: true, charge, repeat_time: arr };
        self.active = direction;
    }

    pub fn release(&mut self, direction: Direction) {
        let other = if direction == Direction::Left { Direction::Right } else { Direction::Left };
        let key = &mut self.keys[direction as usize];
        (key.is_held, key.charge) = (false, 0.0);
        let key = &mut self.keys[other as usize];
        if key.is_held {
            self.active = other;
        }
        if self.handling.cancel {
            (key.charge, key.repeat_time) = (0.0, self.handling.arr);
        }
    }

    pub fn is_held(&self) -> bool {
        self.keys[self.active as usize].is_held
    }

    /// Lets `frames` pass, and tells which way the piece then tries to shift, and how often.
    pub fn advance(&mut self, frames: f64) -> (Direction, u32) {
        let Handling { das, arr, .. } = *self.handling;
        let key = &mut self.keys[self.active as usize];
        if !key.is_held {
            return (self.active, 0);
        }
        let overflow = (frames - (das - key.charge).max(0.0)).max(0.0);
        key.charge = (key.charge + frames).min(das);
        if key.charge < das {
            return (self.active, 0);
        }
        key.repeat_time += overflow;
        let repeats = if arr > 0.0 { (key.repeat_time / arr) as u32 } else { Self::MOST_REPEATS };
        key.repeat_time -= arr * f64::from(repeats);
        (self.active, repeats.min(Self::MOST_REPEATS))
    }

    /// The DAS cut delay, after a turn or for a new piece. It applies only to a piece at a wall.
    pub fn cut(&mut self) {
        let Handling { das, arr, dcd, .. } = *self.handling;
        if self.is_at_wall && dcd != 0.0 {
            for key in &mut self.keys {
                (key.charge, key.repeat_time) = (key.charge.min(das - dcd), arr);
            }
        }
    }
}
