//! The coach's slow work, as values that can be handed to another thread.

use futures_lite::future::block_on;
use minofall_engine::{Game, KeyPlanner};
use minofall_search::Position;
use minofall_solver::Solver;

use crate::line::Line;
use crate::perfect::perfect_clear;
use crate::review::{Examiner, Finding, Placing};

/// A piece of the coach's slow work, which can be sent to another thread and run there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Judges placings from one game. Each takes a few hundredths of a second at most.
    Examine(Vec<Placing>),
    Hint(Game),
    /// Looks for a perfect clear with the pieces of the position, which may be more than the game
    /// shows.
    Solve(Game, Position),
}

/// What a [`Task`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Findings(Vec<Finding>),
    /// A hint, if any move can be made; or a solution, unless there is proved to be none.
    Line(Option<Line>),
    /// The solver gave up, or these rules are beyond it.
    Unknown,
}

impl Task {
    /// The solver gives up after about a second, which no deal has been seen to need.
    const MOST_SOLVING: u64 = 50_000_000;

    pub fn run(self) -> Answer {
        block_on(self.run_in_slices())
    }

    /// Like [`Self::run`], for a caller with only one thread. The bot's search yields often, but
    /// the solver does not.
    pub async fn run_in_slices(self) -> Answer {
        let examiner = |game: &Game| Examiner::new(game.rules(), game.goal());
        match self {
            Self::Examine(placings) => {
                let Some(first) = placings.first() else { return Answer::Findings(Vec::new()) };
                let mut examiner = examiner(&first.game);
                let mut findings = Vec::new();
                for placing in &placings {
                    findings.push(examiner.examine_in_slices(placing).await);
                }
                Answer::Findings(findings)
            }
            Self::Hint(game) => Answer::Line(examiner(&game).best_line(&game).await),
            Self::Solve(game, position) => {
                let solver = Solver::new(game.rules()).ok();
                match solver.and_then(|it| perfect_clear(&it, &position, Self::MOST_SOLVING).ok()) {
                    Some(None) => Answer::Line(None),
                    Some(Some(moves)) => Line::playable(&game, &moves, KeyPlanner::HUMAN)
                        .map_or(Answer::Unknown, |it| Answer::Line(Some(it))),
                    None => Answer::Unknown,
                }
            }
        }
    }
}
