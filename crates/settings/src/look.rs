//! How blocks look: skins and palettes.

use std::sync::Arc;

use minofall_engine::text::Bounded;
use minofall_engine::{Colour, PieceKind, Ruleset, named_enum};
use minofall_formats::SkinLayout;
use serde::{Deserialize, Serialize};

use crate::settings::Percent;

/// A square picture, as rows of red, green, blue and alpha bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockImage {
    pub side: u32,
    pub rgba: Vec<u8>,
}

/// The tiles of a player's own skin.
pub type OwnSkin = Arc<SkinLayout<BlockImage>>;

named_enum! {
    #[derive(Default)]
    pub enum BuiltInSkin {
        #[default]
        Bevel = "bevel",
        Flat = "flat",
        Neon = "neon",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skin {
    BuiltIn(BuiltInSkin),
    Own(OwnSkin),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LookSettings {
    /// A built-in skin, or a file in the skins folder.
    pub skin: String,
    pub palette: Palette,
    /// A mark on each kind of piece, so that colour is never the only sign.
    pub patterns: bool,
    pub ghost: Percent,
    pub grid: Percent,
    pub effects: Percent,
    /// Nothing shakes, slides or flies.
    pub reduced_motion: bool,
}

impl LookSettings {
    /// Gives the strength of effects, from 0 to 1.
    pub fn effect_strength(&self) -> f32 {
        self.effects.get() as f32 / 100.0
    }
}

impl Default for LookSettings {
    fn default() -> Self {
        Self {
            skin: BuiltInSkin::default().to_string(),
            palette: Palette::Standard,
            patterns: false,
            ghost: Bounded::clamped(70),
            grid: Bounded::clamped(30),
            effects: Bounded::clamped(100),
            reduced_motion: false,
        }
    }
}

named_enum! {
    pub enum Palette {
        /// The rule set's own colours.
        Standard = "standard",
        RedGreen = "red-green",
        BlueYellow = "blue-yellow",
    }
}

impl Palette {
    /// Only the standard palette follows the level, since the others must keep all pieces apart.
    pub fn colour(self, rules: &Ruleset, kind: PieceKind, level_colours: &[Colour]) -> Colour {
        // Each stays near the piece's usual hue, and as far as can be from the other six and
        // from garbage, both as those players see them and as others do.
        let colours: [u32; 7] = match self {
            Self::Standard => return rules.piece_colour(kind, level_colours),
            Self::RedGreen => {
                [0x25DCFF, 0xB7C31F, 0x8100D6, 0xFFE9AD, 0x698FF1, 0x75AD99, 0xE51B13]
            }
            Self::BlueYellow => {
                [0xADFFFF, 0xDDD910, 0xE077F5, 0xFF6111, 0x218BFF, 0x12DF4D, 0xA81818]
            }
        };
        let [_, rgb @ ..] = colours[Self::slot(rules, kind) % colours.len()].to_be_bytes();
        Colour(rgb)
    }

    /// Which colour and pattern a piece gets. The seven tetrominoes always get the same ones.
    pub fn slot(rules: &Ruleset, kind: PieceKind) -> usize {
        let slot = |piece: &minofall_engine::Piece| "IOTLJSZ".find(piece.letter.get());
        let is_standard = rules.pieces().iter().all(|piece| slot(piece).is_some());
        slot(rules.piece(kind)).filter(|_| is_standard).unwrap_or(kind.index())
    }
}
