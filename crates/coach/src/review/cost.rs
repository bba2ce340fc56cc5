//! How much a move lost, on one scale for every mode, and how much is worth mentioning.
//!
//! The thresholds were tuned on other games than those that `benches/advice` measures.

use minofall_search::{Aim, Forecast};

use super::Reason;
use super::choice::MoveValue;

/// How much worse a move is than the best one. An ordinary covered hole costs about 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(pub u32);

impl Cost {
    /// A move that loses no more than this is as good as any.
    pub(super) const SLIGHT: Self = Self(25);
    /// A move that loses less is only second best.
    pub(super) const LEAST_NAMED: Self = Self(50);
    /// A move that loses less, and is no mistake, answers a puzzle.
    pub(super) const FAIR: Self = Self(100);
    const LOSING: u32 = 500;
    /// The cost of each piece by which a win comes later.
    const DELAY: u32 = 20;

    pub(super) fn between(played: &MoveValue, better: &MoveValue) -> Self {
        let shortfall = (better.standing - played.standing).max(0) as u32;
        let to_spare = |forecast| match forecast {
            Forecast::Won { pieces_to_spare } => pieces_to_spare + 1,
            Forecast::Lost | Forecast::Open => 0,
        };
        let delay =
            Self::DELAY * to_spare(better.forecast).saturating_sub(to_spare(played.forecast));
        Self(match (played.forecast, better.forecast) {
            (_, Forecast::Lost) => 0,
            (Forecast::Lost, _) => Self::LOSING,
            // The stack that a win leaves behind does not matter.
            (Forecast::Won { .. }, _) => delay,
            (Forecast::Open, _) => shortfall.max(delay).min(Self::LOSING),
        })
    }

    /// What a move must lose to be called a mistake for this reason. The more that a reason is a
    /// matter of judgement, the more often good players differ from the search over it.
    pub(super) fn least_for(reason: &Reason) -> Self {
        use Reason::*;
        match reason {
            TopsOut | BlocksWell { .. } | CoversHole { .. } => Self::LEAST_NAMED,
            Overhang { .. } | SpoilsSlot { .. } | MissesDig { .. } => Self(75),
            MissesPerfectClear { .. } | LetsGarbageIn { .. } | TooHigh { .. } => Self(100),
            MissesClear { pieces: 1, .. } | MakesWell { .. } | NoPlaceFor(_) => Self(100),
            BuriesHole { .. } | BreaksChain { .. } => Self(125),
            MissesClear { .. } | Rough { .. } => Self(200),
        }
    }

    /// Keys matter most against the clock.
    pub(super) fn of_keys(wasted: u32, aim: Aim) -> Self {
        Self(wasted.min(4) * if aim == Aim::Sprint { 5 } else { 1 })
    }
}
