//! A limit on how fast something may be done, of the kind called a leaky bucket.

use minofall_engine::Micros;

/// Each use costs some time, which is paid off as the clock runs. Its owner says how much may be
/// owed at once, and that is the size of a burst.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ration {
    paid_off_at: Micros,
}

impl Ration {
    pub fn spend(&mut self, cost: Micros, now: Micros) {
        self.paid_off_at = self.paid_off_at.max(now) + cost;
    }

    pub fn owed(self, now: Micros) -> Micros {
        self.paid_off_at - now
    }
}
