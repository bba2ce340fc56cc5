//! Two apps in one room, with the real server and no sockets.

use minofall_app::*;
use minofall_engine::{Micros, Outcome};
use minofall_formats::net::ToClient;
use minofall_versus::{Connection, LinkEvent, LinkOrder, Order, Server};

use crate::driver::*;

struct Party {
    server: Server,
    drivers: [Driver; 2],
}

impl Party {
    /// The first hosts, and the second joins with what the first copied.
    fn gather(mangle: fn(String) -> String) -> Self {
        let [mut host, mut guest] = ["Ann", "Bo"].map(|name| {
            Driver::start(launch(&format!("player.name = '{name}'; versus.first_to = 1")))
        });
        let hosts = |request: &Request| {
            if let Request::Network(NetworkRequest::Host(_, terms)) = request {
                Some(terms.clone())
            } else {
                None
            }
        };
        assert!(host.click("Versus").world.requests.iter().find_map(hosts).is_none());
        let terms = host.click("Host a room").world.requests.iter().find_map(hosts).unwrap();
        let (addresses, code) =
            (["192.168.1.5:9", "127.0.0.1:9"].map(String::from).into(), "K7QM".parse().unwrap());
        let invitation = Invitation { addresses, code };
        let server = Server::new(&terms, std::slice::from_ref(&invitation.code), || 1);
        host.reply(Reply::Hosting(invitation));
        guest.click("Versus").click("Join a room");

        let mut party = Self { server, drivers: [host, guest] };
        let [host, guest] = &mut party.wait(100).drivers;
        guest.world.clipboard = mangle(host.click("Copy the invitation").world.clipboard.clone());
        guest.click("Paste an invitation").click("Join");
        assert!(
            guest
                .world
                .requests
                .contains(&Request::Network(NetworkRequest::Connect("192.168.1.5:9".to_owned())))
        );
        party.wait(100);
        party
    }

    fn wait(&mut self, millis: usize) -> &mut Self {
        for _ in 0..millis / 20 {
            let now: Micros = self.drivers[0].now;
            for (index, driver) in self.drivers.iter_mut().enumerate() {
                for request in std::mem::take(&mut driver.keys("20").world.requests) {
                    match request {
                        Request::Network(NetworkRequest::Link(LinkOrder::Dial)) => {
                            assert!(self.server.open(
                                Connection(index),
                                [127, 0, 0, 1].into(),
                                now
                            ));
                            driver.world.replies.push_back(Reply::Link(now, LinkEvent::Opened));
                        }
                        Request::Network(NetworkRequest::Link(LinkOrder::Send(message))) => {
                            self.server.hear(Connection(index), &message.to_text(), now)
                        }
                        _ => {}
                    }
                }
            }
            self.server.tick(now);
            for order in self.server.take_orders() {
                if let Order::Send(Connection(to), text) = order {
                    let event = LinkEvent::Heard(ToClient::from_text(&text).unwrap());
                    self.drivers[to].world.replies.push_back(Reply::Link(now, event));
                }
            }
        }
        self
    }

    fn in_match() -> Self {
        let mut party =
            Self::gather(|invitation| format!("minofall join {invitation}\n").to_lowercase());
        party.drivers.iter_mut().for_each(|driver| _ = driver.click("Ready"));
        party.wait(3_200);
        party
    }
}

#[test]
fn a_room_shows_how_to_join_it_and_who_has() {
    let player_list = Party::gather(|invitation| invitation).drivers[0].player_list();
    assert_eq!(
        Vec::from_iter(player_list.facts.iter().map(|fact| &*fact.value)),
        ["192.168.1.5:9", "K7QM"]
    );
    assert_eq!(
        Vec::from_iter(player_list.rows.iter().map(|row| row.0.join(" "))),
        ["Ann Not ready", "Bo Not ready"]
    );
}

