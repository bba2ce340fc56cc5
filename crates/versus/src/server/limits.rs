//! Limits that are counted for each address, so that one visitor cannot crowd out the others.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use minofall_engine::Micros;

use crate::RateLimit;

/// The address that limits are counted against. For IPv6 it is the /64 prefix, since anyone with
/// one address has the 2⁶⁴ beside it too.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A [`RateLimit`] for each key: a burst of uses at once, and then one in each period.
pub(super) struct KeyedLimit<K> {
    burst: u64,
    period: Micros,
    limits: HashMap<K, RateLimit>,
}

impl<K: Hash + Eq> KeyedLimit<K> {
    pub fn new(burst: u64, period: Micros) -> Self {
        Self { burst, period, limits: HashMap::new() }
    }

    pub fn allows(&self, key: &K, now: Micros) -> bool {
        self.limits.get(key).is_none_or(|it| it.allows(self.period, self.burst, now))
    }

    /// Counts one use and returns true, unless it would be one too many.
    pub fn try_use(&mut self, key: K, now: Micros) -> bool {
        let is_allowed = self.allows(&key, now);
        if is_allowed {
            // Keys that owe nothing are forgotten whenever the table would otherwise grow.
            if self.limits.len() == self.limits.capacity() {
                self.limits.retain(|_, limit| limit.owed(now) > Micros::ZERO);
                self.limits.reserve(self.limits.len());
            }
            self.limits.entry(key).or_default().spend(self.period, now);
        }
        is_allowed
    }
}

/// Counts the inputs that one address has put into the matches that a server holds, since each
/// takes memory. What a copy has counted is given back when that copy is dropped.
#[derive(Debug, Default)]
pub(super) struct InputQuota {
    of_address: Arc<AtomicUsize>,
    own: usize,
}

impl InputQuota {
    /// This is about 100 MB, or thirty hours of fast play.
    const MOST_INPUTS: usize = 2_000_000;

    /// A copy for the same address, which has counted nothing yet.
    pub fn share(&self) -> Self {
        Self { of_address: self.of_address.clone(), own: 0 }
    }

    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.of_address) > 1
    }

    /// Counts inputs, and returns whether the address is still within its quota.
    pub fn spend(&mut self, inputs: usize) -> bool {
        self.own += inputs;
        self.of_address.fetch_add(inputs, Ordering::Relaxed) + inputs <= Self::MOST_INPUTS
    }
}

impl Drop for InputQuota {
    fn drop(&mut self) {
        self.of_address.fetch_sub(self.own, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quota_is_shared_between_matches_and_freed_as_they_go() {
        let address = InputQuota::default();
        let (mut first, mut second) = (address.share(), address.share());
        assert!(first.spend(1_500_000) && second.spend(500_000) && !second.spend(1));
        drop(first);
        assert!(second.spend(1_000_000));
    }

    #[test]
    fn keys_that_owe_nothing_are_forgotten() {
        let mut limit = KeyedLimit::new(1, Micros::from_secs(1));
        assert!((0..100_000).all(|key| limit.try_use(key, Micros::from_millis(100 * key))));
        assert!(limit.limits.len() < 100);
    }
}
