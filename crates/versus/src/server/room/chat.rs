//! A room's chat.

use minofall_engine::Micros;
use minofall_formats::Retirement;
use minofall_formats::net::{ChatLine, Refusal, Remark, ToClient};

use super::{Room, RoomKind};

/// So many lines are kept for members who are away.
pub(crate) const CHAT_LINES_KEPT: usize = 30;
const LINES_AT_ONCE: u64 = 5;
const TIME_A_LINE: Micros = Micros::from_secs(2);

impl Room {
    pub(super) fn say(&mut self, index: usize, remark: Remark) {
        if self.kind == RoomKind::QuickMatch && matches!(remark, Remark::Text(_)) {
            return self.turn_out(index, Refusal::Foul, Retirement::Fouled);
        }
        let (number, now) = (self.next_line(), self.now);
        let slot = &mut self.slots[index];
        let is_allowed = slot.chat_limit.allows(TIME_A_LINE, LINES_AT_ONCE, now)
            && self.services.chat_limit.lock().is_ok_and(|mut it| it.try_use(slot.from, now));
        if is_allowed {
            slot.chat_limit.spend(TIME_A_LINE, now);
            let line =
                ChatLine { number, from: slot.member.id, name: slot.member.name.clone(), remark };
            self.broadcast(&ToClient::Said(line.clone()));
            if self.chat.len() == CHAT_LINES_KEPT {
                self.chat.pop_front();
            }
            self.chat.push_back(line);
        } else if let Some(connection) = slot.connection {
            self.send(connection, &ToClient::TooTalkative);
        }
    }

    pub(super) fn next_line(&self) -> u64 {
        self.chat.back().map_or(0, |line| line.number + 1)
    }
}
