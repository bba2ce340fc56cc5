//! A recorded effect, held in memory so that it can start at once.

use std::time::Duration;

use kira::Decibels;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::{DecodeError, Decoder};
use crate::pitch::rise_ratio;

const LONGEST: Duration = Duration::from_secs(10);

/// Recordings tend to peak at full scale. This puts one just under the effects' limiter.
const LEVEL: Decibels = Decibels(-6.0);

/// A sound effect from the player's own file.
#[derive(Clone)]
pub struct Clip(StaticSoundData);

impl Clip {
    /// Reads the whole file, and refuses one of more than ten seconds.
    pub fn read(mut decoder: Decoder) -> Result<Self, DecodeError> {
        let mut frames = Vec::new();
        while let Some(more) = decoder.next_frames()? {
            if decoder.position() > LONGEST {
                return Err(DecodeError::TooLong(LONGEST));
            }
            frames.extend(more);
        }
        Ok(Self(StaticSoundData {
            sample_rate: decoder.sample_rate(),
            frames: frames.into(),
            settings: StaticSoundSettings::new().volume(LEVEL),
            slice: None,
        }))
    }

    /// The clip, sped up until it sounds `rise` steps up the scale.
    pub(crate) fn raised(&self, rise: u32) -> StaticSoundData {
        self.0.playback_rate(f64::from(rise_ratio(rise)))
    }
}
