//! Random numbers that never change: a seed means the same game on every platform and in every
//! release.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A SplitMix64 stream. The draws are spelled out here because a library is free to change
/// how it shuffles, and that would change every seed's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RandomStream(SplitMix64);

impl RandomStream {
    pub fn for_pieces(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// Garbage has its own stream, so that it never changes the order of the pieces.
    pub fn for_garbage(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed ^ u64::from_be_bytes(*b"garbage!")))
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// A number from 0 to `count - 1` that is not `last`.
    pub fn other_than(&mut self, last: usize, count: usize) -> usize {
        (last + 1 + self.below(count - 1)) % count
    }

    /// The Fisher-Yates shuffle, from the back.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
