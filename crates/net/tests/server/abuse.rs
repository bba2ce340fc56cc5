//! Bad peers. Each costs only its own connection.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc;

use minofall_formats::net::{Refusal, ToClient};
use minofall_net::Link;
use minofall_versus::{LinkEvent, LinkOrder};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::rig::*;

#[test]
fn malformed_oversized_and_flooding_messages_cost_only_that_connection() {
    type Abuse = fn(&mut WebSocket<TcpStream>) -> tungstenite::Result<()>;
    let abuses: [Abuse; 7] = [
        |socket| socket.send(Message::text("{\"play\":")),
        |socket| socket.send(Message::binary(vec![1, 2, 3])),
        |socket| socket.send(Message::text(format!("{:65535}  ", "\"pong\""))),
        |socket| (0..5_000).try_for_each(|_| socket.send(Message::text("\"pong\""))),
        |socket| (0..5_000).try_for_each(|_| socket.send(Message::Ping(Vec::new().into()))),
        // A frame that claims to be a terabyte, and bytes that are no frame.
        |socket| {
            Ok(socket.get_mut().write_all(&[0x81, 0xFF, 0, 0, 1, 0, 0, 0, 0, 0, 1, 2, 3, 4])?)
        },
        |socket| Ok(socket.get_mut().write_all(&[0xFF; 64])?),
    ];
    let server = serve(|_| ());
    let mut honest = server.join("Ann");
    for abuse in abuses {
        let mut other = server.join("Bad");
        honest.until_present(&["Ann", "Bad"]);
        // It may be cut off before it has finished.
        abuse(&mut other.0).ok();
        honest.until(|message| matches!(message, ToClient::Roster(it) if it.members.len() == 1));
    }
    let _late = server.join("Cy");
    honest.until_present(&["Ann", "Cy"]);
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    let server = serve(|_| ());
    let mut honest = server.join("Ann");
    let _deaf = server.join("Bad");
    honest.until_present(&["Ann", "Bad"]);
    honest.until_present(&["Ann"]);
}

#[test]
fn what_is_no_websocket_is_ignored_and_closing_is_announced() {
    let mut server = serve(|_| ());
    let mut strangers = ["GET / HTTP/1.1\r\n\r\n", "GET / HT", "\0\0\0"].map(|text| {
        let mut stream = server.connect();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    });
    strangers[1].write_all(&[b'x'; 100_000]).ok();
    let mut honest = server.join("Ann");
    server.stopper = None;
    honest.until(|message| *message == ToClient::Refused(Refusal::Closing));
}

#[test]
fn silent_strangers_are_soon_dropped() {
    let server = serve(|_| ());
    let (mut no_request, mut no_hello) = (server.connect(), server.dial(&[]).unwrap());
    assert_eq!(no_hello.0.get_mut().read(&mut [0]).unwrap(), 0);
    no_request.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_close_is_answered() {
    let server = serve(|_| ());
    let Client(mut socket) = server.join("Ann");
    socket.close(None).unwrap();
    let ending = std::iter::repeat_with(|| socket.read()).find_map(Result::err);
    assert!(matches!(ending, Some(tungstenite::Error::ConnectionClosed)), "{ending:?}");
}

#[test]
fn a_server_that_never_stops_talking_cannot_keep_a_client_from_leaving() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap().into();
    std::thread::spawn(move || {
        let mut socket = tungstenite::accept(server.accept().unwrap().0).unwrap();
        while socket.write(Message::text(ToClient::Ping(None).to_text())).is_ok() {}
    });

    let (sender, events) = mpsc::channel();
    let link = Link::start(&address, move |event| drop(sender.send(event))).unwrap();
    link.obey(LinkOrder::Dial);
    // Past the first burst, so that reading must have been held back and taken up again.
    let pings =
        events.iter().skip(1).take(100_000).take_while(|it| matches!(it, LinkEvent::Heard(_)));
    assert_eq!(pings.count(), 100_000);
    link.hang_up().join().unwrap();
}
