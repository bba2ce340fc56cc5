//! A room's members: how they come in, drop out, come back and leave.

use std::net::{IpAddr, Ipv4Addr};

use minofall_engine::{Handicap, Micros, Seat};
use minofall_formats::net::{
    Listing, Member, MemberId, Part, Rating, Refusal, Rejoin, RoomCode, ToClient, Token,
};
use minofall_formats::{MatchReplay, Name, Retirement};
use minofall_search::Skill;

use super::{Room, RoomKind};
use crate::RateLimit;
use crate::server::limits::InputQuota;
use crate::server::server_match::{MOST_LAG, ServerMatch};
use crate::server::{Connection, Order};

pub(crate) const MOST_MEMBERS: usize = 24;
/// A connection that says nothing for this long is dropped.
pub const LONGEST_SILENCE: Micros = Micros::from_secs(5);
/// A player who is away for longer than this is out of the match, though still in the room.
pub const TIME_TO_REJOIN: Micros = Micros::from_secs(15);
/// The most time that a player may be away in one round. Without a limit, faked drops could put
/// off garbage for ever.
const MOST_TIME_AWAY: Micros = Micros::from_secs(30);
/// A phone drops its connections while its owner is in another app, sending the room's link.
const PLACE_KEPT_FOR: Micros = Micros::from_secs(10 * 60);
/// One stranger must not be able to fill a listed room.
const MOST_STRANGERS_AN_ADDRESS: usize = 4;

/// A connection on its way from the lobby into a room.
pub struct Arrival {
    pub code: RoomCode,
    pub(crate) rejoin: Option<Rejoin>,
    pub(in crate::server) visitor: Visitor,
    /// Its address has tried too many wrong codes lately.
    pub(crate) is_guessing: bool,
}

/// What is known of whoever is at the other end of a connection.
pub(in crate::server) struct Visitor {
    pub name: Name,
    pub part: Part,
    pub from: IpAddr,
    pub quota: Option<InputQuota>,
}

/// What the server keeps about a member. It outlasts a dropped connection, so that they can rejoin.
pub(super) struct MemberSlot {
    pub member: Member,
    pub bot: Option<Skill>,
    token: Token,
    pub from: IpAddr,
    pub quota: Option<InputQuota>,
    pub connection: Option<Connection>,
    /// When they last came or went.
    since: Micros,
    pub last_heard: Micros,
    /// What their absences in this round have cost.
    pub time_away: Micros,
    /// The number of the first line of chat since they joined.
    first_line: u64,
    pub chat_limit: RateLimit,
}

impl MemberSlot {
    pub fn is_player(&self) -> bool {
        !self.member.part.is_spectator
    }

    pub fn absence(&self, now: Micros) -> Micros {
        if self.member.is_away { now - self.since } else { Micros::ZERO }
    }
}

impl Room {
    /// Lets a connection in, or refuses it.
    pub fn admit(&mut self, connection: Connection, arrival: Arrival, now: Micros) {
        self.now = now;
        let rejoin = arrival.rejoin.as_ref();
        let known = rejoin.and_then(|rejoin| {
            let index = self.slots.iter().position(|slot| slot.token == rejoin.token)?;
            Some((index, rejoin.next_entry))
        });
        let admitted = match known {
            // A neighbour's guessing must not keep out a player who has a valid token.
            Some((index, next_entry)) => self.readmit(index, connection, next_entry),
            // Even the right code is refused, or the limit would only hide wrong answers.
            None if arrival.is_guessing => Err(Refusal::TooManyGuesses),
            None => self.admit_newcomer(connection, &arrival.visitor),
        };
        if let Err(why) = admitted {
            self.refuse(connection, why);
        }
        self.publish();
    }

