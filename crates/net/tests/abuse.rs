//! Bad peers on real sockets, over loopback. Each costs only its own connection.

use std::io::Write;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use minofall_engine::BuiltIn;
use minofall_formats::FirstTo;
use minofall_formats::net::{Hello, MatchRules, Part, Refusal, ToClient, ToServer, VERSION};
use minofall_net::{Link, Listener, Stopper};
use minofall_versus::{LinkEvent, LinkOrder};
use tungstenite::{Message, WebSocket};

fn serve() -> (SocketAddr, Stopper) {
    let rules = BuiltIn::Modern.rules();
    let first_to = FirstTo::clamped(1);
    let match_rules = MatchRules { rules_name: "modern".to_owned(), rules, first_to };
    let listener =
        Listener::bind(([127, 0, 0, 1], 0).into(), &match_rules, &["ABCD".parse().unwrap()])
            .unwrap();
    let handles = (listener.addresses().unwrap()[0], listener.stopper());
    std::thread::spawn(move || listener.run(drop).unwrap());
    handles
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn join(address: SocketAddr, name: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut client = Self(tungstenite::client(format!("ws://{address}/"), stream).unwrap().0);
        let code = "ABCD".parse().unwrap();
        let name = name.parse().unwrap();
        client.send(&ToServer::Hello(Hello {
            version: VERSION,
            code,
            name,
            part: Part::default(),
            rejoin: None,
        }));
        client.until(|message| *message == ToClient::CaughtUp);
        client
    }

    fn send(&mut self, message: &ToServer) {
        self.0.send(Message::text(message.to_text())).unwrap();
    }

    /// Answers pings until such a message comes.
    fn until(&mut self, is_it: impl Fn(&ToClient) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            assert!(Instant::now() < deadline, "it never came");
            match ToClient::from_text(self.0.read().unwrap().to_text().unwrap()).unwrap() {
                message if is_it(&message) => return,
                ToClient::Ping(_) => self.send(&ToServer::Pong),
                _ => {}
            }
        }
    }

    fn until_present(&mut self, names: &[&str]) {
        self.until(|message| {
            let ToClient::Members(members) = message else { return false };
            let present = members.iter().filter(|member| !member.is_away);
            present.map(|member| member.name.to_string()).eq(names.iter().copied())
        });
    }
}

#[test]
fn malformed_oversized_and_flooding_messages_cost_only_that_connection() {
    type Abuse = fn(&mut WebSocket<TcpStream>) -> tungstenite::Result<()>;
    let abuses: [Abuse; 7] = [
        |socket| socket.send(Message::text("{\"play\":")),
        |socket| socket.send(Message::binary(vec![1, 2, 3])),
        |socket| socket.send(Message::text(format!("{:20000}", "\"pong\""))),
        |socket| (0..5_000).try_for_each(|_| socket.send(Message::text("\"pong\""))),
        |socket| (0..5_000).try_for_each(|_| socket.send(Message::Ping(Vec::new().into()))),
        // A frame that claims to be a terabyte, and bytes that are no frame.
        |socket| {
            Ok(socket.get_mut().write_all(&[0x81, 0xFF, 0, 0, 1, 0, 0, 0, 0, 0, 1, 2, 3, 4])?)
        },
        |socket| Ok(socket.get_mut().write_all(&[0xFF; 64])?),
    ];
    let (address, _stopper) = serve();
    let mut honest = Client::join(address, "Ann");
    for abuse in abuses {
        let mut other = Client::join(address, "Bad");
        honest.until_present(&["Ann", "Bad"]);
        // It may be cut off before it has finished.
        abuse(&mut other.0).ok();
        honest.until(|message| matches!(message, ToClient::Members(members) if members.len() == 1));
    }
    let _late = Client::join(address, "Cy");
    honest.until_present(&["Ann", "Cy"]);
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    let (address, _stopper) = serve();
    let mut honest = Client::join(address, "Ann");
    let _deaf = Client::join(address, "Bad");
    honest.until_present(&["Ann", "Bad"]);
    honest.until_present(&["Ann"]);
}

#[test]
fn what_is_no_websocket_is_ignored_and_closing_is_announced() {
    let (address, stopper) = serve();
    let mut strangers = ["GET / HTTP/1.1\r\n\r\n", "GET / HT", "\0\0\0"].map(|text| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    });
    strangers[1].write_all(&[b'x'; 100_000]).ok();
    let mut honest = Client::join(address, "Ann");
    drop(stopper);
    honest.until(|message| *message == ToClient::Refused(Refusal::Closing));
}

#[test]
fn a_close_is_answered() {
    let (address, _stopper) = serve();
    let Client(mut socket) = Client::join(address, "Ann");
    socket.close(None).unwrap();
    let ending = std::iter::repeat_with(|| socket.read()).find_map(Result::err);
    assert!(matches!(ending, Some(tungstenite::Error::ConnectionClosed)), "{ending:?}");
}

#[test]
fn a_server_that_never_stops_talking_cannot_keep_a_client_from_leaving() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let mut socket = tungstenite::accept(server.accept().unwrap().0).unwrap();
        while socket.write(Message::text(ToClient::Ping(None).to_text())).is_ok() {}
    });

    let (sender, events) = mpsc::channel();
    let link = Link::start(&address, move |event| drop(sender.send(event))).unwrap();
    link.obey(LinkOrder::Dial);
    // Past the first burst, so that reading must have been held back and taken up again.
    let pings =
        events.iter().skip(1).take(20_000).take_while(|it| matches!(it, LinkEvent::Heard(_)));
    assert_eq!(pings.count(), 20_000);
    link.hang_up().join().unwrap();
}
