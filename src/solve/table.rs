//! The answer, for a spreadsheet.

use std::io::{self, Write};

use minofall_formats::write_board;

use super::{Report, Solutions};
use crate::output::inert;

pub fn write(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    // A rule file chooses its name and its pieces' letters, so any text could be a formula.
    let mut row = |cells: &[&str]| {
        table.write_record(cells.iter().map(|cell| inert(cell))).map_err(|error| {
            match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }
        })
    };
    if let Solutions::All(all) = &report.solutions {
        row(&["rules", "fumen", "picture", "order", "covers", "percent", "queues"])?;
        for covering in all {
            row(&[
                report.rules_name,
                &report.fumen(&covering.solution),
                &write_board(&covering.solution.picture, report.rules).join("/"),
                &report.order(&covering.solution),
                &covering.queues.len().to_string(),
                &format!("{:.2}", report.percent(covering.queues.len())),
                &report.covered(covering).collect::<Vec<_>>().join(" "),
            ])?;
        }
    } else {
        row(&["rules", "queue", "solved"])?;
        for (number, is_solvable) in report.solvable.iter().enumerate() {
            row(&[report.rules_name, &report.queue(number), &is_solvable.to_string()])?;
        }
    }
    table.flush()
}
