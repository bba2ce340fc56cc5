//! A limit on how fast something may be done, of the kind called a leaky bucket.

use minofall_engine::Micros;

/// Limits how often something is done. Each use costs some time, which is paid off as the clock
/// runs. The caller decides how much may be owed at once, which is the size of a burst.
#[derive(Clone, Copy, Debug, Default)]
pub struct RateLimit {
    paid_off_at: Micros,
}

impl RateLimit {
    pub fn spend(&mut self, cost: Micros, now: Micros) {
        self.paid_off_at = self.paid_off_at.max(now) + cost;
    }

    /// Whether one more use of this `cost` keeps within a burst of so many uses.
    pub fn allows(self, cost: Micros, burst: u64, now: Micros) -> bool {
        self.owed(now) <= cost * (burst - 1)
    }

    pub fn owed(self, now: Micros) -> Micros {
        self.paid_off_at - now
    }
}
