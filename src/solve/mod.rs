//! `minofall solve`

mod json;
mod table;
mod text;

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minofall_engine::text::Bounded;
use minofall_engine::{Action, Board, Letter, PieceKind, Ruleset};
use minofall_formats::{FumenError, FumenPage, Pattern, read_pattern, write_fumen};
use minofall_host::{FileError, read_text};
use minofall_solver::{Covering, Hold, Lines, Progress, Puzzle, PuzzleOptions, Solution, Solver};

use crate::output::BadUsage;
use crate::setup::{BoardFile, PageNumber, load_board, load_rules};

#[derive(clap::Args)]
pub struct Arguments {
    /// A queue such as TIOLJSZ, or many in solution-finder's notation, such as 'T,*p4'
    #[arg(required_unless_present = "patterns")]
    pattern: Option<String>,
    /// Read the queues from a file, with a queue or a pattern on each line
    #[arg(long, value_name = "FILE", conflicts_with = "pattern")]
    patterns: Option<PathBuf>,
    /// The cells to clear: a file with a row on each line, or a fumen [default: empty]
    #[arg(long, value_name = "FILE|FUMEN")]
    board: Option<PathBuf>,
    /// Which page of the fumen, from 1
    #[arg(long, value_name = "N", requires = "board")]
    page: Option<PageNumber>,
    /// Clear exactly this many lines, up to 8 [default: the number above the board, or 4]
    #[arg(long, value_name = "N")]
    lines: Option<Lines>,
    /// 2009 (plain SRS), modern (SRS+ with half turns), classic, or a rule file
    #[arg(long, value_name = "NAME|FILE", default_value = "2009")]
    rules: PathBuf,
    /// Start with this piece in hold
    #[arg(long, value_name = "LETTER", conflicts_with = "no_hold")]
    hold: Option<Letter>,
    /// Place the pieces in the order of the queue
    #[arg(long)]
    no_hold: bool,
    /// Only drop pieces straight down, with no tucks or spins
    #[arg(long)]
    no_soft_drop: bool,
    /// List every solution, with the queues that it covers
    #[arg(long)]
    all: bool,
    /// Print one object
    #[arg(long)]
    json: bool,
    /// Print a table for a spreadsheet: a row for each queue, or with --all for each solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Bounded<1, 1024>>,
}

/// What was asked, and the answer.
struct Report<'a> {
    rules_name: &'a str,
    rules: &'a Ruleset,
    options: PuzzleOptions,
    pattern: &'a Pattern,
    puzzle: &'a Puzzle<'a>,
    /// The other heights that counting does not rule out, to suggest if nothing is solved.
    other_lines: Vec<Lines>,
    /// Whether each queue of the pattern has a solution.
    solvable: Vec<bool>,
    solutions: Solutions,
}

enum Solutions {
    /// The first solution of a single queue, if it has one.
    First(Option<Solution>),
    NotAskedFor,
    All(Vec<Covering>),
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let entry = load_rules(&arguments.rules)?;
    let rules = &*entry.rules;
    let solver = Solver::new(rules).context(BadUsage("--rules"))?;
    let pattern = arguments.pattern(rules)?;
    let (board, lines) = arguments.board_and_lines(rules)?;
    let options = PuzzleOptions {
        lines,
        hold: arguments.hold(rules).context(BadUsage("--hold"))?,
        soft_drop: !arguments.no_soft_drop,
    };
    let puzzle = solver.puzzle(&board, options).context(BadUsage("--lines"))?;

    // To rayon, no threads means one for each core.
    let threads = arguments.threads.map_or(0, Bounded::get) as usize;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (solvable, solutions) = pool.install(|| solve(&puzzle, &pattern, arguments.all))?;

    let could_work = |&lines: &Lines| {
        let other = solver.puzzle(&board, PuzzleOptions { lines, ..options });
        other.is_ok_and(|other| other.pieces() > 0 && other.obstacle(pattern.length()).is_none())
    };
    let report = Report {
        rules_name: &entry.name,
        rules,
        options,
        pattern: &pattern,
        puzzle: &puzzle,
        other_lines: Lines::RANGE
            .map(Lines::clamped)
            .filter(|&lines| lines != options.lines)
            .filter(could_work)
            .collect(),
        solvable,
        solutions,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    match arguments {
        Arguments { json: true, .. } => json::write(&report, &mut out)?,
        Arguments { csv: true, .. } => table::write(&report, &mut out)?,
        _ => text::write(&report, &mut out)?,
    }
    Ok(out.flush()?)
}

impl Arguments {
    fn pattern(&self, rules: &Ruleset) -> Result<Pattern> {
        let Some(path) = &self.patterns else {
            let text = self.pattern.as_deref().unwrap_or_default();
            return read_pattern(text, rules).context(BadUsage("the pattern"));
        };
        Ok(read_pattern(&read_text(path, 16)?, rules).map_err(|it| FileError::new(path, it))?)
    }

