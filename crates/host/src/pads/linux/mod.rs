//! Pads on Linux, read straight from the kernel.
//!
//! ```text
//! nodes ─▶ open_pads ─▶ a thread for each pad: device ─▶ pad, mapped by its layout ─▶ changes
//! ```
//!
//! Only `nodes` and `device` touch the system. Every thread sleeps until the kernel has an event.

mod device;
mod layout;
mod nodes;
mod open_pads;
mod pad;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::thread;
use std::time::Duration;

use evdev::raw_stream::RawDevice;
use minofall_app::{PadEvent, Problem, Reply};

use self::nodes::Nodes;
use self::open_pads::{OpenPads, PlugEvent};
use crate::clock::Clock;
use crate::desktop::Replies;

/// How often to try a pad that is there but cannot be opened yet.
const RETRY: Duration = Duration::from_millis(100);

/// Reports what every pad does, for as long as the game runs.
pub(crate) fn serve(clock: Clock, replies: &Replies) {
    let mut nodes = Nodes::watch(Path::new("/"));
    let mut open_pads = OpenPads::default();
    loop {
        for plug_event in
            open_pads.update(nodes.pads(), clock.now(), |node| RawDevice::open(&node.path))
        {
            match plug_event {
                PlugEvent::Plugged { number, device } => {
                    let replies = replies.clone();
                    let report = move |change| {
                        let event = PadEvent { at: clock.now(), device: number, change };
                        replies.send(Reply::Pad(event));
                    };
                    thread::spawn(move || pad::follow(device, report));
                }
                PlugEvent::Forbidden(cause) => replies.send(Reply::Problem(Problem::NoPads, cause)),
            }
        }
        if open_pads.is_waiting() { thread::sleep(RETRY) } else { nodes.wait_for_change() }
    }
}
