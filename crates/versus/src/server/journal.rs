//! The entries of a room's latest match, kept for those who come late or come back.

use std::sync::Arc;

use minofall_engine::Micros;
use minofall_formats::net::{Entry, Refusal};

use crate::Ration;

/// Entries are numbered from the room's first.
#[derive(Default)]
pub(super) struct Journal {
    first: usize,
    entries: Vec<Arc<str>>,
    /// The entry that began the latest round.
    pub round: usize,
    long_readings: Ration,
}

impl Journal {
    /// More than a drop can miss. Longer readings are rationed, or coming and going could keep
    /// the server too busy for its other rooms.
    const SHORT_READING: usize = 3_000;
    const TIME_AN_ENTRY: Micros = Micros(20);
    const BURST: Micros = Micros::from_secs(5);

    pub fn add(&mut self, entry: &Entry, text: Arc<str>) {
        let number = self.first + self.entries.len();
        if matches!(entry, Entry::Match { .. }) {
            (self.first, self.entries) = (number, Vec::new());
        }
        if matches!(entry, Entry::Match { .. } | Entry::Round { .. }) {
            self.round = number;
        }
        self.entries.push(text);
    }

    /// The nearest number to `wanted` from which there is a reading, if one may be had now.
    pub fn book_reading(&mut self, wanted: usize, now: Micros) -> Result<usize, Refusal> {
        let from = wanted.clamp(self.first, self.first + self.entries.len());
        let length = self.since(from).len();
        if length > Self::SHORT_READING {
            if self.long_readings.owed(now) > Self::BURST {
                return Err(Refusal::Busy);
            }
            self.long_readings.spend(Self::TIME_AN_ENTRY * length as u64, now);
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
    fn long_readings_are_rationed_and_short_ones_are_not() {
        let mut journal = Journal::default();
        (0..100_000).for_each(|_| journal.add(&Entry::Round { seed: 0 }, "".into()));
        // Each takes two seconds to pay for.
        let mut readings_at = |seconds| {
            (0..9).filter(|_| journal.book_reading(0, Micros::from_secs(seconds)).is_ok()).count()
        };
        assert_eq!([0, 0, 2].map(&mut readings_at), [3, 0, 1]);
        assert_eq!(journal.book_reading(99_000, Micros::from_secs(2)), Ok(99_000));
    }
}
