//! A server and its clients, joined by simulated connections that are slow and can be cut.

use std::collections::VecDeque;
use std::net::IpAddr;

use minofall_engine::rules::RuleFile;
use minofall_engine::{Action, Input, Micros};
use minofall_formats::net::{
    Goal, Hello, MatchRules, OwnerCommand, Part, Refusal, RoomCode, ToClient, ToServer,
};
use minofall_formats::{FirstTo, MatchReplay};
use minofall_search::Skill;
use minofall_versus::*;

pub fn match_rules(rules: &str, first_to: u32) -> MatchRules {
    let rules = RuleFile::parse(&format!("based_on = 'modern'\n{rules}")).unwrap().rules;
    MatchRules { rules_name: "mine".to_owned(), rules, first_to: FirstTo::clamped(first_to) }
}

pub fn code() -> RoomCode {
    "ABCD".parse().unwrap()
}

pub fn hello(part: Part, goal: Goal) -> Hello {
    Hello::new("Ann".parse().unwrap(), part, goal)
}

pub struct World {
    pub now: Micros,
    pub server: SimulatedServer,
    pub clients: Vec<SimulatedClient>,
    pub kept: Vec<MatchReplay>,
    connections: usize,
}

pub struct SimulatedClient {
    pub room_client: RoomClient,
    pub address: IpAddr,
    /// How long a message takes, in either direction.
    pub delay: Micros,
    /// Nothing gets through, and neither end is told.
    pub is_cut: bool,
    /// What a modified client makes of each message.
    pub tamper: Box<dyn FnMut(ToServer) -> ToServer>,
    connection: Option<Connection>,
    up: VecDeque<(Micros, Connection, String)>,
    down: VecDeque<(Micros, LinkEvent)>,
}

impl World {
    pub fn new(match_rules: &MatchRules) -> Self {
        Self::with(RoomPlan::one_room(match_rules.clone(), code()))
    }

    pub fn with(plan: RoomPlan) -> Self {
        let (clients, kept) = (Vec::new(), Vec::new());
        Self {
            now: Micros::ZERO,
            server: SimulatedServer::new(plan),
            clients,
            kept,
            connections: 0,
        }
    }

    /// Begins a match with a bot of each level. Level 0 presses no keys.
    pub fn playing(match_rules: &MatchRules, levels: &[u32]) -> Self {
        let mut world = Self::new(match_rules);
        levels.iter().for_each(|&level| world.join(Part::default(), level));
        world.wait(500).get_ready().wait(500);
        world
    }

    pub fn join(&mut self, part: Part, level: u32) {
        self.add(hello(part, Goal::Join(code())), level);
    }

    /// Adds a client at an address of its own.
    pub fn add(&mut self, hello: Hello, level: u32) -> &mut SimulatedClient {
        let room_client = RoomClient::new(hello, self.now);
        let address = IpAddr::from([10, 0, 0, self.clients.len() as u8]);
        self.clients.push_mut(SimulatedClient {
            address,
            room_client: if level > 0 {
                room_client.with_bot(Skill::new(level))
            } else {
                room_client
            },
            delay: Micros::from_millis(75),
            is_cut: false,
            tamper: Box::new(|message| message),
            connection: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
        })
    }

    /// Puts a new client in one's place, with only what a reloaded page would still have.
    pub fn reload(&mut self, index: usize, level: u32) -> &mut Self {
        let goal = Goal::Rejoin(self.room_client(index).way_back().unwrap());
        self.add(hello(Part::default(), goal), level);
        self.clients.swap_remove(index);
        self
    }

    pub fn send(&mut self, index: usize, message: ToServer) -> &mut Self {
        self.clients[index].room_client.send(message);
        self.wait(300)
    }

    pub fn command(&mut self, index: usize, command: OwnerCommand) -> &mut Self {
        self.send(index, ToServer::Command(command))
    }

    pub fn refusal(&self, index: usize) -> Option<Refusal> {
        match self.room_client(index).disconnect_reason() {
            Some(DisconnectReason::Refused(why)) => Some(*why),
            _ => None,
        }
    }

    pub fn get_ready(&mut self) -> &mut Self {
        self.clients.iter_mut().for_each(|client| client.room_client.send(ToServer::Ready(true)));
        self
    }

    pub fn room_client(&self, index: usize) -> &RoomClient {
        &self.clients[index].room_client
    }

    pub fn current_match(&self, index: usize) -> &Match {
        self.room_client(index).current_match().unwrap()
    }

    pub fn tap(&mut self, index: usize, keys: &[Action]) -> &mut Self {
        let inputs = keys.iter().flat_map(|&key| [Input::Press(key), Input::Release(key)]);
        inputs.for_each(|input| self.clients[index].room_client.apply(input));
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        (0..millis / 5).for_each(|_| self.step());
        self
    }

    /// Plays until the server has so many matches, and then until everyone has heard.
    pub fn finish(&mut self, matches: usize, mut each_second: impl FnMut(&mut Self)) {
        for _ in 0..2_000 {
            if self.kept.len() == matches {
                self.clients.iter_mut().for_each(|client| client.is_cut = false);
                self.wait(8_000);
                return;
            }
            each_second(self.wait(1_000));
        }
        panic!("the match never ended");
    }

    fn step(&mut self) {
        self.now += Micros::from_millis(5);
        let now = self.now;
        for client in &mut self.clients {
            while let Some((_, event)) = client.down.pop_front_if(|(due, _)| *due <= now) {
                client.room_client.hear(event, now);
            }
            client.room_client.advance_to(now);
            client.room_client.think();
            for order in client.room_client.take_orders() {
                match (order, client.connection) {
                    (LinkOrder::Dial, _) if !client.is_cut => {
                        self.connections += 1;
                        let connection = *client.connection.insert(Connection(self.connections));
                        self.server.open(connection, client.address);
                        client.down = [(now + client.delay, LinkEvent::Opened)].into();
                    }
                    (LinkOrder::Send(message), Some(connection)) => {
                        let text = (client.tamper)(message).to_text();
                        client.up.push_back((now + client.delay, connection, text));
                    }
                    _ => {}
                }
            }
            if client.is_cut {
                client.connection = None;
                client.up.clear();
                client.down.clear();
            }
            while let Some((_, from, text)) = client.up.pop_front_if(|(due, ..)| *due <= now) {
                self.server.hear(from, &text, now);
            }
        }
        if now.0.is_multiple_of(50_000) {
            self.server.tick(now);
        }
        for order in self.server.take_orders() {
            let (to, event) = match order {
                Order::Send(to, text) => {
                    (to, LinkEvent::Heard(ToClient::from_text(&text).unwrap()))
                }
                Order::Close(to) => (to, LinkEvent::Closed(String::new())),
                Order::Keep(finished) => {
                    self.kept.push(finished.replay);
                    continue;
                }
                other => panic!("{other:?} is for the server itself"),
            };
            if let Some(client) = self.clients.iter_mut().find(|it| it.connection == Some(to)) {
                client.down.push_back((now + client.delay, event));
            }
        }
    }
}

/// The only piece is a slab as wide as the well, so that each hard drop clears four lines. They
/// send four rows, and six when back-to-back.
pub const SLABS: &str = "
board.width = 4
pieces = [{ letter = 'A', shape = 'XXXX/XXXX/XXXX/XXXX', colour = '#FFFFFF' }]
attack = { combo = [0], back_to_back = 2, perfect_clear = 0, perfect_clear_replaces = false }
";
