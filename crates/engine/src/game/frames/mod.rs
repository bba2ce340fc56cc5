//! Play in whole frames. Keys are latched, and each frame spends them on the same moves that
//! other rules make at once. This file orders a frame and finds the next that matters;
//! `shifting` and `dropping` hold the counters for each direction.

mod dropping;
mod shifting;

use self::dropping::FallCounters;
use self::shifting::DasCharge;
use super::{Game, Phase};
use crate::event::Lock;
use crate::frame_rate::{FrameRate, Frames};
use crate::geometry::Turn;
use crate::handling::InitialAction;
use crate::input::Action;
use crate::rules::FrameRules;
use crate::time::Micros;

/// The counters that a game needs only under rules with frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct FramePlay {
    /// The first frame that has been neither played nor skipped.
    next: Frames,
    /// The next frame on which anything can happen. Those before it are skipped.
    due: Option<Frames>,
    /// The last frame of the latest line clear.
    clear_ends: Frames,
    /// Soft drop or a lock has cut short the first piece's hang.
    is_hang_over: bool,
    charge: DasCharge,
    fall_counters: FallCounters,
}

impl FramePlay {
    pub fn new() -> Self {
        Self { due: Some(0), ..Self::default() }
    }

    pub fn note_new_piece(&mut self) {
        self.fall_counters = FallCounters::default();
        self.charge.note_new_piece();
    }

    /// The frame being played, or else the latest.
    fn current(&self) -> Frames {
        self.next.saturating_sub(1)
    }
}

impl Game {
    pub(super) fn frame_deadline(&self) -> Option<Micros> {
        Some(self.frame_time(self.rules.sheet().frames?.rate, self.frames.due?))
    }

    /// Something outside the frames is about to change the game, so the coming frame must look.
    pub(super) fn wake_frames(&mut self) {
        if let Some(rules) = self.rules.sheet().frames
            && self.now >= self.start
        {
            self.skip_to(rules, rules.rate.first_from(self.time_played() + Micros(1)));
            self.frames.due = Some(self.frames.next);
        }
    }

    pub(super) fn play_frame(&mut self) {
        let (Some(rules), Some(frame)) = (self.rules.sheet().frames, self.frames.due) else {
            return;
        };
        self.skip_to(rules, frame);
        self.frames.next = frame + 1;
        match self.phase {
            Phase::Waiting { spawn_at } => self.play_between_pieces(rules, spawn_at),
            _ => self.play_piece(rules),
        }
        self.clear_latches();
        self.frames.due = self.next_busy_frame(rules).map(|due| due.max(self.frames.next));
    }

    /// When the piece after `lock` appears. That is never on the frame of the lock.
    pub(super) fn plan_entry(
        &mut self,
        rules: FrameRules,
        lock: &Lock,
        clearing: Micros,
    ) -> Micros {
        let spawn = &self.rules.sheet().spawn;
        let rate = rules.rate;
        let now = self.frames.current();
        let beat = rules.clear_beat.filter(|_| lock.clear.lines > 0).map_or(1, |beat| beat.get());
        self.frames.clear_ends = (now + rate.nearest(clearing)).next_multiple_of(beat.into());
        self.frames.is_hang_over = true;

        let row = lock.shape.bottom() as u32;
        let extra = spawn.extra_frames.as_ref().map_or(0, |by_row| by_row.at(row));
        let entry = rate.nearest(spawn.delay_ms.get()) + Frames::from(extra);
        self.frame_time(rate, (self.frames.clear_ends + entry).max(now + 1))
    }

    fn play_between_pieces(&mut self, rules: FrameRules, spawn_at: Micros) {
        self.charge_between_pieces(rules);
        if spawn_at <= self.now {
            let keeps_charge = self.keeps_countdown_charge();
            self.spawn_next();
            if !keeps_charge {
                self.cut_charge(rules.rate);
            }
            if rules.fall_on_spawn {
                self.fall_by_gravity(rules);
            }
        }
    }

    fn play_piece(&mut self, rules: FrameRules) {
        let is_swapping = self.is_latched(Action::Hold) && self.can_hold();
        if is_swapping {
            self.hold();
            self.cut_charge(rules.rate);
        }
        if !rules.turn_first {
            self.shift_on_frame(rules);
        }
        // The piece from the hold has then taken this frame's turns as it appeared.
        if !(is_swapping && self.handling.irs == InitialAction::Hold) {
            self.turn_on_frame(rules.rate);
        }
        if rules.turn_first {
            self.shift_on_frame(rules);
        }
        if self.is_latched(Action::HardDrop) {
            self.act(Action::HardDrop);
        }
        self.drop_on_frame(rules);
    }

    fn turn_on_frame(&mut self, rate: FrameRate) {
        for turn in Turn::ALL {
            if self.is_latched(turn.into()) {
                let before = self.piece();
                self.turn(turn);
                if self.piece() != before {
                    self.cut_charge(rate);
                }
            }
        }
    }

    /// With no key held, only gravity, the lock and the next piece are left to wait for.
    fn next_busy_frame(&self, rules: FrameRules) -> Option<Frames> {
        if Action::ALL.into_iter().any(|action| action.is_held() && self.is_down(action))
            || self.frames.fall_counters.is_soft_dropping()
        {
            return Some(self.frames.next);
        }
        match self.phase {
            Phase::Waiting { spawn_at } => Some(rules.rate.first_from(spawn_at - self.start)),
            _ => self.lock_frame(rules).or_else(|| self.fall_frame(rules)),
        }
    }

    /// Accounts for the idle frames before `frame`, all at once.
    fn skip_to(&mut self, rules: FrameRules, frame: Frames) {
        if frame > self.frames.next {
            let idle = frame - self.frames.next;
            self.frames.next = frame;
            self.gather_gravity(rules, idle);
        }
    }

    fn frame_time(&self, rate: FrameRate, frame: Frames) -> Micros {
        self.start + rate.time_of(frame)
    }
}
