//! All that comes in: keys, the mouse, resizes, and the order to stop.

mod inbox;
mod key_codes;
mod keyboard;
mod soft_drop;

pub use self::inbox::{Inbox, Signal};
pub use self::keyboard::Keyboard;
use crate::TerminalError;
use crate::output::spawn_vital;

/// Starts the thread that does nothing but wait for the terminal, so that no stamp is late.
pub fn read_events(inbox: &Inbox) {
    let inbox = inbox.clone();
    spawn_vital(move || {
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
    std::thread::spawn(move || {
        let terminal = std::io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
            on_hang_up.post(Signal::Quit);
        }
    });
}
