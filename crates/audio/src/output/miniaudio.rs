//! The sound device on Linux. miniaudio loads the system's sound libraries at run time, so the
//! game builds without their headers and starts without them.

use std::path::Path;

use kira::AudioManager;
use kira::backend::{Backend, Renderer};
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as SoundSystem;
use maudio::context::{Context, ContextBuilder};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{BUFFER_FRAMES, CHANNELS, OutputError, manager};

/// What most devices run at. miniaudio resamples for the others.
const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;

/// ALSA queues several periods, but PulseAudio is given just one as its whole queue. With a single
/// buffer in it, the sound breaks up whenever the machine is busy.
const PULSE_PERIOD_FRAMES: u32 = 2 * BUFFER_FRAMES;

pub fn device() -> Result<AudioManager<Miniaudio>, OutputError> {
    // Left to choose, miniaudio would end up at a silent device and call that success.
    // PipeWire answers as PulseAudio.
    let mut systems = vec![(SoundSystem::PulseAudio, PULSE_PERIOD_FRAMES)];
    // Asked for a card that is not there, ALSA prints a page of complaints over the terminal.
    if has_sound_card() {
        systems.push((SoundSystem::Alsa, BUFFER_FRAMES));
    }

    let mut failure = OutputError::NoDevice;
    for (system, period_frames) in systems {
        let Ok(context) = ContextBuilder::new().preferred_backends([system]).build() else {
            continue;
        };
        match manager((context, period_frames)) {
            Ok(manager) => return Ok(manager),
            Err(error) => failure = OutputError::Unusable(error.to_string()),
        }
    }
    Err(failure)
}

fn has_sound_card() -> bool {
    let Ok(nodes) = Path::new("/dev/snd").read_dir() else { return false };
    nodes.flatten().any(|node| node.file_name().to_string_lossy().starts_with("pcm"))
}

pub struct Miniaudio {
    context: Context,
    period_frames: u32,
    /// Plays until it is dropped.
    device: Option<Device<f32>>,
}

impl Backend for Miniaudio {
    /// The sound system, and how many frames it is to ask for at a time.
    type Settings = (Context, u32);
    type Error = MaudioError;

    fn setup(
        (context, period_frames): Self::Settings,
        _: usize,
    ) -> Result<(Self, u32), MaudioError> {
        Ok((Self { context, period_frames, device: None }, SAMPLE_RATE.into()))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
        let device = DeviceBuilder::playback()
            .f32()
            .context(&self.context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SAMPLE_RATE)
            .period_size_frames(self.period_frames)
            .with_callback(move |_device, samples| {
                renderer.on_start_processing();
                renderer.process(samples, CHANNELS);
            })?;
        self.device.insert(device).device_start()
    }
}

impl Drop for Miniaudio {
    /// Closing a device waits for its thread, which sleeps for ever once PulseAudio has gone.
    /// Only stopping the device wakes it.
    fn drop(&mut self) {
        if let Some(device) = &mut self.device {
            device.device_stop().ok();
        }
    }
}
