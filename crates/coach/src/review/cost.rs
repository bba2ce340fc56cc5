//! How much a move lost, on one scale for every mode, and how much is worth mentioning.
//!
//! The thresholds were tuned on other games than those that `benches/advice` measures.

use minofall_engine::Micros;
use minofall_search::Forecast;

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
            Overhang { .. } | ForgetsSpin | SpoilsSlot { .. } | MissesDig { .. } => Self(75),
            MissesPerfectClear { .. } | LetsGarbageIn { .. } | TooHigh { .. } => Self(100),
            MissesClear { pieces: 1, .. } | TakesLate { .. } | MakesWell { .. } | NoPlaceFor(_) => {
                Self(100)
            }
            BuriesHole { .. } | BreaksChain { .. } | FearsGarbage { .. } | DropsCombo { .. } => {
                Self(125)
            }
            MissesClear { .. } | Rough { .. } => Self(200),
        }
    }

    /// A row of attack is worth about a third of a hole.
    pub(super) fn of_attack(rows: u32) -> Self {
        Self(rows.saturating_mul(36).min(Self::LOSING))
    }

    /// In a race, a hole loses about the time of three pieces, and a key that of a seventh of one.
    pub(super) fn of_time(lost: Micros, usual_time: Micros) -> Self {
        Self((lost.0 * 100 / (3 * usual_time.0).max(1)).try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn of_keys(wasted: u32) -> Self {
        Self(wasted.min(4) * 5)
    }

    /// How good a move of this cost is, from 0 to 100.
    pub(super) fn accuracy(self) -> u32 {
        const HALF_AT: u32 = 70;
        100 * HALF_AT.pow(2) / (HALF_AT.pow(2) + self.0.pow(2))
    }
}
