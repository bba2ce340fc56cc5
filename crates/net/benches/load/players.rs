//! Thousands of players on one thread. They read only the start of most messages, which keeps
//! their own work out of the measurement.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, VecDeque};
use std::fmt;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use minofall_formats::Name;
use minofall_formats::net::{Entry, Goal, Hello, Part, ToClient, ToServer};
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Message, WebSocket};

use crate::recording::{Report, Round};

/// Players 0 and 1 share a room, as do 2 and 3, and so on.
pub struct Players<'a> {
    pub longest_sleep: Duration,
    server: SocketAddr,
    rounds: &'a BTreeMap<u64, Round>,
    players: Vec<Player<'a>>,
    poll: Poll,
    /// When each player next has something to do.
    agenda: BinaryHeap<Reverse<(Instant, usize)>>,
    tally: Tally,
}

#[derive(Default)]
struct Player<'a> {
    socket: Option<WebSocket<TcpStream>>,
    /// It is sent once the server has accepted the WebSocket.
    hello: Option<Goal>,
    entries: usize,
    /// The entry that began the round, and when it came.
    round: Option<(usize, Instant)>,
    unsent: &'a [Report],
    heard: usize,
    is_held_up: bool,
    /// When each report that the opponent has yet to read was written.
    in_flight: VecDeque<Instant>,
    has_played: bool,
}

/// The delays from one player's write to the other's read, and what became of the matches.
#[derive(Default)]
pub struct Tally {
    /// There is a count for each ten microseconds.
    delays: Vec<u64>,
    matches: u64,
    dropped: u64,
}

impl<'a> Players<'a> {
    pub fn new(
        server: SocketAddr,
        count: usize,
        rounds: &'a BTreeMap<u64, Round>,
        arriving_over: Duration,
    ) -> Self {
        let arrival = |index| Instant::now() + arriving_over * index as u32 / count as u32;
        Self {
            longest_sleep: Duration::ZERO,
            server,
            rounds,
            players: (0..count).map(|_| Player::default()).collect(),
            poll: Poll::new().unwrap(),
            agenda: (0..count).step_by(2).map(|index| Reverse((arrival(index), index))).collect(),
            tally: Tally::default(),
        }
    }

    pub fn play(&mut self, length: Duration) -> Tally {
        let (end, mut events) = (Instant::now() + length, Events::with_capacity(256));
        while Instant::now() < end {
            let is_due = self.agenda.peek().is_some_and(|next| next.0.0 <= Instant::now());
            if is_due && let Some(Reverse((_, index))) = self.agenda.pop() {
                self.act(index);
            }
            let wait = if is_due { Duration::ZERO } else { self.longest_sleep };
            self.poll.poll(&mut events, Some(wait)).ok();
            events.iter().for_each(|event| self.read(event.token().0));
        }
        std::mem::take(&mut self.tally)
    }

