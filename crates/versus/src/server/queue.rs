//! Those who are waiting for a quick match.

use minofall_engine::Micros;
use minofall_formats::net::{PlayerHash, Rating, Rejoin};

use super::room::Visitor;

/// Identifies one wait in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueTicket(u64);

/// The players who want a quick match, longest waiting first.
#[derive(Default)]
pub(super) struct Queue {
    waiting: Vec<Waiter>,
    tickets_ever: u64,
}

pub(super) struct Waiter {
    pub ticket: QueueTicket,
    pub visitor: Visitor,
    pub player: PlayerHash,
    pub rating: Rating,
    since: Micros,
    /// The place that is kept for them in a room, once they have been paired.
    pub seat: Option<Rejoin>,
}

impl Waiter {
    /// Two players are paired at once if their ratings are this close.
    const FIRST_GAP: u64 = 100;
    /// The gap grows by this for each second that either has waited.
    const GAP_A_SECOND: u64 = 15;

    fn gap_to(&self, other: &Self) -> u64 {
        self.rating.points.abs_diff(other.rating.points).into()
    }

    fn suits(&self, other: &Self, now: Micros) -> bool {
        let waited = (now - self.since) + (now - other.since);
        let widest = Self::FIRST_GAP + Self::GAP_A_SECOND * waited.as_millis() / 1000;
        other.player != self.player && other.seat.is_none() && self.gap_to(other) <= widest
    }
}

impl Queue {
    /// A player who is waiting already loses that place, so nobody waits twice.
    pub fn add(
        &mut self,
        visitor: Visitor,
        player: PlayerHash,
        rating: Rating,
        now: Micros,
    ) -> QueueTicket {
        self.waiting.retain(|waiter| waiter.player != player || waiter.seat.is_some());
        self.tickets_ever += 1;
        let ticket = QueueTicket(self.tickets_ever);
        self.waiting.push(Waiter { ticket, visitor, player, rating, since: now, seat: None });
        ticket
    }

    pub fn get(&self, ticket: QueueTicket) -> Option<&Waiter> {
        self.index_of(ticket).map(|index| &self.waiting[index])
    }

    pub fn remove(&mut self, ticket: QueueTicket) -> Option<Waiter> {
        self.index_of(ticket).map(|index| self.waiting.remove(index))
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Finds the closest rated of those who suit a waiter, and gives the two of them.
    pub fn pair(&mut self, ticket: QueueTicket, now: Micros) -> Option<[&mut Waiter; 2]> {
        let own = self.index_of(ticket).filter(|&index| self.waiting[index].seat.is_none())?;
        let waiter = &self.waiting[own];
        let suited = self.waiting.iter().enumerate().filter(|(_, other)| waiter.suits(other, now));
        let (other, _) = suited.min_by_key(|(_, other)| waiter.gap_to(other))?;
        self.waiting.get_disjoint_mut([own.min(other), own.max(other)]).ok()
    }

    fn index_of(&self, ticket: QueueTicket) -> Option<usize> {
        self.waiting.iter().position(|waiter| waiter.ticket == ticket)
    }
}
