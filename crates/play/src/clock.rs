//! The one way in which the wall clock's time becomes a game's.

use minofall_engine::Micros;

/// A game's clock, which can stop, start again after a wait, and run fast or slow. Every `now` is
/// on the wall clock.
#[derive(Clone, Copy)]
pub struct GameClock {
    /// The game's time when the clock was last stopped or set.
    reading: Micros,
    /// The moment from which it runs, which may lie ahead. A stopped clock has none.
    runs_from: Option<Micros>,
    speed_percent: u64,
}

impl GameClock {
    pub fn stopped(reading: Micros) -> Self {
        Self { reading, runs_from: None, speed_percent: 100 }
    }

    pub fn running(reading: Micros, now: Micros) -> Self {
        Self { runs_from: Some(now), ..Self::stopped(reading) }
    }

    pub fn time(self, now: Micros) -> Micros {
        let passed = self.runs_from.map_or(Micros::ZERO, |from| now - from);
        self.reading + Micros(passed.0 * self.speed_percent / 100)
    }

    pub fn is_stopped(self) -> bool {
        self.runs_from.is_none()
    }

    pub fn runs_from(self) -> Option<Micros> {
        self.runs_from
    }

    /// The wait until it runs, which is zero once it does. A stopped clock has none.
    pub fn wait(self, now: Micros) -> Option<Micros> {
        self.runs_from.map(|from| from - now)
    }

    pub fn stop(&mut self, now: Micros) {
        self.reading = self.time(now);
        self.runs_from = None;
    }

    /// Starts a stopped clock at `at`, which may lie ahead.
    pub fn start(&mut self, at: Micros) {
        self.runs_from.get_or_insert(at);
    }

    /// Jumps to `reading`. It goes on running, waiting or standing as it was.
    pub fn set(&mut self, reading: Micros, now: Micros) {
        self.reading = reading;
        self.runs_from = self.runs_from.map(|from| from.max(now));
    }

    pub fn speed_percent(self) -> u64 {
        self.speed_percent
    }

    pub fn set_speed(&mut self, percent: u64, now: Micros) {
        self.set(self.time(now), now);
        self.speed_percent = percent;
    }
}
