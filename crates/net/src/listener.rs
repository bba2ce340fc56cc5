//! The server's sockets, all on one thread.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use minofall_engine::Micros;
use minofall_formats::MatchReplay;
use minofall_formats::net::{MatchRules, Refusal, RoomCode};
use minofall_versus::{Connection, Order, Server};
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token, Waker};
use tungstenite::handshake::MidHandshake;
use tungstenite::handshake::server::{NoCallback, ServerHandshake};
use tungstenite::{HandshakeError, accept_with_config};

use crate::addresses;
use crate::limited_stream::{Limit, LimitedStream};
use crate::site::{RequestKind, Site};
use crate::socket::{Socket, SocketError, config};

const ACCEPT: Token = Token(0);
const STOP: Token = Token(1);
const LONGEST_MESSAGE: usize = 16 * 1024;

/// Accepts WebSocket connections, and passes their messages to and from a [`Server`].
pub struct Listener {
    poll: Poll,
    tcp: TcpListener,
    stop: Arc<Waker>,
    server: Server,
    site: Option<Site>,
    /// Connections that have not finished the WebSocket handshake.
    pending: HashMap<Connection, PendingConnection>,
    sockets: HashMap<Connection, Socket>,
    /// Connections that may have something to write.
    to_write: HashSet<Connection>,
    /// Connections that the server has closed, each kept a moment so that its last messages arrive.
    leaving: HashMap<Connection, Micros>,
    last_connection: usize,
    began: Instant,
}

enum PendingConnection {
    /// It has yet to show whether it wants a page of the site or a room.
    Undecided(TcpStream),
    Handshaking(Box<MidHandshake<Handshake>>),
}

type Handshake = ServerHandshake<LimitedStream, NoCallback>;

/// Ends [`Listener::run`] from another thread, by being dropped.
pub struct Stopper(Arc<Waker>);

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.wake().ok();
    }
}

impl Listener {
    const CLOSE_TIMEOUT: Micros = Micros::from_secs(1);
    const MOST_LEAVING: usize = 64;

    /// Listens on `address`, with a room for each code.
    pub fn bind(
        address: SocketAddr,
        match_rules: &MatchRules,
        codes: &[RoomCode],
    ) -> io::Result<Self> {
        Self::bind_server(address, Server::new(match_rules, codes, crate::secret))
    }

    pub fn bind_server(address: SocketAddr, server: Server) -> io::Result<Self> {
        let poll = Poll::new()?;
        let mut tcp = TcpListener::bind(address)?;
        poll.registry().register(&mut tcp, ACCEPT, Interest::READABLE)?;
        Ok(Self {
            stop: Arc::new(Waker::new(poll.registry(), STOP)?),
            poll,
            tcp,
            server,
            site: None,
            pending: HashMap::new(),
            sockets: HashMap::new(),
            to_write: HashSet::new(),
            leaving: HashMap::new(),
            last_connection: STOP.0,
            began: Instant::now(),
        })
    }

    pub fn with_site(self, site: Option<Site>) -> Self {
        Self { site, ..self }
    }

