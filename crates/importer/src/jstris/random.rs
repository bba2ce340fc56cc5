//! Jstris's random numbers, and the pieces that it deals with them.

use minofall_engine::{PieceKind, Ruleset};

const TWO_TO_32: f64 = 4_294_967_296.0;

/// Johannes Baagøe's generator, which is seeded with text.
struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    fn new(seed: &str) -> Self {
        let mut hash = Mash(f64::from(0xefc8_249d_u32));
        let mut state = [(); 3].map(|()| hash.add(" "));
        for part in &mut state {
            *part = (*part - hash.add(seed)).rem_euclid(1.0);
        }
        Self { state, carry: 1.0 }
    }

    fn below(&mut self, count: usize) -> usize {
        let [first, second, third] = self.state;
        let product = 2_091_639.0 * first + self.carry / TWO_TO_32;
        (self.state, self.carry) = ([second, third, product.fract()], product.trunc());
        (product.fract() * count as f64) as usize
    }
}

/// The hash that Alea is seeded by.
struct Mash(f64);

impl Mash {
    /// Gives a number from 0 to 1.
    fn add(&mut self, text: &str) -> f64 {
        for unit in text.encode_utf16() {
            let scaled = (self.0 + f64::from(unit)) * 0.025_196_032_824_169_38;
            let mixed = scaled.fract() * scaled.trunc();
            self.0 = mixed.trunc() + mixed.fract() * TWO_TO_32;
        }
        self.0.trunc() % TWO_TO_32 / TWO_TO_32
    }
}

/// Whole bags for so many pieces, for the previews beyond them, and for playing on a little.
pub(super) fn deal_bags(
    seed: &str,
    is_sprint: bool,
    rules: &Ruleset,
    pieces: usize,
) -> Vec<PieceKind> {
    let mut random = Alea::new(seed);
    let mut letters = Vec::new();
    for _ in 0..pieces / 7 + 4 {
        let mut bag = vec!['I', 'O', 'T', 'L', 'J', 'S', 'Z'];
        while !bag.is_empty() {
            letters.push(bag.remove(random.below(bag.len())));
        }
    }
    // A race never opens with a piece that must leave an overhang.
    if is_sprint && let Some(first_flat) = letters.iter().position(|it| !matches!(it, 'S' | 'Z')) {
        letters.swap(0, first_flat);
    }
    letters.into_iter().flat_map(|letter| rules.kind(letter)).collect()
}
