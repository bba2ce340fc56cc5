//! A bot and its children as one Unix process group, so that one signal reaches them all.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// A bot's process group. Dropping it ends every process in it.
pub(super) struct Group {
    leader: Child,
    watchdog: Option<Child>,
}

impl Group {
    /// It starts suspended, and writing to it never blocks.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut group = Self { leader: command.process_group(0).spawn()?, watchdog: None };
        group.watchdog = Some(watchdog_for(group.leader.id())?);
        group.suspend();
        if let Some(input) = &group.leader.stdin {
            fcntl(input, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        }
        Ok(group)
    }

    pub fn leader(&mut self) -> &mut Child {
        &mut self.leader
    }

    pub fn resume(&self) {
        self.signal(Signal::SIGCONT);
    }

    pub fn suspend(&self) {
        self.signal(Signal::SIGSTOP);
        // A moment for its threads to leave their cores. Waiting until they have could take for
        // ever, and a straggler's time is counted on its next turn.
        thread::sleep(Duration::from_micros(50));
    }

    fn signal(&self, signal: Signal) {
        // It fails only if nobody is left. Until the leader is waited for, its id is not reused.
        killpg(Pid::from_raw(self.leader.id() as i32), signal).ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::SIGKILL);
        for child in self.watchdog.iter_mut().chain([&mut self.leader]) {
            child.kill().and_then(|()| child.wait()).ok();
        }
    }
}

/// A shell that ends the group if we die without doing so. It waits on a pipe that only we hold,
/// which closes however we go, even by a signal that cannot be caught. It has a group of its own,
/// so that neither Ctrl-C nor the bot's suspension touches it.
fn watchdog_for(group: u32) -> io::Result<Child> {
    Command::new("/bin/sh")
        .args(["-c", &format!("read -r _; kill -s KILL -- -{group}")])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
}