    fn board_and_lines(&self, rules: &Ruleset) -> Result<(Board, Lines)> {
        let usual = Lines::clamped(4);
        let Some(path) = &self.board else {
            return Ok((Board::new(rules.size()), self.lines.unwrap_or(usual)));
        };
        let BoardFile { board, height, .. } = load_board(path, self.page, rules)?;
        let too_high = |error| FileError::new(path, format_args!("the lines to clear: {error}"));
        let lines = match (self.lines, height) {
            (None, Some(height)) => height.to_string().parse().map_err(too_high)?,
            (lines, _) => lines.unwrap_or(usual),
        };
        Ok((board, lines))
    }

    fn hold(&self, rules: &Ruleset) -> Result<Hold> {
        match (self.hold, rules.allows(Action::Hold) && !self.no_hold) {
            (None, false) => Ok(Hold::Off),
            (None, true) => Ok(Hold::Ready(None)),
            (Some(_), false) => Err(anyhow!("these rules have no hold")),
            (Some(letter), true) => Ok(Hold::Ready(Some(rules.kind(letter.get())?))),
        }
    }
}

fn solve(puzzle: &Puzzle, pattern: &Pattern, lists_all: bool) -> Result<(Vec<bool>, Solutions)> {
    const PATIENCE: Duration = Duration::from_millis(500);
    const NOTCHES: u64 = 1000;
    // It draws on standard error, only if that is a terminal, and not until it first moves.
    let bar = ProgressBar::new(NOTCHES)
        .with_style(ProgressStyle::with_template("Solving {wide_bar} {percent:>3}% {elapsed}")?)
        .with_finish(ProgressFinish::AndClear);
    let watcher = |progress: Progress| {
        if bar.elapsed() > PATIENCE {
            bar.set_position((progress.fraction * NOTCHES as f64) as u64);
        }
        ControlFlow::Continue(())
    };

    if lists_all {
        let all = puzzle.all(pattern.queues(), &watcher).context(BadUsage("--all"))?;
        let mut solvable = vec![false; pattern.count()];
        all.iter().flat_map(|it| &it.queues).for_each(|&number| solvable[number as usize] = true);
        Ok((solvable, Solutions::All(all)))
    } else if pattern.count() == 1 {
        let first = puzzle.first(&pattern.queue(0), &watcher)?;
        Ok((vec![first.is_some()], Solutions::First(first)))
    } else {
        Ok((puzzle.solvable(pattern.queues(), &watcher)?, Solutions::NotAskedFor))
    }
}

impl Report<'_> {
    fn solved(&self) -> usize {
        self.solvable.iter().filter(|&&is_solvable| is_solvable).count()
    }

    /// To two places, but never rounded to all or none when it is neither.
    fn percent(&self, queues: usize) -> f64 {
        let total = self.solvable.len();
        let percent = (10_000.0 * queues as f64 / total as f64).round() / 100.0;
        if queues == 0 || queues == total { percent } else { percent.clamp(0.01, 99.99) }
    }

    fn letters(&self, kinds: impl IntoIterator<Item = PieceKind>) -> String {
        kinds.into_iter().map(|kind| self.rules.letter(kind)).collect()
    }

    fn queue(&self, number: usize) -> String {
        self.letters(self.pattern.queue(number))
    }

    fn failed(&self) -> impl Iterator<Item = String> {
        let numbers = (0..self.solvable.len()).filter(|&number| !self.solvable[number]);
        numbers.map(|number| self.queue(number))
    }

    fn covered(&self, covering: &Covering) -> impl Iterator<Item = String> {
        covering.queues.iter().map(|&number| self.queue(number as usize))
    }

    fn order(&self, solution: &Solution) -> String {
        self.letters(solution.placements.iter().map(|piece| piece.kind))
    }

    /// The solution as a fumen, with a page for each piece.
    fn fumen(&self, solution: &Solution) -> String {
        let board = self.puzzle.board();
        let pages: Result<_, FumenError> = match &solution.placements[..] {
            [] => FumenPage::new(board, None, self.rules).map(|page| vec![page]),
            placements => FumenPage::steps(board, placements, self.rules),
        };
        write_fumen(&pages.expect("the solver's boards are ten wide and low"))
    }
}
