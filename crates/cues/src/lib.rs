//! What the player should hear. The `audio` crate decides how it sounds.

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

/// Why there will be no sound, in one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutputError {
    #[error("no sound device was found")]
    NoDevice,
    #[error("the sound device could not be opened ({0})")]
    Unusable(String),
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