    fn act(&mut self, index: usize) {
        let player = &mut self.players[index];
        if player.socket.is_none() && index.is_multiple_of(2) {
            return self.connect(index, Goal::NewRoom(crate::match_rules(2)));
        }
        while let Some(((round, began), report)) = player.round.zip(player.unsent.first()) {
            player.is_held_up = player.heard < report.heard;
            if player.is_held_up {
                return;
            } else if began + report.due > Instant::now() {
                return self.agenda.push(Reverse((began + report.due, index)));
            }
            player.unsent = &player.unsent[1..];
            player.in_flight.push_back(Instant::now());
            player.send(format!(r#"{{"play":{{"round":{round},"steps":{}}}}}"#, report.steps));
        }
    }

    /// Each player comes through the trusted proxy from an address of their own.
    fn connect(&mut self, index: usize, goal: Goal) {
        let mut stream = std::net::TcpStream::connect(self.server).unwrap();
        let request = format!(
            "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\
             X-Forwarded-For: {}\r\n\r\n",
            Ipv4Addr::from_bits(0x0A00_0000 + index as u32)
        );
        stream.write_all(request.as_bytes()).unwrap();
        stream.set_nodelay(true).and_then(|()| stream.set_nonblocking(true)).unwrap();
        let mut stream = TcpStream::from_std(stream);
        self.poll.registry().register(&mut stream, Token(index), Interest::READABLE).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let socket = Some(WebSocket::from_raw_socket(stream, Role::Client, Some(config)));
        self.players[index] = Player { socket, hello: Some(goal), ..Player::default() };
    }

    fn read(&mut self, index: usize) {
        let player = &mut self.players[index];
        if let Some(socket) = &mut player.socket
            && let Some(goal) = player.hello.take()
        {
            assert!(socket.get_mut().read(&mut [0; 1024]).unwrap() > 0);
            let hello = Hello::new(Name::default(), Part::default(), goal);
            return player.send(ToServer::Hello(hello).to_text());
        }
        while let Some(Ok(message)) = self.players[index].socket.as_mut().map(WebSocket::read) {
            match message {
                Message::Text(text) => self.hear(index, &text),
                _ => self.tally.dropped += 1,
            }
        }
    }

    fn hear(&mut self, index: usize, text: &str) {
        let played = text.strip_prefix(r#"{"entry":{"played":["#);
        self.players[index].entries += usize::from(text.starts_with(r#"{"entry""#));
        match played.or(text.strip_prefix(r#"{"clock":["#)) {
            Some(rest) if usize::from(rest.as_bytes()[0] - b'0') == index % 2 => {}
            Some(_) => {
                let sent = self.players[index ^ 1].in_flight.pop_front();
                sent.into_iter().for_each(|sent| self.tally.count(sent.elapsed()));
                self.players[index].heard += usize::from(played.is_some());
                if self.players[index].is_held_up {
                    self.act(index);
                }
            }
            // Reading a rule set would take this thread longer than all else.
            None if text.starts_with(r#"{"rules""#) => {}
            None if let Some((_, seed)) = text.rsplit_once(r#""seed":"#) => {
                self.begin_round(index, seed.trim_end_matches('}').parse().unwrap())
            }
            None => self.follow(index, ToClient::from_text(text).unwrap()),
        }
    }

    fn begin_round(&mut self, index: usize, seed: u64) {
        let player = &mut self.players[index];
        player.round = Some((player.entries - 1, Instant::now()));
        player.unsent = &self.rounds[&seed].reports[index % 2];
        player.heard = 0;
        player.in_flight.clear();
        player.has_played = true;
        self.act(index);
    }

    fn follow(&mut self, index: usize, message: ToClient) {
        let player = &mut self.players[index];
        match message {
            ToClient::Welcome { rejoin, .. } => {
                player.send(ToServer::Ready(true).to_text());
                if index.is_multiple_of(2) {
                    self.connect(index + 1, Goal::Join(rejoin.code));
                }
            }
            ToClient::Ping(_) if player.unsent.is_empty() => player.send(ToServer::Pong.to_text()),
            ToClient::Entry(Entry::RoundOver { .. }) => player.unsent = &[],
            // The roster that follows a match's last round says that it is over.
            ToClient::Roster(_) if player.has_played && player.unsent.is_empty() => {
                player.send(ToServer::Leave.to_text());
                player.socket = None;
                if index.is_multiple_of(2) {
                    self.tally.matches += 1;
                    self.agenda.push(Reverse((Instant::now() + Duration::from_secs(1), index)));
                }
            }
            _ => {}
        }
    }
}

impl Player<'_> {
    fn send(&mut self, text: String) {
        if let Some(socket) = &mut self.socket {
            socket.send(Message::text(text)).ok();
        }
    }
}

impl Tally {
    fn count(&mut self, delay: Duration) {
        let step = delay.as_micros() as usize / 10;
        self.delays.resize(self.delays.len().max(step + 1), 0);
        self.delays[step] += 1;
    }

    pub fn add(&mut self, other: &Self) {
        self.delays.resize(self.delays.len().max(other.delays.len()), 0);
        self.delays.iter_mut().zip(&other.delays).for_each(|(own, other)| *own += other);
        self.matches += other.matches;
        self.dropped += other.dropped;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.delays.iter().sum();
        let [median, high, worst] = [500, 990, 1000].map(|thousandths| {
            let mut below = 0;
            let step = self.delays.iter().position(|count| {
                below += count;
                below * 1000 >= total * thousandths
            });
            step.map_or(0.0, |step| (step + 1) as f64 / 100.0)
        });
        let Self { matches, dropped, .. } = self;
        write!(
            formatter,
            "{total} relays, median {median} ms, 99th percentile {high} ms, worst {worst} ms; \
             {matches} matches, {dropped} players dropped"
        )
    }
}
