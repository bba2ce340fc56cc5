//! A server on a thread, and plain clients for it.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use minofall_engine::BuiltIn;
use minofall_formats::FirstTo;
use minofall_formats::net::{Goal, Hello, MatchRules, Part, ToClient, ToServer};
use minofall_net::{Listener, MatchReport, ServerOptions, Site, Stopper};
use minofall_versus::RoomPlan;
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

pub const GAME_BYTES: usize = 20_000_000;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct TestServer {
    pub address: SocketAddr,
    pub stopper: Option<Stopper>,
    pub reports: Receiver<MatchReport>,
    _site: TempDir,
}

/// It is public, and has a site and the room ABCD.
pub fn serve(change: impl FnOnce(&mut ServerOptions)) -> TestServer {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("inner")).unwrap();
    for (name, text) in [
        ("index.html", "<p>"),
        ("minofall_bg.wasm.br", "brotli"),
        ("minofall_bg.wasm.gz", "gzip"),
        ("licences.txt", "MIT"),
        ("notes.txt", "private"),
        ("inner/own.js", "private"),
    ] {
        fs::write(site.path().join(name), text).unwrap();
    }
    let game = fs::File::create(site.path().join("minofall_bg.wasm")).unwrap();
    game.set_len(GAME_BYTES as u64).unwrap();

    let plan = RoomPlan::public(MatchRules::built_in(BuiltIn::Modern, FirstTo::clamped(1)));
    let mut options = ServerOptions::new(RoomPlan { codes: vec!["ABCD".parse().unwrap()], ..plan });
    options.site = Some(Site::open(site.path()).unwrap());
    change(&mut options);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let listener = Listener::bind(([127, 0, 0, 1], 0).into(), options).unwrap();
    let (address, stopper) = (listener.addresses().unwrap()[0], Some(listener.stopper()));
    let (sender, reports) = mpsc::channel();
    thread::spawn(|| listener.run(sender));
    TestServer { address, stopper, reports, _site: site }
}

impl TestServer {
    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Sends a request, and leaves the answer unread.
    pub fn begin(&self, request: &str, headers: &[&str]) -> TcpStream {
        let mut stream = self.connect();
        let host = if headers.concat().contains("Host") { "" } else { "Host: localhost\r\n" };
        let headers = headers.iter().map(|header| format!("{header}\r\n")).collect::<String>();
        write!(stream, "{request} HTTP/1.1\r\n{host}{headers}Connection: close\r\n\r\n").unwrap();
        stream
    }

    pub fn ask(&self, request: &str, headers: &[&str]) -> String {
        let mut answer = String::new();
        self.begin(request, headers).read_to_string(&mut answer).unwrap();
        answer
    }

    /// Gives nothing if the server refuses the WebSocket.
    pub fn dial(&self, headers: &[(&'static str, &str)]) -> Option<Client> {
        let mut request = format!("ws://{}/any/path/", self.address).into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().append(*name, value.parse().unwrap());
        }
        client(request, self.connect()).ok().map(|(socket, _)| Client(socket))
    }

    pub fn join(&self, name: &str) -> Client {
        let mut client = self.dial(&[]).unwrap();
        client.greet(name, Goal::Join("ABCD".parse().unwrap()));
        client.until(|message| *message == ToClient::CaughtUp);
        client
    }
}

pub struct Client(pub WebSocket<TcpStream>);

impl Client {
    /// Returns the server's first answer.
    pub fn greet(&mut self, name: &str, goal: Goal) -> ToClient {
        self.send(&ToServer::Hello(Hello::new(name.parse().unwrap(), Part::default(), goal)));
        self.until(|_| true)
    }

    pub fn send(&mut self, message: &ToServer) {
        self.0.send(Message::text(message.to_text())).unwrap();
    }

    /// Answers pings until such a message comes.
    pub fn until(&mut self, is_it: impl Fn(&ToClient) -> bool) -> ToClient {
        let deadline = Instant::now() + PATIENCE;
        loop {
            assert!(Instant::now() < deadline, "it never came");
            match ToClient::from_text(self.0.read().unwrap().to_text().unwrap()).unwrap() {
                message if is_it(&message) => return message,
                ToClient::Ping(_) | ToClient::Queued { .. } => self.send(&ToServer::Pong),
                _ => {}
            }
        }
    }

    pub fn until_present(&mut self, names: &[&str]) {
        self.until(|message| {
            let ToClient::Roster(roster) = message else { return false };
            let present = roster.members.iter().filter(|member| !member.is_away);
            present.map(|member| member.name.to_string()).eq(names.iter().copied())
        });
    }
}
