//! The one clock that keys, pads and frames share.

use std::time::Instant;

use minofall_engine::Micros;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(self) -> Micros {
        self.0.elapsed().into()
    }
}
