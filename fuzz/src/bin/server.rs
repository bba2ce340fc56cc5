//! Whatever clients say to a public server, an honest spectator stays in step, all that the server
//! says can be read, and every kept match verifies.
//!
//! A line is `3 MESSAGE` from connection 3, `3` alone for its loss, or `wait MILLISECONDS`. In a
//! message, `RULES` stands for a rule set and `OTHER` for another.

#![no_main]

use std::collections::HashSet;
use std::net::Ipv4Addr;

use minofall_engine::Micros;
use minofall_formats::net::{Goal, Hello, Part, RoomCode, ToClient};
use minofall_formats::{Name, Recording};
use minofall_versus::{
    Connection, DisconnectReason, LinkEvent, Order, RoomClient, RoomPlan, SimulatedServer,
};

minofall_fuzz::fuzz_text!(check);

const SPECTATOR: Connection = Connection(1_000);

fn check(text: &str) -> Option<()> {
    let (code, mut now): (RoomCode, _) = ("ABCD".parse().unwrap(), Micros::ZERO);
    let plan = RoomPlan::public(minofall_fuzz::match_rules());
    let mut server =
        SimulatedServer::new(RoomPlan { codes: vec![code.clone()], have_owners: true, ..plan });
    let part = Part { is_spectator: true, ..Part::default() };
    let mut client = RoomClient::new(Hello::new(Name::default(), part, Goal::Join(code)), now);
    client.hear(LinkEvent::Opened, now);

    let mut opened = HashSet::new();
    for line in text.lines() {
        let (who, message) = line.split_once(' ').unwrap_or((line, ""));
        if who == "wait" {
            now += Micros::from_millis(message.parse::<u16>().ok()?.into());
            server.tick(now);
        } else {
            let number: u8 = who.parse().ok()?;
            if opened.insert(number) {
                server.open(Connection(number.into()), [10, 0, 0, number / 4].into());
            }
            match message {
                "" => server.lose(Connection(number.into()), now),
                _ => {
                    server.hear(Connection(number.into()), &minofall_fuzz::with_rules(message), now)
                }
            }
        }
        // The spectator comes in after the first line, so that another can be the owner.
        exchange(&mut server, &mut client, now);
    }
    Some(())
}

fn exchange(server: &mut SimulatedServer, client: &mut RoomClient, now: Micros) {
    for order in client.take_orders() {
        server.obey(SPECTATOR, Ipv4Addr::BROADCAST.into(), order, now);
    }
    for order in server.take_orders() {
        match order {
            Order::Send(to, text) => {
                let message = ToClient::from_text(&text).unwrap();
                if to == SPECTATOR {
                    client.hear(LinkEvent::Heard(message), now);
                }
            }
            Order::Keep(finished) => {
                let saved = Recording::Match(finished.replay).to_bytes().unwrap();
                Recording::from_bytes(&saved).unwrap().verify().unwrap();
            }
            _ => {}
        }
    }
    assert_ne!(client.disconnect_reason(), Some(&DisconnectReason::OutOfStep));
}
