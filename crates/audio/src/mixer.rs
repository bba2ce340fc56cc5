//! The mixer, through which all sound is played.

use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::track::TrackBuilder;
use kira::{AudioManager, Decibels, Tween};
use minofall_cues::{Cue, Music, Sound, Volumes};

use crate::effect_track::EffectTrack;
use crate::music_track::{MusicTrack, Tune};
use crate::output::{self, Offline, OutputError};
use crate::recorded::{Clip, Feed};

/// Plays effects and music until it is dropped. No call waits for the sound device, apart from
/// opening and closing it.
pub struct Mixer {
    effects: EffectTrack,
    music: MusicTrack,
    pulse: ClockHandle,
    /// kira's manager, whose type depends on the output. Dropping it closes the device.
    _manager: Box<dyn Send>,
}

impl Mixer {
    /// Opens the default sound device. No music plays until [`Mixer::set_music`] asks for some.
    pub fn open(volumes: Volumes) -> Result<Self, OutputError> {
        Ok(Self::new(output::device()?, volumes))
    }

    /// A mixer with no device, whose samples are pulled from the [`Offline`] that comes with it.
    pub fn offline(volumes: Volumes, sample_rate: u32) -> (Self, Offline) {
        let (manager, offline) = output::offline(sample_rate);
        (Self::new(manager, volumes), offline)
    }

    fn new<B: Backend + Send + 'static>(mut manager: AudioManager<B>, volumes: Volumes) -> Self {
        let mut add = |track| manager.add_sub_track(track).expect("a new mixer has room");
        let effects = add(EffectTrack::builder().volume(decibels(volumes.effects)));
        let music = add(TrackBuilder::new().volume(decibels(volumes.music)));
        let mut pulse =
            manager.add_clock(ClockSpeed::TicksPerSecond(10.0)).expect("a new mixer has room");
        pulse.start();
        Self {
            pulse,
            effects: EffectTrack::new(effects),
            music: MusicTrack::new(music),
            _manager: Box::new(manager),
        }
    }

    /// It rises ten times a second for as long as the device takes sound. Neither kira nor
    /// miniaudio has another way to say that the device has gone.
    pub fn beats(&self) -> u64 {
        self.pulse.time().ticks
    }

    /// Starts an effect. When too many are playing, the least important one gives way.
    pub fn play(&mut self, cue: Cue) {
        self.effects.play(cue);
    }

    /// Fades to `music`, unless it is playing already. A built-in tune that has faded out starts
    /// afresh, and the player's own music goes on from where it was.
    pub fn set_music(&mut self, music: Music) {
        self.music.play(music);
    }

    /// From now on, plays `clip` for `sound`.
    pub fn replace_effect(&mut self, sound: Sound, clip: Clip) {
        self.effects.replace(sound, clip);
    }

    /// From now on, plays whatever goes into the feed in place of `tune`.
    pub fn replace_tune(&mut self, tune: Tune) -> Feed {
        self.music.replace(tune)
    }

    /// Goes back to the built-in `tune`.
    pub fn restore_tune(&mut self, tune: Tune) {
        self.music.restore(tune);
    }

    /// Values above 100 count as 100.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        // A sudden change of gain would click.
        let tween = Tween { duration: Duration::from_millis(40), ..Tween::default() };
        self.effects.set_volume(decibels(volumes.effects), tween);
        self.music.set_volume(decibels(volumes.music), tween);
    }
}

/// People hear a sound 10 dB weaker as half as loud, so that is what half the percentage gives.
fn decibels(percent: u32) -> Decibels {
    if percent == 0 {
        return Decibels::SILENCE;
    }
    let doublings = (percent.min(100) as f32 / 100.0).log2();
    // The curve alone would put 1 % below the level that kira takes for silence.
    Decibels((10.0 * doublings).max(Decibels::SILENCE.0 + 1.0))
}