#[test]
fn a_wrong_code_leads_back_to_the_form() {
    let party = Party::gather(|invitation| invitation + "X");
    assert_eq!(party.drivers[1].notices(), ["No room there has that code."]);
    assert_eq!(party.drivers[1].value("Room code"), "K7QMX");
}

#[test]
fn ones_own_board_answers_before_the_server_has_heard() {
    let mut party = Party::in_match();
    let start = party.drivers[1].columns()[1];
    assert_eq!(party.drivers[1].keys("Left").columns(), [start, start - 1]);
    assert_eq!(party.drivers[0].columns(), [start, start]);
    assert_eq!(party.wait(500).drivers[0].columns(), [start, start - 1]);
}

#[test]
fn both_keep_the_same_replay_and_can_play_again() {
    let mut party = Party::in_match();
    party.drivers[1].keys(&"Space ".repeat(20));
    let [ann, bo] = &mut party.wait(3_000).drivers;
    assert_eq!(ann.world.replays(), bo.world.replays());
    assert_eq!(
        [&ann, &bo].map(|it| it.world.games()[0].outcome),
        [Outcome::Finished, Outcome::BlockOut].map(Some)
    );
    for driver in [ann, bo] {
        assert_eq!(driver.player_list().headline, "Ann wins");
        driver.click("Rematch");
    }
    assert!(party.wait(200).drivers.iter().all(|driver| driver.versus().banner.is_some()));
}

#[test]
fn the_menu_does_not_stop_a_match_and_leaving_forfeits_it() {
    let mut party = Party::in_match();
    assert_eq!(party.drivers[1].keys("Space Escape").screen(), "The match goes on");
    let row = |party: &Party| party.drivers[1].versus().boards[1].field.piece.unwrap().corner.y;
    assert_eq!(row(&party) - row(party.wait(2_100)), 2);
    party.drivers[1].click("Leave the room");
    let player_list = party.wait(3_000).drivers[0].player_list();
    assert_eq!((&*player_list.headline, &*player_list.rows[1].1), ("Ann wins", "Left"));

    // The results outlast the room.
    party.server.close();
    assert_eq!(party.wait(100).drivers[0].player_list().headline, "Ann wins");
    assert_eq!(party.drivers[0].keys("Escape").screen(), "Versus");
}

#[test]
fn a_stalled_frame_does_not_put_the_clock_ahead() {
    let mut party = Party::in_match();
    // A ping arrives a second into the stall, and is read with the time from before it.
    let (driver, second) = (&mut party.drivers[1], Micros::from_secs(1));
    driver
        .reply(Reply::Link(driver.now + second, LinkEvent::Heard(ToClient::Ping(Some(4_100_000)))));
    party.drivers.iter_mut().for_each(|driver| driver.now += second);
    assert!(party.wait(2_000).drivers[1].notices().is_empty());
    assert!(party.drivers[0].versus().boards.iter().all(|board| board.status.is_none()));
}

#[test]
fn the_switch_for_watching_stays_under_the_cursor() {
    let mut party = Party::gather(|invitation| invitation);
    party.drivers[1].go_to("Only watch");
    for (players, switch) in [(1, "On"), (2, "Off")] {
        party.drivers[1].keys("Enter");
        assert_eq!(party.wait(100).drivers[0].player_list().rows.len(), players);
        assert_eq!(party.drivers[1].value("Only watch"), switch);
    }
}

#[test]
fn a_double_tap_after_a_match_neither_leaves_the_room_nor_saves_a_handicap() {
    let mut party = Party::in_match();
    party.drivers[0].keys(&"Space ".repeat(15));
    let [host, guest] = &mut party.wait(5_000).drivers;
    assert_eq!(host.double_click("Back to the room").screen(), "Room");
    assert_eq!(guest.double_click("Rematch").screen(), "Room");
    assert!(!host.has_saved_settings() && !guest.has_saved_settings());
    let [host, guest] = &mut party.wait(100).drivers;
    assert_eq!([host.value("Ready"), guest.value("Ready")], ["Off", "On"]);
}
