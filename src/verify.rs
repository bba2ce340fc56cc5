//! `minofall verify`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use minofall_formats::{FinalState, LockLog};
use minofall_host::{FileError, read_replay};

use crate::printable;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (mut out, mut failures) = (BufWriter::new(io::stdout().lock()), 0);
    for path in &arguments.files {
        match final_state(path) {
            Ok(state) => writeln!(out, "{}", serde_json::to_string(&state)?)?,
            Err(error) => {
                eprintln!("error: {}", printable(&error.to_string()));
                failures += 1;
            }
        }
    }
    out.flush()?;
    ensure!(failures == 0, "{failures} of {} replays failed", arguments.files.len());
    Ok(())
}

fn final_state(path: &Path) -> Result<FinalState, FileError> {
    let replay = read_replay(path)?;
    let mut log = LockLog::new(&replay.setup);
    let game =
        replay.verify(|event| log.observe(event)).map_err(|error| FileError::new(path, error))?;
    Ok(FinalState::new(&game, &log))
}
