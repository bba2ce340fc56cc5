//! The beeps before a game starts or goes on.

use minofall_cues::Sound;
use minofall_engine::Micros;

/// Sounds each second of a countdown once, and then the start.
#[derive(Clone, Default)]
pub struct Countdown {
    last_count: Option<u64>,
}

impl Countdown {
    pub fn beep(&mut self, left: Micros) -> Option<Sound> {
        let count = left.0.div_ceil(Micros::from_secs(1).0);
        let sound = if count > 0 { Sound::Countdown } else { Sound::GameStart };
        (self.last_count.replace(count) != Some(count)).then_some(sound)
    }
}
