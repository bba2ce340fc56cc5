//! Plays the tunes, and moves between them.

use std::time::Duration;

use kira::effect::delay::DelayBuilder;
use kira::effect::filter::{FilterBuilder, FilterHandle, FilterMode};
use kira::effect::reverb::ReverbBuilder;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Decibels, Easing, Mix, Tween};
use minofall_app::Music;

use crate::notation;
use crate::synth::{Performance, PerformanceHandle};

const MENU_TUNE: &str = include_str!("../music/menu.tune");
const GAME_TUNE: &str = include_str!("../music/game.tune");

/// Half a beat of the menu's tune and three quarters of one of the game's, so it suits both.
const ECHO: Duration = Duration::from_micros(416_667);

const CROSS_FADE: Duration = Duration::from_millis(900);
const PAUSE_FADE: Duration = Duration::from_millis(300);
const PAUSED_GAIN: f32 = 0.5;
const PAUSED_CUTOFF_HERTZ: f64 = 600.0;

pub struct MusicTrack {
    track: TrackHandle,
    /// Never used again, but kira removes a track whose handle is dropped.
    _game_track: TrackHandle,
    muffler: FilterHandle,
    menu: PerformanceHandle,
    game: PerformanceHandle,
    playing: Option<Music>,
}

impl MusicTrack {
    pub fn builder() -> TrackBuilder {
        // Only the melody's range echoes: an echoing bass or kick drum would blur the beat.
        let melody_range = FilterBuilder::new().mode(FilterMode::BandPass).cutoff(1200.0);
        let echo = DelayBuilder::new()
            .delay_time(ECHO)
            .feedback(Decibels(-4.0))
            .with_feedback_effect(melody_range)
            .mix(Mix(0.5));
        let hall = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(Mix(0.06));
        TrackBuilder::new().with_effect(echo).with_effect(hall)
    }

    pub fn new(mut track: TrackHandle) -> Self {
        let mut builder = TrackBuilder::new();
        let muffler =
            builder.add_effect(FilterBuilder::new().cutoff(PAUSED_CUTOFF_HERTZ).mix(Mix::DRY));
        let mut game_track = track.add_sub_track(builder).expect("a new track has room");
        let menu = cue_up(MENU_TUNE, &mut track);
        let game = cue_up(GAME_TUNE, &mut game_track);
        Self { track, _game_track: game_track, muffler, menu, game, playing: None }
    }

    pub fn set_volume(&mut self, volume: Decibels, tween: Tween) {
        self.track.set_volume(volume, tween);
    }

    pub fn play(&mut self, music: Music) {
        let previous = self.playing.replace(music);
        if previous == Some(music) {
            return;
        }
        // One tune comes in early and the other leaves late, or there would be a dip between them.
        let entering = tween(CROSS_FADE, Easing::OutPowi(2));
        let leaving = tween(CROSS_FADE, Easing::InPowi(2));
        let pausing = tween(PAUSE_FADE, Easing::Linear);

        let (gain, muffling) = match music {
            Music::Menu => {
                self.menu.fade_to(1.0, entering);
                self.game.fade_to(0.0, leaving);
                return;
            }
            Music::Game => (1.0, Mix::DRY),
            Music::Paused => (PAUSED_GAIN, Mix::WET),
        };
        self.muffler.set_mix(muffling, pausing);
        if matches!(previous, Some(Music::Game | Music::Paused)) {
            self.game.fade_to(gain, pausing);
        } else {
            self.game.fade_to(gain, entering);
            self.menu.fade_to(0.0, leaving);
        }
    }
}

fn cue_up(tune: &str, track: &mut TrackHandle) -> PerformanceHandle {
    let score = notation::read(tune).expect("the built-in tunes are well formed");
    track.play(Performance::waiting(score)).expect("a new track has room")
}

fn tween(duration: Duration, easing: Easing) -> Tween {
    Tween { duration, easing, ..Tween::default() }
}
