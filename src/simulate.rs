//! `minofall simulate`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use minofall_formats::{FinalState, LockLog, Script};
use minofall_host::{FileError, read_text};

use crate::setup::SetupArguments;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of lines such as "250 tap cw", or - for standard input
    script: PathBuf,
    #[command(flatten)]
    setup: SetupArguments,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut game = arguments.setup.prepare()?.game;
    let path = &arguments.script;
    let script: Script =
        read_text(path, 64)?.parse().map_err(|error| FileError::new(path, error))?;

    let mut log = LockLog::new(&game);
    script.play(&mut game, |event| log.observe(event));
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&FinalState::new(&game, &log))?)?)
}
