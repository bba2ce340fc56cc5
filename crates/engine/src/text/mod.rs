//! Values as people type them, in a file or on the command line.

mod bounded;
mod document;
mod named;

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{Deserializer, Error, Visitor};

pub use bounded::Bounded;
pub use document::Document;
#[doc(hidden)]
pub use serde;

/// A fault at a known place in a text. Whoever opened the file adds its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TextError {
    /// The line number, counted from 1.
    pub line: usize,
    pub cause: String,
}

/// A single value that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}, found {found}")]
pub struct BadValue {
    expected: String,
    found: String,
}

impl BadValue {
    pub fn new(expected: impl ToString, found: &str) -> Self {
        Self { expected: expected.to_string(), found: quoted(found) }
    }

    /// The error for a word that is none of `names`.
    pub fn not_one_of(names: &[&str], found: &str) -> Self {
        match names {
            [first @ .., last] if !first.is_empty() => {
                Self::new(format_args!("{} or {last}", first.join(", ")), found)
            }
            _ => Self::new(names.concat(), found),
        }
    }
}

/// Someone's text made fit for a message: in quotes, escaped, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Stores a type as the text that its `Display` writes and its `FromStr` reads.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl $crate::text::serde::Serialize for $type {
            fn serialize<S: $crate::text::serde::Serializer>(
                &self,
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> $crate::text::serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::text::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> Result<Self, D::Error> {
                $crate::text::deserialize_text(deserializer)
            }
        }
    };
}

/// Reads a type through its `FromStr`. A name made of digits needs no quotes.
pub fn deserialize_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_any(Parser { expected: "text in quotes", parsed: PhantomData })
}

/// Reads a type through its `FromStr`, whether the file gives a number or a quoted string.
/// A wrong value so gets the same message in a file as on the command line.
pub(crate) fn deserialize_number<'de, D: Deserializer<'de>, T: FromStr<Err = BadValue>>(
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_any(Parser { expected: "a number", parsed: PhantomData })
}

struct Parser<T> {
    expected: &'static str,
    parsed: PhantomData<T>,
}

impl<T: FromStr<Err: Display>> Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.expected)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

/// Reads a decimal number as a whole count of thousandths, if it is within `allowed`.
pub(crate) fn parse_thousandths(text: &str, allowed: std::ops::RangeInclusive<u64>) -> Option<u64> {
    let number = text.trim().parse::<f64>().ok().filter(|number| *number >= 0.0)?;
    // The cast saturates, so infinity lands outside the range.
    Some((number * 1000.0).round() as u64).filter(|thousandths| allowed.contains(thousandths))
}

/// Writes a count of thousandths as a number, with no decimal point if it is whole.
pub(crate) fn serialize_thousandths<S: serde::Serializer>(
    thousandths: u64,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if thousandths.is_multiple_of(1000) {
        serializer.serialize_u64(thousandths / 1000)
    } else {
        serializer.serialize_f64(thousandths as f64 / 1000.0)
    }
}
