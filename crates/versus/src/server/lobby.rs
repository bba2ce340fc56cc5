//! Where each new connection goes: into a room, into the queue for a quick match, or away.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use minofall_engine::Micros;
use minofall_formats::net::{
    Directory, Goal, Hello, ListedRoom, Listing, MatchRules, PlayerHash, Refusal, Rejoin, RoomCode,
    ToClient,
};

use super::Chance;
use super::ladder::Ladder;
use super::limits::{InputQuota, KeyedLimit, network_of};
use super::queue::{Queue, QueueTicket};
use super::room::{Arrival, Room, RoomKind, RoomServices, Visitor};

/// What a server offers.
#[derive(Clone, Debug)]
pub struct RoomPlan {
    /// These are for the rooms of `codes`, and for quick matches.
    pub match_rules: MatchRules,
    /// The server opens a room for each as it starts.
    pub codes: Vec<RoomCode>,
    /// The first to enter each of those rooms owns it. Otherwise they have no owner.
    pub have_owners: bool,
    /// Anyone may open a room or ask for a quick match.
    pub is_public: bool,
}

impl RoomPlan {
    /// One room with no owner, as a plain `serve` has.
    pub fn one_room(match_rules: MatchRules, code: RoomCode) -> Self {
        Self { match_rules, codes: vec![code], have_owners: false, is_public: false }
    }

    pub fn public(match_rules: MatchRules) -> Self {
        Self { match_rules, codes: Vec::new(), have_owners: false, is_public: true }
    }
}

/// What is to become of a connection that has said hello.
pub enum Admission {
    /// Pass it to the room that the arrival names.
    Enter(Arrival),
    /// Send it this, and call [`Lobby::keep_waiting`] after [`Lobby::QUEUE_TICK`].
    Wait(QueueTicket, ToClient),
    /// Send it this, and close it.
    Answer(ToClient),
}

/// The part of a server that all rooms share. After any call, [`Lobby::take_new_rooms`] may have
/// rooms to start.
pub struct Lobby {
    pub ladder: Ladder,
    plan: RoomPlan,
    services: RoomServices,
    rooms: HashMap<RoomCode, OpenRoom>,
    new_rooms: Vec<Room>,
    queue: Queue,
    limits: Limits,
    quotas: HashMap<IpAddr, InputQuota>,
    /// When each player who is not yet on the ladder first asked for a match.
    newcomers: HashMap<PlayerHash, Micros>,
    next_sweep: Micros,
    is_closing: bool,
}

struct OpenRoom {
    kind: RoomKind,
    /// The addresses that it counts against.
    opened_by: Vec<IpAddr>,
    listing: Option<ListedRoom>,
}

/// The bursts have room for a club of thirty people behind one address.
struct Limits {
    wrong_codes: KeyedLimit<IpAddr>,
    new_rooms: KeyedLimit<IpAddr>,
    new_players: KeyedLimit<IpAddr>,
    quick_matches: KeyedLimit<IpAddr>,
    directories: KeyedLimit<IpAddr>,
    /// Someone with two secrets could otherwise climb the ladder by beating themselves.
    rated_pairs: KeyedLimit<[PlayerHash; 2]>,
}

impl Lobby {
    pub const QUEUE_TICK: Micros = Micros::from_millis(250);
    const MOST_ROOMS: usize = 20_000;
    const MOST_ROOMS_AN_ADDRESS: usize = 16;
    const MOST_MATCHES_AN_ADDRESS: usize = 64;
    const LISTED_ROOMS: usize = 64;
    const LADDER_ROWS: usize = 96;
    const DAY: Micros = Micros::from_secs(24 * 60 * 60);

