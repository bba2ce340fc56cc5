//! One room: its members, their comings and goings, and the journal that they all follow.

use std::sync::Arc;

use minofall_engine::{Handicap, Micros, Seat};
use minofall_formats::net::{
    Hello, MatchRules, Member, MemberId, Part, Refusal, Rejoin, ToClient, ToServer, Token,
};
use minofall_formats::{Entrant, MatchReplay, Retirement};

use super::journal::Journal;
use super::server_match::{MOST_LAG, ServerMatch};
use super::{Connection, Order, ServerContext};

pub(crate) const MOST_MEMBERS: usize = 24;
pub(crate) const LONGEST_SILENCE: Micros = Micros::from_secs(5);
pub(crate) const TIME_TO_REJOIN: Micros = Micros::from_secs(15);

/// The players and spectators who joined with one code. It begins a match whenever all of its
/// players are ready.
pub(super) struct Room {
    match_rules: MatchRules,
    slots: Vec<MemberSlot>,
    members_ever: u64,
    server_match: Option<ServerMatch>,
    journal: Journal,
    next_ping: Micros,
    have_members_changed: bool,
}

/// What the server keeps about a member. It outlasts a dropped connection, so that they can rejoin.
struct MemberSlot {
    member: Member,
    token: Token,
    connection: Option<Connection>,
    /// When they last came or went.
    since: Micros,
    last_heard: Micros,
    /// What their absences in this round have cost.
    time_away: Micros,
}

impl Room {
    const PING_EVERY: Micros = Micros::from_millis(500);

    /// The most time that a player may be away in one round. Without a limit, faked drops could put
    /// off garbage for ever.
    const MOST_TIME_AWAY: Micros = Micros::from_secs(30);

    pub fn new(match_rules: MatchRules) -> Self {
        Self {
            match_rules,
            slots: Vec::new(),
            members_ever: 0,
            server_match: None,
            journal: Journal::default(),
            next_ping: Micros::ZERO,
            have_members_changed: false,
        }
    }

    pub fn admit(
        &mut self,
        connection: Connection,
        hello: Hello,
        context: &mut ServerContext,
    ) -> Result<(), Refusal> {
        if self.slots.len() == MOST_MEMBERS {
            return Err(Refusal::Full);
        }
        // A newcomer catches up only on a match that is still being played.
        let wanted = if self.server_match.is_some() { 0 } else { usize::MAX };
        let next_entry = self.journal.begin_catch_up(wanted, context.now)?;
        self.members_ever += 1;
        let name = hello.name.unlike(|name| self.slots.iter().any(|it| it.member.name == *name));
        let id = MemberId(self.members_ever);
        let part = self.allowed(hello.part, None);
        self.slots.push(MemberSlot {
            member: Member { id, name, part, is_ready: false, is_away: false },
            token: [(context.random)(), (context.random)()],
            connection: None,
            since: context.now,
            last_heard: context.now,
            time_away: Micros::ZERO,
        });
        self.note_change(Part::default(), part);
        self.welcome(self.slots.len() - 1, connection, next_entry, context);
        Ok(())
    }

    /// Reconnects the member who has this token. Returns false if nobody has it.
    pub fn readmit(
        &mut self,
        connection: Connection,
        rejoin: Rejoin,
        context: &mut ServerContext,
    ) -> Result<bool, Refusal> {
        let Some(index) = self.slots.iter().position(|it| it.token == rejoin.token) else {
            return Ok(false);
        };
        let next_entry = self.journal.begin_catch_up(rejoin.next_entry, context.now)?;
        let slot = &mut self.slots[index];
        slot.disconnect(context);
        slot.time_away += MOST_LAG + (context.now - slot.since);
        self.welcome(index, connection, next_entry, context);
        Ok(true)
    }

