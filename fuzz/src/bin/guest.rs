//! Whatever a server says after its welcome, a line at a time, the guest can go on or part.

#![no_main]

use minofall_engine::{Action, Input, Micros};
use minofall_formats::net::{MemberId, Part, ToClient};
use minofall_formats::{Name, Recording};
use minofall_versus::{LinkEvent, RoomClient};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let mut now = Micros::ZERO;
    let mut guest = RoomClient::new("ABCD".parse().unwrap(), Name::default(), Part::default(), now);
    guest.hear(LinkEvent::Opened, now);

    let terms = minofall_fuzz::terms();
    let welcome = ToClient::Welcome { token: [0; 2], you: MemberId(1), terms, next_entry: 0 };
    for message in [welcome].into_iter().chain(text.lines().filter_map(ToClient::from_text)) {
        now += Micros::from_millis(700);
        guest.hear(LinkEvent::Heard(message), now);
        guest.advance_to(now);
        guest.apply(Input::Press(Action::HardDrop));
        guest.apply(Input::Release(Action::HardDrop));
        guest.take_orders();
    }

    // The match goes into the player's history, so it must open again.
    let saved = Recording::Match(guest.current_match()?.replay()).to_bytes().unwrap();
    Recording::from_bytes(&saved).unwrap();
    Some(())
}
