//! The main loop. A game jumps from one deadline to the next. Under rules with frames, the
//! next frame on which anything happens is one such deadline.

use super::{Game, Phase, Timing};
use crate::event::{Event, Outcome, Timed};
use crate::input::{Action, Input};
use crate::setup::Goal;
use crate::time::Micros;

/// Timers that are due at one instant fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Timer {
    /// Stands in for the five that follow, under rules with frames.
    Frame,
    Spawn,
    /// A fall, for a player whose soft drop goes first.
    EagerFall,
    Shift,
    Fall,
    Lock,
    /// Survival's next row.
    Rise,
    TimeUp,
}

impl Game {
    /// Runs the clock to `time` and tells what happened. One call or a thousand smaller ones
    /// give the same game. The clock never runs backwards.
    pub fn advance_to(&mut self, time: Micros) -> Vec<Timed<Event>> {
        self.run_timers(time);
        std::mem::take(&mut self.events)
    }

    /// Runs the clock to `time`, takes the input, and tells what happened. An input stamped
    /// earlier than [`Game::now`] counts as happening now.
    pub fn apply(&mut self, time: Micros, input: Input) -> Vec<Timed<Event>> {
        self.run_timers(time);
        if self.outcome().is_none() {
            self.wake_frames();
            self.take_input(input);
        }
        // The input may have made a timer due at once, as a hard drop does the next spawn.
        self.advance_to(time)
    }

    /// Runs the clock until a piece is in play, or the game is over.
    pub fn advance_to_next_piece(&mut self) {
        while let (None, Some(due)) = (self.piece(), self.next_deadline()) {
            self.advance_to(due);
        }
    }

    /// When the game next changes if it gets no input.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.next_timer().map(|(due, _)| due)
    }

    fn run_timers(&mut self, until: Micros) {
        let until = until.max(self.now);
        // Inclusive: timers come before keys of the same instant, live and in a script alike.
        while let Some((due, timer)) = self.next_timer().filter(|&(due, _)| due <= until) {
            self.now = due;
            self.steps += 1;
            match timer {
                Timer::Frame => self.play_frame(),
                Timer::Spawn => self.spawn_next(),
                Timer::Shift => self.repeat_shift(),
                Timer::EagerFall | Timer::Fall => self.fall(),
                Timer::Lock => self.lock_by_timer(),
                Timer::Rise => {
                    self.wake_frames();
                    self.rise();
                }
                Timer::TimeUp => self.end(Outcome::Finished),
            }
        }
        if self.outcome().is_none() {
            self.now = until;
        }
    }

    /// Deadlines are worked out from the state each time, so none can go stale.
    fn next_timer(&self) -> Option<(Micros, Timer)> {
        let (piece_timer, shift) = match &self.phase {
            Phase::Over(_) => return None,
            _ if self.timing == Timing::Recorded => return None,
            _ if self.rules.sheet().frames.is_some() => {
                (self.frame_deadline().map(|due| (due, Timer::Frame)), None)
            }
            Phase::Waiting { spawn_at } => (Some((*spawn_at, Timer::Spawn)), None),
            Phase::Falling(falling) => {
                let is_eager = self.handling.soft_drop_first && self.is_down(Action::SoftDrop);
                let fall = self
                    .fall_deadline(falling)
                    .map(|due| (due, if is_eager { Timer::EagerFall } else { Timer::Fall }));
                let repeat = self.auto_shift.next_repeat().filter(|_| !self.is_out_of_resets());
                (
                    fall.or_else(|| Some((self.lock_deadline()?, Timer::Lock))),
                    repeat.map(|(_, due)| (due, Timer::Shift)),
                )
            }
        };
        let goal_timer = match self.goal {
            Goal::Time(seconds) => {
                Some((self.start + Micros::from_secs(seconds.into()), Timer::TimeUp))
            }
            _ => self.next_rise().map(|due| (due, Timer::Rise)),
        };
        [piece_timer, shift, goal_timer]
            .into_iter()
            .flatten()
            .map(|(due, timer)| (due.max(self.now), timer))
            .min()
    }
}
