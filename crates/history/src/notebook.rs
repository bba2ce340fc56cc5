//! What the coach remembers of a player from one day to the next.

use minofall_coach::drill::{Puzzle, Spot, Standing, Weaknesses};
use minofall_engine::Micros;

use crate::game::UnixMillis;

/// The puzzles that are due and the player's weak spots, as the drills need them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// The due puzzle that has waited longest.
    pub puzzle: Option<DuePuzzle>,
    pub due_count: u32,
    /// How long it is until another puzzle falls due.
    pub next_in: Option<Micros>,
    pub weaknesses: Weaknesses,
}

/// A puzzle that is ready to be tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuePuzzle {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    pub standing: Standing,
}

/// Names a puzzle in one store, which chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleId(pub i64);

/// How well a puzzle is known, and when it comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    pub standing: Standing,
    /// When it is next due, or `None` once it is solved.
    pub due: Option<UnixMillis>,
}

impl Schedule {
    /// Each answer puts a puzzle off, so the later one has been worked on more.
    pub(crate) fn is_later_than(self, other: Self) -> bool {
        let due = |schedule: Self| schedule.due.unwrap_or(UnixMillis(i64::MAX));
        due(self) > due(other)
    }
}

/// A change to the notebook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// They are due at once. Any that the notebook has already are left as they stand.
    Puzzles(Vec<Puzzle>),
    /// The puzzle is next due after the standing's wait, if it has one.
    Standing(PuzzleId, Standing),
    /// The clean placings that a spot is owed.
    Owed(Spot, u32),
}
