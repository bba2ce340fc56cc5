//! Frames, for the rule sets that count in them, and their exchange rate with time.

use serde::{Deserialize, Serialize};

use crate::text::Bounded;
use crate::time::Micros;

/// A number of frames, or the frame that comes so many after the first piece appeared.
pub(crate) type Frames = u64;

/// A frame rate, as `frames` in `seconds`. A ratio keeps a rate such as 60.0988 exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with frames and seconds")]
pub struct FrameRate {
    pub frames: Bounded<1, 100_000_000>,
    pub seconds: Bounded<1, 1_000_000>,
}

impl FrameRate {
    /// When a frame falls. It comes from the frame's number, so rounding never builds up.
    pub fn time_of(self, frame: u64) -> Micros {
        let (frames, micros) = self.ratio();
        Micros((u128::from(frame) * micros / frames) as u64)
    }

    /// The whole number of frames nearest to `span`.
    pub fn nearest(self, span: Micros) -> u64 {
        let (frames, micros) = self.ratio();
        ((u128::from(span.0) * frames + micros / 2) / micros) as u64
    }

    /// The first frame that falls at `time` or later.
    pub(crate) fn first_from(self, time: Micros) -> Frames {
        let (frames, micros) = self.ratio();
        (u128::from(time.0) * frames).div_ceil(micros) as u64
    }

    /// Whether it is from 1 to 1,000 frames a second. The upper limit makes time pass between any
    /// two frames.
    pub(crate) fn is_playable(self) -> bool {
        (self.seconds.get()..=self.seconds.get() * 1_000).contains(&self.frames.get())
    }

    fn ratio(self) -> (u128, u128) {
        (self.frames.get().into(), Micros::from_secs(self.seconds.get().into()).0.into())
    }
}

/// A falling speed, as `rows` in `frames`. Neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Speed {
    pub rows: u64,
    pub frames: Frames,
}

impl Speed {
    const INSTANT: Self = Self { rows: u32::MAX as u64, frames: 1 };

    /// Rounds to whole frames a row or, if that is under one, to whole rows a frame.
    pub fn from_row_time(row_time: Micros, rate: FrameRate) -> Self {
        let frame = rate.time_of(1);
        if row_time >= frame {
            return Self { rows: 1, frames: rate.nearest(row_time) };
        }
        let rows = (frame.0 + row_time.0 / 2).checked_div(row_time.0);
        rows.map_or(Self::INSTANT, |rows| Self { rows, frames: 1 })
    }

    pub fn row_time(self, rate: FrameRate) -> Micros {
        Micros((rate.time_of(self.frames).0 / self.rows).max(1))
    }
}
