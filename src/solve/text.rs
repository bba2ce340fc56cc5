//! The answer, for a person.

use std::io::{self, Write};

use minofall_engine::{Action, Piece};
use minofall_formats::write_board;
use minofall_solver::{Covering, Hold, Solution};

use super::{Report, Solutions};
use crate::output::printable;

/// More would bury the answer. JSON and CSV have them all.
const MOST_QUEUES_SHOWN: usize = 100;
const LINE_WIDTH: usize = 80;

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", describe_options(report))?;
    if let Some(obstacle) = report.puzzle.obstacle(report.pattern.length()) {
        writeln!(out, "No perfect clear: {obstacle}.")?;
        return suggest_lines(report, out);
    }
    let (solved, total) = (report.solved(), report.solvable.len());
    match &report.solutions {
        Solutions::First(Some(solution)) => return write_solution(report, solution, out),
        Solutions::All(all) => write_all(report, all, out)?,
        _ => {}
    }
    if total > 1 {
        writeln!(out, "Solved: {solved}/{total} ({:.2}%)", report.percent(solved))?;
        write_queues(out, "Failed", total - solved, report.failed())?;
    } else if solved == 0 {
        writeln!(out, "No perfect clear with {}.", report.queue(0))?;
    }
    if solved == 0 { suggest_lines(report, out) } else { Ok(()) }
}

fn describe_options(report: &Report) -> String {
    let systems: Vec<_> = report.rules.pieces().iter().map(Piece::kick_system).collect();
    let kicks = match systems[0].filter(|_| systems.iter().all(|&system| system == systems[0])) {
        Some(system) => system.name(),
        None => "its own",
    };
    let no = |is_allowed| if is_allowed { "" } else { "no " };
    let hold = match report.options.hold {
        Hold::Ready(Some(held)) => format!("{} in hold", report.letters([held])),
        hold => format!("{}hold", no(hold != Hold::Off)),
    };
    format!(
        "Rules: {} (kicks: {kicks}, {}half turns), {hold}, {}soft drop\nLines: {}",
        printable(report.rules_name),
        no(report.rules.allows(Action::HalfTurn)),
        no(report.options.soft_drop),
        report.options.lines,
    )
}

fn suggest_lines(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let options: Vec<_> =
        report.other_lines.iter().map(|lines| format!("--lines {lines}")).collect();
    if options.is_empty() { Ok(()) } else { writeln!(out, "Try {}.", options.join(" or ")) }
}

fn write_solution(report: &Report, solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    if solution.placements.is_empty() {
        return writeln!(out, "The board clears with no pieces.");
    }
    for row in write_board(&solution.picture, report.rules) {
        writeln!(out, "{row}")?;
    }
    writeln!(out, "\nOrder: {}\nFumen: {}", report.order(solution), report.fumen(solution))
}

fn write_all(report: &Report, all: &[Covering], out: &mut impl Write) -> io::Result<()> {
    for (number, covering) in (1..).zip(all) {
        writeln!(out, "Solution {number}\n")?;
        write_solution(report, &covering.solution, out)?;
        if report.solvable.len() > 1 {
            write_queues(out, "Covers", covering.queues.len(), report.covered(covering))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "Solutions: {}", all.len())
}

fn write_queues(
    out: &mut impl Write,
    heading: &str,
    count: usize,
    queues: impl Iterator<Item = String>,
) -> io::Result<()> {
    let shown: Vec<_> = queues.take(MOST_QUEUES_SHOWN).collect();
    let Some(first) = shown.first() else { return Ok(()) };
    writeln!(out, "{heading}: {count}")?;
    for line in shown.chunks((LINE_WIDTH - 1) / (first.len() + 1)) {
        writeln!(out, "  {}", line.join(" "))?;
    }
    match count - shown.len() {
        0 => Ok(()),
        more => writeln!(out, "  and {more} more, which --json and --csv list"),
    }
}
