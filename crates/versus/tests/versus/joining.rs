//! Who is let into a room, and who is refused.

use std::net::IpAddr;

use minofall_engine::Micros;
use minofall_formats::net::{Refusal, ToClient};
use minofall_versus::{Connection, Order, Server};

use crate::world::*;

struct TestServer {
    server: Server,
    calls: usize,
}

fn hello(version: u32, code: &str, name: &str) -> String {
    let part = r#"{"is_spectator": false, "handicap": {}}"#;
    format!(
        r#"{{"hello": {{"version": {version}, "code": "{code}", "name": "{name}", "part": {part}}}}}"#
    )
}

impl TestServer {
    fn new() -> Self {
        Self { server: server(&match_rules("", 1)), calls: 0 }
    }

    /// Why the caller is refused, if they are.
    fn call(&mut self, from: &str, seconds: u64, text: &str) -> Option<Refusal> {
        self.calls += 1;
        let connection = Connection(self.calls);
        let now = Micros::from_secs(seconds);
        assert!(self.server.open(connection, from.parse().unwrap(), now));
        self.server.hear(connection, text, now);
        let orders = self.server.take_orders();
        let Order::Send(_, answer) = &orders[0] else { panic!("no answer") };
        let ToClient::Refused(why) = ToClient::from_text(answer).unwrap() else { return None };
        assert_eq!(orders[1..], [Order::Close(connection)]);
        Some(why)
    }
}

#[test]
fn only_a_proper_hello_with_the_code_gets_in() {
    for (text, answer) in [
        (hello(2, "abcd", "Ann"), None),
        (hello(2, "ABCE", "Ann"), Some(Refusal::WrongCode)),
        (hello(1, "ABCD", "Ann"), Some(Refusal::Version(2))),
        (r#"{"hello": {"version": 7, "ticket": []}}"#.to_owned(), Some(Refusal::Version(2))),
        (hello(2, "ABCD", r"\u001b[2J"), Some(Refusal::Foul)),
        (hello(2, "ABCD", &"n".repeat(17)), Some(Refusal::Foul)),
        (r#"{"ready": true}"#.to_owned(), Some(Refusal::Foul)),
        ("[".repeat(10_000), Some(Refusal::Foul)),
    ] {
        assert_eq!(TestServer::new().call("10.0.0.1", 0, &text), answer, "{text:.80}");
    }
}

#[test]
fn five_wrong_codes_shut_out_that_network_for_a_while() {
    let (right, wrong) = (hello(2, "ABCD", "Ann"), hello(2, "WXYZ", "Ann"));
    for [guesser, neighbour, other] in
        [["10.0.0.1", "::ffff:10.0.0.1", "10.0.0.2"], ["fd00::1", "fd00::2", "fd00:1::1"]]
    {
        let mut server = TestServer::new();
        (0..5).for_each(|_| assert_eq!(server.call(guesser, 0, &wrong), Some(Refusal::WrongCode)));
        assert_eq!(server.call(neighbour, 9, &right), Some(Refusal::TooManyGuesses));
        assert_eq!(server.call(other, 9, &right), None);
        assert_eq!(server.call(guesser, 10, &wrong), Some(Refusal::WrongCode));
        assert_eq!(server.call(guesser, 11, &wrong), Some(Refusal::TooManyGuesses));
        assert_eq!(server.call(guesser, 20, &right), None);
    }
}

#[test]
fn silent_strangers_are_few_and_soon_dropped() {
    let mut server = TestServer::new().server;
    let mut open = |number, last| {
        server.open(Connection(number), IpAddr::from([10, 0, 0, last]), Micros::ZERO)
    };
    assert_eq!((0..100).filter(|&number| open(number, 1)).count(), 32);
    assert!(open(100, 2));
    server.tick(Micros::from_secs(6));
    assert_eq!(server.take_orders().len(), 33);
}
