//! The `minofall` command. Each subcommand has a file of its own.

mod arena;
mod backup;
mod bot;
mod export;
mod history;
mod import;
mod insights;
mod join;
mod output;
mod perft;
mod play;
mod review;
mod rules;
mod serve;
mod setup;
mod shell_help;
mod simulate;
mod solve;
mod verify;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::output::{BadUsage, printable};

/// A falling-block game. With no command, opens the window, or with no display plays here.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    setup: setup::SetupArguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal
    Terminal(Box<setup::SetupArguments>),
    /// Play timed inputs with no display, and print the final state as JSON
    Simulate(Box<simulate::Arguments>),
    /// List the built-in rule sets, or print one as a file to copy and edit
    Rules(rules::Arguments),
    /// Watch a replay
    Replay {
        /// A replay of Minofall, TETR.IO or Jstris
        file: PathBuf,
    },
    /// Play replays again and print each final state as JSON; fail if one does not reproduce
    Verify(verify::Arguments),
    /// Coach a replay: its mistakes, worst first, each with a better move
    Review(review::Arguments),
    /// Show how your play has moved over the stored games, and what to practise
    Insights(insights::Arguments),
    /// Find perfect clears: one for a queue, the chance for a pattern, or all of them
    Solve(solve::Arguments),
    /// Count the ways to place a queue of pieces, as a test of the move generator
    Perft(perft::Arguments),
    /// Write the replay of a past game to a file
    Export(export::Arguments),
    /// Print past games, oldest first
    History(history::Arguments),
    /// Write your games, puzzles, settings, rule sets and openers to one file
    Backup(backup::Arguments),
    /// Bring in backups, replays (ours, TETR.IO's or Jstris's), a TETR.IO .ttc file, or a skin
    Import(import::Arguments),
    /// Host rooms for network games, with no display
    Serve(serve::Arguments),
    /// Join a room on the network
    Join(join::Arguments),
    /// Run the bot on standard input and output, speaking TBP, the bot protocol
    Bot,
    /// Referee a match between two bots
    Arena(Box<arena::Arguments>),
    /// Print a script that lets a shell complete these commands
    Completions(shell_help::CompletionsArguments),
    /// Print the man page
    Man(shell_help::ManArguments),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => play::anywhere(&arguments.setup),
        Some(Command::Terminal(setup)) => play::in_terminal(&setup),
        Some(Command::Simulate(arguments)) => simulate::run(&arguments),
        Some(Command::Replay { file }) => play::replay(&file),
        Some(Command::Verify(arguments)) => verify::run(&arguments),
        Some(Command::Review(arguments)) => review::run(&arguments),
        Some(Command::Insights(arguments)) => insights::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Perft(arguments)) => perft::run(&arguments),
        Some(Command::Export(arguments)) => export::run(&arguments),
        Some(Command::Rules(arguments)) => rules::run(&arguments),
        Some(Command::History(arguments)) => history::run(&arguments),
        Some(Command::Backup(arguments)) => backup::run(&arguments),
        Some(Command::Import(arguments)) => import::run(&arguments),
        Some(Command::Serve(arguments)) => serve::run(&arguments),
        Some(Command::Join(arguments)) => join::run(&arguments),
        Some(Command::Bot) => bot::run(),
        Some(Command::Arena(arguments)) => arena::run(&arguments),
        Some(Command::Completions(arguments)) => shell_help::completions(&arguments),
        Some(Command::Man(arguments)) => shell_help::man(&arguments),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("error: {}", printable(&format!("{error:#}")));
    ExitCode::from(if error.is::<BadUsage>() { 2 } else { 1 })
}