    /// Where it can be reached: first from the local network, and last from this machine.
    pub fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        addresses::leading_to(self.tcp.local_addr()?)
    }

    pub fn stopper(&self) -> Stopper {
        Stopper(self.stop.clone())
    }

    /// Serves until it is stopped. `keep` gets each finished match, and must not take long.
    pub fn run(mut self, mut keep: impl FnMut(MatchReplay)) -> io::Result<()> {
        let mut events = Events::with_capacity(256);
        let mut next_tick = Micros::ZERO;
        loop {
            let wait = if self.to_write.is_empty() { next_tick - self.now() } else { Micros::ZERO };
            match self.poll.poll(&mut events, Some(wait.into())) {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error),
                _ => {}
            }
            let is_stopped = events.iter().any(|event| event.token() == STOP);
            for event in &events {
                match event.token() {
                    ACCEPT => self.accept(),
                    Token(number) => self.attend(Connection(number)),
                }
            }
            if self.now() >= next_tick {
                next_tick = self.now() + Server::TICK;
                self.tick();
            }
            if is_stopped {
                self.server.close();
            }
            self.obey(&mut keep);
            if is_stopped {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Micros {
        self.began.elapsed().into()
    }

    /// A failure, such as having too many files open, is tried again on the next tick.
    fn accept(&mut self) {
        while let Ok((mut stream, from)) = self.tcp.accept() {
            self.last_connection += 1;
            let connection = Connection(self.last_connection);
            let now = self.now();
            let both = Interest::READABLE | Interest::WRITABLE;
            if self.poll.registry().register(&mut stream, Token(connection.0), both).is_ok()
                && self.server.open(connection, from.ip(), now)
            {
                self.greet(connection, stream);
            }
        }
    }

    fn greet(&mut self, connection: Connection, mut stream: TcpStream) {
        let mut head = [0; RequestKind::LONGEST_HEAD];
        let kind = match self.site.as_ref().map(|_| stream.peek(&mut head)) {
            Some(Ok(length)) => RequestKind::of(&head[..length]),
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => RequestKind::Undecided,
            _ => RequestKind::Other,
        };
        match (kind, &self.site) {
            (RequestKind::Undecided, _) => {
                _ = self.pending.insert(connection, PendingConnection::Undecided(stream))
            }
            (RequestKind::Page(request), Some(site)) => {
                self.poll.registry().deregister(&mut stream).ok();
                site.answer(stream.into(), request);
                self.drop_connection(connection);
            }
            _ => match LimitedStream::new(stream, Limit::DROPS_A_CLIENT) {
                Ok(limited) => self.handshake(
                    connection,
                    accept_with_config(limited, Some(config(LONGEST_MESSAGE))),
                ),
                Err(_) => self.drop_connection(connection),
            },
        }
    }

    fn handshake(
        &mut self,
        connection: Connection,
        progress: Result<tungstenite::WebSocket<LimitedStream>, HandshakeError<Handshake>>,
    ) {
        match progress {
            Ok(web) => {
                self.sockets.insert(connection, Socket::new(web));
                self.attend(connection);
            }
            Err(HandshakeError::Interrupted(rest)) => {
                _ = self.pending.insert(connection, PendingConnection::Handshaking(rest.into()))
            }
            Err(HandshakeError::Failure(_)) => self.drop_connection(connection),
        }
    }

    fn attend(&mut self, connection: Connection) {
        match self.pending.remove(&connection) {
            Some(PendingConnection::Undecided(stream)) => return self.greet(connection, stream),
            Some(PendingConnection::Handshaking(it)) => {
                return self.handshake(connection, it.handshake());
            }
            None => {}
        }
        let now = self.now();
        let Some(socket) = self.sockets.get_mut(&connection) else { return };
        self.to_write.insert(connection);
        loop {
            match socket.read() {
                Ok(Some(text)) => self.server.hear(connection, &text, now),
                Ok(None) => return,
                Err(SocketError::Abuse) => {
                    return self.server.expel(connection, Refusal::Foul, now);
                }
                Err(SocketError::Broken { .. }) => return self.drop_connection(connection),
            }
        }
    }

    fn tick(&mut self) {
        let now = self.now();
        self.accept();
        // On Windows, a stream that was only peeked at gets no event for the rest of its bytes.
        for connection in Vec::from_iter(self.pending.keys().copied()) {
            self.attend(connection);
        }
        self.server.tick(now);
        let stalled = self.sockets.iter().filter(|(_, socket)| socket.has_stopped_reading());
        let gone = self.leaving.iter().filter(|&(_, &since)| now > since + Self::CLOSE_TIMEOUT);
        let over: Vec<_> = stalled.map(|(&it, _)| it).chain(gone.map(|(&it, _)| it)).collect();
        over.into_iter().for_each(|connection| self.drop_connection(connection));
    }

    /// Carries out the server's orders, with one write for all that a socket is to get.
    fn obey(&mut self, keep: &mut impl FnMut(MatchReplay)) {
        for order in self.server.take_orders() {
            match order {
                Order::Send(connection, text) => {
                    if let Some(socket) = self.sockets.get_mut(&connection) {
                        socket.queue.push_back(text);
                        self.to_write.insert(connection);
                    }
                }
                Order::Close(connection) => {
                    self.pending.remove(&connection);
                    if let Some(socket) = self.sockets.get_mut(&connection) {
                        socket.drop_backlog();
                    }
                    self.leaving.insert(connection, self.now());
                    self.to_write.insert(connection);
                }
                Order::Keep(replay) => keep(replay),
            }
        }
        for connection in Vec::from_iter(self.to_write.drain()) {
            let Some(socket) = self.sockets.get_mut(&connection) else { continue };
            match socket.write() {
                Ok(true) => _ = self.to_write.insert(connection),
                Ok(false) if !self.leaving.contains_key(&connection) => {}
                Ok(false) if self.leaving.len() <= Self::MOST_LEAVING => socket.send_close(),
                Ok(false) | Err(_) => self.drop_connection(connection),
            }
        }
    }

    fn drop_connection(&mut self, connection: Connection) {
        self.sockets.remove(&connection);
        self.leaving.remove(&connection);
        self.server.lose(connection, self.now());
    }
}