    pub fn hear(&mut self, connection: Connection, message: ToServer, context: &mut ServerContext) {
        let Some(index) = self.index_of(connection) else { return };
        self.slots[index].last_heard = context.now;
        match message {
            // A client that dials twice may say hello twice.
            ToServer::Pong | ToServer::Hello(_) => return,
            ToServer::Play { round, steps } => {
                let id = self.slots[index].member.id;
                if let Some(server_match) =
                    self.server_match.as_mut().filter(|_| round == self.journal.round)
                    && let Some(seat) = server_match.seat_of(id)
                    && server_match.play(seat, &steps, context.now).is_err()
                {
                    self.expel(connection, Refusal::Foul, context);
                }
            }
            ToServer::Ready(is_ready) => {
                // A "ready" that arrives after the match began was not meant for the next match.
                let member = &mut self.slots[index].member;
                member.is_ready = is_ready
                    && self.server_match.as_ref().and_then(|it| it.seat_of(member.id)).is_none();
                self.have_members_changed = true;
            }
            ToServer::Choose(part) => self.choose(index, part),
            ToServer::Leave => self.remove(index, Retirement::Left, context),
        }
        self.publish(context);
    }

    pub fn lose(&mut self, connection: Connection, context: &mut ServerContext) {
        if let Some(index) = self.index_of(connection) {
            self.slots[index].disconnect(context);
            self.have_members_changed = true;
            self.publish(context);
        }
    }

    pub fn expel(&mut self, connection: Connection, why: Refusal, context: &mut ServerContext) {
        if let Some(index) = self.index_of(connection) {
            context.send(connection, &ToClient::Refused(why));
            self.remove(index, Retirement::Fouled, context);
            self.publish(context);
        }
    }

    pub fn tick(&mut self, context: &mut ServerContext) {
        let now = context.now;
        for index in (0..self.slots.len()).rev() {
            let slot = &self.slots[index];
            if self.has_been_away_too_long(slot, now) {
                if let Some(connection) = slot.connection {
                    context.send(connection, &ToClient::Refused(Refusal::TooLate));
                }
                self.remove(index, Retirement::Gone, context);
            } else if slot.connection.is_some() && self.has_fallen_behind(slot, now) {
                self.slots[index].disconnect(context);
                self.have_members_changed = true;
            }
        }
        if self.server_match.as_mut().is_some_and(|it| it.begin_round(now, &mut context.random)) {
            self.slots.iter_mut().for_each(|slot| slot.time_away = Micros::ZERO);
        }
        self.publish(context);
        if now >= self.next_ping {
            self.next_ping = now + Self::PING_EVERY;
            self.broadcast(&self.ping(now).to_text().into(), context);
        }
    }

    fn has_been_away_too_long(&self, slot: &MemberSlot, now: Micros) -> bool {
        let is_playing =
            self.seat_of(slot).is_some_and(|(it, seat)| it.current_match.is_playing(seat));
        let absence = if slot.connection.is_none() { now - slot.since } else { Micros::ZERO };
        absence > TIME_TO_REJOIN || (is_playing && slot.time_away + absence > Self::MOST_TIME_AWAY)
    }

    fn has_fallen_behind(&self, slot: &MemberSlot, now: Micros) -> bool {
        let is_late = self.seat_of(slot).is_some_and(|(it, seat)| it.is_behind(seat, now));
        now > slot.last_heard + LONGEST_SILENCE || (is_late && now > slot.since + MOST_LAG)
    }

    fn seat_of(&self, slot: &MemberSlot) -> Option<(&ServerMatch, Seat)> {
        let server_match = self.server_match.as_ref()?;
        Some((server_match, server_match.seat_of(slot.member.id)?))
    }

    fn welcome(
        &mut self,
        index: usize,
        connection: Connection,
        next_entry: usize,
        context: &mut ServerContext,
    ) {
        let slot = &mut self.slots[index];
        slot.connection = Some(connection);
        slot.since = context.now;
        slot.last_heard = context.now;
        slot.member.is_away = false;
        let token = slot.token;
        let you = slot.member.id;
        let match_rules = self.match_rules.clone();
        context.send(connection, &ToClient::Welcome { token, you, terms: match_rules, next_entry });
        let missed = self.journal.since(next_entry).iter();
        context.orders.extend(missed.map(|entry| Order::Send(connection, entry.clone())));
        context.send(connection, &self.ping(context.now));
        context.send(connection, &ToClient::CaughtUp);
        self.have_members_changed = true;
        self.publish(context);
    }

