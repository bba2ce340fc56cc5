//! One room. This file passes its messages on and runs its matches. `entering` lets people in,
//! `members` seats them, `absences` waits for them, `owner` obeys one of them, and `chat` has their talk.

mod absences;
mod chat;
mod entering;
mod members;
mod owner;

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use minofall_engine::Micros;
use minofall_formats::net::{
    ChatLine, Entry, ListedRoom, Listing, MatchRules, MemberId, PlayerHash, Rating, Refusal,
    RoomCode, Roster, Steps, ToClient, ToServer,
};
use minofall_formats::{Entrant, MatchReplay, Name, Retirement};
use minofall_search::PlannedMove;

pub use self::absences::{LONGEST_SILENCE, TIME_TO_REJOIN};
pub(crate) use self::chat::CHAT_LINES_KEPT;
pub use self::entering::Arrival;
pub(crate) use self::members::MOST_MEMBERS;
use self::members::MemberSlot;
pub(super) use self::members::Visitor;
use super::journal::Journal;
use super::limits::{InputQuota, KeyedLimit};
use super::server_match::{Player, ServerMatch};
use super::{Chance, Connection, FinishedMatch, Order};
use crate::RateLimit;

/// The players and spectators who share one code. It begins a match whenever all of its players
/// are ready.
pub struct Room {
    code: RoomCode,
    pub(super) kind: RoomKind,
    listing: Listing,
    match_rules: MatchRules,
    slots: Vec<MemberSlot>,
    members_ever: u64,
    owner: Option<MemberId>,
    /// The addresses of those whom the owner has removed.
    banned: VecDeque<IpAddr>,
    chat: VecDeque<ChatLine>,
    /// The latest match. It is kept after its end for any player who missed that.
    server_match: Option<ServerMatch>,
    is_match_on: bool,
    /// Who is in each seat, until a match that counts for the ladder has ended.
    rated: Option<[(PlayerHash, Name); 2]>,
    /// The players of the match have a limit of their own, which nobody else can use up.
    players_catch_ups: RateLimit,
    others_catch_ups: RateLimit,
    has_roster_changed: bool,
    is_closing: bool,
    now: Micros,
    next_ping: Micros,
    services: RoomServices,
    orders: Vec<Order>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RoomKind {
    /// It is the server's own. It has no owner, and stays open while it is empty.
    Permanent,
    Owned,
    QuickMatch,
}

/// What all the rooms of a server share.
#[derive(Clone)]
pub(super) struct RoomServices {
    pub chance: Chance,
    pub chat_limit: Arc<Mutex<KeyedLimit<IpAddr>>>,
}

impl Room {
    const PING_EVERY: Micros = Micros::from_millis(500);

    pub(super) fn new(
        code: RoomCode,
        (kind, listing): (RoomKind, Listing),
        match_rules: MatchRules,
        services: RoomServices,
    ) -> Self {
        Self {
            code,
            kind,
            listing,
            match_rules,
            slots: Vec::new(),
            members_ever: 0,
            owner: None,
            banned: VecDeque::new(),
            chat: VecDeque::new(),
            server_match: None,
            is_match_on: false,
            rated: None,
            players_catch_ups: RateLimit::default(),
            others_catch_ups: RateLimit::default(),
            has_roster_changed: false,
            is_closing: false,
            now: Micros::ZERO,
            next_ping: Micros::ZERO,
            services,
            orders: Vec::new(),
        }
    }

    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    pub fn is_match_on(&self) -> bool {
        self.is_match_on
    }

    /// Whether it has closed for good, and can be dropped once its orders are carried out.
    pub fn is_finished(&self) -> bool {
        let is_abandoned = self.kind != RoomKind::Permanent && self.members_ever > 0;
        (is_abandoned || self.is_closing) && self.people().next().is_none()
    }

