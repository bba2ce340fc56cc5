//! Turns the bytes of a sound file into frames, a packet at a time.
//!
//! kira has loaders of its own, but they put no limit on length, and its streaming one needs a
//! thread and waits for ever at the end of a file that is shorter than it claims.

use std::io::{ErrorKind, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_MP3;
use symphonia::core::errors::Error;
use symphonia::core::formats::well_known::FORMAT_ID_WAVE;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::core::packet::Packet;

const LOWEST_RATE: u32 = 4_000;
const HIGHEST_RATE: u32 = 192_000;

/// Many a good MP3 has a bad packet or two where it was cut from a longer one.
const BAD_PACKETS_FORGIVEN: u32 = 8;

/// Two packets. MP3 encoders disagree on whether the one with the header counts.
const MP3_LENGTH_SLACK: u64 = 2 * 1152;

/// Why a file cannot be played, in words that follow its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it is not PCM WAV, Ogg Vorbis, MP3 or FLAC")]
    UnknownFormat,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged")]
    Damaged,
    #[error("it holds no sound")]
    Empty,
    #[error("it has {0} channels, and only mono and stereo can be played")]
    Channels(usize),
    #[error("its sample rate is {0} Hz, expected {LOWEST_RATE} to {HIGHEST_RATE}")]
    SampleRate(u32),
    #[error("its sample rate changes part of the way through")]
    ChangesRate,
    #[error("it is over the limit of {} seconds", .0.as_secs())]
    TooLong(Duration),
    #[error("it cannot be read ({0})")]
    Unreadable(String),
}

impl From<Error> for DecodeError {
    fn from(error: Error) -> Self {
        match error {
            Error::Unsupported(_) => Self::UnknownFormat,
            Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Self::CutShort,
            error => Self::Unreadable(error.to_string()),
        }
    }
}

/// A sound file that is being read from start to end.
pub struct Decoder {
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    sample_rate: u32,
    /// What the header promises, or 0 if it does not say.
    frames_promised: u64,
    may_stop_anywhere: bool,
    frames_read: u64,
    bad_packets: u32,
}

/// The sound of a file, or of one link of an Ogg chain.
struct Link {
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    sample_rate: u32,
    /// The least number of frames that it has, if the header says.
    frames: Option<u64>,
}

impl Link {
    fn of(format: &dyn FormatReader) -> Result<Self, DecodeError> {
        let track = format.default_track(TrackType::Audio).ok_or(DecodeError::UnknownFormat)?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return Err(DecodeError::UnknownFormat);
        };
        let sample_rate = parameters.sample_rate.unwrap_or(0);
        if !(LOWEST_RATE..=HIGHEST_RATE).contains(&sample_rate) {
            return Err(DecodeError::SampleRate(sample_rate));
        }
        let codec =
            symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
        let slack = if parameters.codec == CODEC_ID_MP3 { MP3_LENGTH_SLACK } else { 0 };
        let frames = track.num_frames.map(|frames| frames.saturating_sub(slack));
        Ok(Self { codec, track_id: track.id, sample_rate, frames })
    }
}

impl Decoder {
    /// Reads the header. The format is told from the bytes themselves.
    pub fn new(bytes: impl Read + Send + Sync + 'static) -> Result<Self, DecodeError> {
        contained(|| Self::read_header(bytes))
    }

    fn read_header(bytes: impl Read + Send + Sync + 'static) -> Result<Self, DecodeError> {
        // Able to seek, symphonia would guess at a length that is not stated, and stop there.
        let source = Box::new(ReadOnlySource::new(bytes));
        let source = MediaSourceStream::new(source, Default::default());
        let (hint, format_options, tag_options) = Default::default();
        let format =
            symphonia::default::get_probe().probe(&hint, source, format_options, tag_options)?;

        let Link { codec, track_id, sample_rate, frames } = Link::of(&*format)?;
        // A WAV that was written to a pipe has no length, and simply stops.
        let may_stop_anywhere = frames.is_none() && format.format_info().format == FORMAT_ID_WAVE;
        Ok(Self {
            format,
            codec,
            track_id,
            sample_rate,
            frames_promised: frames.unwrap_or(0),
            may_stop_anywhere,
            frames_read: 0,
            bad_packets: 0,
        })
    }

    /// How much has been read so far.
    pub fn position(&self) -> Duration {
        Duration::from_secs(self.frames_read) / self.sample_rate
    }

    pub(crate) fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// The next few hundredths of a second, or `None` at the file's proper end.
    pub(crate) fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, DecodeError> {
        contained(|| self.read_packet())
    }

    fn read_packet(&mut self) -> Result<Option<Vec<Frame>>, DecodeError> {
        while let Some(packet) = self.next_packet()? {
            if packet.track_id != self.track_id {
                continue;
            }
            match self.codec.decode(&packet) {
                Ok(buffer) => {
                    let mut samples = Vec::new();
                    buffer.copy_to_vec_interleaved(&mut samples);
                    self.frames_read += buffer.frames() as u64;
                    return frames(&samples, buffer.num_planes()).map(Some);
                }
                Err(Error::DecodeError(_)) if self.bad_packets < BAD_PACKETS_FORGIVEN => {
                    self.bad_packets += 1;
                    self.frames_promised = self.frames_promised.saturating_sub(packet.dur.get());
                }
                Err(error) => return Err(error.into()),
            }
        }
        if self.frames_read < self.frames_promised {
            Err(DecodeError::CutShort)
        } else if self.frames_read == 0 {
            Err(DecodeError::Empty)
        } else {
            Ok(None)
        }
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, DecodeError> {
        loop {
            match self.format.next_packet() {
                Err(Error::ResetRequired) => {
                    let link = Link::of(&*self.format)?;
                    if link.sample_rate != self.sample_rate {
                        return Err(DecodeError::ChangesRate);
                    }
                    self.codec = link.codec;
                    self.track_id = link.track_id;
                }
                packet => {
                    return match packet.map_err(DecodeError::from) {
                        Err(DecodeError::CutShort) if self.may_stop_anywhere => Ok(None),
                        packet => packet,
                    };
                }
            }
        }
    }
}

/// Some damaged files make symphonia panic. That must cost the file, and not the rest of the music.
fn contained<T>(read: impl FnOnce() -> Result<T, DecodeError>) -> Result<T, DecodeError> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or(Err(DecodeError::Damaged))
}

fn frames(samples: &[f32], channels: usize) -> Result<Vec<Frame>, DecodeError> {
    if !(1..=2).contains(&channels) {
        return Err(DecodeError::Channels(channels));
    }
    // A file of floats can hold anything, and one NaN would stay in the reverb for good.
    let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
    let frame = |samples: &[f32]| Frame::new(tame(samples[0]), tame(samples[channels - 1]));
    Ok(samples.chunks_exact(channels).map(frame).collect())
}
