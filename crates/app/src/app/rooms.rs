//! Hosting and joining rooms on the network.

use minofall_engine::Micros;
use minofall_formats::is_hidden_control;
use minofall_formats::net::{Part, Refusal, RoomCode, VERSION};
use minofall_versus::{DisconnectReason, RoomClient};

use super::App;
use crate::menu::Page;
use crate::request::{Invitation, Request};
use crate::versus::{Bout, Person, Venue, Visit};
use crate::words::Words;

#[derive(Clone, Copy, Debug)]
pub(crate) enum RoomAct {
    Host,
    Join,
    Ready(bool),
    Spectate(bool),
    /// From the standings: back to the room, and ready.
    Rematch,
    CopyInvitation,
    PasteInvitation,
}

/// What has been typed on the page for joining.
#[derive(Default)]
pub(crate) struct JoinForm {
    pub address: String,
    pub code: String,
}

impl JoinForm {
    /// An invitation is an address and then a code, perhaps at the end of a sentence or a command.
    pub fn take_address(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        let plain =
            |word: &str| word.chars().filter(|c| !is_hidden_control(*c)).take(100).collect();
        match words[..] {
            [.., address, code] => (self.address, self.code) = (plain(address), plain(code)),
            [address] => self.address = plain(address),
            [] => {}
        }
    }
}

impl App {
    /// None outside a room.
    pub(crate) fn guest(&self) -> Option<&RoomClient> {
        self.venue.as_ref()?.guest()
    }

    pub(super) fn act_in_room(&mut self, act: RoomAct, now: Micros) {
        let handicap = self.settings.versus.player(0).handicap;
        match (act, &mut self.venue) {
            (RoomAct::Host, _) => {
                self.requests.push(Request::Host(self.settings.versus.listen, self.terms()))
            }
            (RoomAct::Join, _) => match self.join_form.code.parse::<RoomCode>() {
                _ if self.join_form.address.is_empty() => {
                    self.notify(self.words.get("join-no-address"), now)
                }
                Ok(code) => self.visit(
                    Invitation { addresses: vec![self.join_form.address.clone()], code },
                    false,
                    now,
                ),
                Err(_) => self.notify(self.words.get("join-bad-code"), now),
            },
            (RoomAct::PasteInvitation, _) => self.requests.push(Request::Paste),
            (RoomAct::Ready(is_ready), Some(Venue::Visit(visit))) => {
                visit.guest.set_ready(is_ready)
            }
            (RoomAct::Spectate(is_spectator), Some(Venue::Visit(visit))) => {
                visit.guest.choose(Part { is_spectator, handicap });
            }
            (RoomAct::Rematch, Some(Venue::Visit(visit))) => {
                visit.guest.set_ready(true);
                self.return_to(|page| page == Page::Room, now);
            }
            (RoomAct::CopyInvitation, Some(Venue::Visit(visit))) => {
                self.requests.push(Request::Copy(format!(
                    "{} {}",
                    visit.addresses[0],
                    visit.guest.code()
                )));
            }
            _ => {}
        }
    }

    /// A host joins its own room like anyone else, by the last address.
    pub(super) fn visit(
        &mut self,
        Invitation { addresses, code }: Invitation,
        is_host: bool,
        now: Micros,
    ) {
        let Some(address) = addresses.last().cloned() else { return };
        self.leave_match(now);
        if !is_host {
            self.join_form = JoinForm { address: address.clone(), code: code.to_string() };
        }
        let part = Part { is_spectator: false, handicap: self.settings.versus.player(0).handicap };
        let guest = RoomClient::new(code, self.settings.player.name.clone(), part, now);
        self.requests.push(Request::Connect(address));
        self.venue = Some(Venue::Visit(Box::new(Visit { guest, addresses, is_host })));
        self.pages.push((Page::Room, 0));
    }

    /// Tells the room of a change to the player's handicap.
    pub(super) fn offer_handicap(&mut self) {
        let handicap = self.settings.versus.player(0).handicap;
        if let Some(Venue::Visit(visit)) = &mut self.venue
            && let Some(part) = visit.guest.me().map(|me| me.part)
        {
            visit.guest.choose(Part { handicap, ..part });
        }
    }

    /// Shows a match that has begun, or says why the room is gone.
    pub(super) fn follow_room(&mut self, now: Micros) {
        let Some(guest) = self.guest() else { return };
        let is_shown = self.bout.as_ref().is_some_and(|bout| bout.number == guest.match_number());
        if let Some(parting) = guest.disconnect_reason() {
            let (was_inside, text) = (guest.terms().is_some(), explain(parting, &self.words));
            self.notify(text, now);
            self.part_from_room(was_inside, now);
        } else if !is_shown && guest.current_match().is_some_and(|contest| !contest.is_over()) {
            let people = Vec::from_iter(guest.own_seat().map(|seat| Person::new(seat, None)));
            let (number, key) = (guest.match_number(), self.fresh_key());
            self.show_bout(Bout::new(people, number, key), now);
        }
    }

    /// The result of a match that has ended stays in view.
    fn part_from_room(&mut self, was_inside: bool, now: Micros) {
        if self.standings.is_some() && self.page() != Page::Room {
            if self.bout.is_some() {
                self.show_standings(now);
            }
            self.close_venue();
            self.pages.retain(|&(page, _)| page != Page::Room);
        } else {
            self.leave_match(now);
            self.pages.extend((!was_inside).then_some((Page::Join, 0)));
        }
    }
}

/// For those who join with no screen.
pub fn explain_disconnect(parting: &DisconnectReason) -> String {
    explain(parting, &Words::english())
}

fn explain(parting: &DisconnectReason, words: &Words) -> String {
    words.get(match parting {
        DisconnectReason::Unreachable(cause) => {
            return words.with("parting-unreachable", [("cause", cause)]);
        }
        DisconnectReason::Refused(Refusal::Version(theirs)) => {
            return words.with("parting-version", [("theirs", *theirs), ("ours", VERSION)]);
        }
        DisconnectReason::NoAnswer => "parting-no-answer",
        DisconnectReason::Lost => "parting-lost",
        DisconnectReason::OutOfStep => "parting-out-of-step",
        DisconnectReason::Refused(Refusal::WrongCode) => "parting-wrong-code",
        DisconnectReason::Refused(Refusal::TooManyGuesses) => "parting-guesses",
        DisconnectReason::Refused(Refusal::Busy) => "parting-busy",
        DisconnectReason::Refused(Refusal::Full) => "parting-full",
        DisconnectReason::Refused(Refusal::TooLate) => "parting-too-late",
        DisconnectReason::Refused(Refusal::Foul) => "parting-foul",
        DisconnectReason::Refused(Refusal::Closing) => "parting-closing",
    })
}
