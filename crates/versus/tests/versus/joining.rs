//! Who is let into a room, and who is refused.

use minofall_engine::Micros;
use minofall_formats::net::{Goal, Part, PlayerSecret, Refusal, ToClient, ToServer};
use minofall_versus::{Connection, Order, RoomPlan, SimulatedServer};

use crate::world::{self, code, match_rules};

struct TestServer {
    server: SimulatedServer,
    calls: usize,
}

fn hello(version: u32, code: &str, name: &str) -> String {
    let part = r#""part": {"is_spectator": false, "handicap": {}}"#;
    let goal = format!(r#""goal": {{"join": "{code}"}}"#);
    format!(r#"{{"hello": {{"version": {version}, "name": "{name}", {part}, {goal}}}}}"#)
}

fn asking_for(goal: Goal) -> String {
    ToServer::Hello(world::hello(Part::default(), goal)).to_text()
}

impl TestServer {
    fn new() -> Self {
        Self {
            server: SimulatedServer::new(RoomPlan::one_room(match_rules("", 1), code())),
            calls: 0,
        }
    }

    fn public() -> Self {
        Self { server: SimulatedServer::new(RoomPlan::public(match_rules("", 1))), calls: 0 }
    }

    /// Why the caller is refused, if they are.
    fn call(&mut self, from: &str, seconds: u64, text: &str) -> Option<Refusal> {
        self.calls += 1;
        let connection = Connection(self.calls);
        self.server.open(connection, from.parse().unwrap());
        self.server.hear(connection, text, Micros::from_secs(seconds));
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
        (hello(3, "abcd", "Ann"), None),
        (hello(3, "ABCE", "Ann"), Some(Refusal::WrongCode)),
        (hello(2, "ABCD", "Ann"), Some(Refusal::Version(3))),
        (r#"{"hello": {"version": 7, "ticket": []}}"#.to_owned(), Some(Refusal::Version(3))),
        (hello(3, "ABCD", r"\u001b[2J"), Some(Refusal::Foul)),
        (hello(3, "ABCD", &"n".repeat(17)), Some(Refusal::Foul)),
        (r#"{"ready": true}"#.to_owned(), Some(Refusal::Foul)),
        ("[".repeat(10_000), Some(Refusal::Foul)),
    ] {
        assert_eq!(TestServer::new().call("10.0.0.1", 0, &text), answer, "{text:.80}");
    }
}

#[test]
fn five_wrong_codes_shut_out_that_network_for_a_while() {
    let (right, wrong) = (hello(3, "ABCD", "Ann"), hello(3, "WXYZ", "Ann"));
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
fn however_many_addresses_are_guessing_another_gets_in() {
    let mut server = TestServer::new();
    for network in 0..5_000 {
        server.call(&format!("fd00:{network}::1"), 0, &hello(3, "WXYZ", "Ann"));
    }
    assert_eq!(server.call("10.0.0.2", 0, &hello(3, "ABCD", "Ann")), None);
}

#[test]
fn each_kind_of_request_is_limited_for_its_address_alone() {
    type Request = fn(u8) -> Goal;
    let limits: [(Request, usize); 4] = [
        (|_| Goal::NewRoom(match_rules("", 1)), 16),
        (|number| Goal::QuickMatch(PlayerSecret([number; 32])), 30),
        (|_| Goal::QuickMatch(PlayerSecret([0; 32])), 40),
        (|_| Goal::Browse(None), 60),
    ];
    for (request, allowed) in limits {
        let mut server = TestServer::public();
        let answers =
            (0..100).map(|number| server.call("10.0.0.1", 0, &asking_for(request(number))));
        let expected =
            (0..100).map(|number| (number >= allowed).then_some(Refusal::TooManyRequests));
        assert_eq!(Vec::from_iter(answers), Vec::from_iter(expected));
        assert_eq!(server.call("10.0.0.2", 0, &asking_for(request(200))), None);
        assert_eq!(
            TestServer::new().call("10.0.0.1", 0, &asking_for(request(0))),
            Some(Refusal::NotPublic)
        );
    }
}

#[test]
fn one_address_cannot_keep_opening_rooms_by_pairing_with_itself() {
    let mut server = TestServer::public();
    let mut ask = |turn: u64| {
        let secret = PlayerSecret([turn as u8 % 2; 32]);
        let refusal = server.call("10.0.0.1", 3 * turn, &asking_for(Goal::QuickMatch(secret)));
        refusal == Some(Refusal::TooManyRequests)
    };
    assert_eq!((0..200).position(&mut ask), Some(2 * 64));
}
