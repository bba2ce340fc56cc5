//! Whatever a server says after its welcome, a line at a time, the client either carries on or
//! disconnects cleanly.

#![no_main]

use minofall_engine::{Action, Input, Micros};
use minofall_formats::net::{MemberId, Part, ToClient};
use minofall_formats::{Name, Recording};
use minofall_versus::{LinkEvent, RoomClient};

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    let mut now = Micros::ZERO;
    let mut client =
        RoomClient::new("ABCD".parse().unwrap(), Name::default(), Part::default(), now);
    client.hear(LinkEvent::Opened, now);

    let match_rules = minofall_fuzz::match_rules();
    let welcome =
        ToClient::Welcome { token: [0; 2], you: MemberId(1), terms: match_rules, next_entry: 0 };
    for message in [welcome].into_iter().chain(text.lines().filter_map(ToClient::from_text)) {
        now += Micros::from_millis(700);
        client.hear(LinkEvent::Heard(message), now);
        client.advance_to(now);
        client.apply(Input::Press(Action::HardDrop));
        client.apply(Input::Release(Action::HardDrop));
        client.take_orders();
    }

    // The match goes into the player's history, so it must open again.
    let saved = Recording::Match(client.current_match()?.replay()).to_bytes().unwrap();
    Recording::from_bytes(&saved).unwrap();
    Some(())
}
