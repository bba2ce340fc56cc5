//! Minofall in a terminal.
//!
//! One thread stamps keys as they arrive (`input`), one writes to the terminal (`output`), and
//! the caller's runs the app between them (`shell`) and lays out its view (`screen`). So however
//! slow the terminal is, a key is on time and the game runs on.

mod input;
mod output;
mod screen;
mod shell;

use std::io::{self, IsTerminal};

use minofall_app::{App, Launch, Platform};

use crate::input::{Inbox, Keyboard, Signal};
use crate::output::{TerminalGuard, Writer};
pub use crate::screen::draw;
use crate::shell::Shell;

/// Why the game could not start or go on in the terminal.
#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("standard input and output must both be a terminal")]
    NotATerminal,
    #[error("the terminal failed: {0}")]
    Io(io::Error),
    #[error("part of the game crashed")]
    Crashed,
}

/// Whether there is a terminal to play in.
pub fn is_available() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Takes over the terminal, and gives it back when the player quits.
///
/// Call it once in a process: the threads that wait on the terminal stay until it ends.
pub fn run(launch: Launch, platform: &mut dyn Platform) -> Result<(), TerminalError> {
    if !is_available() {
        return Err(TerminalError::NotATerminal);
    }
    let inbox = Inbox::default();
    let (replies, crashes) = (inbox.clone(), inbox.clone());
    platform.on_reply(Box::new(move || replies.post(Signal::ReplyReady)));
    #[cfg(unix)]
    input::watch_for_hang_up(&inbox);
    let guard = TerminalGuard::begin(move || crashes.post(Signal::Failed(TerminalError::Crashed)))
        .map_err(TerminalError::Io)?;
    input::read_events(&inbox);

    let app = App::new(Launch { is_text_only: true, ..launch }, platform.now());
    let keyboard = Keyboard::new(guard.promises_releases);
    match Shell::new(app, platform, keyboard, Writer::start(&inbox)).run(&inbox) {
        // Closing the terminal is a way to quit, and leaves nowhere to show an error.
        Err(TerminalError::Io(_)) if !is_available() => Ok(()),
        result => result,
    }
}
