//! `minofall backup`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use minofall_host::{Home, back_up, open_history_to_read};

use crate::history::warn_of_problems;
use crate::output::{BadUsage, printable};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write. `minofall import` reads it, and so does the game in a browser
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Result<()> {
    if file.as_os_str() == "-" {
        return Err(BadUsage("the file").because("a backup needs a file's name, not -"));
    }
    let home = Home::find()?;
    let mut history = open_history_to_read(&home);
    let summary = back_up(file, &home, &mut history);
    warn_of_problems(&mut history);
    let summary = summary?;
    writeln!(
        io::stdout(),
        "Saved as {}. Games: {}. Puzzles: {}. Rule sets, openers and pictures: {}.",
        printable(&file.display().to_string()),
        summary.games,
        summary.puzzles,
        summary.files
    )?;
    ensure!(summary.left_out.is_empty(), "left out: {}", summary.left_out.join("; "));
    Ok(())
}
