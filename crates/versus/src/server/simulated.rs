//! A whole server on one thread, for tests and fuzzers that simulate the network.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use minofall_engine::Micros;
use minofall_formats::net::{Refusal, RoomCode, ToClient, ToServer};

use super::{
    Admission, Chance, Connection, Ladder, Lobby, Order, QueueTicket, Room, RoomPlan, UnixSeconds,
};
use crate::{LinkEvent, LinkOrder};

/// Joins a [`Lobby`] to its [`Room`]s as a real server does, but with no sockets or threads. Its
/// only orders are `Send`, `Close` and `Keep`.
pub struct SimulatedServer {
    lobby: Lobby,
    rooms: BTreeMap<RoomCode, Room>,
    peers: HashMap<Connection, Peer>,
    opened: Vec<Connection>,
    orders: Vec<Order>,
}

#[derive(Clone)]
enum Peer {
    Pending(IpAddr),
    Queued(QueueTicket),
    Member(RoomCode),
}

impl SimulatedServer {
    /// Its random numbers count up from 1, so that every run is the same.
    pub fn new(plan: RoomPlan) -> Self {
        let count = AtomicU64::new(1);
        let chance = Chance::new(move || count.fetch_add(1, Ordering::Relaxed));
        let lobby = Lobby::new(plan, Ladder::default(), chance);
        let (rooms, peers, opened, orders) = Default::default();
        let mut server = Self { lobby, rooms, peers, opened, orders };
        server.start_new_rooms();
        server
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn open(&mut self, connection: Connection, from: IpAddr) {
        self.peers.insert(connection, Peer::Pending(from));
    }

    pub fn hear(&mut self, connection: Connection, text: &str, now: Micros) {
        match (self.peers.get(&connection).cloned(), ToServer::from_text(text)) {
            (Some(Peer::Pending(from)), Ok(ToServer::Hello(hello))) => {
                let admission = self.lobby.greet(hello, from, now);
                self.direct(connection, admission, now);
            }
            (Some(Peer::Pending(_)), message) => {
                self.direct(connection, Err(message.err().unwrap_or(Refusal::Foul)), now);
            }
            (Some(Peer::Queued(_)), Ok(ToServer::Leave)) => self.lose(connection, now),
            (Some(Peer::Member(code)), _) => {
                self.with_room(&code, |it| it.hear(connection, text, now))
            }
            (Some(Peer::Queued(_)) | None, _) => {}
        }
    }

    pub fn lose(&mut self, connection: Connection, now: Micros) {
        match self.peers.remove(&connection) {
            Some(Peer::Queued(ticket)) => self.lobby.stop_waiting(ticket),
            Some(Peer::Member(code)) => self.with_room(&code, |room| room.lose(connection, now)),
            Some(Peer::Pending(_)) | None => {}
        }
    }

    /// Carries out a client's order over a network with no delay.
    pub fn obey(&mut self, connection: Connection, from: IpAddr, order: LinkOrder, now: Micros) {
        match order {
            LinkOrder::Dial => {
                self.lose(connection, now);
                self.orders.retain(|order| *order != Order::Close(connection));
                self.open(connection, from);
                self.opened.push(connection);
            }
            LinkOrder::Send(message) => self.hear(connection, &message.to_text(), now),
        }
    }

    /// Takes the orders as the events that they are to the clients of [`SimulatedServer::obey`].
    pub fn take_events(&mut self) -> Vec<(Connection, LinkEvent)> {
        let opened = std::mem::take(&mut self.opened).into_iter().map(|it| (it, LinkEvent::Opened));
        let event = |order| match order {
            Order::Send(to, text) => Some((to, LinkEvent::Heard(ToClient::from_text(&text)?))),
            Order::Close(to) => Some((to, LinkEvent::Closed("it hung up".to_owned()))),
            _ => None,
        };
        opened.chain(self.take_orders().into_iter().filter_map(event)).collect()
    }

    pub fn tick(&mut self, now: Micros) {
        let mut peers = Vec::from_iter(self.peers.clone());
        peers.sort_by_key(|(connection, _)| connection.0);
        for (connection, peer) in peers {
            if let Peer::Queued(ticket) = peer {
                let admission = self.lobby.keep_waiting(ticket, now);
                self.direct(connection, admission, now);
            }
        }
        self.with_each_room(|room| room.tick(now));
    }

    pub fn close_after_matches(&mut self) {
        self.lobby.begin_closing();
        self.with_each_room(Room::close_after_match);
    }

    pub fn close(&mut self) {
        self.lobby.begin_closing();
        self.with_each_room(Room::close);
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    fn direct(
        &mut self,
        connection: Connection,
        admission: Result<Admission, Refusal>,
        now: Micros,
    ) {
        self.start_new_rooms();
        let send = |message: ToClient| Order::Send(connection, Arc::from(message.to_text()));
        match admission.unwrap_or_else(|why| Admission::Answer(ToClient::Refused(why))) {
            Admission::Enter(arrival) => {
                let code = arrival.code.clone();
                self.peers.insert(connection, Peer::Member(code.clone()));
                self.with_room(&code, |room| room.admit(connection, arrival, now));
            }
            Admission::Wait(ticket, message) => {
                self.peers.insert(connection, Peer::Queued(ticket));
                self.orders.push(send(message));
            }
            Admission::Answer(message) => {
                self.lose(connection, now);
                self.orders.extend([send(message), Order::Close(connection)]);
            }
        }
    }

    fn start_new_rooms(&mut self) {
        let new_rooms = self.lobby.take_new_rooms().into_iter();
        self.rooms.extend(new_rooms.map(|room| (room.code().clone(), room)));
    }

    fn with_each_room(&mut self, call: impl Fn(&mut Room)) {
        for code in Vec::from_iter(self.rooms.keys().cloned()) {
            self.with_room(&code, &call);
        }
    }

    /// Calls a room, and carries out the orders that need no socket.
    fn with_room(&mut self, code: &RoomCode, call: impl FnOnce(&mut Room)) {
        let Some(room) = self.rooms.get_mut(code) else { return };
        call(room);
        while let orders = room.take_orders()
            && !orders.is_empty()
        {
            for order in orders {
                match &order {
                    Order::Think(request) => room.follow(&request.clone().run()),
                    Order::List(listing) => self.lobby.list(code, listing.clone()),
                    Order::Send(to, text) | Order::SendSoon(to, text) => {
                        self.orders.push(Order::Send(*to, text.clone()));
                    }
                    Order::Close(connection) => {
                        self.peers.remove(connection);
                        self.orders.push(order);
                    }
                    Order::Keep(finished) => {
                        if let Some(players) = &finished.rated {
                            let winner = finished.replay.winner();
                            let rated = self.lobby.ladder.record(players, winner, UnixSeconds(0));
                            room.show_ratings(rated.map(|(_, rating)| rating));
                        }
                        self.orders.push(order);
                    }
                }
            }
        }
        if room.is_finished() {
            self.rooms.remove(code);
            self.lobby.forget(code);
        }
    }
}
