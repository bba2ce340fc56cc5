//! One room: its members, their comings and goings, and the journal that they all follow.

use std::sync::Arc;

use minofall_engine::{Handicap, Micros, Seat};
use minofall_formats::net::{
    Hello, MatchRules, Member, MemberId, Part, Refusal, Rejoin, ToClient, ToServer, Token,
};
use minofall_formats::{Entrant, MatchReplay, Retirement};

use super::fixture::{ALLOWANCE, Fixture};
use super::journal::Journal;
use super::{Connection, Desk, Order};

pub(crate) const MOST_MEMBERS: usize = 24;
pub(crate) const LONGEST_SILENCE: Micros = Micros::from_secs(5);
pub(crate) const TIME_TO_REJOIN: Micros = Micros::from_secs(15);

pub(super) struct Room {
    terms: MatchRules,
    places: Vec<Place>,
    members_ever: u64,
    fixture: Option<Fixture>,
    journal: Journal,
    next_ping: Micros,
    have_members_changed: bool,
}

struct Place {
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

    /// In one round. Without it, feigned drops could put off garbage for ever.
    const MOST_TIME_AWAY: Micros = Micros::from_secs(30);

    pub fn new(terms: MatchRules) -> Self {
        Self {
            terms,
            places: Vec::new(),
            members_ever: 0,
            fixture: None,
            journal: Journal::default(),
            next_ping: Micros::ZERO,
            have_members_changed: false,
        }
    }

    pub fn admit(
        &mut self,
        connection: Connection,
        hello: Hello,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        if self.places.len() == MOST_MEMBERS {
            return Err(Refusal::Full);
        }
        // A match that is over is no business of a newcomer's.
        let wanted = if self.fixture.is_some() { 0 } else { usize::MAX };
        let next_entry = self.journal.book_reading(wanted, desk.now)?;
        self.members_ever += 1;
        let name = hello.name.unlike(|name| self.places.iter().any(|it| it.member.name == *name));
        let (id, part) = (MemberId(self.members_ever), self.allowed(hello.part, None));
        self.places.push(Place {
            member: Member { id, name, part, is_ready: false, is_away: false },
            token: [(desk.chance)(), (desk.chance)()],
            connection: None,
            since: desk.now,
            last_heard: desk.now,
            time_away: Micros::ZERO,
        });
        self.note_change(Part::default(), part);
        self.welcome(self.places.len() - 1, connection, next_entry, desk);
        Ok(())
    }

    /// Returns whether the token is of a member.
    pub fn readmit(
        &mut self,
        connection: Connection,
        rejoin: Rejoin,
        desk: &mut Desk,
    ) -> Result<bool, Refusal> {
        let Some(index) = self.places.iter().position(|it| it.token == rejoin.token) else {
            return Ok(false);
        };
        let next_entry = self.journal.book_reading(rejoin.next_entry, desk.now)?;
        let place = &mut self.places[index];
        place.disconnect(desk);
        place.time_away += ALLOWANCE + (desk.now - place.since);
        self.welcome(index, connection, next_entry, desk);
        Ok(true)
    }

    pub fn hear(&mut self, connection: Connection, message: ToServer, desk: &mut Desk) {
        let Some(index) = self.index_of(connection) else { return };
        self.places[index].last_heard = desk.now;
        match message {
            // A guest that dials twice may say hello twice.
            ToServer::Pong | ToServer::Hello(_) => return,
            ToServer::Play { round, steps } => {
                let id = self.places[index].member.id;
                if let Some(fixture) = self.fixture.as_mut().filter(|_| round == self.journal.round)
                    && let Some(seat) = fixture.seat_of(id)
                    && fixture.play(seat, &steps, desk.now).is_err()
                {
                    self.expel(connection, Refusal::Foul, desk);
                }
            }
            ToServer::Ready(is_ready) => {
                // One that crossed the start of a match was not meant for the next.
                let member = &mut self.places[index].member;
                member.is_ready = is_ready
                    && self.fixture.as_ref().and_then(|it| it.seat_of(member.id)).is_none();
                self.have_members_changed = true;
            }
            ToServer::Choose(part) => self.choose(index, part),
            ToServer::Leave => self.remove(index, Retirement::Left, desk),
        }
        self.publish(desk);
    }

    pub fn lose(&mut self, connection: Connection, desk: &mut Desk) {
        if let Some(index) = self.index_of(connection) {
            self.places[index].disconnect(desk);
            self.have_members_changed = true;
            self.publish(desk);
        }
    }

    pub fn expel(&mut self, connection: Connection, why: Refusal, desk: &mut Desk) {
        if let Some(index) = self.index_of(connection) {
            desk.send(connection, &ToClient::Refused(why));
            self.remove(index, Retirement::Fouled, desk);
            self.publish(desk);
        }
    }

    pub fn tick(&mut self, desk: &mut Desk) {
        let now = desk.now;
        for index in (0..self.places.len()).rev() {
            let place = &self.places[index];
            if self.has_been_away_too_long(place, now) {
                if let Some(connection) = place.connection {
                    desk.send(connection, &ToClient::Refused(Refusal::TooLate));
                }
                self.remove(index, Retirement::Gone, desk);
            } else if place.connection.is_some() && self.has_fallen_behind(place, now) {
                self.places[index].disconnect(desk);
                self.have_members_changed = true;
            }
        }
        if self.fixture.as_mut().is_some_and(|it| it.begin_round(now, &mut desk.chance)) {
            self.places.iter_mut().for_each(|place| place.time_away = Micros::ZERO);
        }
        self.publish(desk);
        if now >= self.next_ping {
            self.next_ping = now + Self::PING_EVERY;
            self.broadcast(&self.ping(now).to_text().into(), desk);
        }
    }

