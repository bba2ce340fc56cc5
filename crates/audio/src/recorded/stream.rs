//! Recorded music, decoded a little ahead of being heard.
//!
//! A [`Feed`] fills a queue from wherever waiting for a disk does no harm, and the sound device's
//! callback empties it. Track follows track in the one queue, so there is no gap between them.

use std::convert::Infallible;
use std::vec;

use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, interpolate_frame};
use rtrb::{Consumer, Producer, RingBuffer};

use super::{DecodeError, Decoder};
use crate::fader::{Fader, FaderHandle};

/// A second and a half at 44.1 kHz, and a third of a second at the highest rate allowed.
const QUEUE_FRAMES: usize = 1 << 16;

#[derive(Clone, Copy)]
struct QueuedFrame {
    frame: Frame,
    /// Each track has its own sample rate.
    sample_rate: u32,
}

/// The end of a stream at which music goes in. Top it up about ten times a second.
pub struct Feed {
    queue: Producer<QueuedFrame>,
    /// What is left of the packet that was decoded last.
    pending: vec::IntoIter<Frame>,
}

/// Why [`Feed::top_up`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedStatus {
    QueueFull,
    EndOfTrack,
}

impl Feed {
    /// Decodes as much of `track` as there is room for. Move on to another only once it has ended
    /// or failed.
    pub fn top_up(&mut self, track: &mut Decoder) -> Result<FeedStatus, DecodeError> {
        while !self.queue.is_full() {
            if let Some(frame) = self.pending.next() {
                let queued = QueuedFrame { frame, sample_rate: track.sample_rate() };
                self.queue.push(queued).expect("the queue is not full");
            } else if let Some(frames) = track.next_frames()? {
                self.pending = frames.into_iter();
            } else {
                return Ok(FeedStatus::EndOfTrack);
            }
        }
        Ok(FeedStatus::QueueFull)
    }
}

/// Music that kira can mix. It waits where it is while its gain is 0, as it is at first.
pub struct Stream;

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = (FaderHandle, Feed);

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let (producer, consumer) = RingBuffer::new(QUEUE_FRAMES);
        let (fader, handle) = Fader::new(0.0);
        let player = Player {
            queue: consumer,
            recent: [Frame::ZERO; 4],
            sample_rate: 48_000,
            fraction: 0.0,
            fader,
        };
        let feed = Feed { queue: producer, pending: vec::IntoIter::default() };
        Ok((Box::new(player), (handle, feed)))
    }
}

struct Player {
    queue: Consumer<QueuedFrame>,
    /// The device's frames fall between the file's: `fraction` of the way from the second of
    /// these to the third.
    recent: [Frame; 4],
    fraction: f64,
    sample_rate: u32,
    fader: Fader,
}

impl Player {
    fn next_frame(&mut self, dt: f64) -> Frame {
        self.fraction += dt * f64::from(self.sample_rate);
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            let silence = QueuedFrame { frame: Frame::ZERO, sample_rate: self.sample_rate };
            let next = self.queue.pop().unwrap_or(silence);
            self.recent = [self.recent[1], self.recent[2], self.recent[3], next.frame];
            self.sample_rate = next.sample_rate;
        }
        let [a, b, c, d] = self.recent;
        interpolate_frame(a, b, c, d, self.fraction as f32)
    }
}

impl Sound for Player {
    fn on_start_processing(&mut self) {
        self.fader.take_orders();
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        self.fader.advance(out.len(), dt, info);
        if self.fader.is_faded_out() {
            return out.fill(Frame::ZERO);
        }
        out.fill_with(|| self.next_frame(dt));
        self.fader.apply(out);
    }

    fn finished(&self) -> bool {
        self.queue.is_abandoned() && (self.queue.is_empty() || self.fader.is_faded_out())
    }
}
