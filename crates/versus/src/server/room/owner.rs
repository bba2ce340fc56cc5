//! Who owns a room, and what they may do to it.

use std::net::IpAddr;

use minofall_engine::Micros;
use minofall_formats::Retirement;
use minofall_formats::net::{Listing, MemberId, OwnerCommand, Refusal, ToClient};
use minofall_search::Skill;

use super::members::MemberSlot;
use super::{Room, RoomKind};

/// An owner keeps the room through an absence this long, which is time enough to send its link.
const OWNER_WAITED_FOR: Micros = Micros::from_secs(3 * 60);
const MOST_BANNED: usize = 64;

impl Room {
    /// Anyone else's command is ignored, since the room may have changed hands while it travelled.
    pub(super) fn obey(&mut self, index: usize, command: OwnerCommand) {
        if Some(self.slots[index].member.id) != self.owner {
            return;
        }
        match command {
            OwnerCommand::SetRules(rules) if rules != self.match_rules => {
                self.match_rules = rules.clone();
                self.broadcast(&ToClient::Rules(rules));
                self.ask_again();
            }
            OwnerCommand::SetListed(is_listed) if self.listing != Listing::Private => {
                self.listing = if is_listed { Listing::Listed } else { Listing::Unlisted };
            }
            OwnerCommand::AddBot { level } => {
                self.add_bot(Skill::new(level.get()));
                self.ask_again();
            }
            OwnerCommand::Remove(id) if Some(id) != self.owner => self.ban(id),
            OwnerCommand::HandOver(id) if self.people().any(|slot| slot.member.id == id) => {
                self.owner = Some(id);
            }
            _ => return,
        }
        self.has_roster_changed = true;
    }

    /// If the owner has left or has long been away, the room goes to whoever has been in it longest.
    pub(super) fn find_owner(&mut self) {
        let has_owner =
            self.owner_slot().is_some_and(|it| it.absence(self.now) <= OWNER_WAITED_FOR);
        let heir = self.people().find(|slot| !slot.member.is_away).map(|slot| slot.member.id);
        if self.kind == RoomKind::Owned && !has_owner && heir.is_some() {
            self.owner = heir;
            self.has_roster_changed = true;
        }
    }

    pub(super) fn owner_slot(&self) -> Option<&MemberSlot> {
        self.slots.iter().find(|slot| Some(slot.member.id) == self.owner)
    }

    pub(super) fn is_owners_address(&self, address: IpAddr) -> bool {
        self.owner_slot().is_some_and(|owner| owner.from == address)
    }

    /// Removes a member, and keeps their address out, unless the owner's own household shares it.
    fn ban(&mut self, id: MemberId) {
        let Some(index) = self.slots.iter().position(|slot| slot.member.id == id) else { return };
        let slot = &self.slots[index];
        if !slot.member.is_bot && !self.is_owners_address(slot.from) {
            self.banned.push_front(slot.from);
            self.banned.truncate(MOST_BANNED);
        }
        self.turn_out(index, Refusal::Removed, Retirement::Left);
    }
}
