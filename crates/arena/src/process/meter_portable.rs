//! Where the system does not tell another process's CPU time, the time that it was let run counts.

use std::time::Duration;

pub(super) struct CpuMeter(Duration);

impl CpuMeter {
    pub fn new(_leader: u32) -> Self {
        Self(Duration::ZERO)
    }

    pub fn note_run(&mut self, span: Duration) {
        self.0 += span;
    }

    pub fn count_children(&mut self) {}

    pub fn read(&mut self) -> Duration {
        self.0
    }

    pub fn is_busy(&self) -> bool {
        true
    }
}
