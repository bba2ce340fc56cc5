//! When a front end should next build a frame.

use minofall_engine::Micros;

/// Paces frames for a painter on another thread, which takes one at a time.
pub struct FramePacer {
    /// The least time between frames.
    pub frame_time: Micros,
    is_painter_idle: bool,
    /// When the picture is next out of date, if ever.
    stale_at: Option<Micros>,
    /// No frame starts before this.
    paced_until: Micros,
}

impl FramePacer {
    /// The first frame is due at once.
    pub fn new(frame_time: Micros) -> Self {
        Self {
            frame_time,
            is_painter_idle: true,
            stale_at: Some(Micros::ZERO),
            paced_until: Micros::ZERO,
        }
    }

    pub fn mark_stale(&mut self, at: Micros) {
        self.stale_at = Some(at);
    }

    /// Lets the next frame start early, as one that shows a key should.
    pub fn hurry(&mut self, now: Micros) {
        self.paced_until = now;
    }

    pub fn is_due(&self, now: Micros) -> bool {
        self.is_painter_idle && self.next_frame().is_some_and(|due| due <= now)
    }

    pub fn begin_frame(&mut self, now: Micros) {
        self.paced_until = now + self.frame_time;
        self.stale_at = None;
    }

    /// The painter has the frame, which is good until `next_change`.
    pub fn hand_over(&mut self, next_change: Option<Micros>) {
        self.stale_at = next_change;
        self.is_painter_idle = false;
    }

    pub fn mark_painter_idle(&mut self) {
        self.is_painter_idle = true;
    }

    /// When to wake if nothing happens. While the painter is busy the game still runs on, and is
    /// heard on time.
    pub fn wake_at(&self, now: Micros) -> Option<Micros> {
        let soonest = if self.is_painter_idle { now } else { now + self.frame_time };
        self.next_frame().map(|due| due.max(soonest))
    }

    fn next_frame(&self) -> Option<Micros> {
        self.stale_at.map(|time| time.max(self.paced_until))
    }
}
