//! Counting work, so that a search can be watched, stopped, and shared out between methods.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// Steps so far, each a few dozen nanoseconds. On one thread, a limit on them stops a search
    /// at the same point on any machine.
    pub work: u64,
    /// How much is done, from 0 to 1. A search for one solution usually ends long before 1.
    pub fraction: f64,
}

/// A callback that runs every few thousand steps, on any thread, and may stop the search.
pub type Watcher<'a> = dyn Fn(Progress) -> ControlFlow<()> + Sync + 'a;

/// The [`Watcher`] that lets a search run to its end.
pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The error of a search that its [`Watcher`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had an answer")]
pub struct Stopped;

/// The totals of one search, shared by its threads.
pub struct WorkMeter<'a> {
    watcher: &'a Watcher<'a>,
    work: AtomicU64,
    parts_done: AtomicU64,
    is_stopped: AtomicBool,
}

impl<'a> WorkMeter<'a> {
    /// The whole search, in parts that are small enough to count in whole numbers.
    const PARTS: f64 = (1_u64 << 50) as f64;

    pub fn new(watcher: &'a Watcher<'a>) -> Self {
        Self { watcher, work: 0.into(), parts_done: 0.into(), is_stopped: false.into() }
    }

    pub fn advance(&self, fraction: f64) {
        self.parts_done.fetch_add((fraction * Self::PARTS) as u64, Relaxed);
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    pub fn budget(&'a self, steps: u64) -> Budget<'a> {
        let limit = if self.check().is_ok() { steps } else { 0 };
        Budget { meter: self, limit, spent: 0, reported: 0 }
    }

    fn add_work(&self, steps: u64) {
        let before = self.work.fetch_add(steps, Relaxed);
        let work = before + steps;
        let fraction = (self.parts_done.load(Relaxed) as f64 / Self::PARTS).min(1.0);
        let is_due = work / REPORT_EVERY != before / REPORT_EVERY;
        if is_due && (self.watcher)(Progress { work, fraction }).is_break() {
            self.stop();
        }
    }
}

const REPORT_EVERY: u64 = 4096;

/// The steps that one thread may take on one job.
pub struct Budget<'a> {
    meter: &'a WorkMeter<'a>,
    limit: u64,
    spent: u64,
    reported: u64,
}

impl Budget<'_> {
    pub fn spend(&mut self, steps: u64) {
        self.spent += steps;
        if self.spent - self.reported >= REPORT_EVERY {
            self.report();
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn is_used_up(&self) -> bool {
        self.spent >= self.limit
    }

    #[cold]
    fn report(&mut self) {
        self.meter.add_work(self.spent - self.reported);
        self.reported = self.spent;
        if self.meter.check().is_err() {
            self.limit = 0;
        }
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        self.report();
    }
}
