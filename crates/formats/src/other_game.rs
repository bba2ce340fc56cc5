//! The games whose replays can be imported.

use minofall_engine::named_enum;

named_enum! {
    pub enum OtherGame {
        Tetrio = "tetrio",
        Jstris = "jstris",
    }
}

impl OtherGame {
    /// Its name as its makers write it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Tetrio => "TETR.IO",
            Self::Jstris => "Jstris",
        }
    }
}
