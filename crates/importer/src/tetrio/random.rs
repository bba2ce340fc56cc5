//! TETR.IO's random numbers, and the pieces that it deals with them.

use minofall_engine::{PieceKind, Ruleset};

use super::options::Options;

/// The Park-Miller generator.
pub(super) struct Random {
    state: i64,
}

impl Random {
    const MODULUS: i64 = 2_147_483_647;

    pub fn new(seed: f64) -> Self {
        let state = seed as i64 % Self::MODULUS;
        Self { state: if state > 0 { state } else { state + Self::MODULUS - 1 } }
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.state = self.state * 16_807 % Self::MODULUS;
        ((self.state - 1) as f64 / (Self::MODULUS - 1) as f64 * count as f64) as usize
    }

    pub fn skip(&mut self) {
        self.below(1);
    }
}

/// Whole bags for so many pieces, for the previews beyond them, and for playing on a little.
pub(super) fn deal_bags(options: &Options, rules: &Ruleset, pieces: u32) -> Vec<PieceKind> {
    let mut random = Random::new(options.seed);
    let mut letters = Vec::new();
    for index in 0..pieces / 7 + 4 {
        let mut bag = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];
        for last in (1..bag.len()).rev() {
            bag.swap(last, random.below(last + 1));
        }
        while index == 0 && options.no_szo && matches!(bag[0], 'S' | 'Z' | 'O') {
            bag.rotate_left(1);
        }
        letters.extend(bag);
    }
    letters.into_iter().flat_map(|letter| rules.kind(letter)).collect()
}
