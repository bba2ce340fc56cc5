//! Plays the tunes, and moves between them.

use std::time::Duration;

use kira::effect::delay::DelayBuilder;
use kira::effect::filter::{FilterBuilder, FilterHandle, FilterMode};
use kira::effect::reverb::ReverbBuilder;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Decibels, Easing, Mix, StartTime, Tween};
use minofall_cues::Music;

use crate::fader::FaderHandle;
use crate::notation;
use crate::recorded::{Feed, Stream};
use crate::synth::{Performance, PerformanceHandle};

const MENU_TUNE: &str = include_str!("../music/menu.tune");
const GAME_TUNE: &str = include_str!("../music/game.tune");

/// Half a beat of the menu's tune and three quarters of one of the game's, so it suits both.
const ECHO: Duration = Duration::from_micros(416_667);

const CROSS_FADE: Duration = Duration::from_millis(900);
// One tune comes in early and the other leaves late, or there would be a dip between them.
const ENTERING: Tween = tween(CROSS_FADE, Easing::OutPowi(2));
const LEAVING: Tween = tween(CROSS_FADE, Easing::InPowi(2));

const PAUSING: Tween = tween(Duration::from_millis(300), Easing::Linear);
const PAUSED_GAIN: f32 = 0.5;
const PAUSED_CUTOFF_HERTZ: f64 = 600.0;

/// Recordings are mastered up to full scale. This leaves the effects their room above one.
const OWN_MUSIC_LEVEL: Decibels = Decibels(-8.0);

/// Which piece of music: the menu's or the game's. The player's own files can replace either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Menu,
    Game,
}

/// Plays the menu's or the game's music, and cross-fades between them.
pub struct MusicTrack {
    track: TrackHandle,
    /// Never used again, but kira removes a track whose handle is dropped.
    _hall: TrackHandle,
    menu: TunePlayer,
    game: TunePlayer,
    playing: Option<Music>,
}

impl MusicTrack {
    pub fn new(mut track: TrackHandle) -> Self {
        let mut hall = track.add_sub_track(hall()).expect("a new track has room");
        let menu = TunePlayer::new(MENU_TUNE, &mut hall, &mut track);
        let game = TunePlayer::new(GAME_TUNE, &mut hall, &mut track);
        Self { track, _hall: hall, menu, game, playing: None }
    }

    pub fn replace(&mut self, tune: Tune) -> Feed {
        self.tune_player(tune).replace()
    }

    pub fn restore(&mut self, tune: Tune) {
        self.tune_player(tune).restore();
    }

    fn tune_player(&mut self, tune: Tune) -> &mut TunePlayer {
        match tune {
            Tune::Menu => &mut self.menu,
            Tune::Game => &mut self.game,
        }
    }

    pub fn set_volume(&mut self, volume: Decibels, tween: Tween) {
        self.track.set_volume(volume, tween);
    }

    pub fn play(&mut self, music: Music) {
        let previous = self.playing.replace(music);
        if previous == Some(music) {
            return;
        }
        let (gain, muffling) = match music {
            Music::Menu => {
                self.menu.fade_to(1.0, ENTERING);
                self.game.fade_to(0.0, LEAVING);
                return;
            }
            Music::Game => (1.0, Mix::DRY),
            Music::Paused => (PAUSED_GAIN, Mix::WET),
        };
        self.game.muffle(muffling, PAUSING);
        if matches!(previous, Some(Music::Game | Music::Paused)) {
            self.game.fade_to(gain, PAUSING);
        } else {
            self.game.fade_to(gain, ENTERING);
            self.menu.fade_to(0.0, LEAVING);
        }
    }
}

/// Plays one tune, or the player's own music in its place.
struct TunePlayer {
    built_in: PerformanceHandle,
    own: Option<FaderHandle>,
    gain: f32,
    built_in_track: MuffledTrack,
    own_track: MuffledTrack,
}

impl TunePlayer {
    /// A recording has its own ambience, so it goes to the `dry` track and not through the `hall`.
    fn new(tune: &str, hall: &mut TrackHandle, dry: &mut TrackHandle) -> Self {
        let mut built_in_track = MuffledTrack::new(hall, Decibels::IDENTITY);
        let own_track = MuffledTrack::new(dry, OWN_MUSIC_LEVEL);
        let score = notation::read(tune).expect("the built-in tunes are well formed");
        let built_in =
            built_in_track.track.play(Performance::waiting(score)).expect("a new track has room");
        Self { built_in, own: None, gain: 0.0, built_in_track, own_track }
    }

    fn fade_to(&mut self, gain: f32, tween: Tween) {
        self.gain = gain;
        match &mut self.own {
            Some(own) => own.fade_to(gain, tween),
            None => self.built_in.fade_to(gain, tween),
        }
    }

    fn muffle(&mut self, muffling: Mix, tween: Tween) {
        self.built_in_track.muffler.set_mix(muffling, tween);
        self.own_track.muffler.set_mix(muffling, tween);
    }

    fn replace(&mut self) -> Feed {
        let (stream, feed) = self.own_track.track.play(Stream).expect("a track has room for music");
        self.change_to(Some(stream));
        feed
    }

    fn restore(&mut self) {
        self.change_to(None);
    }

    fn change_to(&mut self, own: Option<FaderHandle>) {
        let gain = self.gain;
        self.fade_to(0.0, LEAVING);
        self.own = own;
        self.fade_to(gain, ENTERING);
    }
}

/// A track with a low-pass filter, which muffles the music during a pause.
struct MuffledTrack {
    track: TrackHandle,
    muffler: FilterHandle,
}

impl MuffledTrack {
    fn new(parent: &mut TrackHandle, level: Decibels) -> Self {
        let mut builder = TrackBuilder::new().volume(level);
        let muffler =
            builder.add_effect(FilterBuilder::new().cutoff(PAUSED_CUTOFF_HERTZ).mix(Mix::DRY));
        Self { track: parent.add_sub_track(builder).expect("a new track has room"), muffler }
    }
}

fn hall() -> TrackBuilder {
    // Only the melody's range echoes: an echoing bass or kick drum would blur the beat.
    let melody_range = FilterBuilder::new().mode(FilterMode::BandPass).cutoff(1200.0);
    let echo = DelayBuilder::new()
        .delay_time(ECHO)
        .feedback(Decibels(-4.0))
        .with_feedback_effect(melody_range)
        .mix(Mix(0.5));
    let reverb = ReverbBuilder::new().feedback(0.84).damping(0.45).mix(Mix(0.06));
    TrackBuilder::new().with_effect(echo).with_effect(reverb)
}

const fn tween(duration: Duration, easing: Easing) -> Tween {
    Tween { duration, easing, start_time: StartTime::Immediate }
}
