//! What a computer opponent likes to play for.

use minofall_engine::named_enum;

use crate::bot::{Weights, weights};

named_enum! {
    #[derive(Default)]
    pub enum Style {
        /// As many quads and spins as people of its pace make.
        #[default]
        Balanced = "balanced",
        Quads = "quads",
        Spins = "spins",
        Combos = "combos",
        PerfectClears = "perfect-clears",
        /// It stays low, and clears garbage as it comes.
        Digging = "digging",
    }
}

/// How far a player has come from clearing lines as they fall, in per cent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Craft {
    pub quads: i32,
    pub spins: i32,
}

impl Style {
    /// Only a balanced player's weights depend on its `craft`.
    pub(crate) fn weights(self, craft: Craft) -> Weights {
        match self {
            Self::Balanced => {
                let (tidy, quads, spins) = (
                    weights!("styles/tidy"),
                    Self::Quads.weights(craft),
                    Self::Spins.weights(craft),
                );
                tidy.moved((&tidy, &quads), craft.quads).moved((&quads, &spins), craft.spins)
            }
            Self::Quads => weights!("styles/quads"),
            Self::Spins => weights!("styles/spins"),
            Self::Combos => weights!("styles/combos"),
            Self::PerfectClears => weights!("styles/perfect-clears"),
            Self::Digging => weights!("dig"),
        }
    }

    /// A combo or a perfect clear cannot be made without seeing some pieces ahead.
    pub(crate) fn extra_horizon(self) -> usize {
        match self {
            Self::Combos => 1,
            Self::PerfectClears => 3,
            _ => 0,
        }
    }
}
