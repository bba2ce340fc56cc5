//! Recorded music, decoded a little ahead of being heard.
//!
//! A [`Feed`] fills a queue from wherever waiting for a disk does no harm, and the sound device's
//! callback empties it. Track follows track in the one queue, so there is no gap between them.

use std::convert::Infallible;
use std::vec;

use kira::command::{CommandReader, CommandWriter, ValueChangeCommand, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{Frame, Parameter, Tween, Value, interpolate_frame};
use rtrb::{Consumer, Producer, RingBuffer};

use super::{DecodeError, Decoder};

/// A second and a half at 44.1 kHz, and a third of a second at the highest rate allowed.
const QUEUE_FRAMES: usize = 1 << 16;

#[derive(Clone, Copy)]
struct QueuedFrame {
    frame: Frame,
    /// Each track has its own.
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
pub enum Fed {
    UntilFull,
    ToEndOfTrack,
}

impl Feed {
    /// Decodes as much of `track` as there is room for. Move on to another only once it has ended
    /// or failed.
    pub fn top_up(&mut self, track: &mut Decoder) -> Result<Fed, DecodeError> {
        while !self.queue.is_full() {
            if let Some(frame) = self.pending.next() {
                let queued = QueuedFrame { frame, sample_rate: track.sample_rate() };
                self.queue.push(queued).expect("the queue is not full");
            } else if let Some(frames) = track.next_frames()? {
                self.pending = frames.into_iter();
            } else {
                return Ok(Fed::ToEndOfTrack);
            }
        }
        Ok(Fed::UntilFull)
    }
}

/// Steers a stream from outside the callback.
pub struct StreamHandle(CommandWriter<ValueChangeCommand<f32>>);

impl StreamHandle {
    /// At a gain of 0 a stream waits where it is.
    pub fn fade_to(&mut self, gain: f32, tween: Tween) {
        self.0.write(ValueChangeCommand { target: Value::Fixed(gain), tween });
    }
}

/// Music that kira can mix. It is silent until it is faded in.
pub struct Stream;

impl SoundData for Stream {
    type Error = Infallible;
    type Handle = (StreamHandle, Feed);

    fn into_sound(self) -> Result<(Box<dyn Sound>, Self::Handle), Infallible> {
        let (producer, consumer) = RingBuffer::new(QUEUE_FRAMES);
        let (fade_writer, fade_reader) = command_writer_and_reader();
        let player = Player {
            queue: consumer,
            recent: [Frame::ZERO; 4],
            sample_rate: 48_000,
            fraction: 0.0,
            gain: Parameter::new(Value::Fixed(0.0), 0.0),
            fades: fade_reader,
        };
        let feed = Feed { queue: producer, pending: vec::IntoIter::default() };
        Ok((Box::new(player), (StreamHandle(fade_writer), feed)))
    }
}

struct Player {
    queue: Consumer<QueuedFrame>,
    /// The device's frames fall between the file's: `fraction` of the way from the second of
    /// these to the third.
    recent: [Frame; 4],
    fraction: f64,
    sample_rate: u32,
    gain: Parameter<f32>,
    fades: CommandReader<ValueChangeCommand<f32>>,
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

    fn is_faded_out(&self) -> bool {
        self.gain.previous_value() == 0.0 && self.gain.value() == 0.0
    }
}

impl Sound for Player {
    fn on_start_processing(&mut self) {
        self.gain.read_command(&mut self.fades);
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, info: &Info) {
        let frames = out.len() as f64;
        self.gain.update(frames * dt, info);
        if self.is_faded_out() {
            return out.fill(Frame::ZERO);
        }
        for (i, frame) in out.iter_mut().enumerate() {
            *frame = self.next_frame(dt) * self.gain.interpolated_value((i + 1) as f64 / frames);
        }
    }

    fn finished(&self) -> bool {
        self.queue.is_abandoned() && (self.queue.is_empty() || self.is_faded_out())
    }
}
