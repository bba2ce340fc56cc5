//! The solver's answers, held against the engine.

use std::collections::{BTreeMap, BTreeSet};

use minofall_engine::{Action, Block, Board, BuiltIn, Cell, Facing, PieceKind, Placement, Ruleset};
use minofall_formats::read_pattern;
use minofall_solver::{Hold, Lines, PuzzleOptions, Solver, unwatched};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::plain::{Referee, Tiling, drawn, rule_sets};

struct Random(SplitMix64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u64() as usize % count
    }

    fn pieces(&mut self, count: usize, rules: &Ruleset) -> Vec<PieceKind> {
        (0..count).map(|_| rules.kinds().nth(self.below(7)).unwrap()).collect()
    }

    /// Full lines with a cave, dug from the top by taking out these pieces.
    fn cave(&mut self, pieces: &[PieceKind], rules: &Ruleset) -> (Board, Lines) {
        let mut dug = BTreeSet::new();
        let width = 3 + pieces.len() / 2 + self.below(3);
        let left = self.below(11 - width) as i32;
        let is_inside = |cell: Cell| {
            (left..left + width as i32).contains(&cell.x) && (-7..=0).contains(&cell.y)
        };
        let rise = 1 + self.below(2) as i32;
        for &kind in pieces {
            let random = |_| {
                let corner =
                    Cell::new(left - 2 + self.below(width + 2) as i32, -(self.below(10) as i32));
                rules.shape(Placement { kind, facing: Facing::ALL[self.below(4)], corner })
            };
            // The best of a few for height and for keeping left: ragged, but seldom sealed.
            let free = (0..10_000)
                .map(random)
                .filter(|shape| shape.cells().all(|cell| is_inside(cell) && !dug.contains(&cell)));
            let highest = free
                .take(60)
                .max_by_key(|shape| shape.cells().map(|cell| cell.y * rise - cell.x).sum::<i32>());
            dug.extend(highest.expect("there is room").cells());
        }
        let lines = 1 - dug.iter().map(|cell| cell.y).min().unwrap();
        let mut board = Board::new(rules.size());
        for cell in (0..10 * lines).map(|index| Cell::new(index % 10, index / 10)) {
            if !dug.contains(&(cell - Cell::new(0, lines - 1))) {
                board.fill(cell, Block::Garbage);
            }
        }
        let full = board.clear_full_rows().count();
        (board, Lines::clamped(lines as u32 - full))
    }

    /// Shuffles of `pieces` and one more.
    fn queues(
        &mut self,
        count: usize,
        pieces: &[PieceKind],
        rules: &Ruleset,
    ) -> Vec<Vec<PieceKind>> {
        let pieces = [pieces, &self.pieces(1, rules)].concat();
        (0..count).map(|_| self.shuffled(&pieces)).collect()
    }

    fn shuffled(&mut self, pieces: &[PieceKind]) -> Vec<PieceKind> {
        let mut pieces = pieces.to_vec();
        (1..pieces.len()).for_each(|last| pieces.swap(last, self.below(last + 1)));
        pieces
    }

    fn options(&mut self, lines: Lines, rules: &Ruleset) -> PuzzleOptions {
        let held = self.pieces(1, rules)[0];
        let holds = [Hold::Off, Hold::Ready(None), Hold::Ready(Some(held)), Hold::Used(held)];
        let hold = holds[if rules.allows(Action::Hold) { self.below(4) } else { 0 }];
        PuzzleOptions { lines, hold, soft_drop: self.below(5) > 0 }
    }
}