    fn choose(&mut self, index: usize, part: Part) {
        let part = self.allowed(part, Some(index));
        let before = std::mem::replace(&mut self.slots[index].member.part, part);
        self.note_change(before, part);
    }

    /// Makes everyone get ready again if a handicap has changed, since they have not agreed to it.
    fn note_change(&mut self, before: Part, after: Part) {
        let seen = if before.is_spectator { Handicap::default() } else { before.handicap };
        if after.handicap != seen && !after.is_spectator {
            self.slots.iter_mut().for_each(|slot| slot.member.is_ready = false);
        }
        self.have_members_changed = true;
    }

    /// Turns a would-be player into a spectator if every seat is taken.
    fn allowed(&self, part: Part, index: Option<usize>) -> Part {
        let others = self.slots.iter().enumerate().filter(|&(other, _)| Some(other) != index);
        let players = others.filter(|(_, slot)| !slot.member.part.is_spectator).count();
        Part { is_spectator: part.is_spectator || players == *MatchReplay::PLAYERS.end(), ..part }
    }

    fn remove(&mut self, index: usize, why: Retirement, context: &mut ServerContext) {
        let mut slot = self.slots.remove(index);
        slot.disconnect(context);
        if let Some(server_match) = &mut self.server_match
            && let Some(seat) = server_match.seat_of(slot.member.id)
        {
            server_match.retire(seat, why, context.now);
        }
        self.have_members_changed = true;
    }

    /// Begins or ends a match if it is time to, and tells everyone all that has happened.
    fn publish(&mut self, context: &mut ServerContext) {
        if self.server_match.is_none() && self.have_members_changed {
            self.begin_match(context);
        }
        for message in
            self.server_match.as_mut().map(|it| std::mem::take(&mut it.outbox)).unwrap_or_default()
        {
            let text: Arc<str> = message.to_text().into();
            self.broadcast(&text, context);
            if let ToClient::Entry(entry) = message {
                self.journal.add(&entry, text);
            }
        }
        if let Some(server_match) = self.server_match.take_if(|it| it.current_match.is_over()) {
            context.orders.push(Order::Keep(server_match.current_match.replay()));
            self.have_members_changed = true;
        }
        if std::mem::take(&mut self.have_members_changed) {
            let members = self.slots.iter().map(|slot| slot.member.clone()).collect();
            self.broadcast(&ToClient::Members(members).to_text().into(), context);
        }
    }

    fn begin_match(&mut self, context: &mut ServerContext) {
        let members = self.slots.iter().map(|slot| &slot.member);
        let players: Vec<_> = members.filter(|member| !member.part.is_spectator).collect();
        if MatchReplay::PLAYERS.contains(&players.len())
            && players.iter().all(|it| it.is_ready && !it.is_away)
        {
            let entrant = |it: &&Member| (it.id, Entrant::new(it.name.clone(), it.part.handicap));
            let players = players.iter().map(entrant).collect();
            self.server_match = Some(ServerMatch::new(
                self.match_rules.clone(),
                players,
                (context.random)(),
                context.now,
            ));
            for slot in &mut self.slots {
                slot.member.is_ready = false;
                slot.time_away = Micros::ZERO;
            }
        }
    }

    fn broadcast(&self, text: &Arc<str>, context: &mut ServerContext) {
        let connections = self.slots.iter().filter_map(|slot| slot.connection);
        context.orders.extend(connections.map(|connection| Order::Send(connection, text.clone())));
    }

    fn ping(&self, now: Micros) -> ToClient {
        ToClient::Ping(
            self.server_match.as_ref().and_then(|it| it.round_time(now)).map(|time| time.0),
        )
    }

    fn index_of(&self, connection: Connection) -> Option<usize> {
        self.slots.iter().position(|slot| slot.connection == Some(connection))
    }
}

impl MemberSlot {
    fn disconnect(&mut self, context: &mut ServerContext) {
        if let Some(connection) = self.connection.take() {
            context.orders.push(Order::Close(connection));
            self.since = context.now;
            self.member.is_away = true;
        }
    }
}
