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

    /// Says so if `shown` is not a move of the piece in play.
    pub(crate) fn hold_for(shown: Move, game: &Game, words: &Words) -> Option<Self> {
        (game.piece()?.kind != shown.piece.kind).then(|| Self::plain(words.get("hint-hold")))
    }
}
