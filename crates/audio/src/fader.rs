//! A gain that is steered from outside the sound device's callback, and glides inside it.

use kira::command::{CommandReader, CommandWriter, ValueChangeCommand, command_writer_and_reader};
use kira::info::Info;
use kira::{Frame, Parameter, Tween, Value};

/// A volume that changes smoothly, because a sudden change would click.
pub struct Fader {
    gain: Parameter<f32>,
    fades: CommandReader<ValueChangeCommand<f32>>,
}

/// Controls a [`Fader`] from outside the audio callback.
pub struct FaderHandle(CommandWriter<ValueChangeCommand<f32>>);

impl FaderHandle {
    pub fn fade_to(&mut self, gain: f32, tween: Tween) {
        self.0.write(ValueChangeCommand { target: Value::Fixed(gain), tween });
    }
}

impl Fader {
    pub fn new(gain: f32) -> (Self, FaderHandle) {
        let (writer, fades) = command_writer_and_reader();
        (Self { gain: Parameter::new(Value::Fixed(gain), gain), fades }, FaderHandle(writer))
    }

    pub fn take_orders(&mut self) {
        self.gain.read_command(&mut self.fades);
    }

    /// Moves on over the next `frames`, each of `dt` seconds.
    pub fn advance(&mut self, frames: usize, dt: f64, info: &Info) {
        self.gain.update(frames as f64 * dt, info);
    }

    /// Whether all of those frames are silent.
    pub fn is_faded_out(&self) -> bool {
        self.gain.previous_value() == 0.0 && self.gain.value() == 0.0
    }

    /// Scales those frames, each by its own share of the glide.
    pub fn apply(&self, frames: &mut [Frame]) {
        let count = frames.len() as f64;
        for (index, frame) in frames.iter_mut().enumerate() {
            *frame *= self.gain.interpolated_value((index + 1) as f64 / count);
        }
    }
}
