//! Whatever clients say, an honest spectator stays in step and every kept match verifies.
//!
//! A line is `3 MESSAGE` from connection 3, `3` alone for its loss, or `wait MILLISECONDS`.

#![no_main]

use std::collections::HashSet;
use std::net::Ipv4Addr;

use minofall_engine::Micros;
use minofall_formats::net::{Part, RoomCode, ToClient};
use minofall_formats::{Name, Recording};
use minofall_versus::{
    Connection, DisconnectReason, LinkEvent, LinkOrder, Order, RoomClient, Server,
};

minofall_fuzz::fuzz_text!(check);

const SPECTATOR: Connection = Connection(1_000);

fn check(text: &str) -> Option<()> {
    let (code, mut now): (RoomCode, _) = ("ABCD".parse().unwrap(), Micros::ZERO);
    let mut server = Server::new(&minofall_fuzz::match_rules(), std::slice::from_ref(&code), || 7);
    let part = Part { is_spectator: true, ..Part::default() };
    let mut client = RoomClient::new(code, Name::default(), part, now);
    assert!(server.open(SPECTATOR, Ipv4Addr::BROADCAST.into(), now));
    client.hear(LinkEvent::Opened, now);

    let mut opened = HashSet::new();
    for line in text.lines() {
        exchange(&mut server, &mut client, now);
        let (who, message) = line.split_once(' ').unwrap_or((line, ""));
        if who == "wait" {
            now += Micros::from_millis(message.parse::<u16>().ok()?.into());
            server.tick(now);
            continue;
        }
        let connection = Connection(who.parse::<u8>().ok()?.into());
        if opened.insert(connection) && !server.open(connection, Ipv4Addr::LOCALHOST.into(), now) {
            continue;
        }
        match message {
            "" => server.lose(connection, now),
            _ => server.hear(connection, message, now),
        }
    }
    exchange(&mut server, &mut client, now);
    Some(())
}

fn exchange(server: &mut Server, client: &mut RoomClient, now: Micros) {
    for order in client.take_orders() {
        if let LinkOrder::Send(message) = order {
            server.hear(SPECTATOR, &message.to_text(), now);
        }
    }
    for order in server.take_orders() {
        match order {
            Order::Send(SPECTATOR, text) => {
                client.hear(LinkEvent::Heard(ToClient::from_text(&text).unwrap()), now);
            }
            Order::Keep(replay) => {
                let saved = Recording::Match(replay).to_bytes().unwrap();
                Recording::from_bytes(&saved).unwrap().verify().unwrap();
            }
            _ => {}
        }
    }
    assert_ne!(client.disconnect_reason(), Some(&DisconnectReason::OutOfStep));
}
