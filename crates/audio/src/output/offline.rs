//! An output with no device and no clock.

use std::convert::Infallible;

use kira::AudioManager;
use kira::backend::{Backend, Renderer};

use super::{BUFFER_FRAMES, CHANNELS, manager};

/// Stands where the sound device would, for tests and for writing sound to a file.
pub struct Offline {
    renderer: Renderer,
}

impl Offline {
    /// The next `frames` frames, each a left and a right sample. Time passes only in here.
    pub fn render(&mut self, frames: usize) -> Vec<[f32; 2]> {
        let mut rendered = vec![[0.0; 2]; frames];
        for buffer in rendered.chunks_mut(BUFFER_FRAMES as usize) {
            self.renderer.on_start_processing();
            self.renderer.process(buffer.as_flattened_mut(), CHANNELS);
        }
        rendered
    }
}

pub fn offline(sample_rate: u32) -> (AudioManager<OfflineBackend>, Offline) {
    let Ok(mut manager) = manager::<OfflineBackend>(sample_rate);
    let renderer = manager.backend_mut().0.take().expect("a new manager starts its backend");
    (manager, Offline { renderer })
}

/// A backend that only keeps the renderer until it is collected.
pub struct OfflineBackend(Option<Renderer>);

impl Backend for OfflineBackend {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _buffer_frames: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