    pub fn new(plan: RoomPlan, ladder: Ladder, chance: Chance) -> Self {
        let seconds = Micros::from_secs;
        let chat_limit = Arc::new(Mutex::new(KeyedLimit::new(30, seconds(1))));
        let mut lobby = Self {
            ladder,
            plan: plan.clone(),
            services: RoomServices { chance, chat_limit },
            rooms: HashMap::new(),
            new_rooms: Vec::new(),
            queue: Queue::default(),
            limits: Limits {
                wrong_codes: KeyedLimit::new(5, seconds(10)),
                new_rooms: KeyedLimit::new(20, seconds(10)),
                new_players: KeyedLimit::new(30, seconds(10 * 60)),
                quick_matches: KeyedLimit::new(40, seconds(3)),
                directories: KeyedLimit::new(60, Micros::from_millis(200)),
                rated_pairs: KeyedLimit::new(5, seconds(5 * 60 * 60)),
            },
            quotas: HashMap::new(),
            newcomers: HashMap::new(),
            next_sweep: Micros::ZERO,
            is_closing: false,
        };
        let kind = if plan.have_owners { RoomKind::Owned } else { RoomKind::Permanent };
        for code in plan.codes {
            let rules = plan.match_rules.clone();
            let room = Room::new(code, (kind, Listing::Private), rules, lobby.services.clone());
            lobby.open(room, Vec::new());
        }
        lobby
    }

    pub fn greet(&mut self, hello: Hello, from: IpAddr, now: Micros) -> Result<Admission, Refusal> {
        self.sweep(now);
        let from = network_of(from);
        let quota = self.plan.is_public.then(|| self.quotas.entry(from).or_default().share());
        let visitor = Visitor { name: hello.name, part: hello.part, from, quota };
        match hello.goal {
            Goal::Join(code) => self.enter(code, None, visitor, now),
            Goal::Rejoin(rejoin) => self.enter(rejoin.code.clone(), Some(rejoin), visitor, now),
            _ if !self.plan.is_public => Err(Refusal::NotPublic),
            _ if self.is_closing => Err(Refusal::Closing),
            Goal::NewRoom(match_rules) => self.open_for(visitor, match_rules, now),
            Goal::QuickMatch(secret) => self.enqueue(visitor, secret.hash(), now),
            Goal::Browse(secret) => {
                require(self.limits.directories.try_use(from, now))?;
                let directory = self.directory(secret.map(|secret| secret.hash()));
                Ok(Admission::Answer(ToClient::Directory(directory)))
            }
        }
    }

    /// Looks for an opponent for someone in the queue.
    pub fn keep_waiting(&mut self, ticket: QueueTicket, now: Micros) -> Result<Admission, Refusal> {
        if self.is_closing {
            return Err(Refusal::Closing);
        }
        self.pair(ticket, now);
        let waiter = self.queue.get(ticket).ok_or(Refusal::Replaced)?;
        let Some(seat) = waiter.seat.clone() else {
            let others = self.queue.len() as u32 - 1;
            return Ok(Admission::Wait(ticket, ToClient::Queued { rating: waiter.rating, others }));
        };
        let visitor = self.queue.remove(ticket).ok_or(Refusal::Replaced)?.visitor;
        self.enter(seat.code.clone(), Some(seat), visitor, now)
    }

    pub fn stop_waiting(&mut self, ticket: QueueTicket) {
        self.queue.remove(ticket);
    }

    pub fn queue_length(&self) -> usize {
        self.queue.len()
    }

    pub fn take_new_rooms(&mut self) -> Vec<Room> {
        std::mem::take(&mut self.new_rooms)
    }

    /// Notes how a room is to be listed, or that it is not.
    pub fn list(&mut self, code: &RoomCode, listing: Option<ListedRoom>) {
        if let Some(room) = self.rooms.get_mut(code) {
            room.listing = listing;
        }
    }

    /// Frees the code of a room that [has finished](Room::is_finished).
    pub fn forget(&mut self, code: &RoomCode) {
        self.rooms.remove(code);
    }

    /// From now on it opens no room, but still lets people into those that are open.
    pub fn begin_closing(&mut self) {
        self.is_closing = true;
    }

    fn enter(
        &mut self,
        code: RoomCode,
        rejoin: Option<Rejoin>,
        visitor: Visitor,
        now: Micros,
    ) -> Result<Admission, Refusal> {
        let guesses = &mut self.limits.wrong_codes;
        if self.rooms.contains_key(&code) {
            let is_guessing = !guesses.allows(&visitor.from, now);
            Ok(Admission::Enter(Arrival { code, rejoin, visitor, is_guessing }))
        } else if self.is_closing {
            Err(Refusal::Closing)
        } else if guesses.try_use(visitor.from, now) {
            Err(Refusal::WrongCode)
        } else {
            Err(Refusal::TooManyGuesses)
        }
    }