#[test]
fn every_answer_on_small_boards_is_that_of_a_plain_search() {
    let mut random = Random(SplitMix64::seed_from_u64(1));
    let mut solutions = 0;
    for rules in rule_sets() {
        let solver = Solver::new(&rules).unwrap();
        for case in 0..6 {
            let pieces = random.pieces(2 + case % 3, &rules);
            let (board, lines) = random.cave(&pieces, &rules);
            let options = random.options(lines, &rules);
            let puzzle = solver.puzzle(&board, options).unwrap();
            let mut referee = Referee::new(&rules, &board, options);
            let mut queues = random.queues(12, &pieces, &rules);
            queues.extend([pieces.clone(), pieces[1..].to_vec(), random.pieces(6, &rules)]);

            let (mut expected, mut solvable) = (BTreeMap::<Tiling, Vec<u32>>::new(), Vec::new());
            for (number, queue) in (0..).zip(&queues) {
                let tilings = referee.solutions(queue);
                let first = puzzle.first(queue, &unwatched).unwrap();
                assert_eq!(first.is_some(), !tilings.is_empty(), "{board:?} {options:?} {queue:?}");
                assert!(first.is_none_or(|first| tilings.contains(&referee.replay(&first, queue))));
                solvable.push(!tilings.is_empty());
                tilings
                    .into_iter()
                    .for_each(|tiling| expected.entry(tiling).or_default().push(number));
            }
            assert_eq!(puzzle.solvable(&queues, &unwatched).unwrap(), solvable);
            let all = puzzle.all(&queues, &unwatched).unwrap();
            assert_eq!(all.len(), expected.len());
            for covering in all {
                let tiling =
                    referee.replay(&covering.solution, &queues[covering.queues[0] as usize]);
                assert_eq!(covering.queues, expected[&tiling]);
            }
            solutions += expected.len();
        }
    }
    assert!(solutions > 20, "only {solutions} solutions were compared");
}

/// Too large for the plain search, so the solver's methods check each other: the list comes from
/// tilings alone, and the rest mostly from the beam.
#[test]
fn one_queue_many_queues_and_the_list_agree_on_larger_boards() {
    let mut random = Random(SplitMix64::seed_from_u64(2));
    let mut outcomes = [0, 0];
    for rules in rule_sets() {
        let solver = Solver::new(&rules).unwrap();
        for count in [6, 7, 7, 8] {
            let pieces = random.pieces(count, &rules);
            let (board, lines) = random.cave(&pieces, &rules);
            let options = random.options(lines, &rules);
            let puzzle = solver.puzzle(&board, options).unwrap();
            let mut referee = Referee::new(&rules, &board, options);
            let queues = random.queues(100, &pieces, &rules);
            let mut listed = vec![false; queues.len()];
            for covering in puzzle.all(&queues, &unwatched).unwrap() {
                covering.queues.iter().for_each(|&number| listed[number as usize] = true);
            }
            assert_eq!(puzzle.solvable(&queues, &unwatched).unwrap(), listed);
            for (queue, is_listed) in queues.iter().zip(listed).step_by(10) {
                let first = puzzle.first(queue, &unwatched).unwrap();
                assert_eq!(first.map(|first| referee.replay(&first, queue)).is_some(), is_listed);
                outcomes[usize::from(is_listed)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 15), "{outcomes:?}");
}

#[test]
fn solutions_from_an_empty_board_can_be_played() {
    let mut random = Random(SplitMix64::seed_from_u64(3));
    let rules = BuiltIn::Guideline2009.rules();
    let solver = Solver::new(&rules).unwrap();
    let board = Board::new(rules.size());
    for lines in [4, 4, 6, 8].repeat(2) {
        let bag: Vec<_> = rules.kinds().collect();
        let queue = [(); 3].map(|()| random.shuffled(&bag)).concat();
        let options = PuzzleOptions { lines: Lines::clamped(lines), ..PuzzleOptions::default() };
        let solution = solver.puzzle(&board, options).unwrap().first(&queue, &unwatched).unwrap();
        Referee::new(&rules, &board, options).replay(&solution.unwrap(), &queue);
    }
}

#[test]
fn the_number_of_threads_changes_no_answer() {
    let rules = BuiltIn::Modern.rules();
    let solver = Solver::new(&rules).unwrap();
    let board = drawn("XX________/XX________/XX________/XX________", &rules);
    let puzzle = solver
        .puzzle(&board, PuzzleOptions { hold: Hold::Off, ..PuzzleOptions::default() })
        .unwrap();
    let queues: Vec<_> = read_pattern("SZ,[OSZT]!,LJ", &rules).unwrap().queues().collect();
    let [alone, together] = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let firsts: Vec<_> =
                queues.iter().map(|queue| puzzle.first(queue, &unwatched)).collect();
            (firsts, puzzle.solvable(&queues, &unwatched), puzzle.all(&queues, &unwatched))
        })
    });
    assert_eq!(alone, together);
}
