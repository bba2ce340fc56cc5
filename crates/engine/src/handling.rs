//! How the keys feel: the settings that belong to a player rather than to the rules.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::named_enum;
use crate::text::{BadValue, deserialize_number, parse_thousandths, serialize_thousandths};
use crate::time::{Delay, Micros};

/// A player's settings for how the keys respond, such as DAS, ARR and the speed of soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// Delayed auto-shift: from a press of left or right to its first repeat.
    #[serde(rename = "das_ms")]
    pub das: Delay,
    /// Auto-repeat rate: between repeats. At zero the piece slides as far as it can at once.
    #[serde(rename = "arr_ms")]
    pub arr: Delay,
    /// DAS cut delay: how long repeats pause after a turn or a spawn.
    #[serde(rename = "dcd_ms")]
    pub dcd: Delay,
    #[serde(rename = "sdf")]
    pub soft_drop: SoftDrop,
    /// Whether a soft drop that is due goes before a sideways repeat of the same instant.
    pub soft_drop_first: bool,
    /// Whether a held direction loses its charge when the opposite key is used.
    pub das_cancel: bool,
    /// Whether hard drop is ignored for a moment after a piece locks by itself.
    pub hard_drop_guard: bool,
    /// Initial rotation: turning a piece as it appears.
    pub irs: InitialAction,
    /// Initial hold: holding a piece as it appears.
    pub ihs: InitialAction,
}

impl Handling {
    /// Seven frames at 60 Hz.
    pub const HARD_DROP_GUARD: Micros = Micros(116_667);

    pub fn with(self, overrides: HandlingOverrides) -> Self {
        Self {
            das: overrides.das_ms.unwrap_or(self.das),
            arr: overrides.arr_ms.unwrap_or(self.arr),
            dcd: overrides.dcd_ms.unwrap_or(self.dcd),
            soft_drop: overrides.sdf.unwrap_or(self.soft_drop),
            soft_drop_first: overrides.soft_drop_first.unwrap_or(self.soft_drop_first),
            das_cancel: overrides.das_cancel.unwrap_or(self.das_cancel),
            hard_drop_guard: overrides.hard_drop_guard.unwrap_or(self.hard_drop_guard),
            irs: overrides.irs.unwrap_or(self.irs),
            ihs: overrides.ihs.unwrap_or(self.ihs),
        }
    }
}

/// A new player's handling.
impl Default for Handling {
    fn default() -> Self {
        Self {
            das: Delay::from_millis(167),
            arr: Delay::from_millis(33),
            dcd: Delay::ZERO,
            soft_drop: SoftDrop::times(6),
            soft_drop_first: false,
            das_cancel: false,
            hard_drop_guard: true,
            irs: InitialAction::Off,
            ihs: InitialAction::Off,
        }
    }
}

/// The parts of [`Handling`] that a rule set or the command line decides for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandlingOverrides {
    pub das_ms: Option<Delay>,
    pub arr_ms: Option<Delay>,
    pub dcd_ms: Option<Delay>,
    pub sdf: Option<SoftDrop>,
    pub soft_drop_first: Option<bool>,
    pub das_cancel: Option<bool>,
    pub hard_drop_guard: Option<bool>,
    pub irs: Option<InitialAction>,
    pub ihs: Option<InitialAction>,
}

named_enum! {
    /// When a key acts on a piece that is only just appearing.
    pub enum InitialAction {
        Off = "off",
        /// It acts if the key is down at that moment.
        Hold = "hold",
        /// If the key was pressed since the last lock.
        Tap = "tap",
    }
}

/// The soft-drop factor: how many times faster a piece falls while soft drop is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoftDrop {
    /// The factor in thousandths, or `None` for an instant drop.
    thousandths: Option<u64>,
}

impl SoftDrop {
    /// Drops the piece to the floor at once, without locking it.
    pub const INSTANT: Self = Self { thousandths: None };
    const MOST: u64 = 1_000;

    /// The allowed factor nearest to `factor`.
    pub fn times(factor: u32) -> Self {
        Self { thousandths: Some(u64::from(factor).clamp(1, Self::MOST) * 1_000) }
    }

    /// The factor without its decimals, unless it is instant.
    pub fn whole_factor(self) -> Option<u32> {
        self.thousandths.map(|thousandths| (thousandths / 1_000) as u32)
    }

    /// The time for a row that would otherwise take `fall_time`. Only instant gives zero.
    pub(crate) fn quicken(self, fall_time: Micros) -> Micros {
        self.thousandths
            .map_or(Micros::ZERO, |factor| Micros((fall_time.0 * 1_000 / factor).max(1)))
    }
}

impl fmt::Display for SoftDrop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.thousandths {
            Some(thousandths) => (thousandths as f64 / 1e3).fmt(formatter),
            None => formatter.pad("inf"),
        }
    }
}

impl FromStr for SoftDrop {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.trim().eq_ignore_ascii_case("inf") {
            return Ok(Self::INSTANT);
        }
        match parse_thousandths(text, 1_000..=Self::MOST * 1_000) {
            None => {
                Err(BadValue::new(format_args!("a factor from 1 to {}, or inf", Self::MOST), text))
            }
            thousandths => Ok(Self { thousandths }),
        }
    }
}

impl Serialize for SoftDrop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.thousandths {
            Some(thousandths) => serialize_thousandths(thousandths, serializer),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_number(deserializer)
    }
}
