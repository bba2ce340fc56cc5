//! Watching a replay.

use minofall_engine::{Game, Micros};

use super::{Cursor, ShownGame, Timeline};

/// In quarters of real time.
pub(crate) const SPEEDS: [u64; 6] = [1, 2, 4, 8, 16, 32];

pub(crate) struct Viewer {
    pub timeline: Timeline,
    pub cursor: Cursor,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// While it plays: a moment on the wall clock, and the same on the game's.
    playing_from: Option<(Micros, Micros)>,
}

impl Viewer {
    pub fn new(timeline: Timeline, now: Micros) -> Self {
        let start = timeline.start();
        Self { cursor: timeline.seek(start), timeline, speed: 2, playing_from: Some((now, start)) }
    }

    pub fn game(&self) -> &Game {
        self.cursor.stage.game()
    }

    pub fn is_playing(&self) -> bool {
        self.playing_from.is_some()
    }

    /// The wall clock's `now` on the game's clock.
    pub fn time(&self, now: Micros) -> Micros {
        let played =
            |(wall, game): (Micros, Micros)| game + Micros((now - wall).0 * SPEEDS[self.speed] / 4);
        self.playing_from.map_or(self.game().now(), played)
    }

    pub fn advance_to(&mut self, now: Micros) {
        let time = self.time(now);
        self.timeline.advance(&mut self.cursor, time);
        // Faster than this, the sounds are only a rattle.
        if SPEEDS[self.speed] > 8 {
            self.cursor.stage.cues.clear();
        }
        self.playing_from.take_if(|_| time >= self.timeline.end() + ShownGame::AFTERGLOW);
    }

    /// Playing from the end starts again.
    pub fn set_playing(&mut self, plays: bool, now: Micros) {
        if plays && self.game().now() >= self.timeline.end() {
            self.cursor = self.timeline.seek(self.timeline.start());
        }
        self.playing_from = plays.then_some((now, self.game().now()));
    }

    pub fn set_speed(&mut self, speed: usize, now: Micros) {
        self.playing_from = self.playing_from.map(|_| (now, self.time(now)));
        self.speed = speed;
    }

    pub fn seek(&mut self, time: Micros, now: Micros) {
        self.cursor = self.timeline.seek(time.clamp(self.timeline.start(), self.timeline.end()));
        self.playing_from = self.playing_from.map(|_| (now, self.game().now()));
    }

    /// How many locks lie behind.
    pub fn locks_done(&self) -> usize {
        self.timeline.points.partition_point(|point| point.at <= self.game().now())
    }

    /// Stops just after so many locks.
    pub fn go_to_lock(&mut self, count: usize, now: Micros) {
        self.playing_from = None;
        let lock = count.checked_sub(1).and_then(|index| self.timeline.points.get(index));
        self.seek(lock.map_or(Micros::ZERO, |point| point.at), now);
    }
}
