//! What a player sees while they are not in the room: on their way in, waiting for an opponent, cut
//! off, or turned away. Each says what has happened and stays until the player has chosen.

use minofall_formats::net::{Goal, Invitation, Refusal, VERSION};
use minofall_versus::DisconnectReason;

use super::{Presence, RoomScreen};
use crate::menu::Menu;
use crate::request::NetworkRequest;
use crate::screen::{Command, Next};
use crate::screens::online::{JoinScreen, OnlineScreen};
use crate::screens::versus::MatchScreen;
use crate::words::Words;

impl RoomScreen {
    pub(super) fn outside_menu(&self, menu: &mut Menu<'_>) {
        let words = menu.words;
        let was_playing = self.play.as_ref().is_some_and(|play| play.own_seat().is_some());
        if let Some(reason) = self.client.disconnect_reason() {
            let fate = was_playing.then(|| words.get("match-unfinished"));
            let sentences = Vec::from_iter([self.explain(reason, words)].into_iter().chain(fate));
            menu.set_title(if self.has_been_inside() { "out-of-room" } else { "not-connected" });
            menu.note = Some(sentences.join(" "));
            self.way_back_rows(menu, reason);
        } else if self.presence == Presence::CutOff {
            menu.set_title("connection-lost");
            menu.note = Some(words.get(if was_playing { "cut-off-in-match" } else { "cut-off" }));
            menu.has_back_hint = false;
            menu.button("try-now", Command::new(|room: &mut Self, _| room.client.dial()));
            return self.leave_row(menu);
        } else if let Some((rating, others)) = self.client.queue_place() {
            let values = [("rating", words.rating(rating)), ("others", words.number(others))];
            let practise = Command::new(|room: &mut Self, shared| {
                MatchScreen::against_bot(room.bot_level, shared).map_or(Next::Stay, Next::push)
            });
            menu.set_title("finding-opponent");
            menu.note = Some(words.with("queue-note", values));
            menu.button("play-bot-meanwhile", practise);
            self.bot_level_row(menu);
        } else {
            menu.set_title("room-connecting");
            menu.note = Some(self.server.to_string());
        }
        menu.back_button();
    }

    pub(super) fn another_opponent_row(&self, menu: &mut Menu<'_>) {
        menu.button(
            "another-opponent",
            Command::shared(|_| Next::PopThen(OnlineScreen::quick_match())),
        );
    }

    fn has_been_inside(&self) -> bool {
        self.client.code().is_some() || matches!(self.client.goal(), Goal::Rejoin(_))
    }

    fn explain(&self, reason: &DisconnectReason, words: &Words) -> String {
        match reason {
            DisconnectReason::Refused(Refusal::WrongCode) if self.has_been_inside() => {
                words.get("disconnect-room-gone")
            }
            _ => explain(reason, words),
        }
    }

    fn way_back_rows(&self, menu: &mut Menu<'_>, reason: &DisconnectReason) {
        let goal = match self.client.way_back() {
            _ if self.is_quick_match() => return self.another_opponent_row(menu),
            Some(rejoin) => Goal::Rejoin(rejoin),
            None => self.client.goal().clone(),
        };
        let (server, again) = (self.server.clone(), goal.clone());
        let retry = Command::shared(move |shared| {
            Next::replace(Self::enter(server.clone(), again.clone(), shared))
        });
        let is_final =
            matches!(reason, DisconnectReason::Refused(Refusal::WrongCode | Refusal::Removed));
        if !is_final {
            menu.button(if self.has_been_inside() { "rejoin" } else { "connect-again" }, retry);
        }
        let Goal::Join(code) = goal else { return };
        // A server may let in only its own pages, and a secure page cannot reach a plain server.
        let is_elsewhere = menu.shared.page_address.as_ref().is_some_and(|own| *own != self.server);
        if is_elsewhere && matches!(reason, DisconnectReason::Unreachable(_)) {
            let invitation = Invitation { server: self.server.clone(), code };
            menu.button("open-its-page", Command::ask(NetworkRequest::Visit(invitation)));
        }
        menu.button("change-invitation", Command::shared(|_| Next::replace(JoinScreen)));
    }
}

/// Says in English why a room is gone, for those who join with no screen.
pub fn explain_disconnect(reason: &DisconnectReason) -> String {
    explain(reason, &Words::english())
}

pub(crate) fn explain(reason: &DisconnectReason, words: &Words) -> String {
    words.get(match reason {
        DisconnectReason::Unreachable(cause) => {
            return words.with("disconnect-unreachable", [("cause", cause)]);
        }
        DisconnectReason::Refused(Refusal::Version(theirs)) => {
            return words.with("disconnect-version", [("theirs", *theirs), ("ours", VERSION)]);
        }
        DisconnectReason::NoAnswer => "disconnect-no-answer",
        DisconnectReason::LeftQueue => "disconnect-left-queue",
        DisconnectReason::OutOfStep => "disconnect-out-of-step",
        DisconnectReason::Refused(Refusal::WrongCode) => "disconnect-wrong-code",
        DisconnectReason::Refused(Refusal::TooManyGuesses) => "disconnect-guesses",
        DisconnectReason::Refused(Refusal::TooManyRequests) => "disconnect-requests",
        DisconnectReason::Refused(Refusal::Busy) => "disconnect-busy",
        DisconnectReason::Refused(Refusal::Full) => "disconnect-full",
        DisconnectReason::Refused(Refusal::NotPublic) => "disconnect-not-public",
        DisconnectReason::Refused(Refusal::Removed) => "disconnect-removed",
        DisconnectReason::Refused(Refusal::Replaced) => "disconnect-replaced",
        DisconnectReason::Refused(Refusal::Foul) => "disconnect-foul",
        DisconnectReason::Refused(Refusal::Closing) => "disconnect-closing",
    })
}
