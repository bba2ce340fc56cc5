//! Left and right, frame by frame: a counter that a held key charges.

use crate::frame_rate::FrameRate;
use crate::game::Game;
use crate::geometry::Direction;
use crate::input::Action;
use crate::piece::Placement;
use crate::rules::{FrameRules, ShiftStyle, SoftDropStyle};
use crate::time::Delay;

/// How far a held direction key has got towards repeating, counted in frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DasCharge {
    /// Frames counted towards the DAS. Below zero when the ARR or the DCD is the longer.
    frames: i64,
    direction: Option<Direction>,
    /// Where a repeat was last blocked, so that leaning on a wall is reported only once.
    blocked_at: Option<Placement>,
}

impl DasCharge {
    pub fn note_new_piece(&mut self) {
        self.blocked_at = None;
    }
}

impl Game {
    pub(super) fn shift_on_frame(&mut self, rules: FrameRules) {
        if rules.soft_drop == SoftDropStyle::Exclusive && self.counts_as_down(Action::SoftDrop) {
            return;
        }
        let Some(direction) = self.steering() else { return };
        let is_new_press = self.is_latched(direction.into());
        // A tap of the opposite key since the last frame still counts.
        let opposite = direction.opposite();
        if self.is_latched(opposite.into()) {
            self.shift(opposite, false);
        }

        let das = in_frames(self.handling.das, rules.rate);
        self.add_charge(rules, direction, das);
        let is_blocked = if is_new_press {
            !self.shift(direction, false)
        } else {
            self.frames.charge.frames >= das && !self.repeat_on_frame(rules.rate, direction, das)
        };
        if is_blocked && (rules.shift == ShiftStyle::Stored || !is_new_press) {
            self.frames.charge.frames = das;
        }
    }

    pub(super) fn charge_between_pieces(&mut self, rules: FrameRules) {
        let (ShiftStyle::Held, Some(direction)) = (rules.shift, self.steering()) else { return };
        let das = in_frames(self.handling.das, rules.rate);
        let frame = self.frames.current();
        if frame == 0 {
            // The countdown has no frames, but the key has been timed through it.
            let repeats_at = self.auto_shift.next_repeat().map(|(_, due)| due);
            let left = repeats_at.map_or(das, |due| rules.rate.nearest(due - self.now) as i64);
            self.frames.charge =
                DasCharge { frames: das - left, direction: Some(direction), blocked_at: None };
        } else if frame > self.frames.clear_ends || self.is_latched(direction.into()) {
            self.add_charge(rules, direction, das);
        }
    }

    /// Holds repeats back for the DAS cut delay.
    pub(super) fn cut_charge(&mut self, rate: FrameRate) {
        let most = in_frames(self.handling.das, rate) - in_frames(self.handling.dcd, rate);
        self.frames.charge.frames = self.frames.charge.frames.min(most);
    }

    /// The direction in charge on this frame: the one pressed last, or else one that was tapped.
    pub(super) fn steering(&self) -> Option<Direction> {
        let mut both = [Direction::Right, Direction::Left].into_iter();
        self.auto_shift.direction().or_else(|| both.find(|&side| self.is_latched(side.into())))
    }

    fn add_charge(&mut self, rules: FrameRules, direction: Direction, das: i64) {
        let is_new_press = self.is_latched(direction.into());
        let is_one_way = rules.shift == ShiftStyle::Held || self.handling.das_cancel;
        let charge = &mut self.frames.charge;
        if is_new_press || charge.direction != Some(direction) {
            charge.blocked_at = None;
        }
        let starts_again = is_new_press || (is_one_way && charge.direction != Some(direction));
        charge.frames = if starts_again { 0 } else { das.min(charge.frames + 1) };
        charge.direction = Some(direction);
    }

    /// Returns false if the piece ran into something.
    fn repeat_on_frame(&mut self, rate: FrameRate, direction: Direction, das: i64) -> bool {
        if let Some(piece) = self.piece()
            && self.frames.charge.blocked_at == Some(piece)
            && self.playfield().moved(piece, direction.step()).is_none()
        {
            return false;
        }
        let arr = in_frames(self.handling.arr, rate);
        self.frames.charge.frames = das - arr;
        while self.shift(direction, true) {
            if arr > 0 || self.is_out_of_resets() {
                return true;
            }
            self.steps += 1;
        }
        self.frames.charge.blocked_at = self.piece();
        false
    }
}

fn in_frames(delay: Delay, rate: FrameRate) -> i64 {
    rate.nearest(delay.get()) as i64
}
