//! Game time, in whole microseconds so that every machine agrees.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{BadValue, deserialize_number, parse_thousandths, serialize_thousandths};

/// A moment on a clock, or the span between two. Written as milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Micros(pub u64);

impl Micros {
    pub const ZERO: Self = Self(0);

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis * 1_000)
    }

    pub const fn from_secs(secs: u64) -> Self {
        Self(secs * 1_000_000)
    }

    /// Whole milliseconds, rounded down.
    pub const fn as_millis(self) -> u64 {
        self.0 / 1_000
    }

    /// For drawing and statistics; the rules never use it.
    pub fn as_secs_f64(self) -> f64 {
        self.0 as f64 / 1e6
    }

    /// Reads milliseconds, decimals allowed, up to `most`.
    pub fn parse_millis(text: &str, most: Self) -> Result<Self, BadValue> {
        parse_thousandths(text, 0..=most.0)
            .map(Self)
            .ok_or_else(|| BadValue::new(format_args!("milliseconds from 0 to {most}"), text))
    }
}

impl From<Duration> for Micros {
    fn from(span: Duration) -> Self {
        Self(span.as_micros() as u64)
    }
}

impl From<Micros> for Duration {
    fn from(span: Micros) -> Self {
        Self::from_micros(span.0)
    }
}

impl Add for Micros {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Micros {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Stops at zero: the time left until a moment that has passed is none.
impl Sub for Micros {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u64> for Micros {
    type Output = Self;

    fn mul(self, times: u64) -> Self {
        Self(self.0 * times)
    }
}

impl fmt::Display for Micros {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 1e3).fmt(formatter)
    }
}

impl Serialize for Micros {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_thousandths(self.0, serializer)
    }
}

/// A wait that a rule or a player sets: a minute at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Delay {
    /// Small, because every input of a replay is as large as a change of handling.
    micros: u32,
}

impl Delay {
    pub const ZERO: Self = Self { micros: 0 };
    const LONGEST: Micros = Micros::from_secs(60);

    /// The allowed delay nearest to `span`.
    pub fn clamped(span: Micros) -> Self {
        Self { micros: span.min(Self::LONGEST).0 as u32 }
    }

    pub fn from_millis(millis: u32) -> Self {
        Self::clamped(Micros::from_millis(millis.into()))
    }

    pub const fn get(self) -> Micros {
        Micros(self.micros as u64)
    }
}

impl Serialize for Delay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.get().serialize(serializer)
    }
}

impl FromStr for Delay {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Micros::parse_millis(text, Self::LONGEST).map(Self::clamped)
    }
}

impl<'de> Deserialize<'de> for Delay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_number(deserializer)
    }
}
