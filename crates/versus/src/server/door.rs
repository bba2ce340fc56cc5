//! Keeping room codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use minofall_engine::Micros;

/// Each wrong code is held against its place for a while, one after the other.
#[derive(Default)]
pub(super) struct Door {
    forgiven_at: HashMap<IpAddr, Micros>,
}

impl Door {
    const GUESSES_AT_ONCE: u64 = 5;
    const TIME_A_GUESS: Micros = Micros::from_secs(10);
    /// With so many places guessing at once, it is shut to all.
    const MOST_PLACES: usize = 1_000;

    pub fn is_open_to(&self, from: IpAddr, now: Micros) -> bool {
        let owed = self.forgiven_at.get(&place(from)).map_or(Micros::ZERO, |&then| then - now);
        owed <= Self::TIME_A_GUESS * (Self::GUESSES_AT_ONCE - 1)
            && self.forgiven_at.len() < Self::MOST_PLACES
    }

    pub fn note_wrong_guess(&mut self, from: IpAddr, now: Micros) {
        let forgiven_at = self.forgiven_at.entry(place(from)).or_default();
        *forgiven_at = now.max(*forgiven_at) + Self::TIME_A_GUESS;
    }

    pub fn forget(&mut self, now: Micros) {
        self.forgiven_at.retain(|_, then| *then > now);
    }
}

/// Anyone with one IPv6 address has the 2⁶⁴ beside it too.
pub(super) fn place(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
