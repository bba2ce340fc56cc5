//! Finds perfect clears: ways to place a queue's pieces so that no block is left.
//!
//! ```
//! use minofall_engine::{Board, BuiltIn};
//! use minofall_solver::{Lines, Solver, PuzzleOptions, unwatched};
//!
//! let rules = BuiltIn::Modern.rules();
//! let queue: Vec<_> = "OLLOOT".chars().map(|letter| rules.kind(letter).unwrap()).collect();
//!
//! let solver = Solver::new(&rules)?;
//! let options = PuzzleOptions { lines: Lines::clamped(2), ..PuzzleOptions::default() };
//! let puzzle = solver.puzzle(&Board::new(rules.size()), options)?;
//! let solution = puzzle.first(&queue, &unwatched)?.expect("two L pieces make a box");
//! assert_eq!(solution.placements.len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Most of it rests on one idea. Leave cleared rows where they are, and a perfect clear is a
//! jigsaw: a *tiling* of the empty cells, in which a piece may be split by rows that cleared
//! before it came. So the question falls in two: which tilings are there (`tiling.rs`), and can
//! a queue play one (`order.rs`, or `cover.rs` for many queues at once)? That settles every
//! puzzle in the end. A beam search (`beam.rs`) usually finds a solution much sooner.
//!
//! Long searches use the [`rayon`] pool that they are called in. No answer depends on its size.

mod all;
mod beam;
mod cells;
mod cover;
mod ending;
mod first;
mod groups;
mod move_finder;
mod order;
mod puzzle;
mod queue;
mod solvable;
mod solver;
mod sweep;
mod task;
mod tile;
mod tiling;
mod watch;

pub use all::{Covering, ListError};
pub use puzzle::{Lines, Obstacle, Puzzle, PuzzleOptions, Solution};
pub use queue::Hold;
pub use solver::{Solver, Unsupported};
pub use watch::{Progress, Stopped, Watcher, unwatched};
