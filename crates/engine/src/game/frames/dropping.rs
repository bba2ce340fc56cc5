//! Gravity, soft drop and locking, frame by frame.

use crate::frame_rate::{FrameRate, Frames, Speed};
use crate::game::{Game, Phase};
use crate::input::Action;
use crate::rules::{FrameRules, LockDown, SoftDropStyle};
use crate::time::Micros;

/// The counters of the piece in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FallCounters {
    /// Gravity gathered so far. A frame adds the speed's `rows`, and a row costs its `frames`.
    gravity: u64,
    /// The frame of soft drop's next step, while it is under way.
    soft_step: Option<Frames>,
}

impl FallCounters {
    pub fn is_soft_dropping(&self) -> bool {
        self.soft_step.is_some()
    }
}

impl Game {
    pub(super) fn drop_on_frame(&mut self, rules: FrameRules) {
        if self.piece().is_none() {
            return;
        }
        self.frames.is_hang_over |= self.is_latched(Action::SoftDrop);
        match rules.soft_drop {
            SoftDropStyle::Exclusive => self.drop_exclusively(rules),
            SoftDropStyle::Locking => self.drop_and_lock_on_contact(rules),
        }
        if self.timed_lock_frame(rules.rate).is_some_and(|due| due <= self.frames.current()) {
            self.lock_unaided(rules);
        }
    }

    pub(super) fn fall_by_gravity(&mut self, rules: FrameRules) {
        match self.take_gravity_rows(rules) {
            0 => {}
            // Only step locking lets gravity gather on a resting piece.
            _ if self.is_resting() => self.lock_unaided(rules),
            rows => _ = self.descend(rows, false),
        }
    }

    /// Adds the gravity of the latest `count` frames.
    pub(super) fn gather_gravity(&mut self, rules: FrameRules, count: Frames) {
        if !self.has_gravity || self.piece().is_none() {
            return;
        }
        let speed = self.speed(rules);
        let most = if self.is_resting() && !self.locks_by_step() {
            0
        } else if self.frames.current() < self.hang_ends(rules) {
            // Enough to fall on the very frame that the hang ends.
            speed.frames.saturating_sub(speed.rows)
        } else {
            u64::MAX
        };
        self.frames.fall_counters.gravity =
            most.min(self.frames.fall_counters.gravity + speed.rows * count);
    }

    /// The next frame on which gravity moves the piece, or tries to.
    pub(super) fn fall_frame(&self, rules: FrameRules) -> Option<Frames> {
        let speed = self.speed(rules);
        let wait =
            speed.frames.saturating_sub(self.frames.fall_counters.gravity).div_ceil(speed.rows);
        self.has_gravity.then(|| (self.frames.current() + wait).max(self.hang_ends(rules)))
    }

    /// The frame on which the piece locks, if it is resting and is left alone.
    pub(super) fn lock_frame(&self, rules: FrameRules) -> Option<Frames> {
        if self.locks_by_step() && self.is_resting() {
            return self.fall_frame(rules);
        }
        self.timed_lock_frame(rules.rate)
    }

    pub(in crate::game) fn lock_frame_time(&self, rules: FrameRules) -> Option<Micros> {
        let frame = self.lock_frame(rules)?;
        Some(self.frame_time(rules.rate, frame.max(self.frames.next)))
    }

    fn drop_exclusively(&mut self, rules: FrameRules) {
        let frame = self.frames.current();
        if !self.counts_as_down(Action::SoftDrop) || self.steering().is_some() {
            self.frames.fall_counters.soft_step = None;
            self.soft_rows = 0;
        } else if self.is_latched(Action::SoftDrop) {
            self.frames.fall_counters.soft_step = Some(frame + self.soft_speed(rules.rate).frames);
            self.soft_rows = 0;
        }
        if self.frames.fall_counters.soft_step != Some(frame) {
            return self.fall_by_gravity(rules);
        }

        // The step takes the place of gravity's, and starts its wait again.
        let speed = self.soft_speed(rules.rate);
        let rows = self.take_gravity_rows(rules).max(speed.rows as u32);
        self.frames.fall_counters =
            FallCounters { gravity: 0, soft_step: Some(frame + speed.frames) };
        if self.is_resting() {
            self.pay_for_soft_drop(self.soft_rows);
            self.lock();
        } else {
            self.descend(rows, true);
        }
    }

    fn drop_and_lock_on_contact(&mut self, rules: FrameRules) {
        if !self.counts_as_down(Action::SoftDrop) {
            self.frames.fall_counters.soft_step = None;
            return self.fall_by_gravity(rules);
        }
        let (frame, speed) = (self.frames.current(), self.soft_speed(rules.rate));
        let mut soft = 0;
        if self.frames.fall_counters.soft_step.is_none_or(|step| step <= frame) {
            self.frames.fall_counters.soft_step = Some(frame + speed.frames);
            soft = speed.rows as u32;
        }
        // The piece goes at the faster of the two speeds, not at their sum.
        let beyond_soft = self.take_gravity_rows(rules).saturating_sub(soft);
        if soft > 0 && !self.is_resting() {
            let rows = self.descend(soft, true);
            self.pay_for_soft_drop(rows);
        }
        if beyond_soft > 0 && !self.is_resting() {
            self.descend(beyond_soft, false);
        }
        if self.is_resting() {
            // The lock itself counts as one row more.
            self.soft_rows += 1;
            self.lock();
        }
    }

    /// Gathers this frame's gravity, and spends all that makes whole rows.
    fn take_gravity_rows(&mut self, rules: FrameRules) -> u32 {
        self.gather_gravity(rules, 1);
        let (gravity, cost) = (self.frames.fall_counters.gravity, self.speed(rules).frames);
        self.frames.fall_counters.gravity = gravity % cost;
        (gravity / cost) as u32
    }

    fn lock_unaided(&mut self, rules: FrameRules) {
        if rules.soft_drop == SoftDropStyle::Exclusive {
            self.pay_for_soft_drop(self.soft_rows);
        }
        self.lock_by_timer();
    }

    fn timed_lock_frame(&self, rate: FrameRate) -> Option<Frames> {
        let Phase::Falling(falling) = &self.phase else { return None };
        let deadline = falling.lock_timer.deadline(&self.rules.sheet().lock)?;
        (self.has_gravity && !self.locks_by_step()).then(|| rate.nearest(deadline - self.start))
    }

    fn locks_by_step(&self) -> bool {
        self.rules.sheet().lock.down == LockDown::Step
    }

    fn hang_ends(&self, rules: FrameRules) -> Frames {
        rules.first_hang.filter(|_| !self.frames.is_hang_over).map_or(0, |hang| hang.get().into())
    }

    fn speed(&self, rules: FrameRules) -> Speed {
        self.rules.speed(rules.rate, self.progress.level)
    }

    /// The speed of soft drop, which is the same at every level.
    fn soft_speed(&self, rate: FrameRate) -> Speed {
        let base = Micros(self.rules.sheet().gravity.soft_drop_base_us.get().into());
        Speed::from_row_time(self.handling.soft_drop.quicken(base), rate)
    }
}
