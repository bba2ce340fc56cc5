//! The queue through which other threads reach the event loop.
//!
//! It is not a channel, because stamping and queueing must be one step. Otherwise the loop could
//! run the game past a key that had been stamped but not yet sent.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use minofall_engine::Micros;

use crate::TerminalError;

/// What another thread has to tell the event loop.
pub enum Signal {
    Event(crossterm::event::Event),
    ReplyReady,
    /// The writer can take a frame.
    WriterIdle,
    #[cfg_attr(not(unix), allow(dead_code))] // Only Unix reports a hang-up.
    Quit,
    Failed(TerminalError),
}

/// A queue of signals, each stamped with the time at which it arrived.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Vec<(Instant, Signal)>>,
    arrival: Condvar,
}

impl Inbox {
    pub fn post(&self, signal: Signal) {
        let mut queue = self.queue();
        queue.push((Instant::now(), signal));
        self.0.arrival.notify_one();
    }

    /// Sleeps until there is something to take, or `patience` runs out.
    pub fn wait(&self, patience: Option<Duration>) {
        let patience = patience.unwrap_or(Duration::MAX);
        drop(self.0.arrival.wait_timeout_while(self.queue(), patience, |queue| queue.is_empty()));
    }

    /// All that has arrived, each with its time on `clock`, and a time before which nothing more
    /// can arrive.
    pub fn take(&self, clock: impl Fn() -> Micros) -> (Vec<(Micros, Signal)>, Micros) {
        // The clock is read outside the lock, so that it can never hold up a key.
        let (now, same_instant) = (clock(), Instant::now());
        let on_clock = |arrival: Instant| {
            // One of the two spans is zero.
            now + Micros::from(arrival - same_instant) - Micros::from(same_instant - arrival)
        };
        (self.queue().drain(..).map(|(at, signal)| (on_clock(at), signal)).collect(), now)
    }

    fn queue(&self) -> MutexGuard<'_, Vec<(Instant, Signal)>> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signal_keeps_its_time_however_late_it_is_taken() {
        let inbox = Inbox::default();
        let stall = Duration::from_millis(30);
        inbox.post(Signal::Quit);
        std::thread::sleep(stall);
        let (signals, now) = inbox.take(|| Micros::from_secs(100));
        assert!(now - signals[0].0 >= Micros::from_millis(30));
    }
}
