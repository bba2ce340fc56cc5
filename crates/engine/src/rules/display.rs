//! What a rule set says about how its games are shown. None of it changes play.

use serde::{Deserialize, Serialize};

use super::Ruleset;
use crate::piece::{Colour, PieceKind};

/// The `[display]` section of a rule file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a section of keys")]
pub struct DisplayRules {
    /// Quad rate, drought, burn and the piece counts take the place of attack and spins.
    pub classic_figures: bool,
    /// A list of colours for each stage. After the last, they start again.
    pub level_colours: Vec<Vec<Colour>>,
}

impl Ruleset {
    /// The colours of `level`. There are none if pieces keep their own.
    pub fn level_colours(&self, level: u32) -> &[Colour] {
        let all = &self.sheet.display.level_colours;
        let stages_done = self.sheet.levels.stage(level) as usize - 1;
        stages_done.checked_rem(all.len()).map_or(&[], |index| &all[index])
    }

    /// The colour that a piece takes from `level_colours`, or else its own.
    pub fn piece_colour(&self, kind: PieceKind, level_colours: &[Colour]) -> Colour {
        let number = self.sheet.pieces[kind.index()].level_colour;
        let taken = number.and_then(|number| level_colours.get(number.get() as usize - 1));
        taken.copied().unwrap_or(self.piece(kind).colour)
    }
}
