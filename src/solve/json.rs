//! The answer, for a program.

use std::io::{self, Write};

use minofall_engine::{Cell, Facing, Letter, Placement};
use minofall_formats::write_board;
use minofall_solver::{Covering, Hold, Lines, Solution};
use serde::{Serialize, Serializer};

use super::{Report, Solutions};

#[derive(Serialize)]
struct Answer<'a, Failed, All> {
    rules: &'a str,
    lines: Lines,
    hold: bool,
    soft_drop: bool,
    solved: usize,
    total: usize,
    percent: f64,
    reason: Option<String>,
    #[serde(flatten)]
    first: Option<Drawn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<All>,
    failed: Failed,
}

/// A solution. Every field is null for a queue that has none.
#[derive(Default, Serialize)]
struct Drawn {
    picture: Option<Vec<String>>,
    placements: Option<Vec<Placed>>,
    fumen: Option<String>,
}

#[derive(Serialize)]
struct Placed {
    kind: Letter,
    facing: Facing,
    x: i32,
    y: i32,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Listed<Queues> {
    #[serde(flatten)]
    solution: Drawn,
    queues: Queues,
}

/// An array that is made as it is written, since it may have millions of items.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn write<'a>(report: &'a Report, out: &mut impl Write) -> io::Result<()> {
    let (first, all) = match &report.solutions {
        Solutions::First(first) => (first.as_ref(), None),
        Solutions::NotAskedFor => (None, None),
        Solutions::All(all) => (all.first().map(|covering| &covering.solution), Some(all)),
    };
    let listed = |covering: &'a Covering| Listed {
        solution: drawn(report, &covering.solution),
        queues: Streamed(|| report.covered(covering)),
    };
    let (solved, total) = (report.solved(), report.solvable.len());
    let answer = Answer {
        rules: report.rules_name,
        lines: report.options.lines,
        hold: report.options.hold != Hold::Off,
        soft_drop: report.options.soft_drop,
        solved,
        total,
        percent: report.percent(solved),
        reason: report.puzzle.obstacle(report.pattern.length()).map(|it| it.to_string()),
        first: (total == 1).then(|| first.map(|first| drawn(report, first)).unwrap_or_default()),
        solutions: all.map(|all| Streamed(move || all.iter().map(listed))),
        failed: Streamed(|| report.failed()),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}

fn drawn(report: &Report, solution: &Solution) -> Drawn {
    let placed = |&placement: &Placement| {
        let piece = report.rules.piece(placement.kind);
        let Cell { x, y } = placement.corner + piece.centre(placement.facing);
        let cells = report.rules.shape(placement).cells().collect();
        Placed { kind: piece.letter, facing: placement.facing, x, y, cells }
    };
    Drawn {
        picture: Some(write_board(&solution.picture, report.rules)),
        placements: Some(solution.placements.iter().map(placed).collect()),
        fumen: Some(report.fumen(solution)),
    }
}
