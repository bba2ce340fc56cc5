//! `minofall export`

use std::path::PathBuf;

use anyhow::{Context, Result};
use minofall_app::ReplayQuery;
use minofall_host::{History, Home, write_replay};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's id, as `minofall history` gives it
    id: i64,
    /// The replay file to write
    file: PathBuf,
}

pub fn run(Arguments { id, file }: &Arguments) -> Result<()> {
    let history = History::open_if_any(&Home::find()?.history())?;
    let replay =
        history.map(|history| history.replay(&ReplayQuery::Game(*id))).transpose()?.flatten();
    Ok(write_replay(
        file,
        &replay.with_context(|| format!("there is no game {id} in the history"))?,
    )?)
}
