//! Which weights and network a bot gets. They are in the crate's `weights` folder.

use std::sync::{Arc, LazyLock};

use minofall_engine::rules::{LockDown, SpinRule};
use minofall_engine::{BuiltIn, Facing, Piece, Ruleset};

use super::{Aim, Network, Weights};

/// How a bot tells a good line of play from a bad one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    pub weights: Weights,
    /// It judges boards in place of the weights, which then say what a lock earns, and choose the
    /// boards that are worth asking about.
    pub network: Option<Arc<Network>>,
    /// The weights of the general search.
    pub general: Weights,
}

/// The weights in a file of that folder, read once.
macro_rules! weights {
    ($name:literal) => {{
        static WEIGHTS: std::sync::LazyLock<$crate::Weights> = std::sync::LazyLock::new(|| {
            let text =
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/weights/", $name, ".toml"));
            text.parse().expect("it is tested")
        });
        WEIGHTS.clone()
    }};
}
pub(crate) use weights;

macro_rules! learned {
    ($name:literal) => {{
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!("../../weights/", $name, ".network"));
            Arc::new(Network::from_bytes(bytes).expect("it is tested"))
        });
        (weights!($name), NETWORK.clone())
    }};
}

impl Evaluation {
    /// The strongest that there is for these rules.
    pub fn best(aim: Aim, rules: &Ruleset) -> Self {
        let hand_made = Self::hand_made(aim, rules);
        let (weights, network) = match (aim, rules.sheet().spins.detect) {
            _ if !suits_a_network(rules) => return hand_made,
            (Aim::Attack, SpinRule::All | SpinRule::AllMini | SpinRule::AllMiniPlus) => {
                learned!("learned/league")
            }
            (Aim::Attack, _) => learned!("learned/attack"),
            (Aim::Score | Aim::Sprint | Aim::Dig, _) => return hand_made,
        };
        Self { weights, network: Some(network), ..hand_made }
    }

    /// Weights alone. These are quicker, and a person can read why they prefer a board.
    pub fn hand_made(aim: Aim, rules: &Ruleset) -> Self {
        let weights = match aim {
            Aim::Attack => weights!("attack"),
            Aim::Score => weights!("score"),
            Aim::Sprint => weights!("sprint"),
            Aim::Dig => weights!("dig"),
        };
        let general = match (aim, rules.sheet().lock.down) {
            (Aim::Attack | Aim::Score, LockDown::Step) if suits_quads(rules) => {
                weights!("general/dropping")
            }
            (Aim::Attack | Aim::Score, _) if suits_quads(rules) => weights!("general/sliding"),
            _ => weights!("general/clearing"),
        };
        Self { weights, network: None, general }
    }
}

/// A network knows the pieces by their order, and heights by the usual well.
fn suits_a_network(rules: &Ruleset) -> bool {
    let usual = BuiltIn::Modern.rules();
    let shape = |piece: &Piece| piece.shape(Facing::North);
    rules.size().skyline() == usual.size().skyline()
        && rules.pieces().iter().map(shape).eq(usual.pieces().iter().map(shape))
        && rules.sheet().controls.hold
}

fn suits_quads(rules: &Ruleset) -> bool {
    let shapes = || rules.pieces().iter().map(|piece| piece.shape(Facing::North));
    rules.size().columns() >= 8
        && rules.size().skyline() >= 16
        && shapes().all(|shape| shape.cells().count() <= 4)
        && shapes().any(|shape| shape.width().max(shape.height()) == 4)
}
