//! What the pieces of a game look like.

use std::sync::Arc;

use minofall_engine::{Colour, PieceKind, Ruleset};
use minofall_settings::{BlockImage, Palette};

/// All that a game says about the look of its pieces. The player's skin and palette add the rest.
#[derive(Clone, Copy)]
pub struct PieceStyle<'a> {
    pub rules: &'a Arc<Ruleset>,
    pub images: &'a [Option<BlockImage>],
    pub level_colours: &'a [Colour],
}

impl<'a> PieceStyle<'a> {
    /// Pieces in their own colours, with no images.
    pub fn plain(rules: &'a Arc<Ruleset>) -> Self {
        Self { rules, images: &[], level_colours: &[] }
    }

    pub fn colour(self, palette: Palette, kind: PieceKind) -> Colour {
        palette.colour(self.rules, kind, self.level_colours)
    }
}
