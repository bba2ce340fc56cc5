//! Finds the pads among the input devices, without opening any: sysfs lists each one's keys.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use evdev::KeyCode;
use inotify::{Inotify, WatchMask};

use super::device::is_pad;

/// How often to look for new pads when the system has no watch to spare.
const RESCAN: Duration = Duration::from_secs(2);

/// A pad's file in `/dev/input`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub path: PathBuf,
    pub name: String,
    /// A pad that is plugged in again often gets the same `path`, but never the same one of these.
    pub sysfs: PathBuf,
}

/// Lists the pads' device files, and waits for that list to change.
pub struct Nodes {
    root: PathBuf,
    inotify: Option<Inotify>,
}

impl Nodes {
    /// `root` is the folder that holds `dev` and `sys`.
    pub fn watch(root: &Path) -> Self {
        // `input` itself is missing until the first device comes.
        let inotify = Inotify::init()
            .ok()
            .filter(|inotify| inotify.watches().add(root.join("dev"), WatchMask::CREATE).is_ok());
        Self { root: root.to_owned(), inotify }
    }

    pub fn pads(&mut self) -> Vec<Node> {
        let folder = self.root.join("dev/input");
        // Watching before listing leaves no moment in which a pad could slip by. A node's
        // attributes change when udev lets the player use it.
        let changes = WatchMask::CREATE | WatchMask::ATTRIB;
        self.inotify
            .take_if(|inotify| folder.exists() && inotify.watches().add(&folder, changes).is_err());
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| self.pad_at(entry.path())).collect()
    }

    /// Returns when [`Nodes::pads`] is worth calling again.
    pub fn wait_for_change(&mut self) {
        let mut buffer = [0; 4096];
        let has_waited = |inotify: &mut Inotify| inotify.read_events_blocking(&mut buffer).is_ok();
        if !self.inotify.as_mut().is_some_and(has_waited) {
            thread::sleep(RESCAN);
        }
    }

    fn pad_at(&self, path: PathBuf) -> Option<Node> {
        // The same pad is there as `js0` too, for older programs.
        let file_name = path.file_name()?.to_str().filter(|name| name.starts_with("event"))?;
        let link = self.root.join("sys/class/input").join(file_name).join("device");
        let sysfs = link.canonicalize().ok()?;
        let keys = keys_in(&fs::read_to_string(sysfs.join("capabilities/key")).ok()?)?;
        let name = fs::read_to_string(sysfs.join("name")).unwrap_or_default().trim().to_owned();
        is_pad(&keys).then_some(Node { path, name, sysfs })
    }
}

/// Reads a bitmap that is written as machine words in hexadecimal, the highest first.
fn keys_in(bitmap: &str) -> Option<Vec<KeyCode>> {
    let mut keys = Vec::new();
    for (index, word) in (0..).zip(bitmap.split_whitespace().rev()) {
        let word = usize::from_str_radix(word, 16).ok()?;
        let bits = (0..usize::BITS).filter(|bit| word >> bit & 1 == 1);
        keys.extend(bits.map(|bit| KeyCode((index * usize::BITS + bit) as u16)));
    }
    Some(keys)
}
