//! All that comes in: keys, the mouse, resizes, and the order to stop.

mod inbox;
mod key_codes;
mod keyboard;
mod soft_drop;

use std::{io, thread};

pub use self::inbox::{Inbox, Signal};
pub use self::keyboard::{Keyboard, is_typing};
use crate::TerminalError;

/// Starts the thread that does nothing but wait for the terminal, so that no stamp is late.
pub fn read_events(inbox: &Inbox) {
    let inbox = inbox.clone();
    thread::spawn(move || {
        loop {
            match crossterm::event::read() {
                Ok(event) => inbox.post(Signal::Event(event)),
                Err(error) => return inbox.post(Signal::Failed(TerminalError::Io(error))),
            }
        }
    });
}

/// Turns a signal to stop, or the loss of the terminal, into an orderly quit.
#[cfg(unix)]
pub fn watch_for_the_end(inbox: &Inbox) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let (on_signal, on_hang_up) = (inbox.clone(), inbox.clone());
    thread::spawn(move || signals.forever().for_each(|_| on_signal.post(Signal::Quit)));

    // SIGHUP does not reach every process, and crossterm would read a dead terminal for ever.
    thread::spawn(move || {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            on_hang_up.post(Signal::Quit);
        }
    });
    Ok(())
}

/// Windows ends the process itself when its console closes.
#[cfg(not(unix))]
pub fn watch_for_the_end(_: &Inbox) -> io::Result<()> {
    Ok(())
}