    fn open_for(
        &mut self,
        visitor: Visitor,
        match_rules: MatchRules,
        now: Micros,
    ) -> Result<Admission, Refusal> {
        let from = visitor.from;
        self.check_room_count(from, RoomKind::Owned, Self::MOST_ROOMS_AN_ADDRESS)?;
        require(self.limits.new_rooms.try_use(from, now))?;
        let code = unused_code(&self.rooms, &self.services.chance);
        let kind = (RoomKind::Owned, Listing::Unlisted);
        self.open(Room::new(code.clone(), kind, match_rules, self.services.clone()), vec![from]);
        Ok(Admission::Enter(Arrival { code, rejoin: None, visitor, is_guessing: false }))
    }

    fn enqueue(
        &mut self,
        visitor: Visitor,
        player: PlayerHash,
        now: Micros,
    ) -> Result<Admission, Refusal> {
        require(self.limits.quick_matches.try_use(visitor.from, now))?;
        self.check_room_count(visitor.from, RoomKind::QuickMatch, Self::MOST_MATCHES_AN_ADDRESS)?;
        if !self.ladder.has(player) && !self.newcomers.contains_key(&player) {
            require(self.limits.new_players.try_use(visitor.from, now))?;
            self.newcomers.insert(player, now);
        }
        let ticket = self.queue.add(visitor, player, self.ladder.rating_of(player), now);
        self.keep_waiting(ticket, now)
    }

    /// Opens a room for a waiter and whoever suits them, if anyone does.
    fn pair(&mut self, ticket: QueueTicket, now: Micros) -> Option<()> {
        let mut pair = self.queue.pair(ticket, now)?;
        let code = unused_code(&self.rooms, &self.services.chance);
        let kind = (RoomKind::QuickMatch, Listing::QuickMatch);
        let mut room = Room::new(code, kind, self.plan.match_rules.clone(), self.services.clone());
        for waiter in &mut pair {
            waiter.seat = Some(room.reserve(&waiter.visitor, waiter.rating, now));
        }
        let [first, second] = pair.each_ref().map(|waiter| waiter.player);
        let is_rated = self.limits.rated_pairs.try_use([first.min(second), first.max(second)], now);
        let addresses = pair.iter().map(|waiter| waiter.visitor.from).collect();
        let players = pair.map(|waiter| (waiter.player, waiter.visitor.name.clone()));
        room.begin_quick_match(is_rated.then_some(players));
        self.open(room, addresses);
        Some(())
    }

    fn check_room_count(&self, from: IpAddr, kind: RoomKind, most: usize) -> Result<(), Refusal> {
        let own = self.rooms.values().filter(|it| it.kind == kind && it.opened_by.contains(&from));
        require(own.count() < most)?;
        (self.rooms.len() < Self::MOST_ROOMS).then_some(()).ok_or(Refusal::Busy)
    }

    fn open(&mut self, room: Room, opened_by: Vec<IpAddr>) {
        let kind = room.kind;
        self.rooms.insert(room.code().clone(), OpenRoom { kind, opened_by, listing: None });
        self.new_rooms.push(room);
    }

    fn directory(&self, asker: Option<PlayerHash>) -> Directory {
        let mut rooms = Vec::from_iter(self.rooms.values().filter_map(|it| it.listing.as_ref()));
        rooms.sort_by_key(|room| (Reverse(room.members), &room.code));
        Directory {
            rooms: rooms.into_iter().take(Self::LISTED_ROOMS).cloned().collect(),
            ladder: self.ladder.top(Self::LADDER_ROWS),
            own_row: asker.and_then(|player| self.ladder.row_of(player)),
        }
    }

    fn sweep(&mut self, now: Micros) {
        if now >= self.next_sweep {
            self.next_sweep = now + Micros::from_secs(60);
            self.quotas.retain(|_, quota| quota.is_shared());
            self.newcomers.retain(|_, &mut since| now < since + Self::DAY);
        }
    }
}

fn unused_code(rooms: &HashMap<RoomCode, OpenRoom>, chance: &Chance) -> RoomCode {
    loop {
        let code = RoomCode::from_chance((chance.secret)());
        if !rooms.contains_key(&code) {
            return code;
        }
    }
}

fn require(is_within_limit: bool) -> Result<(), Refusal> {
    is_within_limit.then_some(()).ok_or(Refusal::TooManyRequests)
}
