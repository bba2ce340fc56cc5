//! Asking the solver about a position.

use std::ops::ControlFlow;

use minofall_engine::{Move, Spin};
use minofall_search::Position;
use minofall_solver::{Hold, Lines, Progress, PuzzleOptions, Solver, Stopped};

/// This is some hundredths of a second of the solver's work. Five previews never come near it.
pub(crate) const QUICK_SOLVE_WORK: u64 = 1_000_000;

/// The shortest perfect clear that the pieces in view allow. The moves name no spins.
pub(crate) fn perfect_clear(
    solver: &Solver,
    position: &Position,
    most_work: u64,
) -> Result<Option<Vec<Move>>, Stopped> {
    let hold = match position.held {
        Some(held) if !position.can_hold => Hold::Used(held),
        held => Hold::Ready(held),
    };
    let watcher = |progress: Progress| {
        if progress.work < most_work { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    for lines in Lines::RANGE.map(Lines::clamped) {
        let Ok(puzzle) =
            solver.puzzle(&position.board, PuzzleOptions { lines, hold, soft_drop: true })
        else {
            break;
        };
        if let Some(solution) = puzzle.first(&position.queue, &watcher)? {
            let plain = |piece| Move { piece, spin: Spin::None };
            return Ok(Some(solution.placements.into_iter().map(plain).collect()));
        }
    }
    Ok(None)
}
