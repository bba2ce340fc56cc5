//! Sharing out thinking time fairly.

use std::time::Duration;

/// A bot's account of CPU time. No bot can be stopped at an exact moment, so what one move
/// overspends, later moves repay.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ThinkTime {
    per_move: Duration,
    /// At most one of these two is above zero.
    owed: Duration,
    saved: Duration,
}

impl ThinkTime {
    /// Each move settles this part of the balance. All at once, one late stop could leave the
    /// next move with no thought at all.
    const SPREAD: u32 = 4;

    pub fn new(per_move: Duration) -> Self {
        Self { per_move, owed: Duration::ZERO, saved: Duration::ZERO }
    }

    pub fn per_move(self) -> Duration {
        self.per_move
    }

    /// The time for the coming move.
    pub fn grant(self) -> Duration {
        (self.per_move + self.saved / Self::SPREAD).saturating_sub(self.owed / Self::SPREAD)
    }

    /// Charges for one move. Savings are capped, since they are only meant to make up for early
    /// stops.
    pub fn spend(&mut self, used: Duration) {
        let (credit, debit) = (self.per_move + self.saved, self.owed + used);
        self.owed = debit.saturating_sub(credit);
        self.saved = credit.saturating_sub(debit).min(self.per_move / Self::SPREAD);
    }
}

/// The CPU time that this thread has used.
#[cfg(unix)]
pub(crate) fn thread_time() -> Duration {
    nix::time::ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("POSIX has this clock").into()
}

/// Wall-clock time stands in where there is no clock for a thread's CPU time.
#[cfg(not(unix))]
pub(crate) fn thread_time() -> Duration {
    use std::{sync::LazyLock, time::Instant};
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_CALL.elapsed()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn a_bot_that_always_overruns_still_gets_its_share_and_no_more() {
        let mut think_time = ThinkTime::new(20 * MS);
        let mut total = Duration::ZERO;
        for _ in 0..1_000 {
            let used = think_time.grant() + 5 * MS;
            think_time.spend(used);
            total += used;
        }
        assert_eq!((total / 1_000).as_millis(), 20);
    }

    #[test]
    fn deep_debt_leaves_no_time_and_idling_saves_little() {
        let mut think_time = ThinkTime::new(16 * MS);
        think_time.spend(100 * MS);
        assert_eq!(think_time.grant(), Duration::ZERO);
        (0..100).for_each(|_| think_time.spend(Duration::ZERO));
        assert_eq!(think_time.grant(), 17 * MS);
    }
}
