//! `minofall` with no subcommand, and the other commands that open the game.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::Path;

use anyhow::{Context, Result};
use minofall_app::{Launch, LaunchRoom, Practice};
use minofall_engine::Mode;
use minofall_host::{Desktop, Home, read_verified_replay};
use minofall_window::WindowError;

use crate::output::{BadUsage, warn_of_refusals};
use crate::setup::{Prepared, SetupArguments};

pub fn anywhere(arguments: &SetupArguments) -> Result<()> {
    play(arguments, best_front_end)
}

pub fn replay(file: &Path) -> Result<()> {
    let replay = read_verified_replay(file)?;
    warn_of_refusals(file, replay.recording());
    let replay = Some(replay);
    play(&SetupArguments::default(), |launch, desktop| {
        best_front_end(Launch { replay, ..launch }, desktop)
    })
}

pub fn join(room: LaunchRoom, in_terminal: bool) -> Result<()> {
    play(&SetupArguments::default(), |launch, desktop| {
        let launch = Launch { room: Some(room), ..launch };
        if in_terminal {
            Ok(minofall_terminal::run(launch, desktop)?)
        } else {
            best_front_end(launch, desktop)
        }
    })
}

/// A window if there is a display, and otherwise the terminal.
fn best_front_end(launch: Launch, desktop: &mut Desktop) -> Result<()> {
    match minofall_window::run(launch.clone(), desktop) {
        Err(WindowError::NoDisplay) if minofall_terminal::is_available() => {
            Ok(minofall_terminal::run(launch, desktop)?)
        }
        played => Ok(played?),
    }
}

pub fn in_terminal(arguments: &SetupArguments) -> Result<()> {
    play(arguments, |launch, desktop| Ok(minofall_terminal::run(launch, desktop)?))
}

fn play(
    arguments: &SetupArguments,
    front_end: impl FnOnce(Launch, &mut Desktop) -> Result<()>,
) -> Result<()> {
    // With no options, the game opens as the player left it.
    let has_options = *arguments != SetupArguments::default();
    let prepared = has_options.then(|| arguments.prepare()).transpose()?;

    let has_start = prepared.as_ref().is_some_and(|it| {
        let Prepared { practice, choice, .. } = it;
        Practice { seed: None, ..practice.clone() }.is_prepared()
            || choice.level.is_some()
            || choice.starting_rows.get() > 0
    });
    if has_start && arguments.mode == Some(Mode::Versus) {
        let fault = "a match takes no level, rows, board, piece or queue; it has handicaps";
        return Err(BadUsage("--mode versus").because(fault));
    }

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
    #[cfg(unix)]
    desktop.quit_on_signals()?;
    // Even a crash waits for the games that are on their way to the disk.
    let played = catch_unwind(AssertUnwindSafe(|| front_end(launch, &mut desktop)));
    desktop.close().context("a game could not be saved")?;
    played.unwrap_or_else(|panic| resume_unwind(panic))
}
