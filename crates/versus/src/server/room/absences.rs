//! What becomes of a member whose connection falls behind or drops.

use minofall_engine::Micros;
use minofall_formats::{MatchReplay, Retirement};

use super::Room;
use super::members::MemberSlot;
use crate::server::server_match::MOST_LAG;

/// A connection that says nothing for this long is dropped.
pub const LONGEST_SILENCE: Micros = Micros::from_secs(5);
/// A player who is away for longer than this is out of the match, though still in the room.
pub const TIME_TO_REJOIN: Micros = Micros::from_secs(15);
/// The most time that a player may be away in one round. Without a limit, faked drops could put
/// off garbage for ever.
const MOST_TIME_AWAY: Micros = Micros::from_secs(30);
/// A phone drops its connections while its owner is in another app, sending the room's link.
const PLACE_KEPT_FOR: Micros = Micros::from_secs(10 * 60);

impl Room {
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

    /// Of those whom nobody waits for any more, the one who left first. The owner is never it.
    pub(super) fn longest_away(&self, is_wanted: impl Fn(&MemberSlot) -> bool) -> Option<usize> {
        let is_gone = |slot: &MemberSlot| {
            slot.absence(self.now) > TIME_TO_REJOIN && Some(slot.member.id) != self.owner
        };
        let gone = self.slots.iter().enumerate().filter(|(_, it)| is_gone(it) && is_wanted(it));
        gone.min_by_key(|(_, slot)| slot.since).map(|(index, _)| index)
    }

    /// Whether a match ended with someone dropped and nobody there to win, as when the server's own
    /// network fails.
    pub(super) fn has_lost_everyone(&self, replay: &MatchReplay) -> bool {
        replay.entrants.iter().any(|entrant| entrant.retirement == Some(Retirement::Gone))
            && !self.people().any(|slot| !slot.member.is_away && self.seat_of(slot).is_some())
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
}
