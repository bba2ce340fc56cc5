//! A drill's board, and the words beside it.

use minofall_engine::{Game, Move};

use super::{FieldView, Hud, KeyHint};
use crate::words::Words;

pub struct DrillView<'a> {
    pub field: FieldView<'a>,
    pub hud: Hud,
    /// What to do.
    pub goal: String,
    pub remark: Option<Remark>,
    /// The keys that it takes, in order.
    pub keys: Vec<KeyHint>,
    /// Whether the keys work the menu.
    pub is_in_menu: bool,
}

/// What the coach says of the last move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Praise,
    Correction,
}

impl Remark {
    pub(crate) fn plain(text: String) -> Self {
        Self { text, tone: Tone::Plain }
    }

    pub(crate) fn praise(text: String) -> Self {
        Self { text, tone: Tone::Praise }
    }

    pub(crate) fn correction(text: String) -> Self {
        Self { text, tone: Tone::Correction }
    }

    /// Says whether `shown` needs a hold, and gives its keys if it is a tuck or a spin.
    pub(crate) fn how_to_make(shown: Move, game: &Game, words: &Words) -> Option<Self> {
        let hold = (game.piece()?.kind != shown.piece.kind).then(|| words.get("hint-hold"));
        let sentences =
            Vec::from_iter(hold.into_iter().chain(words.keys_for(game.playfield(), shown)));
        (!sentences.is_empty()).then(|| Self::plain(sentences.join(" ")))
    }
}
