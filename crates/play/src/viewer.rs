//! Playing a replay at any speed, and seeking in it.

use minofall_engine::{Game, Input, Micros, Timed};

use crate::{Cursor, GameClock, ShownGame, Timeline};

pub struct Viewer {
    pub timeline: Timeline,
    pub cursor: Cursor,
    pub clock: GameClock,
}

impl Viewer {
    /// Faster than this, the sounds are only a rattle.
    const FASTEST_HEARD_PERCENT: u64 = 200;

    pub fn new(timeline: Timeline, now: Micros) -> Self {
        let start = timeline.start();
        Self { cursor: timeline.seek(start), timeline, clock: GameClock::running(start, now) }
    }

    pub fn game(&self) -> &Game {
        self.cursor.shown.game()
    }

    /// The inputs that have brought the game to where it is.
    pub fn past(&self) -> &[Timed<Input>] {
        self.timeline.past(&self.cursor)
    }

    pub fn is_playing(&self) -> bool {
        !self.clock.is_stopped()
    }

    pub fn is_heard(&self) -> bool {
        self.is_playing() && self.clock.speed_percent() <= Self::FASTEST_HEARD_PERCENT
    }

    pub fn time(&self, now: Micros) -> Micros {
        self.clock.time(now)
    }

    pub fn advance_to(&mut self, now: Micros) {
        let time = self.time(now);
        self.timeline.advance(&mut self.cursor, time);
        if !self.is_heard() {
            self.cursor.shown.cues.clear();
        }
        if time >= self.timeline.end() + ShownGame::AFTERGLOW {
            self.clock.stop(now);
        }
    }

    /// Playing from the end starts again.
    pub fn set_playing(&mut self, plays: bool, now: Micros) {
        if plays && self.game().now() >= self.timeline.end() {
            self.seek(Micros::ZERO, now);
        }
        if plays { self.clock.start(now) } else { self.clock.stop(now) }
    }

    pub fn seek(&mut self, time: Micros, now: Micros) {
        self.cursor = self.timeline.seek(time.clamp(self.timeline.start(), self.timeline.end()));
        self.clock.set(self.game().now(), now);
    }

    /// How many locks lie behind.
    pub fn locks_done(&self) -> usize {
        self.timeline.points.partition_point(|point| point.at <= self.game().now())
    }

    /// Stops just after so many locks.
    pub fn go_to_lock(&mut self, count: usize, now: Micros) {
        self.clock.stop(now);
        let lock = count.checked_sub(1).and_then(|index| self.timeline.points.get(index));
        self.seek(lock.map_or(Micros::ZERO, |point| point.at), now);
    }
}
