//! What the player should hear. The `audio` crate decides how it sounds.

use minofall_engine::Micros;

/// A short sound for one kind of event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Shift,
    WallTouch,
    Turn,
    FailedTurn,
    SoftDrop,
    HardDrop,
    Landing,
    Lock,
    Hold,
    Single,
    Double,
    Triple,
    Quad,
    TSpin,
    BackToBack,
    PerfectClear,
    LevelUp,
    Danger,
    /// An opponent's attack has arrived.
    Incoming,
    Countdown,
    GameStart,
    GameOver,
    Finished,
    Record,
    Pause,
    MenuMove,
    MenuChoose,
    MenuBack,
}

impl Sound {
    /// Every sound, in the order of their discriminants.
    pub const ALL: [Self; 28] = [
        Self::Shift,
        Self::WallTouch,
        Self::Turn,
        Self::FailedTurn,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Landing,
        Self::Lock,
        Self::Hold,
        Self::Single,
        Self::Double,
        Self::Triple,
        Self::Quad,
        Self::TSpin,
        Self::BackToBack,
        Self::PerfectClear,
        Self::LevelUp,
        Self::Danger,
        Self::Incoming,
        Self::Countdown,
        Self::GameStart,
        Self::GameOver,
        Self::Finished,
        Self::Record,
        Self::Pause,
        Self::MenuMove,
        Self::MenuChoose,
        Self::MenuBack,
    ];
}

/// A sound to play now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub sound: Sound,
    /// Steps up the music's scale. A clear rises by one for each clear before it in a combo.
    pub rise: u32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, rise: 0 }
    }
}

/// Sounds each second of a countdown once, and then the start.
#[derive(Default)]
pub(crate) struct Countdown {
    last_count: Option<u64>,
}

impl Countdown {
    pub fn beep(&mut self, left: Micros) -> Option<Sound> {
        let count = left.0.div_ceil(Micros::from_secs(1).0);
        let sound = if count > 0 { Sound::Countdown } else { Sound::GameStart };
        (self.last_count.replace(count) != Some(count)).then_some(sound)
    }
}

/// What plays behind the effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Menu,
    Game,
    /// The game's music, held back while the game waits.
    Paused,
}

/// Loudness in percent: 0 is silent and 100 is the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u32,
    pub effects: u32,
}
