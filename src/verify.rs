//! `minofall verify`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use minofall_formats::{FinalState, MatchState, Recording};
use minofall_host::{FileError, read_replay};
use rayon::prelude::*;

use crate::output::{printable, warn_of_refusals};

#[derive(clap::Args)]
pub struct Arguments {
    /// Replays of Minofall, TETR.IO or Jstris
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut failures = 0;
    // A few at a time, on every core, so that thousands of results are not all held at once.
    let batches = arguments.files.chunks(32);
    let verify =
        |batch: &[PathBuf]| batch.par_iter().map(|it| final_state_in(it)).collect::<Vec<_>>();
    for (path, verified) in arguments.files.iter().zip(batches.flat_map(verify)) {
        match verified {
            Ok((state, replay)) => {
                writeln!(out, "{state}")?;
                failures += usize::from(warn_of_refusals(path, &replay));
            }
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

/// Verifies a replay, and gives its final state as one line of JSON.
pub fn final_state(replay: &Recording) -> Result<String> {
    Ok(match replay {
        Recording::Solo(replay) => serde_json::to_string(&FinalState::of(replay)?)?,
        Recording::Match(replay) => serde_json::to_string(&MatchState::of(replay)?)?,
    })
}

fn final_state_in(path: &Path) -> Result<(String, Recording), FileError> {
    let replay = read_replay(path)?;
    Ok((final_state(&replay).map_err(|error| FileError::new(path, error))?, replay))
}
