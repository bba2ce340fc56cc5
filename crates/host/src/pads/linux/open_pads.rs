//! Keeps track of which pads are open, as they come and go.

use std::collections::HashMap;
use std::io;

use minofall_engine::Micros;

use super::nodes::Node;

/// A new node belongs to root until udev has handed it to the player, which takes a moment.
const PATIENCE: Micros = Micros::from_millis(3_000);

/// What came of trying to open a pad.
#[derive(Debug, PartialEq, Eq)]
pub enum PlugEvent<D> {
    /// No number is used twice, so late word of a pad's going cannot be taken for its successor's.
    Plugged { number: u32, device: D },
    /// Why a pad cannot be used, and what the player can do about it.
    Forbidden(String),
}

/// Opens each pad as it appears, and retries those that cannot be opened yet.
#[derive(Default)]
pub struct OpenPads {
    pads: HashMap<Node, Status>,
    opened: u32,
    has_complained: bool,
}

#[derive(Clone, Copy)]
enum Status {
    Waiting {
        since: Micros,
    },
    /// Tried again only when something has changed.
    Shut,
    Open,
}

impl OpenPads {
    /// Opens those of the `present` pads that are not open yet.
    pub fn update<D>(
        &mut self,
        present: Vec<Node>,
        now: Micros,
        mut open: impl FnMut(&Node) -> io::Result<D>,
    ) -> Vec<PlugEvent<D>> {
        self.pads.retain(|node, _| present.contains(node));
        let mut plug_events = Vec::new();
        for node in present {
            let status = self.pads.entry(node.clone()).or_insert(Status::Waiting { since: now });
            if matches!(status, Status::Open) {
                continue;
            }
            match (open(&node), *status) {
                (Ok(device), _) => {
                    *status = Status::Open;
                    self.opened += 1;
                    plug_events.push(PlugEvent::Plugged { number: self.opened, device });
                }
                (Err(error), Status::Waiting { since }) if now >= since + PATIENCE => {
                    *status = Status::Shut;
                    if error.kind() == io::ErrorKind::PermissionDenied && !self.has_complained {
                        self.has_complained = true;
                        plug_events.push(PlugEvent::Forbidden(advice(&node)));
                    }
                }
                (Err(_), _) => {}
            }
        }
        plug_events
    }

    /// Whether a pad is there that may well open at the next try.
    pub fn is_waiting(&self) -> bool {
        self.pads.values().any(|status| matches!(status, Status::Waiting { .. }))
    }
}

fn advice(Node { name, path, .. }: &Node) -> String {
    let path = path.display();
    format!("{name}: you may not read {path}. Add a udev rule for it, or join the input group.")
}
