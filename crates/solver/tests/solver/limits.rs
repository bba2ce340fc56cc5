//! What the solver refuses, what it rules out by counting, and stopping it.

use std::ops::ControlFlow;
use std::sync::Mutex;

use minofall_engine::rules::RuleFile;
use minofall_engine::{Board, BuiltIn};
use minofall_formats::{read_pattern, read_queue};
use minofall_solver::{
    Hold, Lines, ListError, Obstacle, Progress, PuzzleOptions, Solver, Stopped, Unsupported,
    unwatched,
};

use crate::plain::drawn;

fn lines(count: u32) -> PuzzleOptions {
    PuzzleOptions { lines: Lines::clamped(count), ..PuzzleOptions::default() }
}

#[test]
fn rules_that_cannot_be_followed_exactly_are_refused() {
    let edited = |from, to| {
        let rules = RuleFile::parse(&BuiltIn::Modern.text().replace(from, to)).unwrap().rules;
        Solver::new(&rules)?.puzzle(&Board::new(rules.size()), lines(8)).map(|_| ())
    };
    assert_eq!(edited("width = 10", "width = 9"), Err(Unsupported::Width(9)));
    assert_eq!(edited("kicks = \"srs+\"", "kicks = \"ars\""), Err(Unsupported::CentreColumn));
    for shape in ["\nXXXXX\n", "\nXX.XX\n"] {
        assert_eq!(edited("\nXXXX\n", shape), Err(Unsupported::Shape("I".parse().unwrap())));
    }
    for (from, to) in
        [("height = 20", "height = 8"), ("kicks = \"srs+\"", "kicks = { others = [[0, -6]] }")]
    {
        assert!(matches!(edited(from, to), Err(Unsupported::Lines { .. })), "{to}");
    }
}

#[test]
fn counting_explains_why_there_is_no_solution() {
    let rules = BuiltIn::Modern.rules();
    let solver = Solver::new(&rules).unwrap();
    let queue = read_queue("IO", &rules).unwrap();
    for (board, height, obstacle) in [
        ("X_________/XXXXXX____", 1, Obstacle::BlocksAbove { lines: Lines::clamped(1) }),
        ("XXXXXXX___", 1, Obstacle::OddCells { cells: 3 }),
        ("", 2, Obstacle::TooFewPieces { needed: 5, given: 2 }),
    ] {
        let puzzle = solver.puzzle(&drawn(board, &rules), lines(height)).unwrap();
        assert_eq!(puzzle.obstacle(queue.len()), Some(obstacle));
        assert_eq!(puzzle.first(&queue, &unwatched), Ok(None));
        assert_eq!(puzzle.solvable([&queue], &unwatched), Ok(vec![false]));
        assert_eq!(puzzle.all([&queue], &unwatched), Ok(Vec::new()));
    }
}

#[test]
fn a_queue_with_no_piece_to_end_on_is_ruled_out_at_once() {
    let rules = BuiltIn::Guideline2009.rules();
    let solver = Solver::new(&rules).unwrap();
    let board = Board::new(rules.size());
    let hasty = |progress: Progress| {
        if progress.work < 100_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    for (letters, options) in [
        // A hole in the shape of a Z has an overhang either way up.
        ("IOTLJSZIOTLJSTZ", PuzzleOptions { hold: Hold::Off, soft_drop: false, ..lines(6) }),
        // An odd number of L and J calls for an upright T, which cannot get in last.
        ("IOLJSZIOLSZIOST", PuzzleOptions { hold: Hold::Off, ..lines(6) }),
    ] {
        let queue = read_queue(letters, &rules).unwrap();
        let first = solver.puzzle(&board, options).unwrap().first(&queue, &hasty);
        assert_eq!(first, Ok(None), "{letters}");
    }
}

#[test]
fn full_rows_count_as_lines_and_clear_before_play() {
    let rules = BuiltIn::Modern.rules();
    let solver = Solver::new(&rules).unwrap();
    let queue = read_queue("I", &rules).unwrap();
    for (board, bottoms) in [("XXXXXX____/XXXXXXXXXX", vec![0]), ("XXXXXXXXXX/XXXXXXXXXX", vec![])]
    {
        let puzzle = solver.puzzle(&drawn(board, &rules), lines(2)).unwrap();
        let placements = puzzle.first(&queue, &unwatched).unwrap().unwrap().placements;
        assert!(placements.iter().map(|&piece| rules.shape(piece).bottom()).eq(bottoms));
        assert_eq!(puzzle.solvable([&queue], &unwatched), Ok(vec![true]));
        assert_eq!(puzzle.all([&queue], &unwatched).unwrap().len(), 1);
    }
}

#[test]
fn a_watcher_sees_progress_and_can_stop_any_search() {
    let rules = BuiltIn::Modern.rules();
    let solver = Solver::new(&rules).unwrap();
    let puzzle = solver.puzzle(&Board::new(rules.size()), lines(8)).unwrap();
    let queues = read_pattern("SZSZSZSZSZSZOSZS,[SZTOL]!", &rules).unwrap();
    let most_work = Mutex::new(0);
    let impatient = |progress: Progress| {
        let mut most = most_work.lock().unwrap();
        *most = progress.work.max(*most);
        if progress.work < 20_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert_eq!(puzzle.first(&queues.queue(0), &impatient), Err(Stopped));
    assert_eq!(puzzle.solvable(queues.queues(), &impatient), Err(Stopped));
    assert_eq!(puzzle.all(queues.queues(), &impatient), Err(ListError::Stopped(Stopped)));
    assert!((20_000..2_000_000).contains(&most_work.into_inner().unwrap()));
}
