//! Plays effects, and keeps a crowd of them from getting out of hand.

use std::sync::Arc;
use std::time::Duration;

use kira::effect::compressor::CompressorBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Decibels, Mix, Tween};
use minofall_cues::{Cue, Sound};

use crate::effects;
use crate::recorded::Clip;
use crate::score::Score;
use crate::synth::{Performance, PerformanceHandle};

/// Enough for the busiest real moment: a hard drop and lock, a clear and all its bonuses.
const MAX_PLAYING: usize = 8;

/// A long combo stops rising here, before it turns shrill.
const MAX_RISE: u32 = 10;

/// The ear hears two like sounds this close together as one, only louder.
const SHORTEST_REPEAT: Duration = Duration::from_millis(15);

/// How long an effect takes to fade when it makes way for another.
const MAKE_WAY: Duration = Duration::from_millis(12);

/// No single effect reaches this level, and with the loudest music it is still under full scale.
const CEILING: Decibels = Decibels(-5.0);

/// Plays the sound effects, and limits how many sound at once.
pub struct EffectTrack {
    track: TrackHandle,
    /// Indexed by [`Sound`].
    sources: [Source; Sound::ALL.len()],
    /// The effects that are sounding, oldest first.
    playing: Vec<Playing>,
    /// The effects that are fading out to make way for others.
    leaving: Vec<Playing>,
}

enum Source {
    BuiltIn(Arc<Score>),
    Own(Box<Clip>),
}

struct Playing {
    sound: Sound,
    handle: Handle,
}

impl EffectTrack {
    pub fn builder() -> TrackBuilder {
        let room = ReverbBuilder::new().feedback(0.6).damping(0.5).mix(Mix(0.015));
        // A compressor that acts at once and lets nothing past its threshold is a limiter.
        let limiter = CompressorBuilder::new()
            .threshold(f64::from(CEILING.0))
            .ratio(f64::INFINITY)
            .attack_duration(Duration::ZERO)
            .release_duration(Duration::from_millis(150));
        TrackBuilder::new().with_effect(room).with_effect(limiter)
    }

    pub fn new(track: TrackHandle) -> Self {
        let sources = Sound::ALL.map(|sound| Source::BuiltIn(Arc::new(effects::score(sound))));
        Self { track, sources, playing: Vec::new(), leaving: Vec::new() }
    }

    pub fn set_volume(&mut self, volume: Decibels, tween: Tween) {
        self.track.set_volume(volume, tween);
    }

    pub fn replace(&mut self, sound: Sound, clip: Clip) {
        self.sources[sound as usize] = Source::Own(Box::new(clip));
    }

    pub fn play(&mut self, Cue { sound, rise }: Cue) {
        self.playing.retain(|playing| !playing.handle.is_over());
        self.leaving.retain(|leaving| !leaving.handle.is_over());
        if self.has_just_started(sound) || !self.make_room_for(sound) {
            return;
        }
        let rise = rise.min(MAX_RISE);
        let handle = match &self.sources[sound as usize] {
            Source::BuiltIn(score) => {
                self.track.play(Performance::new(Arc::clone(score), rise)).map(Handle::BuiltIn).ok()
            }
            Source::Own(clip) => self.track.play(clip.raised(rise)).map(Handle::Own).ok(),
        };
        // With repeats spaced out the track has room to spare, and no effect is worth a panic.
        self.playing.extend(handle.map(|handle| Playing { sound, handle }));
    }

    /// Counts those leaving too, or a flood of sounds ousting each other would fill the track.
    fn has_just_started(&self, sound: Sound) -> bool {
        let mut heard = self.playing.iter().chain(&self.leaving);
        heard.any(|other| other.sound == sound && other.handle.position() < SHORTEST_REPEAT)
    }

    /// Fades out the effect that `sound` replaces, if any. False if `sound` is to be dropped.
    fn make_room_for(&mut self, sound: Sound) -> bool {
        // A sound replaces itself, so that repeats do not pile up and a combo's chords do not clash.
        if let Some(index) = self.playing.iter().position(|playing| playing.sound == sound) {
            self.fade_out(index);
        } else if self.playing.len() >= MAX_PLAYING {
            let Some(index) = self.least_missed(Importance::of(sound)) else { return false };
            self.fade_out(index);
        }
        true
    }

    /// The oldest of the least important effects, among those no more important than `limit`.
    fn least_missed(&self, limit: Importance) -> Option<usize> {
        let importance = |index: usize| Importance::of(self.playing[index].sound);
        (0..self.playing.len())
            .filter(|&index| importance(index) <= limit)
            .min_by_key(|&index| importance(index))
    }

    fn fade_out(&mut self, index: usize) {
        let mut leaving = self.playing.remove(index);
        leaving.handle.fade_out(Tween { duration: MAKE_WAY, ..Tween::default() });
        self.leaving.push(leaving);
    }
}

enum Handle {
    BuiltIn(PerformanceHandle),
    Own(StaticSoundHandle),
}

impl Handle {
    fn position(&self) -> Duration {
        match self {
            Self::BuiltIn(performance) => performance.position(),
            Self::Own(clip) => Duration::from_secs_f64(clip.position()),
        }
    }

    fn is_over(&self) -> bool {
        match self {
            Self::BuiltIn(performance) => performance.is_over(),
            Self::Own(clip) => clip.state() == PlaybackState::Stopped,
        }
    }

    fn fade_out(&mut self, tween: Tween) {
        match self {
            Self::BuiltIn(performance) => performance.fade_to(0.0, tween),
            Self::Own(clip) => clip.stop(tween),
        }
    }
}

/// How much a player would miss a sound, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    Movement,
    Action,
    Reward,
    Announcement,
}

impl Importance {
    fn of(sound: Sound) -> Self {
        use Sound::*;
        match sound {
            Shift | WallTouch | Turn | FailedTurn | SoftDrop | Landing | MenuMove => Self::Movement,
            HardDrop | Lock | Hold | Pause | MenuChoose | MenuBack => Self::Action,
            Single | Double | Triple | Quad | TSpin | BackToBack | PerfectClear | LevelUp => {
                Self::Reward
            }
            Danger | Incoming | Countdown | GameStart | GameOver | Finished | Record => {
                Self::Announcement
            }
        }
    }
}
