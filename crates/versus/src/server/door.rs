//! Keeping room codes from being guessed.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};

use minofall_engine::Micros;

use crate::Ration;

/// Each wrong code is held against its place for a while, one after the other.
#[derive(Default)]
pub(super) struct Door {
    guesses: HashMap<IpAddr, Ration>,
}

impl Door {
    const GUESSES_AT_ONCE: u64 = 5;
    const TIME_A_GUESS: Micros = Micros::from_secs(10);
    /// With so many places guessing at once, it is shut to all.
    const MOST_PLACES: usize = 1_000;

    pub fn is_open_to(&self, from: IpAddr, now: Micros) -> bool {
        let owed = self.guesses.get(&place(from)).map_or(Micros::ZERO, |it| it.owed(now));
        owed <= Self::TIME_A_GUESS * (Self::GUESSES_AT_ONCE - 1)
            && self.guesses.len() < Self::MOST_PLACES
    }

    pub fn note_wrong_guess(&mut self, from: IpAddr, now: Micros) {
        self.guesses.entry(place(from)).or_default().spend(Self::TIME_A_GUESS, now);
    }

    pub fn forget(&mut self, now: Micros) {
        self.guesses.retain(|_, ration| ration.owed(now) > Micros::ZERO);
    }
}

/// Anyone with one IPv6 address has the 2⁶⁴ beside it too.
pub(super) fn place(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