    fn has_been_away_too_long(&self, place: &Place, now: Micros) -> bool {
        let is_playing = self.seat_of(place).is_some_and(|(it, seat)| it.contest.is_playing(seat));
        let absence = if place.connection.is_none() { now - place.since } else { Micros::ZERO };
        absence > TIME_TO_REJOIN || (is_playing && place.time_away + absence > Self::MOST_TIME_AWAY)
    }

    fn has_fallen_behind(&self, place: &Place, now: Micros) -> bool {
        let is_late = self.seat_of(place).is_some_and(|(it, seat)| it.is_behind(seat, now));
        now > place.last_heard + LONGEST_SILENCE || (is_late && now > place.since + ALLOWANCE)
    }

    fn seat_of(&self, place: &Place) -> Option<(&Fixture, Seat)> {
        let fixture = self.fixture.as_ref()?;
        Some((fixture, fixture.seat_of(place.member.id)?))
    }

    fn welcome(
        &mut self,
        index: usize,
        connection: Connection,
        next_entry: usize,
        desk: &mut Desk,
    ) {
        let place = &mut self.places[index];
        (place.connection, place.since, place.last_heard) = (Some(connection), desk.now, desk.now);
        place.member.is_away = false;
        let (token, you, terms) = (place.token, place.member.id, self.terms.clone());
        desk.send(connection, &ToClient::Welcome { token, you, terms, next_entry });
        let missed = self.journal.since(next_entry).iter();
        desk.orders.extend(missed.map(|entry| Order::Send(connection, entry.clone())));
        desk.send(connection, &self.ping(desk.now));
        desk.send(connection, &ToClient::CaughtUp);
        self.have_members_changed = true;
        self.publish(desk);
    }

    fn choose(&mut self, index: usize, part: Part) {
        let part = self.allowed(part, Some(index));
        let before = std::mem::replace(&mut self.places[index].member.part, part);
        self.note_change(before, part);
    }

    /// Nobody has agreed to play against a handicap that they had not seen.
    fn note_change(&mut self, before: Part, after: Part) {
        let seen = if before.is_spectator { Handicap::default() } else { before.handicap };
        if after.handicap != seen && !after.is_spectator {
            self.places.iter_mut().for_each(|place| place.member.is_ready = false);
        }
        self.have_members_changed = true;
    }

    /// With every seat taken by others, one can only watch.
    fn allowed(&self, part: Part, index: Option<usize>) -> Part {
        let others = self.places.iter().enumerate().filter(|&(other, _)| Some(other) != index);
        let players = others.filter(|(_, place)| !place.member.part.is_spectator).count();
        Part { is_spectator: part.is_spectator || players == *MatchReplay::PLAYERS.end(), ..part }
    }

    fn remove(&mut self, index: usize, why: Retirement, desk: &mut Desk) {
        let mut place = self.places.remove(index);
        place.disconnect(desk);
        if let Some(fixture) = &mut self.fixture
            && let Some(seat) = fixture.seat_of(place.member.id)
        {
            fixture.retire(seat, why, desk.now);
        }
        self.have_members_changed = true;
    }

    /// Begins or ends a match if it is time to, and tells everyone all that has happened.
    fn publish(&mut self, desk: &mut Desk) {
        if self.fixture.is_none() && self.have_members_changed {
            self.begin_match(desk);
        }
        for message in
            self.fixture.as_mut().map(|it| std::mem::take(&mut it.news)).unwrap_or_default()
        {
            let text: Arc<str> = message.to_text().into();
            self.broadcast(&text, desk);
            if let ToClient::Entry(entry) = message {
                self.journal.add(&entry, text);
            }
        }
        if let Some(fixture) = self.fixture.take_if(|it| it.contest.is_over()) {
            desk.orders.push(Order::Keep(fixture.contest.replay()));
            self.have_members_changed = true;
        }
        if std::mem::take(&mut self.have_members_changed) {
            let members = self.places.iter().map(|place| place.member.clone()).collect();
            self.broadcast(&ToClient::Members(members).to_text().into(), desk);
        }
    }

    fn begin_match(&mut self, desk: &mut Desk) {
        let members = self.places.iter().map(|place| &place.member);
        let players: Vec<_> = members.filter(|member| !member.part.is_spectator).collect();
        if MatchReplay::PLAYERS.contains(&players.len())
            && players.iter().all(|it| it.is_ready && !it.is_away)
        {
            let entrant = |it: &&Member| (it.id, Entrant::new(it.name.clone(), it.part.handicap));
            let players = players.iter().map(entrant).collect();
            self.fixture =
                Some(Fixture::new(self.terms.clone(), players, (desk.chance)(), desk.now));
            for place in &mut self.places {
                (place.member.is_ready, place.time_away) = (false, Micros::ZERO);
            }
        }
    }

    fn broadcast(&self, text: &Arc<str>, desk: &mut Desk) {
        let connections = self.places.iter().filter_map(|place| place.connection);
        desk.orders.extend(connections.map(|connection| Order::Send(connection, text.clone())));
    }

    fn ping(&self, now: Micros) -> ToClient {
        ToClient::Ping(self.fixture.as_ref().and_then(|it| it.round_time(now)).map(|time| time.0))
    }

    fn index_of(&self, connection: Connection) -> Option<usize> {
        self.places.iter().position(|place| place.connection == Some(connection))
    }
}

impl Place {
    fn disconnect(&mut self, desk: &mut Desk) {
        if let Some(connection) = self.connection.take() {
            desk.orders.push(Order::Close(connection));
            (self.since, self.member.is_away) = (desk.now, true);
        }
    }
}
