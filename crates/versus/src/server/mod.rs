//! The server's side of network play: who gets into which room. `door` limits guessing, `room`
//! keeps the members, `fixture` referees their match, and `journal` remembers it.

mod door;
mod fixture;
mod journal;
mod room;

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use minofall_engine::Micros;
use minofall_formats::MatchReplay;
use minofall_formats::net::{Hello, MatchRules, Refusal, RoomCode, ToClient, ToServer};

use self::door::Door;
use self::room::Room;
pub(crate) use self::room::{LONGEST_SILENCE, MOST_MEMBERS, TIME_TO_REJOIN};

/// No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub usize);

/// What the server asks of whoever has the sockets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send(Connection, Arc<str>),
    /// Once what was sent has gone out. The server has forgotten it already.
    Close(Connection),
    /// A match is over.
    Keep(MatchReplay),
}

pub struct Server {
    rooms: Vec<(RoomCode, Room)>,
    callers: HashMap<Connection, Caller>,
    door: Door,
    desk: Desk,
}

#[derive(Clone, Copy)]
enum Caller {
    /// Has yet to say hello.
    Stranger {
        from: IpAddr,
        since: Micros,
    },
    Member {
        room: usize,
    },
}

/// What the rooms share.
struct Desk {
    now: Micros,
    orders: Vec<Order>,
    chance: Box<dyn FnMut() -> u64 + Send>,
}

impl Desk {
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
    /// Strangers at once, from one place and in all.
    const MOST_FROM_ONE_PLACE: usize = 32;
    const MOST_STRANGERS: usize = 256;

    /// A room for each code. Secrets are made of `chance`, so it must not be guessable.
    pub fn new(
        terms: &MatchRules,
        codes: &[RoomCode],
        chance: impl FnMut() -> u64 + Send + 'static,
    ) -> Self {
        Self {
            rooms: codes.iter().map(|code| (code.clone(), Room::new(terms.clone()))).collect(),
            callers: HashMap::new(),
            door: Door::default(),
            desk: Desk { now: Micros::ZERO, orders: Vec::new(), chance: Box::new(chance) },
        }
    }

    /// Returns false if there are too many strangers, and the connection is to be dropped.
    #[must_use]
    pub fn open(&mut self, connection: Connection, from: IpAddr, now: Micros) -> bool {
        let places = self.callers.values().filter_map(|caller| match caller {
            Caller::Stranger { from, .. } => Some(door::place(*from)),
            Caller::Member { .. } => None,
        });
        let neighbours = places.clone().filter(|&place| place == door::place(from)).count();
        let has_room =
            neighbours < Self::MOST_FROM_ONE_PLACE && places.count() < Self::MOST_STRANGERS;
        if has_room {
            self.callers.insert(connection, Caller::Stranger { from, since: now });
        }
        has_room
    }

    pub fn hear(&mut self, connection: Connection, text: &str, now: Micros) {
        self.desk.now = now;
        match (self.callers.get(&connection), ToServer::from_text(text)) {
            (None, _) => {}
            (Some(&Caller::Stranger { from, .. }), Ok(ToServer::Hello(hello))) => {
                match self.admit(connection, from, hello) {
                    Ok(room) => _ = self.callers.insert(connection, Caller::Member { room }),
                    Err(why) => self.expel(connection, why, now),
                }
            }
            (Some(&Caller::Member { room }), Ok(message)) => {
                self.rooms[room].1.hear(connection, message, &mut self.desk);
            }
            (Some(_), message) => {
                self.expel(connection, message.err().unwrap_or(Refusal::Foul), now)
            }
        }
    }

    /// The connection broke. A member may come back on another.
    pub fn lose(&mut self, connection: Connection, now: Micros) {
        self.desk.now = now;
        if let Some(Caller::Member { room }) = self.callers.remove(&connection) {
            self.rooms[room].1.lose(connection, &mut self.desk);
        }
    }

    /// Sends a caller away for good.
    pub fn expel(&mut self, connection: Connection, why: Refusal, now: Micros) {
        self.desk.now = now;
        match self.callers.remove(&connection) {
            Some(Caller::Member { room }) => {
                self.rooms[room].1.expel(connection, why, &mut self.desk)
            }
            Some(Caller::Stranger { .. }) => self.desk.refuse(connection, why),
            None => {}
        }
    }

    /// Tells everyone that the server is closing.
    pub fn close(&mut self) {
        self.callers
            .drain()
            .for_each(|(connection, _)| self.desk.refuse(connection, Refusal::Closing));
    }

    pub fn tick(&mut self, now: Micros) {
        self.desk.now = now;
        self.door.forget(now);
        for (&connection, caller) in &self.callers {
            if matches!(*caller, Caller::Stranger { since, .. } if now > since + Self::TIME_FOR_HELLO)
            {
                self.desk.orders.push(Order::Close(connection));
            }
        }
        self.rooms.iter_mut().for_each(|(_, room)| room.tick(&mut self.desk));
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        for order in &self.desk.orders {
            if let Order::Close(connection) = order {
                self.callers.remove(connection);
            }
        }
        std::mem::take(&mut self.desk.orders)
    }

    /// Returns which room.
    fn admit(
        &mut self,
        connection: Connection,
        from: IpAddr,
        hello: Hello,
    ) -> Result<usize, Refusal> {
        let found = self.rooms.iter().position(|(code, _)| *code == hello.code);
        // A neighbour's guessing must not keep out a player who has proof of their place.
        if let Some((index, rejoin)) = found.zip(hello.rejoin)
            && self.rooms[index].1.readmit(connection, rejoin, &mut self.desk)?
        {
            return Ok(index);
        }
        // Even the right code is refused, or the limit would only hide wrong answers.
        if !self.door.is_open_to(from, self.desk.now) {
            return Err(Refusal::TooManyGuesses);
        }
        match found {
            Some(_) if hello.rejoin.is_some() => Err(Refusal::TooLate),
            Some(index) => {
                self.rooms[index].1.admit(connection, hello, &mut self.desk).map(|()| index)
            }
            None => {
                self.door.note_wrong_guess(from, self.desk.now);
                Err(Refusal::WrongCode)
            }
        }
    }
}
