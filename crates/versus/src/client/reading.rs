//! What a client makes of each of the server's messages.

use minofall_engine::Micros;
use minofall_formats::net::{ChatLine, Entry, Refusal, ToClient, ToServer};

use super::replica::MatchReplica;
use super::{ConnectionState, DisconnectReason, Membership, RoomClient};
use crate::match_state::Foul;
use crate::server;

impl RoomClient {
    pub(super) fn read(&mut self, message: ToClient) -> Result<(), Foul> {
        let has_place = self.has_place();
        match (message, &mut self.replica) {
            // A room that is busy with others' catching up will have time in a moment.
            (ToClient::Refused(Refusal::Busy), _) if has_place => {
                self.state = ConnectionState::Down;
            }
            (ToClient::Refused(Refusal::Replaced), _)
                if has_place && self.now < self.stray_hello_until =>
            {
                self.state = ConnectionState::Down;
            }
            (ToClient::Refused(why), _) => {
                self.state = ConnectionState::Disconnected(DisconnectReason::Refused(why))
            }
            (ToClient::Directory(_), _) => return Err(Foul),
            (ToClient::Queued { .. }, _) if self.membership.is_some() => return Err(Foul),
            (ToClient::Queued { rating, others }, _) => {
                self.queue_place = Some((rating, others));
                self.send(ToServer::Pong);
            }
            (ToClient::Welcome { rejoin, you }, _) => self.enter(Membership { rejoin, you })?,
            (ToClient::CaughtUp, replica) => {
                if let Some(replica) = replica {
                    replica.own.take_if(|own| !own.follows_from(replica.current_match.referee()));
                    replica.take_seat(self.bot);
                    let referee = replica.current_match.referee();
                    replica.own.iter_mut().for_each(|own| own.rewind_reports(referee));
                }
                self.state = ConnectionState::Live;
                self.lost_at = None;
                std::mem::take(&mut self.unanswered).into_iter().for_each(|it| self.say(it));
            }
            (ToClient::Rules(match_rules), _) => self.match_rules = Some(match_rules),
            (ToClient::Roster(roster), _) if roster.members.len() > server::MOST_MEMBERS => {
                return Err(Foul);
            }
            (ToClient::Roster(roster), _) => self.roster = roster,
            (ToClient::Said(line), _) => self.add_to_chat(line),
            (ToClient::TooTalkative, _) => {
                self.unanswered.pop_front();
                self.was_too_talkative = true;
            }
            (ToClient::Entry(entry), _) => self.follow(entry)?,
            (ToClient::Clock(seat, clock), replica) => {
                replica.as_mut().ok_or(Foul)?.current_match.advance_to(seat, Micros(clock))?;
            }
            (ToClient::Ping(round_time), replica) => {
                if let Some((replica, time)) = replica.as_mut().zip(round_time) {
                    replica.set_clock(Micros(time), self.now);
                }
                // A board in play reports often enough to show that the client is there.
                if self.own_board().is_none_or(|(game, _)| game.outcome().is_some()) {
                    self.send(ToServer::Pong);
                }
            }
        }
        Ok(())
    }

    fn enter(&mut self, membership: Membership) -> Result<(), Foul> {
        let (new, earlier) = (&membership.rejoin, self.membership.as_ref().map(|it| &it.rejoin));
        match earlier.filter(|earlier| earlier.token == new.token) {
            Some(earlier) if new.next_entry < earlier.next_entry => return Err(Foul),
            Some(_) => {}
            // After a very long absence the room takes the client for a newcomer.
            None => self.replica = None,
        }
        self.membership = Some(membership);
        self.queue_place = None;
        Ok(())
    }

    fn add_to_chat(&mut self, line: ChatLine) {
        if self.chat.back().is_none_or(|last| last.number < line.number) {
            let is_own = self.membership.as_ref().is_some_and(|it| it.you == line.from);
            self.unanswered.pop_front_if(|remark| is_own && *remark == line.remark);
            if self.chat.len() == server::CHAT_LINES_KEPT {
                self.chat.pop_front();
            }
            self.chat.push_back(line);
        }
    }

    fn follow(&mut self, entry: Entry) -> Result<(), Foul> {
        let Membership { rejoin, you } = self.membership.as_mut().ok_or(Foul)?;
        let number = rejoin.next_entry;
        rejoin.next_entry = number.checked_add(1).ok_or(Foul)?;
        let replica = match &mut self.replica {
            Some(replica) if !matches!(entry, Entry::Match { .. }) => {
                replica.follow(entry, number, self.now).map(|()| replica)?
            }
            replica => replica.insert(MatchReplica::new(entry, number, *you, self.now)?),
        };
        // While catching up, the journal may still have this player's own inputs to give.
        if self.state == ConnectionState::Live {
            replica.take_seat(self.bot);
        }
        Ok(())
    }
}
