//! Where there are no Unix signals, a bot cannot be suspended, and its children are its own affair.

use std::io;
use std::process::{Child, Command};

/// A bot's process. Dropping it ends the process.
pub(super) struct Group(Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.0
    }

    pub fn resume(&self) {}

    pub fn suspend(&self) {}
}

impl Drop for Group {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