    /// Keeps a place for one of a quick match's players, who then enters as if rejoining.
    pub(in crate::server) fn reserve(
        &mut self,
        visitor: &Visitor,
        rating: Rating,
        now: Micros,
    ) -> Rejoin {
        self.now = now;
        let index = self.add_member(visitor);
        self.slots[index].member.rating = Some(rating);
        Rejoin { code: self.code.clone(), token: self.slots[index].token, next_entry: 0 }
    }

    pub(super) fn add_bot(&mut self, skill: Skill) {
        if self.slots.len() < MOST_MEMBERS && !self.allowed(Part::default(), None).is_spectator {
            let name = format!("Bot {}", skill.level()).parse().unwrap_or_default();
            let from = Ipv4Addr::UNSPECIFIED.into();
            let index =
                self.add_member(&Visitor { name, part: Part::default(), from, quota: None });
            let slot = &mut self.slots[index];
            slot.bot = Some(skill);
            slot.member =
                Member { is_bot: true, is_ready: true, is_away: false, ..slot.member.clone() };
        }
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &MemberSlot> {
        self.slots.iter().filter(|slot| !slot.member.is_bot)
    }

    pub(super) fn index_of(&self, connection: Connection) -> Option<usize> {
        self.slots.iter().position(|slot| slot.connection == Some(connection))
    }

    pub(super) fn set_ready(&mut self, index: usize, is_ready: bool) {
        // A "ready" that arrives after the match began was not meant for the next match.
        let is_in_match = self.seat_of(&self.slots[index]).is_some();
        self.slots[index].member.is_ready = is_ready && !is_in_match;
        self.has_roster_changed = true;
    }

    pub(super) fn choose(&mut self, index: usize, part: Part) {
        let part = self.allowed(part, Some(index));
        let before = std::mem::replace(&mut self.slots[index].member.part, part);
        self.note_change(before, part);
    }

    /// Strangers keep their names, which could otherwise be used to say anything.
    pub(super) fn rename(&mut self, index: usize, name: Name) {
        if self.kind != RoomKind::QuickMatch && name != self.slots[index].member.name {
            self.slots[index].member.name = self.free_name(name);
            self.has_roster_changed = true;
        }
    }

    /// Drops connections that have fallen behind, and acts on absences that have grown too long.
    pub(super) fn check_absences(&mut self) {
        for index in (0..self.slots.len()).rev() {
            let slot = &self.slots[index];
            if slot.absence(self.now) > PLACE_KEPT_FOR {
                self.remove(index, Retirement::Gone);
            } else if self.has_forfeited(slot) {
                self.retire(slot.member.id, Retirement::Gone);
            } else if slot.connection.is_some() && self.has_fallen_behind(slot) {
                self.disconnect(index);
            }
        }
        self.find_owner();
        if self.is_closing && !self.is_match_on {
            self.close();
        }
    }

    pub(super) fn disconnect(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        if let Some(connection) = slot.connection.take() {
            self.orders.push(Order::Close(connection));
            slot.since = self.now;
            slot.member.is_away = true;
            self.has_roster_changed = true;
        }
    }

    /// Tells a member why they must go, and removes them.
    pub(super) fn turn_out(&mut self, index: usize, why: Refusal, retirement: Retirement) {
        if let Some(connection) = self.slots[index].connection {
            self.send(connection, &ToClient::Refused(why));
        }
        self.remove(index, retirement);
    }

    pub(super) fn remove(&mut self, index: usize, why: Retirement) {
        self.disconnect(index);
        let slot = self.slots.remove(index);
        self.retire(slot.member.id, why);
        self.find_owner();
        self.has_roster_changed = true;
    }

    fn admit_newcomer(&mut self, connection: Connection, visitor: &Visitor) -> Result<(), Refusal> {
        let neighbours = self.slots.iter().filter(|slot| slot.from == visitor.from).count();
        let is_stranger = self.listing == Listing::Listed && !self.is_owners_address(visitor.from);
        if self.is_closing {
            return Err(Refusal::Closing);
        } else if self.kind == RoomKind::QuickMatch {
            return Err(Refusal::WrongCode);
        } else if self.banned.contains(&visitor.from) {
            return Err(Refusal::Removed);
        } else if is_stranger && neighbours >= MOST_STRANGERS_AN_ADDRESS {
            return Err(Refusal::Full);
        }
        // A newcomer catches up only on a match that is still being played.
        let next_entry = self.begin_catch_up(if self.is_match_on { 0 } else { usize::MAX })?;
        if self.slots.len() == MOST_MEMBERS {
            let longest_away = self.longest_away(|_| true).ok_or(Refusal::Full)?;
            self.remove(longest_away, Retirement::Gone);
        }
        let index = self.add_member(visitor);
        self.welcome(index, connection, next_entry);
        Ok(())
    }

    fn readmit(
        &mut self,
        index: usize,
        connection: Connection,
        wanted: usize,
    ) -> Result<(), Refusal> {
        let next_entry = self.begin_catch_up(wanted)?;
        // If it is still alive, the other connection is a second tab, which must not dial again.
        if let Some(other) = self.slots[index].connection {
            self.send(other, &ToClient::Refused(Refusal::Replaced));
            self.disconnect(index);
        }
        let slot = &mut self.slots[index];
        slot.time_away += MOST_LAG + slot.absence(self.now);
        self.welcome(index, connection, next_entry);
        Ok(())
    }

    /// Adds a member who is not yet connected, and returns their index.
    fn add_member(&mut self, visitor: &Visitor) -> usize {
        self.members_ever += 1;
        let (id, name) = (MemberId(self.members_ever), self.free_name(visitor.name.clone()));
        let part = self.allowed(visitor.part, None);
        let secret = &self.services.chance.secret;
        self.slots.push(MemberSlot {
            member: Member {
                id,
                name,
                part,
                is_ready: false,
                is_away: true,
                is_bot: false,
                rating: None,
            },
            bot: None,
            token: [secret(), secret()],
            from: visitor.from,
            quota: visitor.quota.as_ref().map(InputQuota::share),
            connection: None,
            since: self.now,
            last_heard: self.now,
            time_away: Micros::ZERO,
            first_line: self.next_line(),
            chat_limit: RateLimit::default(),
        });
        self.note_change(Part::default(), part);
        self.slots.len() - 1
    }

    /// Returns the entry nearest to `wanted` that a client can catch up from. Long catch-ups are
    /// rate limited, or joining over and over could keep the server too busy for its other rooms.
    fn begin_catch_up(&mut self, wanted: usize) -> Result<usize, Refusal> {
        /// A dropped connection misses fewer entries than this.
        const SHORT_CATCH_UP: usize = 3_000;
        const TIME_AN_ENTRY: Micros = Micros(20);
        const BURST: Micros = Micros::from_secs(5);
        let from = self.server_match.as_ref().map_or(0, |it| it.journal.nearest_to(wanted));
        let length = self.journal_end() - from;
        if length > SHORT_CATCH_UP {
            if self.long_catch_ups.owed(self.now) > BURST {
                return Err(Refusal::Busy);
            }
            self.long_catch_ups.spend(TIME_AN_ENTRY * length as u64, self.now);
        }
        Ok(from)
    }

    fn welcome(&mut self, index: usize, connection: Connection, next_entry: usize) {
        // What has yet to go out is in the journal already, and this member must not get it twice.
        self.publish_match();
        let slot = &mut self.slots[index];
        slot.connection = Some(connection);
        slot.since = self.now;
        slot.last_heard = self.now;
        slot.member.is_away = false;
        let rejoin = Rejoin { code: self.code.clone(), token: slot.token, next_entry };
        let (you, first_line) = (slot.member.id, slot.first_line);
        self.find_owner();

        let mut send = |message: ToClient| {
            self.orders.push(Order::Send(connection, message.to_text().into()));
        };
        send(ToClient::Welcome { rejoin, you });
        send(ToClient::Rules(self.match_rules.clone()));
        let lines = self.chat.iter().filter(|line| line.number >= first_line);
        lines.for_each(|line| send(ToClient::Said(line.clone())));
        if let Some(ServerMatch { journal, current_match, .. }) = &self.server_match {
            journal.since(next_entry, current_match, |entry| send(ToClient::Entry(entry)));
        }
        // The journal leaves idle time out, and a board must not be taken up from before its clock.
        let referee = self.running_match().map(|it| it.current_match.referee());
        let clocks =
            referee.iter().flat_map(|it| it.seats().map(|seat| (seat, it.game(seat).now())));
        for (seat, clock) in Vec::from_iter(clocks) {
            self.send(connection, &ToClient::Clock(seat, clock.0));
        }
        self.send(connection, &self.ping());
        self.send(connection, &ToClient::CaughtUp);
        self.has_roster_changed = true;
    }

    fn retire(&mut self, id: MemberId, why: Retirement) {
        if let Some(server_match) = &mut self.server_match
            && let Some(seat) = server_match.seat_of(id)
        {
            server_match.retire(seat, why, self.now);
        }
    }

    fn has_forfeited(&self, slot: &MemberSlot) -> bool {
        let absence = slot.absence(self.now);
        self.seat_of(slot).is_some_and(|(it, seat)| {
            let is_playing = it.current_match.is_playing(seat);
            absence > TIME_TO_REJOIN || (is_playing && slot.time_away + absence > MOST_TIME_AWAY)
        })
    }

    fn has_fallen_behind(&self, slot: &MemberSlot) -> bool {
        let is_late = self.seat_of(slot).is_some_and(|(it, seat)| it.is_behind(seat, self.now));
        self.now > slot.last_heard + LONGEST_SILENCE
            || (is_late && self.now > slot.since + MOST_LAG)
    }

    /// A member's seat in the match that is on, unless they have retired from it.
    fn seat_of(&self, slot: &MemberSlot) -> Option<(&ServerMatch, Seat)> {
        let server_match = self.running_match()?;
        let seat = server_match.seat_of(slot.member.id)?;
        (!server_match.has_retired(seat)).then_some((server_match, seat))
    }

    /// Of those whom nobody waits for any more, the one who left first. The owner is never it.
    fn longest_away(&self, is_wanted: impl Fn(&MemberSlot) -> bool) -> Option<usize> {
        let is_gone = |slot: &MemberSlot| {
            slot.absence(self.now) > TIME_TO_REJOIN && Some(slot.member.id) != self.owner
        };
        let gone = self.slots.iter().enumerate().filter(|(_, it)| is_gone(it) && is_wanted(it));
        gone.min_by_key(|(_, slot)| slot.since).map(|(index, _)| index)
    }

    fn free_name(&self, name: Name) -> Name {
        name.unlike(|name| self.slots.iter().any(|slot| slot.member.name == *name))
    }

    /// Makes everyone get ready again if a handicap has changed, since they have not agreed to it.
    fn note_change(&mut self, before: Part, after: Part) {
        let seen = if before.is_spectator { Handicap::default() } else { before.handicap };
        if after.handicap != seen && !after.is_spectator {
            self.ask_again();
        }
        self.has_roster_changed = true;
    }

    /// The part that a member can have. With every seat taken, a would-be player gets that of
    /// someone who has long been away, or else watches.
    fn allowed(&mut self, part: Part, index: Option<usize>) -> Part {
        let others = self.slots.iter().enumerate().filter(|&(other, _)| Some(other) != index);
        let players = others.filter(|(_, slot)| slot.is_player()).count();
        if self.kind == RoomKind::QuickMatch {
            Part::default()
        } else if part.is_spectator || players < *MatchReplay::PLAYERS.end() {
            part
        } else if let Some(absent) = self.longest_away(MemberSlot::is_player) {
            self.slots[absent].member.part.is_spectator = true;
            part
        } else {
            Part { is_spectator: true, ..part }
        }
    }
}
