//! Keeping room codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use minofall_engine::Micros;

use crate::RateLimit;

/// Limits how fast each network may try wrong room codes.
#[derive(Default)]
pub(super) struct GuessLimit {
    guesses: HashMap<IpAddr, RateLimit>,
}

impl GuessLimit {
    const GUESSES_AT_ONCE: u64 = 5;
    const TIME_A_GUESS: Micros = Micros::from_secs(10);
    /// Once this many networks are guessing, everyone is refused.
    const MOST_NETWORKS: usize = 1_000;

    pub fn allows(&self, from: IpAddr, now: Micros) -> bool {
        let owed = self.guesses.get(&network_of(from)).map_or(Micros::ZERO, |it| it.owed(now));
        owed <= Self::TIME_A_GUESS * (Self::GUESSES_AT_ONCE - 1)
            && self.guesses.len() < Self::MOST_NETWORKS
    }

    pub fn note_wrong_guess(&mut self, from: IpAddr, now: Micros) {
        self.guesses.entry(network_of(from)).or_default().spend(Self::TIME_A_GUESS, now);
    }

    pub fn forget(&mut self, now: Micros) {
        self.guesses.retain(|_, limit| limit.owed(now) > Micros::ZERO);
    }
}

/// The address that limits are counted against. For IPv6 it is the /64 prefix, since anyone with
/// one address has the 2⁶⁴ beside it too.
pub(super) fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
