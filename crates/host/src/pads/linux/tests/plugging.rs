//! Pads that come and go.

use std::io::{self, ErrorKind};

use minofall_engine::Micros;

use super::models::{HAT_X, xbox_360};
use crate::pads::linux::nodes::Node;
use crate::pads::linux::open_pads::{OpenPads, PlugEvent};

/// The pad at `event7` for the `nth` time.
fn node(nth: u32) -> Node {
    let path = "/dev/input/event7".into();
    let sysfs = format!("input{nth}").into();
    Node { path, name: "Arcade Stick".to_owned(), sysfs }
}

fn try_at(
    open_pads: &mut OpenPads,
    millis: u64,
    node: Node,
    outcome: io::Result<()>,
) -> Vec<PlugEvent<()>> {
    let mut outcome = Some(outcome);
    open_pads.update(vec![node], Micros::from_millis(millis), |_| outcome.take().unwrap())
}

fn forbidden() -> io::Result<()> {
    Err(ErrorKind::PermissionDenied.into())
}

#[test]
fn a_pad_pulled_out_with_left_held_lets_go_and_is_the_same_when_it_returns() {
    let mut open_pads = OpenPads::default();
    let mut heard = Vec::new();
    // The last change is so quick that the node is never seen to be missing.
    for present in [vec![], vec![node(1)], vec![node(1)], vec![], vec![node(2)], vec![node(3)]] {
        for plug_event in
            open_pads.update(present, Micros(0), |_| Ok(xbox_360().moves(HAT_X, &[-1])))
        {
            let PlugEvent::Plugged { number, device } = plug_event else {
                panic!("nothing is forbidden")
            };
            heard.push(format!("{number}: {}", device.heard()));
        }
    }
    assert_eq!(
        heard,
        ["1: left 100, unplugged", "2: left 100, unplugged", "3: left 100, unplugged"]
    );
}

#[test]
fn a_pad_is_waited_for_until_udev_hands_it_over() {
    let mut open_pads = OpenPads::default();
    assert_eq!(try_at(&mut open_pads, 9_000, node(1), forbidden()), []);
    assert!(open_pads.is_waiting());
    let plug_events = try_at(&mut open_pads, 9_100, node(1), Ok(()));
    assert_eq!(plug_events, [PlugEvent::Plugged { number: 1, device: () }]);
    assert!(!open_pads.is_waiting());
}

#[test]
fn a_pad_that_stays_forbidden_is_reported_once_and_opens_when_that_is_mended() {
    let mut open_pads = OpenPads::default();
    let tries = [(0, 1), (5_000, 1), (6_000, 1), (7_000, 2), (12_000, 2)];
    let plug_events =
        tries.map(|(millis, nth)| try_at(&mut open_pads, millis, node(nth), forbidden()));
    let [PlugEvent::Forbidden(cause)] = &plug_events[1][..] else { panic!("{plug_events:?}") };
    assert!(cause.contains("Arcade Stick") && cause.contains("/dev/input/event7"), "{cause}");
    assert_eq!(plug_events.iter().flatten().count(), 1);
    assert!(!open_pads.is_waiting());

    let plug_events = try_at(&mut open_pads, 60_000, node(2), Ok(()));
    assert_eq!(plug_events, [PlugEvent::Plugged { number: 1, device: () }]);
}

/// The bitmaps are in words of 64 bits.
#[cfg(target_pointer_width = "64")]
mod on_disk {
    use std::fs;
    use std::path::Path;

    use crate::pads::linux::nodes::Nodes;

    const XBOX_360: &str = "7cdb000000000000 0 0 0 0";

    fn plug(root: &Path, node: &str, name: &str, keys: &str) {
        let device = root.join("sys/class/input").join(node).join("device");
        fs::create_dir_all(device.join("capabilities")).unwrap();
        fs::write(device.join("name"), format!("{name}\n")).unwrap();
        fs::write(device.join("capabilities/key"), format!("{keys}\n")).unwrap();
        fs::create_dir_all(root.join("dev/input")).unwrap();
        fs::write(root.join("dev/input").join(node), "").unwrap();
    }

    fn names(nodes: &mut Nodes) -> Vec<String> {
        let mut names: Vec<String> = nodes.pads().into_iter().map(|node| node.name).collect();
        names.sort();
        names
    }

    #[test]
    fn the_real_pad_is_found_behind_devices_that_claim_to_be_pads() {
        let root = tempfile::tempdir().unwrap();
        plug(root.path(), "event0", "Keyboard", "ffff00000000 0 0 0 fffffffffffffffe");
        plug(root.path(), "event1", "Mouse", "ffffff0000 0 0 0 0");
        plug(root.path(), "event2", "Touchpad", "2420 10000 0 0 0 0");
        plug(root.path(), "event3", "Motion Sensors", "0");
        plug(root.path(), "event4", "Pad", XBOX_360);
        plug(root.path(), "js0", "Pad", XBOX_360);
        assert_eq!(names(&mut Nodes::watch(root.path())), ["Pad"]);
    }

    /// If a change went unnoticed, the wait would never end.
    #[test]
    fn pads_are_noticed_even_if_there_was_no_input_folder_at_first() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("dev")).unwrap();
        let mut nodes = Nodes::watch(root.path());
        assert!(nodes.pads().is_empty());

        plug(root.path(), "event0", "One", XBOX_360);
        nodes.wait_for_change();
        assert_eq!(names(&mut nodes), ["One"]);

        plug(root.path(), "event1", "Two", XBOX_360);
        nodes.wait_for_change();
        assert_eq!(names(&mut nodes), ["One", "Two"]);
    }
}
