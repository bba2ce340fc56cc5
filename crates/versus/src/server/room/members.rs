//! A room's members, with their names and their seats.

use std::net::{IpAddr, Ipv4Addr};

use minofall_engine::{Handicap, Micros, Seat};
use minofall_formats::net::{Member, MemberId, Part, Refusal, ToClient, Token};
use minofall_formats::{MatchReplay, Name, Retirement};
use minofall_search::Skill;

use super::{Room, RoomKind};
use crate::RateLimit;
use crate::server::limits::InputQuota;
use crate::server::server_match::ServerMatch;
use crate::server::{Connection, Order};

pub(crate) const MOST_MEMBERS: usize = 24;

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
    pub token: Token,
    pub from: IpAddr,
    pub quota: Option<InputQuota>,
    pub connection: Option<Connection>,
    /// When they last came or went.
    pub since: Micros,
    pub last_heard: Micros,
    /// What their absences in this round have cost.
    pub time_away: Micros,
    /// The number of the first line of chat since they joined.
    pub first_line: u64,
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

    /// Adds a member who is not yet connected, and returns their index.
    pub(super) fn add_member(&mut self, visitor: &Visitor) -> usize {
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

    pub(super) fn retire(&mut self, id: MemberId, why: Retirement) {
        if let Some(server_match) = &mut self.server_match
            && let Some(seat) = server_match.seat_of(id)
        {
            server_match.retire(seat, why, self.now);
        }
    }

    /// A member's seat in the match that is on, unless they have retired from it.
    pub(super) fn seat_of(&self, slot: &MemberSlot) -> Option<(&ServerMatch, Seat)> {
        let server_match = self.running_match()?;
        let seat = server_match.seat_of(slot.member.id)?;
        (!server_match.has_retired(seat)).then_some((server_match, seat))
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
