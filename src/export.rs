//! `minofall export`

use std::path::PathBuf;

use anyhow::{Context, Result};
use futures_lite::future::block_on;
use minofall_host::{Home, open_history_to_read, write_replay};

use crate::history::warn_of_problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id, as `minofall history` gives it
    id: i64,
    /// The replay file to write
    file: PathBuf,
}

pub fn run(Arguments { id, file }: &Arguments) -> Result<()> {
    let mut history = open_history_to_read(&Home::find()?);
    let mut read = || {
        let key = history.store().key_of(*id)?;
        let key = key.with_context(|| format!("there is no game {id} in the history"))?;
        block_on(history.replay(key)).with_context(|| format!("game {id}"))
    };
    let replay = read();
    warn_of_problems(&mut history);
    Ok(write_replay(file, &replay?)?)
}
