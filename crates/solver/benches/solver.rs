//! The solver's speed on one thread, in processor time. Name sections to run only those:
//! `cargo bench -p minofall-solver -- first percent tall hopeless all large`.

use std::hint::black_box;
use std::ops::RangeInclusive;
use std::sync::Arc;

use cpu_time::ThreadTime;
use minofall_engine::{BuiltIn, PieceKind, Ruleset};
use minofall_formats::{read_board, read_pattern, read_queue};
use minofall_solver::{Hold, Lines, Puzzle, PuzzleOptions, Solver, unwatched};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const HOLD: Hold = Hold::Ready(None);
const SQUARE: &str = "XXXX______/XXXX______/XXXX______/XXXX______";
const OPENER: &str = "XXXXX____X/XXXXX___XX/XXXXX__XXX/XXXXX___XX";
const LEDGE: &str = "X_________/XXX_______/XXXXXX____/XXXXX____X";
const VALLEY: &str = "XX_______X/XX______XX/XXX_____XX/XX______XX";
const THREE_PLACED: &str = "XXX_______/XXX_______/XXX_______/XXX_______";
const WELL: &str = "XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____/\
                    XXXXXX____/XXXXXX____/XXXXXX____/XXXXXX____";

struct Bench {
    rules: Arc<Ruleset>,
    solver: Solver,
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |section: &str| named.is_empty() || named.iter().any(|name| name == section);
    let rules = BuiltIn::Guideline2009.rules();
    let (solver, ms) = best_of(3, || Solver::new(&rules).unwrap());
    println!("tables for a rule set: {ms:.3} ms");
    let bench = Bench { rules, solver };

    if wants("first") {
        bench.first(4, HOLD, 1..=100);
        bench.first(4, HOLD, 1001..=2000);
    }
    if wants("percent") {
        for board in [SQUARE, OPENER, LEDGE, VALLEY, THREE_PLACED] {
            bench.percent(board, 4, HOLD, "*p7", 5);
        }
    }
    if wants("tall") {
        bench.first(6, HOLD, 1..=100);
        bench.first(8, HOLD, 1..=100);
        bench.first(4, Hold::Off, 1..=100);
        bench.first(8, Hold::Off, 1..=20);
    }
    if wants("hopeless") {
        bench.hopeless(4, "SZSZOSZSZTS");
        bench.hopeless(4, "IOZIJOSZSOT");
        bench.hopeless(6, "SZSZSZSZSZSZSZSZ");
        bench.hopeless(8, "SZSZSZSZSZSZSZSZSZSZS");
        bench.hopeless(8, "IOSZLIOSZJIOSZLIOSZO");
    }
    if wants("all") {
        bench.all(SQUARE, 4, "*p7");
        bench.all(THREE_PLACED, 4, "*p7,*");
        bench.all("", 4, "SZJLIOTOSJT");
    }
    if wants("large") {
        bench.percent(WELL, 8, HOLD, "*p7,*p2", 1);
        bench.percent("", 4, HOLD, "[IOSL]!,*p7", 1);
        bench.percent("", 4, Hold::Off, "TIO,[LJSZ]!,*p3", 1);
        bench.percent("", 6, HOLD, "TIOLJSZ,*p7,SZ", 1);
        bench.percent("", 4, HOLD, "*p7,*p4", 1);
    }
}

impl Bench {
    fn puzzle(&self, board: &str, lines: u32, hold: Hold) -> Puzzle<'_> {
        let board = read_board(&board.replace('/', "\n"), &self.rules).unwrap();
        let options = PuzzleOptions { lines: Lines::clamped(lines), hold, soft_drop: true };
        self.solver.puzzle(&board, options).unwrap()
    }

    /// Three shuffled bags.
    fn bags(&self, seed: u64) -> Vec<PieceKind> {
        let mut random = SplitMix64::seed_from_u64(seed);
        let mut queue = read_queue(&"IOTLJSZ".repeat(3), &self.rules).unwrap();
        for bag in queue.chunks_mut(7) {
            (1..7)
                .rev()
                .for_each(|last| bag.swap(last, (random.next_u64() % (last as u64 + 1)) as usize));
        }
        queue
    }

    fn first(&self, lines: u32, hold: Hold, seeds: RangeInclusive<u64>) {
        let mut times = Vec::new();
        let mut solved = 0;
        for queue in seeds.clone().map(|seed| self.bags(seed)) {
            let solve = || self.puzzle("", lines, hold).first(&queue, &unwatched).unwrap();
            let (solution, ms) = best_of(3, solve);
            solved += usize::from(solution.is_some());
            times.push(ms);
        }
        times.sort_by(f64::total_cmp);
        let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
        println!(
            "first, {lines} lines, hold {hold:?}, seeds {seeds:?}: {solved}/{count} solved, \
             mean {mean:.4} ms, median {:.4}, worst {:.4}",
            times[count / 2],
            times[count - 1],
        );
    }

    fn hopeless(&self, lines: u32, letters: &str) {
        let queue = read_queue(letters, &self.rules).unwrap();
        let (solution, ms) = best_of(1, || self.puzzle("", lines, HOLD).first(&queue, &unwatched));
        println!("{letters}, {lines} lines: solved {}, {ms:.3} ms", solution.unwrap().is_some());
    }

    fn percent(&self, board: &str, lines: u32, hold: Hold, pattern: &str, runs: u32) {
        let (solvable, ms) = best_of(runs, || {
            let pattern = read_pattern(pattern, &self.rules).unwrap();
            self.puzzle(board, lines, hold).solvable(pattern.queues(), &unwatched).unwrap()
        });
        let (solved, total) = (solvable.iter().filter(|&&is| is).count(), solvable.len());
        println!(
            "{pattern} on {board:?}, {lines} lines, hold {hold:?}: {solved}/{total}, {ms:.3} ms"
        );
    }

    fn all(&self, board: &str, lines: u32, pattern: &str) {
        let queues = read_pattern(pattern, &self.rules).unwrap();
        let (all, ms) =
            best_of(1, || self.puzzle(board, lines, HOLD).all(queues.queues(), &unwatched));
        println!("all of {pattern} on {board:?}: {} solutions, {ms:.3} ms", all.unwrap().len());
    }
}

/// The result, and the least milliseconds that it took.
fn best_of<T>(runs: u32, work: impl Fn() -> T) -> (T, f64) {
    let timed = (0..runs).map(|_| {
        let start = ThreadTime::now();
        (black_box(work()), start.elapsed().as_secs_f64() * 1e3)
    });
    timed.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}
