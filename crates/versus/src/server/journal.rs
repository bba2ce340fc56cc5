//! The entries of a room's latest match, kept for those who come late or come back.

use std::sync::Arc;

use minofall_engine::Micros;
use minofall_formats::net::{Entry, Refusal};

use crate::RateLimit;

/// The log of a room's latest match, which clients replay to catch up. Entry numbers run on from
/// one match to the next.
#[derive(Default)]
pub(super) struct Journal {
    first: usize,
    entries: Vec<Arc<str>>,
    /// The entry that began the latest round.
    pub round: usize,
    long_catch_ups: RateLimit,
}

impl Journal {
    /// A dropped connection misses fewer entries than this. Longer catch-ups are rate limited, or
    /// joining over and over could keep the server too busy for its other rooms.
    const SHORT_CATCH_UP: usize = 3_000;
    const TIME_AN_ENTRY: Micros = Micros(20);
    const BURST: Micros = Micros::from_secs(5);

    pub fn add(&mut self, entry: &Entry, text: Arc<str>) {
        let number = self.first + self.entries.len();
        if matches!(entry, Entry::Match { .. }) {
            self.first = number;
            self.entries = Vec::new();
        }
        if matches!(entry, Entry::Match { .. } | Entry::Round { .. }) {
            self.round = number;
        }
        self.entries.push(text);
    }

    /// Returns the entry nearest to `wanted` that a client can catch up from, or refuses if there
    /// have been too many long catch-ups lately.
    pub fn begin_catch_up(&mut self, wanted: usize, now: Micros) -> Result<usize, Refusal> {
        let from = wanted.clamp(self.first, self.first + self.entries.len());
        let length = self.since(from).len();
        if length > Self::SHORT_CATCH_UP {
            if self.long_catch_ups.owed(now) > Self::BURST {
                return Err(Refusal::Busy);
            }
            self.long_catch_ups.spend(Self::TIME_AN_ENTRY * length as u64, now);
        }
        Ok(from)
    }

    pub fn since(&self, number: usize) -> &[Arc<str>] {
        &self.entries[number - self.first..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_catch_ups_are_rate_limited_and_short_ones_are_not() {
        let mut journal = Journal::default();
        (0..100_000).for_each(|_| journal.add(&Entry::Round { seed: 0 }, "".into()));
        // Each takes two seconds to pay for.
        let mut catch_ups_at = |seconds| {
            (0..9).filter(|_| journal.begin_catch_up(0, Micros::from_secs(seconds)).is_ok()).count()
        };
        assert_eq!([0, 0, 2].map(&mut catch_ups_at), [3, 0, 1]);
        assert_eq!(journal.begin_catch_up(99_000, Micros::from_secs(2)), Ok(99_000));
    }
}
