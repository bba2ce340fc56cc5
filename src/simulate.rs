//! `minofall simulate`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use minofall_engine::Game;
use minofall_formats::{FinalState, LockLog, Replay, Script};
use minofall_host::{FileError, read_text, write_replay};

use crate::setup::{Prepared, SetupArguments};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of lines such as "250 tap cw", or - for standard input
    script: PathBuf,
    /// Also write the game as a replay
    #[arg(long, value_name = "REPLAY")]
    save: Option<PathBuf>,
    #[command(flatten)]
    setup: SetupArguments,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Prepared { entry, setup, .. } = arguments.setup.prepare()?;
    let path = &arguments.script;
    let script: Script =
        read_text(path, 16)?.parse().map_err(|error| FileError::new(path, error))?;

    let mut game = Game::new(setup.clone())?;
    let mut log = LockLog::new(&setup);
    script
        .play(&mut game, |event| log.observe(event))
        .map_err(|error| FileError::new(path, error))?;
    if let Some(file) = &arguments.save {
        let inputs = script.inputs.into_iter().take_while(|input| input.at <= game.now()).collect();
        write_replay(
            file,
            &Replay::new(
                arguments.setup.mode.unwrap_or_default(),
                entry.name,
                setup,
                inputs,
                &game,
            )
            .into(),
        )?;
    }
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&FinalState::new(&game, &log))?)?)
}
