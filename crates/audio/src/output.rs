//! Where the mixed samples go: to a sound device, or to whoever asks for them.

#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod miniaudio;
mod offline;

use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities};
pub use minofall_cues::OutputError;

#[cfg(not(target_os = "linux"))]
pub use cpal::device;
#[cfg(target_os = "linux")]
pub use miniaudio::device;
pub use offline::{Offline, offline};

/// About 5 ms at 48 kHz. The smaller the buffer, the sooner a key press is heard.
const BUFFER_FRAMES: u32 = 256;
const CHANNELS: u16 = 2;

fn manager<B: Backend>(backend_settings: B::Settings) -> Result<AudioManager<B>, B::Error> {
    AudioManager::new(AudioManagerSettings {
        capacities: Capacities::default(),
        main_track_builder: MainTrackBuilder::new(),
        internal_buffer_size: BUFFER_FRAMES as usize,
        backend_settings,
    })
}
