//! What every command needs in order to print other people's text, and to complain.

use std::fmt;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minofall_formats::{Recording, is_hidden_control};

/// Marks an error as the fault of an option rather than of a file.
#[derive(Debug)]
pub struct BadUsage(pub &'static str);

impl fmt::Display for BadUsage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl BadUsage {
    pub fn because(self, why: impl fmt::Display) -> anyhow::Error {
        anyhow::anyhow!("{why}").context(self)
    }
}

/// Someone's text with its control characters spelled out, so that a terminal only shows it.
pub fn printable(text: &str) -> String {
    let spell =
        |c: char| if is_hidden_control(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// Text that a spreadsheet will not run as a formula.
pub fn inert(text: &str) -> String {
    let quote = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{quote}{}", printable(text))
}

/// Names the boards of another game's match that cannot be shown. Returns whether there are any.
pub fn warn_of_refusals(path: &Path, recording: &Recording) -> bool {
    let refusals = recording.refusals();
    for refusal in &refusals {
        eprintln!("refused: {}", printable(&format!("{}: {refusal}", path.display())));
    }
    !refusals.is_empty()
}

/// A bar on standard error, which shows only in a terminal and goes when it is dropped.
pub fn progress_bar(length: u64, doing: &str, things: &str) -> anyhow::Result<ProgressBar> {
    let style =
        ProgressStyle::with_template(&format!("{doing} {{wide_bar}} {{pos}}/{{len}} {things}"))?;
    Ok(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}
