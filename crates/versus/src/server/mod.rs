//! The server's side of network play: who gets into which room. `guess_limit` protects the room
//! codes, `room` keeps the members, `server_match` referees their match, and `journal` records it.

mod guess_limit;
mod journal;
mod room;
mod server_match;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use minofall_engine::Micros;
use minofall_formats::MatchReplay;
use minofall_formats::net::{Hello, MatchRules, Refusal, RoomCode, ToClient, ToServer};

use self::guess_limit::GuessLimit;
use self::room::Room;
pub(crate) use self::room::{LONGEST_SILENCE, MOST_MEMBERS, TIME_TO_REJOIN};

/// Identifies one connection to the server. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub usize);

/// What a [`Server`] asks of the code that owns the sockets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(Connection, Arc<str>),
    /// Close the connection once its messages have gone out. The server has already forgotten it.
    Close(Connection),
    /// Save the replay of a match that has just ended.
    Keep(MatchReplay),
}

/// Runs the rooms of a network game. It has no sockets: tell it of connections, messages and the
/// time, and carry out the [`Order`]s that it gives back.
pub struct Server {
    rooms: Vec<(RoomCode, Room)>,
    peers: HashMap<Connection, Peer>,
    guess_limit: GuessLimit,
    context: ServerContext,
}

/// Who is at the other end of a connection.
#[derive(Clone, Copy)]
enum Peer {
    /// It has connected, but has yet to say hello.
    Pending {
        from: IpAddr,
        since: Micros,
    },
    Member {
        room: usize,
    },
}

/// What all rooms share: the time, the outgoing orders and the random numbers.
struct ServerContext {
    now: Micros,
    orders: Vec<Order>,
    random: Box<dyn FnMut() -> u64 + Send>,
}

impl ServerContext {
    fn send(&mut self, to: Connection, message: &ToClient) {
        self.orders.push(Order::Send(to, message.to_text().into()));
    }

    fn refuse(&mut self, connection: Connection, why: Refusal) {
        self.send(connection, &ToClient::Refused(why));
        self.orders.push(Order::Close(connection));
    }
}

impl Server {
    /// How often [`Server::tick`] should be called.
    pub const TICK: Micros = Micros::from_millis(50);
    const TIME_FOR_HELLO: Micros = Micros::from_secs(5);
    /// The most connections that may be pending at once, from one network and in all.
    const MOST_FROM_ONE_NETWORK: usize = 32;
    const MOST_PENDING: usize = 256;

    /// Opens a room for each code. Rejoin tokens come from `random`, so it must not be guessable.
    pub fn new(
        match_rules: &MatchRules,
        codes: &[RoomCode],
        random: impl FnMut() -> u64 + Send + 'static,
    ) -> Self {
        Self {
            rooms: codes
                .iter()
                .map(|code| (code.clone(), Room::new(match_rules.clone())))
                .collect(),
            peers: HashMap::new(),
            guess_limit: GuessLimit::default(),
            context: ServerContext {
                now: Micros::ZERO,
                orders: Vec::new(),
                random: Box::new(random),
            },
        }
    }

    /// Returns false if there are too many pending connections, and the connection is to be
    /// dropped.
    #[must_use]
    pub fn open(&mut self, connection: Connection, from: IpAddr, now: Micros) -> bool {
        let networks = self.peers.values().filter_map(|peer| match peer {
            Peer::Pending { from, .. } => Some(guess_limit::network_of(*from)),
            Peer::Member { .. } => None,
        });
        let neighbours =
            networks.clone().filter(|&network| network == guess_limit::network_of(from)).count();
        let has_room =
            neighbours < Self::MOST_FROM_ONE_NETWORK && networks.count() < Self::MOST_PENDING;
        if has_room {
            self.peers.insert(connection, Peer::Pending { from, since: now });
        }
        has_room
    }

    pub fn hear(&mut self, connection: Connection, text: &str, now: Micros) {
        self.context.now = now;
        match (self.peers.get(&connection), ToServer::from_text(text)) {
            (None, _) => {}
            (Some(&Peer::Pending { from, .. }), Ok(ToServer::Hello(hello))) => {
                match self.admit(connection, from, hello) {
                    Ok(room) => _ = self.peers.insert(connection, Peer::Member { room }),
                    Err(why) => self.expel(connection, why, now),
                }
            }
            (Some(&Peer::Member { room }), Ok(message)) => {
                self.rooms[room].1.hear(connection, message, &mut self.context);
            }
            (Some(_), message) => {
                self.expel(connection, message.err().unwrap_or(Refusal::Foul), now)
            }
        }
    }

    /// The connection broke. A member may come back on another.
    pub fn lose(&mut self, connection: Connection, now: Micros) {
        self.context.now = now;
        if let Some(Peer::Member { room }) = self.peers.remove(&connection) {
            self.rooms[room].1.lose(connection, &mut self.context);
        }
    }

    /// Refuses a connection, and removes its member from the room for good.
    pub fn expel(&mut self, connection: Connection, why: Refusal, now: Micros) {
        self.context.now = now;
        match self.peers.remove(&connection) {
            Some(Peer::Member { room }) => {
                self.rooms[room].1.expel(connection, why, &mut self.context)
            }
            Some(Peer::Pending { .. }) => self.context.refuse(connection, why),
            None => {}
        }
    }

    /// Tells everyone that the server is closing.
    pub fn close(&mut self) {
        self.peers
            .drain()
            .for_each(|(connection, _)| self.context.refuse(connection, Refusal::Closing));
    }

    pub fn tick(&mut self, now: Micros) {
        self.context.now = now;
        self.guess_limit.forget(now);
        for (&connection, peer) in &self.peers {
            if matches!(*peer, Peer::Pending { since, .. } if now > since + Self::TIME_FOR_HELLO) {
                self.context.orders.push(Order::Close(connection));
            }
        }
        self.rooms.iter_mut().for_each(|(_, room)| room.tick(&mut self.context));
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        for order in &self.context.orders {
            if let Order::Close(connection) = order {
                self.peers.remove(connection);
            }
        }
        std::mem::take(&mut self.context.orders)
    }

    /// Lets a connection into the room that its hello names, and returns that room's index.
    fn admit(
        &mut self,
        connection: Connection,
        from: IpAddr,
        hello: Hello,
    ) -> Result<usize, Refusal> {
        let found = self.rooms.iter().position(|(code, _)| *code == hello.code);
        // A neighbour's guessing must not keep out a player who has a valid rejoin token.
        if let Some((index, rejoin)) = found.zip(hello.rejoin)
            && self.rooms[index].1.readmit(connection, rejoin, &mut self.context)?
        {
            return Ok(index);
        }
        // Even the right code is refused, or the limit would only hide wrong answers.
        if !self.guess_limit.allows(from, self.context.now) {
            return Err(Refusal::TooManyGuesses);
        }
        match found {
            Some(_) if hello.rejoin.is_some() => Err(Refusal::TooLate),
            Some(index) => {
                self.rooms[index].1.admit(connection, hello, &mut self.context).map(|()| index)
            }
            None => {
                self.guess_limit.note_wrong_guess(from, self.context.now);
                Err(Refusal::WrongCode)
            }
        }
    }
}
