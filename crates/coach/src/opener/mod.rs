//! Openers: known ways to stack the first bags, and a guide through one of them.
//!
//! An [`Opener`] has variants, a variant is a list of stages, and a stage is one picture of pieces
//! to place. `text` finds a file's pictures, `variant_builder` links them into variants, and `cut`
//! and `validate` turn each into a stage. A [`Build`] is a variant that a game's pieces can finish:
//! `order` searches for the order of play, and `ending` adds what depends on the deal.
//!
//! ```
//! use minofall_coach::opener::{Build, Opener};
//! use minofall_engine::{BuiltIn, Game, Mode, Setup};
//! use minofall_formats::read_queue;
//!
//! let opener = Opener::read("Two in a corner", "OO........\nOOIIII....")?;
//!
//! let rules = BuiltIn::Modern.rules();
//! let queue = read_queue("IOT", &rules)?;
//! let game = Game::new(Setup { queue, ..Setup::new(rules, Mode::Sandbox) })?;
//!
//! let builds = Build::of(&opener, &game);
//! assert_eq!(builds.len(), 2); // in the left corner, and mirrored in the right one
//! assert_eq!(builds[0].targets().len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod cut;
mod ending;
mod error;
mod move_finder;
mod opener_stage;
mod order;
mod recognise;
mod text;
mod upcoming;
mod validate;
mod variant_builder;

use std::sync::{Arc, LazyLock};

use minofall_engine::BuiltIn;

pub use self::build::{Build, Step, Target};
pub use self::error::{Fault, OpenerError, Place};
use self::opener_stage::OpenerStage;
use self::text::Contents;
use self::variant_builder::VariantBuilder;

/// Each one's key, name and file.
const BUILT_IN: [(&str, &str, &str); 9] = [
    ("tki", "TKI", include_str!("../../openers/tki.txt")),
    ("dt-cannon", "DT cannon", include_str!("../../openers/dt-cannon.txt")),
    ("pco", "Perfect-clear opener", include_str!("../../openers/pco.txt")),
    ("mko", "MKO", include_str!("../../openers/mko.txt")),
    ("albatross", "Albatross", include_str!("../../openers/albatross.txt")),
    ("hachispin", "Hachispin", include_str!("../../openers/hachispin.txt")),
    ("pelican", "Pelican", include_str!("../../openers/pelican.txt")),
    ("bt-cannon", "BT cannon", include_str!("../../openers/bt-cannon.txt")),
    ("mr-t-spin", "Mr. T-Spin's STD", include_str!("../../openers/mr-t-spin.txt")),
];

/// A way to begin a game, in all its variants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opener {
    name: String,
    key: Option<&'static str>,
    /// The variants in the order of the file, which is the order of preference.
    variants: Vec<Variant>,
    ends_in_perfect_clear: bool,
}

/// The stages from an empty board to the end. Variants that begin alike share those stages.
type Variant = Vec<Arc<OpenerStage>>;

impl Opener {
    /// The longest text that [`Opener::read`] takes.
    pub const MOST_BYTES: usize = 64 * 1024;

    /// The openers that come with the game.
    pub fn built_in() -> Vec<Self> {
        static OPENERS: LazyLock<[Opener; BUILT_IN.len()]> = LazyLock::new(|| {
            BUILT_IN.map(|(key, name, text)| {
                let opener = Opener::read(name, text).expect("a test reads each built-in opener");
                Opener { key: Some(key), ..opener }
            })
        });
        OPENERS.to_vec()
    }

    /// Reads a text of fumens or drawn boards, as `docs/openers.md` describes.
    pub fn read(name: &str, text: &str) -> Result<Self, OpenerError> {
        if text.len() > Self::MOST_BYTES {
            return Err(OpenerError::TooLong);
        }
        let rules = BuiltIn::Modern.rules();
        let Contents { pictures, ends_in_perfect_clear } = Contents::read(text, &rules)?;
        let mut builder = VariantBuilder::new(&rules);
        for picture in &pictures {
            builder.add(picture).map_err(|fault| fault.at(picture.place))?;
        }
        let variants = builder.into_variants();
        if variants.is_empty() {
            return Err(OpenerError::Empty);
        }
        Ok(Self { name: name.to_owned(), key: None, variants, ends_in_perfect_clear })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A built-in opener's lasting name, such as `dt-cannon`. A player's own has none.
    pub fn key(&self) -> Option<&'static str> {
        self.key
    }

    /// Each variant as an opener of its own.
    pub fn variants(&self) -> impl Iterator<Item = Self> {
        self.variants.iter().map(|variant| Self {
            name: self.name.clone(),
            variants: vec![variant.clone()],
            ..*self
        })
    }
}
