//! Rounds between two bots, recorded as the messages that their clients sent.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use minofall_engine::{Micros, Seat};
use minofall_formats::Name;
use minofall_formats::net::{Entry, Goal, Hello, Part, RoomCode, ToClient, ToServer};
use minofall_search::Skill;
use minofall_versus::{
    Connection, LinkEvent, LinkOrder, Order, RoomClient, RoomPlan, SimulatedServer,
};

#[derive(Default)]
pub struct Round {
    /// Each seat's reports, in order.
    pub reports: [Vec<Report>; 2],
    length: Micros,
    pieces: u32,
    rows_sent: u32,
}

pub struct Report {
    pub due: Duration,
    /// How many of the opponent's entries its client had heard. It may take an attack from one of
    /// them, so it is not sent again until as many have been heard.
    pub heard: usize,
    pub steps: String,
}

/// Gives the rounds by their seeds.
pub fn record(count: usize) -> BTreeMap<u64, Round> {
    let code: RoomCode = "ROOM".parse().unwrap();
    let mut server = SimulatedServer::new(RoomPlan::one_room(crate::match_rules(1), code.clone()));
    let mut clients = [0, 1].map(|seat| {
        let hello = Hello::new(Name::default(), Part::default(), Goal::Join(code.clone()));
        let mut client = RoomClient::new(hello, Micros::ZERO).with_bot(Skill::new(8));
        server.open(Connection(seat), Ipv4Addr::LOCALHOST.into());
        client.hear(LinkEvent::Opened, Micros::ZERO);
        client
    });
    let (mut rounds, mut round, mut heard) = (BTreeMap::new(), Round::default(), [0; 2]);
    let mut now = Micros::ZERO;
    while rounds.len() < count {
        now += Micros::from_millis(4);
        for seat in 0..2 {
            let client = &mut clients[seat];
            client.advance_to(now);
            client.think();
            if client.own_board().is_none() && now.0.is_multiple_of(1_000_000) {
                client.send(ToServer::Ready(true));
            }
            for order in client.take_orders() {
                let LinkOrder::Send(message) = order else { continue };
                server.hear(Connection(seat), &message.to_text(), now);
                if let ToServer::Play { steps, .. } = message {
                    let (due, heard) = (Duration::from_micros(steps.clock), heard[seat]);
                    let steps = serde_json::to_string(&steps).unwrap();
                    round.reports[seat].push(Report { due, heard, steps });
                }
            }
            server.tick(now);
            for order in server.take_orders() {
                let Order::Send(Connection(to), text) = order else { continue };
                let message = ToClient::from_text(&text).unwrap();
                clients[to].hear(LinkEvent::Heard(message.clone()), now);
                match message {
                    ToClient::Entry(Entry::Played(from, _)) if from.0 != to => heard[to] += 1,
                    ToClient::Entry(Entry::Match { .. }) => heard[to] = 0,
                    ToClient::Entry(Entry::RoundOver { .. }) if to == 1 => {
                        let referee = clients[to].current_match().unwrap().referee();
                        for game in referee.seats().map(|seat| referee.game(seat)) {
                            round.length += game.time_played();
                            round.pieces += game.progress().pieces;
                            round.rows_sent += game.rows_sent();
                        }
                        rounds.insert(referee.setup(Seat(0)).seed, std::mem::take(&mut round));
                    }
                    _ => {}
                }
            }
        }
    }
    rounds
}

pub fn describe(rounds: &BTreeMap<u64, Round>) -> String {
    let sum = |figure: fn(&Round) -> f64| rounds.values().map(figure).sum::<f64>();
    let seconds = sum(|round| round.length.as_secs_f64());
    format!(
        "A round lasts {:.0} s. A player places {:.2} pieces a second, and sends {:.0} rows a minute.",
        seconds / 2.0 / rounds.len() as f64,
        sum(|round| round.pieces.into()) / seconds,
        sum(|round| round.rows_sent.into()) / seconds * 60.0,
    )
}
