//! What is known of a game as a whole, before any of its moves is judged.

use minofall_engine::{Goal, Micros};

use super::{BigClear, Placing};

/// How this player plays. Advice keeps to what they could follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repertoire {
    pub holds: bool,
    pub spins: bool,
    pub is_beginner: bool,
}

impl Default for Repertoire {
    fn default() -> Self {
        Self { holds: true, spins: true, is_beginner: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub goal: Goal,
    pub repertoire: Repertoire,
    /// The name of the opener that it began with.
    pub opener: Option<String>,
    /// The number of the piece that lost it.
    pub lost_at: Option<u32>,
    /// Half of its pieces took less than this.
    pub usual_time: Micros,
}

impl Overview {
    /// A shorter game says too little about its player.
    const FEWEST_PIECES: usize = 20;

    pub(super) fn of(goal: Goal, placings: &[Brief], opener: Option<String>) -> Self {
        let mut times = Vec::from_iter(placings.iter().map(|it| it.time));
        times.sort();
        let usual_time = times.get(times.len() / 2).copied().unwrap_or_default();
        let share = |has: fn(&Brief) -> bool| {
            100 * placings.iter().filter(|it| has(it)).count() / placings.len()
        };
        let repertoire = match placings.len() {
            ..Self::FEWEST_PIECES => Repertoire::default(),
            // Steady quads would be ten big clears in a hundred pieces.
            _ => Repertoire {
                holds: placings.iter().any(|it| it.has_held),
                spins: placings.iter().any(|it| it.big_clear > Some(BigClear::Quad)),
                is_beginner: share(|it| it.big_clear.is_some()) < 3
                    && (usual_time > Micros::from_secs(1) || share(|it| it.covers_a_cell) > 25),
            },
        };
        let lost_at = placings.last().filter(|it| it.is_fatal).map(|it| it.number);
        Self { goal, repertoire, opener, lost_at, usual_time }
    }

    /// Whether it is played against the clock.
    pub fn is_race(&self) -> bool {
        matches!(self.goal, Goal::Lines(_) | Goal::Dig(_) | Goal::Time(_))
    }
}

/// The little of a placing that an [`Overview`] needs.
pub(super) struct Brief {
    number: u32,
    time: Micros,
    has_held: bool,
    big_clear: Option<BigClear>,
    covers_a_cell: bool,
    is_fatal: bool,
}

impl Brief {
    pub fn of(placing: &Placing) -> Self {
        Self {
            number: placing.number(),
            time: placing.time,
            has_held: placing.game.held().is_some(),
            big_clear: BigClear::of(placing.played.lock.clear),
            covers_a_cell: placing.played.covers_a_cell,
            is_fatal: placing.is_fatal,
        }
    }
}
