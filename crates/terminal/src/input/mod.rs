//! All that comes in: keys, the mouse, resizes, and the order to stop.

mod inbox;
mod key_codes;
mod keyboard;
mod soft_drop;

use std::thread;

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

/// Turns the loss of the terminal into an orderly quit.
#[cfg(unix)]
pub fn watch_for_hang_up(inbox: &Inbox) {
    use rustix::event::{PollFd, PollFlags, poll};

    let on_hang_up = inbox.clone();
    // SIGHUP does not reach every process, and crossterm would read a dead terminal for ever.
    thread::spawn(move || {
        let terminal = std::io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            on_hang_up.post(Signal::Quit);
        }
    });
}
