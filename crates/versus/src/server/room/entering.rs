//! Who is let into a room, and what they are sent to catch up.

use minofall_engine::Micros;
use minofall_formats::Retirement;
use minofall_formats::net::{Listing, Rating, Refusal, Rejoin, RoomCode, ToClient};

use super::members::{MOST_MEMBERS, Visitor};
use super::{Room, RoomKind};
use crate::server::server_match::{MOST_LAG, ServerMatch};
use crate::server::{Connection, Order};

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

    fn admit_newcomer(&mut self, connection: Connection, visitor: &Visitor) -> Result<(), Refusal> {
        let neighbours = self.slots.iter().filter(|slot| slot.from == visitor.from).count();
        let is_stranger = self.listing == Listing::Listed && !self.is_owners_address(visitor.from);
        if self.is_closing {
            return Err(Refusal::Closing);
        } else if self.kind == RoomKind::QuickMatch {
            return Err(Refusal::WrongCode);
        } else if self.banned.contains(&visitor.from) {
            return Err(Refusal::Removed);
        }
        // A newcomer catches up only on a match that is still being played.
        let next_entry =
            self.begin_catch_up(if self.is_match_on { 0 } else { usize::MAX }, false)?;
        let is_crowding = is_stranger && neighbours >= MOST_STRANGERS_AN_ADDRESS;
        if is_crowding || self.slots.len() == MOST_MEMBERS {
            let gives_way = self.longest_away(|slot| !is_crowding || slot.from == visitor.from);
            self.remove(gives_way.ok_or(Refusal::Full)?, Retirement::Gone);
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
        let next_entry = self.begin_catch_up(wanted, self.seat_of(&self.slots[index]).is_some())?;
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

    /// Returns the entry nearest to `wanted` that a client can catch up from. Long catch-ups are
    /// rate limited, or joining over and over could keep the server too busy for its other rooms.
    fn begin_catch_up(&mut self, wanted: usize, is_player: bool) -> Result<usize, Refusal> {
        /// A dropped connection misses fewer entries than this.
        const SHORT_CATCH_UP: usize = 3_000;
        const TIME_AN_ENTRY: Micros = Micros(20);
        const BURST: Micros = Micros::from_secs(5);
        let from = self.server_match.as_ref().map_or(0, |it| it.journal.nearest_to(wanted));
        let length = self.journal_end() - from;
        if length > SHORT_CATCH_UP {
            let limit =
                if is_player { &mut self.players_catch_ups } else { &mut self.others_catch_ups };
            if limit.owed(self.now) > BURST {
                return Err(Refusal::Busy);
            }
            limit.spend(TIME_AN_ENTRY * length as u64, self.now);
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
}