    /// How long it may be until the next [`Room::tick`].
    pub fn tick_interval(&self) -> Micros {
        match self.running_match() {
            Some(it) if it.has_bots() => Micros::from_millis(50),
            Some(it) if !it.current_match.is_round_on() => Micros::from_millis(250),
            _ => Self::PING_EVERY,
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn hear(&mut self, connection: Connection, text: &str, now: Micros) {
        self.now = now;
        let Some(index) = self.index_of(connection) else { return };
        self.slots[index].last_heard = now;
        match ToServer::from_text(text) {
            // A client that dials twice may say hello twice.
            Ok(ToServer::Pong | ToServer::Hello(_)) => return,
            Ok(ToServer::Play { round, steps }) => self.play(index, round, &steps),
            Ok(ToServer::Ready(is_ready)) => self.set_ready(index, is_ready),
            Ok(ToServer::Choose(part)) => self.choose(index, part),
            Ok(ToServer::Rename(name)) => self.rename(index, name),
            Ok(ToServer::Say(remark)) => self.say(index, remark),
            Ok(ToServer::Command(command)) => self.obey(index, command),
            Ok(ToServer::Leave) => self.remove(index, Retirement::Left),
            Err(why) => self.turn_out(index, why, Retirement::Fouled),
        }
        self.publish();
    }

    /// The connection broke. Its member may come back on another.
    pub fn lose(&mut self, connection: Connection, now: Micros) {
        self.now = now;
        if let Some(index) = self.index_of(connection) {
            self.disconnect(index);
            self.publish();
        }
    }

    /// The connection broke a limit, so its member is removed for good.
    pub fn expel(&mut self, connection: Connection, now: Micros) {
        self.now = now;
        if let Some(index) = self.index_of(connection) {
            self.turn_out(index, Refusal::Foul, Retirement::Fouled);
            self.publish();
        }
    }

    pub fn tick(&mut self, now: Micros) {
        self.now = now;
        self.check_absences();
        if let Some(server_match) = self.server_match.as_mut().filter(|_| self.is_match_on) {
            if server_match.begin_round(now, &*self.services.chance.seed) {
                self.slots.iter_mut().for_each(|slot| slot.time_away = Micros::ZERO);
            }
            let requests = server_match.play_bots(now).into_iter();
            self.orders.extend(requests.map(|request| Order::Think(Box::new(request))));
        }
        self.publish();
        // Ticks may come a little early, and a ping should not wait for the one after.
        if now + Micros(Self::PING_EVERY.0 / 2) >= self.next_ping {
            self.next_ping = self.next_ping.max(now) + Self::PING_EVERY;
            self.broadcast(&self.ping());
        }
    }

    /// Takes the answer to an [`Order::Think`].
    pub fn follow(&mut self, plan: &PlannedMove) {
        self.server_match.iter_mut().for_each(|server_match| server_match.follow(plan));
    }

    /// Tells the players of a rated match their new ratings, which are in the order of their seats.
    pub fn show_ratings(&mut self, ratings: [Rating; 2]) {
        for slot in &mut self.slots {
            let seat = self.server_match.as_ref().and_then(|it| it.seat_of(slot.member.id));
            slot.member.rating = seat.and_then(|seat| ratings.get(seat.0).copied());
        }
        self.has_roster_changed = true;
        self.publish();
    }

    /// Closes the room as soon as no match is on.
    pub fn close_after_match(&mut self) {
        self.is_closing = true;
    }

    /// Closes the room at once. A match that is on has no result.
    pub fn close(&mut self) {
        self.is_closing = true;
        self.is_match_on = false;
        for connection in std::mem::take(&mut self.slots).iter().filter_map(|it| it.connection) {
            self.refuse(connection, Refusal::Closing);
        }
    }

    /// Begins the match of the two who have [reserved](Room::reserve) their seats.
    pub(super) fn begin_quick_match(&mut self, rated: Option<[(PlayerHash, Name); 2]>) {
        self.rated = rated;
        self.begin_match(&[0, 1]);
        self.publish();
    }

    fn play(&mut self, index: usize, round: usize, steps: &Steps) {
        if let Some(server_match) =
            self.server_match.as_mut().filter(|it| it.journal.round == round)
            && let Some(seat) = server_match.seat_of(self.slots[index].member.id)
            && server_match.play(seat, steps, self.now).is_err()
        {
            self.turn_out(index, Refusal::Foul, Retirement::Fouled);
        }
    }

    /// Begins or ends a match if it is time to, and tells everyone all that has happened.
    fn publish(&mut self) {
        if !self.is_match_on
            && !self.is_closing
            && let Some(players) = self.ready_players()
        {
            self.begin_match(&players);
        }
        self.publish_match();
        if std::mem::take(&mut self.has_roster_changed) {
            self.broadcast(&ToClient::Roster(self.roster()));
            if matches!(self.listing, Listing::Listed | Listing::Unlisted) {
                self.orders.push(Order::List(self.listed_room()));
            }
        }
    }

    fn publish_match(&mut self) {
        if let Some(ended) = self.running_match().filter(|it| it.current_match.is_over()) {
            let replay = ended.current_match.replay();
            let is_fair = ended.was_begun_by_all() && !self.has_lost_everyone(&replay);
            let rated = self.rated.take().filter(|_| is_fair);
            self.orders.push(Order::Keep(Box::new(FinishedMatch { replay, rated })));
            self.is_match_on = false;
            self.has_roster_changed = true;
        }
        let outbox = self.server_match.as_mut().map(|it| std::mem::take(&mut it.outbox));
        outbox.iter().flatten().for_each(|message| self.broadcast(message));
    }

    /// The slots of the next match's players, once all of them are ready. Nobody waits long for a
    /// player who is away.
    fn ready_players(&self) -> Option<Vec<usize>> {
        let is_expected =
            |it: &MemberSlot| it.is_player() && it.absence(self.now) <= TIME_TO_REJOIN;
        let players = (0..self.slots.len()).filter(|&index| is_expected(&self.slots[index]));
        let members = players.clone().map(|index| &self.slots[index].member);
        let can_begin = MatchReplay::PLAYERS.contains(&players.clone().count())
            && members.clone().all(|it| it.is_ready && !it.is_away)
            && members.clone().any(|it| !it.is_bot);
        can_begin.then(|| players.collect())
    }

    fn begin_match(&mut self, players: &[usize]) {
        let seat = |slot: &MemberSlot| {
            let (member, quota) = (&slot.member, slot.quota.as_ref().map(InputQuota::share));
            let entrant = Entrant::new(member.name.clone(), member.part.handicap);
            (Player::new(member.id, slot.bot, quota), entrant)
        };
        let seats = players.iter().map(|&index| seat(&self.slots[index])).collect();
        let journal = Journal::starting_at(self.journal_end());
        let (rules, seed) = (self.match_rules.clone(), (self.services.chance.seed)());
        self.server_match = Some(ServerMatch::new(rules, seats, journal, seed, self.now));
        self.is_match_on = true;
        for slot in &mut self.slots {
            slot.time_away = Micros::ZERO;
            slot.member.rating.iter_mut().for_each(|rating| rating.change = None);
        }
        self.ask_again();
    }

    /// Makes everyone say afresh that they are ready. Bots always are.
    fn ask_again(&mut self) {
        self.slots.iter_mut().for_each(|slot| slot.member.is_ready = slot.member.is_bot);
        self.has_roster_changed = true;
    }

    fn roster(&self) -> Roster {
        let members = self.slots.iter().map(|slot| slot.member.clone()).collect();
        Roster { members, owner: self.owner, listing: self.listing }
    }

    fn listed_room(&self) -> Option<ListedRoom> {
        let owner = self.owner_slot().filter(|_| self.listing == Listing::Listed)?;
        let members = self.people().filter(|slot| !slot.member.is_away).count() as u32;
        (members > 0).then(|| ListedRoom {
            code: self.code.clone(),
            owner: owner.member.name.clone(),
            rules_name: self.match_rules.rules_name.clone(),
            first_to: self.match_rules.first_to,
            members,
            is_playing: self.is_match_on,
        })
    }

    /// A write to a socket costs more than all else that a message does. So what a player knows
    /// already is left out, or waits to go along with something that they do not.
    fn broadcast(&mut self, message: &ToClient) {
        let text: Arc<str> = message.to_text().into();
        let author = match message {
            ToClient::Clock(seat, _) | ToClient::Entry(Entry::Played(seat, _)) => {
                self.server_match.as_ref().map(|it| it.member_in(*seat))
            }
            _ => None,
        };
        for slot in &self.slots {
            let Some(connection) = slot.connection else { continue };
            self.orders.push(match (message, author == Some(slot.member.id)) {
                (ToClient::Clock(..), true) => continue,
                (ToClient::Ping(Some(_)), _) | (_, true) => {
                    Order::SendSoon(connection, text.clone())
                }
                _ => Order::Send(connection, text.clone()),
            });
        }
    }

    fn send(&mut self, to: Connection, message: &ToClient) {
        self.orders.push(Order::Send(to, message.to_text().into()));
    }

    fn refuse(&mut self, connection: Connection, why: Refusal) {
        self.send(connection, &ToClient::Refused(why));
        self.orders.push(Order::Close(connection));
    }

    fn ping(&self) -> ToClient {
        ToClient::Ping(self.running_match().and_then(|it| it.round_time(self.now)).map(|it| it.0))
    }

    fn running_match(&self) -> Option<&ServerMatch> {
        self.server_match.as_ref().filter(|_| self.is_match_on)
    }

    fn journal_end(&self) -> usize {
        self.server_match.as_ref().map_or(0, |it| it.journal.end())
    }
}
