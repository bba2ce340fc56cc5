//! `minofall`, with no subcommand.

use anyhow::{Context, Result};
use minofall_host::{Desktop, Home};

use crate::setup::SetupArguments;

pub fn run(arguments: &SetupArguments) -> Result<()> {
    // With no options, the game opens as the player left it.
    let has_options = *arguments != SetupArguments::default();
    let prepared = has_options.then(|| arguments.prepare()).transpose()?;

    let (mut desktop, mut launch) = Desktop::start(&Home::find()?);
    if let Some(prepared) = prepared {
        if prepared.entry.fingerprint.is_some() {
            launch.rule_files.retain(|entry| entry.name != prepared.entry.name);
            launch.rule_files.push(prepared.entry);
        }
        launch.choice = Some(prepared.choice);
        launch.practice = prepared.practice;
        launch.mode = arguments.mode;
    }
    let played = minofall_window::run(launch, &mut desktop);
    desktop.close().context("a game could not be saved")?;
    Ok(played?)
}
