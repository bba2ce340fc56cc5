//! Counts that solution-finder's authors published.

use minofall_engine::BuiltIn;
use minofall_formats::read_pattern;
use minofall_solver::{Hold, PuzzleOptions, Solver, unwatched};

use crate::plain::drawn;

#[test]
#[ignore = "reads test vectors from beside the repository"]
fn every_published_count_is_matched_by_all_three_searches() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/vectors/perfect-clear.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().skip(1).count(), 38);
    let rules = BuiltIn::Guideline2009.rules();
    let solver = Solver::new(&rules).unwrap();

    for row in table.lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let [id, board, lines, pieces, pattern, hold, _, drop, solved, total] = cells[..] else {
            panic!("{row}");
        };
        let hold = if hold == "yes" { Hold::Ready(None) } else { Hold::Off };
        let options =
            PuzzleOptions { lines: lines.parse().unwrap(), hold, soft_drop: drop == "soft" };
        let puzzle = solver.puzzle(&drawn(board, &rules), options).unwrap();
        let pattern = read_pattern(pattern, &rules).unwrap();

        let solvable = puzzle.solvable(pattern.queues(), &unwatched).unwrap();
        let counts = [puzzle.pieces(), solvable.iter().filter(|&&is| is).count(), solvable.len()];
        assert_eq!(counts.map(|count| count.to_string()), [pieces, solved, total], "{id}");

        let firsts =
            pattern.queues().map(|queue| puzzle.first(&queue, &unwatched).unwrap().is_some());
        assert!(firsts.eq(solvable.iter().copied()), "{id}");
        let mut listed = vec![false; solvable.len()];
        for covering in puzzle.all(pattern.queues(), &unwatched).unwrap() {
            covering.queues.iter().for_each(|&number| listed[number as usize] = true);
        }
        assert!(listed == solvable, "{id}");
    }
}
