//! A room on the network: its list of players, and the matches that are played in it.

use minofall_engine::{Handicap, Input, Micros, Seat};
use minofall_formats::net::{Member, Part, Refusal, VERSION};
use minofall_versus::{DisconnectReason, Match, RoomClient};

use super::join::JoinScreen;
use super::lineup::handicap_rows;
use super::play::{MatchPlay, MatchSource, Person};
use crate::menu::Menu;
use crate::request::{Invitation, NetworkRequest, Reply};
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut, Status};
use crate::screens::settings::SettingsScreen;
use crate::shared::Shared;
use crate::view::{MenuView, PlayerListView, Scene};
use crate::words::Words;

pub(crate) struct RoomScreen {
    client: RoomClient,
    /// Where others can reach the room, likeliest first.
    addresses: Vec<String>,
    is_host: bool,
    /// The handicap that the room was last told of.
    handicap: Handicap,
    /// The match in view, until the player goes back from its standings.
    play: Option<MatchPlay>,
    /// Tells one match of the room from the next.
    match_number: Option<usize>,
    /// The link has ended, and only a match's standings are still in view.
    has_left: bool,
}

impl MatchSource for RoomClient {
    fn current_match(&self) -> Option<&Match> {
        self.current_match()
    }

    fn round_time(&self) -> Micros {
        self.round_time()
    }

    fn apply(&mut self, _: Seat, input: Input) {
        self.apply(input);
    }

    fn room(&self) -> Option<&RoomClient> {
        Some(self)
    }
}

impl RoomScreen {
    /// A host joins its own room like anyone else, by the last address.
    pub fn join(invitation: Invitation, is_host: bool, shared: &mut Shared) -> Option<Self> {
        let Invitation { addresses, code } = invitation;
        let address = addresses.last()?.clone();
        if !is_host {
            shared.last_room = (address.clone(), code.to_string());
        }
        shared.ask(NetworkRequest::Connect(address));
        let (name, handicap) = (shared.settings.player.name.clone(), own_handicap(shared));
        let client =
            RoomClient::new(code, name, Part { is_spectator: false, handicap }, shared.now);
        Some(Self {
            client,
            addresses,
            is_host,
            handicap,
            play: None,
            match_number: None,
            has_left: false,
        })
    }

    fn set_ready(is_ready: bool) -> Command {
        Command::new(move |room: &mut Self, _| {
            room.client.set_ready(is_ready);
            room.play.take().map_or(Next::Stay, |_| Next::Focus(0))
        })
    }

    fn copy_invitation(&mut self, shared: &mut Shared) {
        shared.copy(format!("{} {}", self.addresses[0], self.client.code()), "invitation-copied");
    }

    fn leave(&mut self, shared: &mut Shared) {
        if !std::mem::replace(&mut self.has_left, true) {
            self.client
                .leave()
                .into_iter()
                .for_each(|order| shared.ask(NetworkRequest::Link(order)));
            shared.ask(NetworkRequest::HangUp);
        }
    }

    /// Says why the room is gone. The result of a match that has ended stays in view.
    fn part(&mut self, why: String, shared: &mut Shared) -> Next {
        shared.notify(why);
        self.leave(shared);
        match &mut self.play {
            Some(play) if play.is_over() => play.show_standings(),
            _ if self.client.match_rules().is_some() => Next::Pop,
            _ => Next::replace(JoinScreen),
        }
    }

    fn lobby_menu(&self, menu: &mut Menu<'_>, me: &Member) {
        let Part { is_spectator, handicap } = me.part;
        let copy = Command::new(Self::copy_invitation);
        let part = Part { is_spectator: !is_spectator, handicap };
        let switch = Command::new(move |room: &mut Self, _| room.client.choose(part));
        // The switch for watching is the second row either way, so it stays under the cursor.
        if is_spectator {
            menu.button("copy-invitation", copy);
            menu.toggle("spectate", true, switch);
        } else {
            menu.toggle("ready", me.is_ready, Self::set_ready(!me.is_ready));
            menu.toggle("spectate", false, switch);
            handicap_rows(menu, 0);
            menu.button("copy-invitation", copy);
        }
    }
}

impl Screen for RoomScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let me = self.client.me().filter(|_| !self.has_left);
        match &self.play {
            Some(play) if let Some(standings) = play.standings() => {
                if me.is_some_and(|me| !me.part.is_spectator) {
                    menu.button("rematch", Self::set_ready(true));
                }
                standings.rows(menu);
                menu.button(if self.has_left { "back" } else { "to-room" }, Command::back());
                return;
            }
            Some(play) if !play.is_in_menu => return,
            Some(_) => {
                menu.set_title("match-goes-on");
                menu.button("resume", Command::back());
                menu.button("settings", Command::open(SettingsScreen));
            }
            None => {
                menu.set_title("room");
                menu.has_back_hint = false;
                me.into_iter().for_each(|me| self.lobby_menu(menu, me));
            }
        }
        menu.button(if self.is_host { "close-room" } else { "leave-room" }, Command::pop());
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        match &self.play {
            Some(play) => play.scene(&self.client, shared, menu),
            None => {
                Scene::PlayerList(lobby_view(&self.client, &self.addresses, &shared.words), menu())
            }
        }
    }

    fn status(&self, _: &Shared) -> Status {
        let under_way = self.play.as_ref().filter(|play| play.standings().is_none());
        Status {
            is_moving: under_way.is_some(),
            deadline: self.client.deadline().filter(|_| !self.has_left),
            runs_while_covered: true,
            has_game_at_stake: !self.has_left,
            ..under_way.map(MatchPlay::status).unwrap_or_default()
        }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        self.play.as_ref().map(|play| play.shortcuts()).unwrap_or_default()
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let Some(play) = &mut self.play {
            play.input(&mut self.client, shared, input);
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if self.has_left {
            return Next::Stay;
        }
        self.client.advance_to(shared.now);
        if let Some(part) = self.client.me().map(|me| me.part)
            && std::mem::replace(&mut self.handicap, own_handicap(shared)) != self.handicap
        {
            self.client.choose(Part { handicap: self.handicap, ..part });
        }
        let mut next =
            self.play.as_mut().map_or(Next::Stay, |it| it.advance(&mut self.client, shared));
        let is_match_on = self.client.current_match().is_some_and(|it| !it.is_over());
        if let Some(reason) = self.client.disconnect_reason() {
            next = self.part(explain(reason, &shared.words), shared);
        } else if is_match_on
            && (self.play.is_none() || self.match_number != self.client.match_number())
        {
            let people = self.client.own_seat().map(|seat| Person { seat, own_keys: None });
            self.match_number = self.client.match_number();
            self.play = Some(MatchPlay::new(Vec::from_iter(people), &self.client, shared));
            next = Next::Focus(0);
        }
        self.client
            .take_orders()
            .into_iter()
            .for_each(|order| shared.ask(NetworkRequest::Link(order)));
        next
    }

    /// Each event is followed at once, since the next may begin another match.
    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        let Reply::Link(at, event) = reply else { return Next::Stay };
        self.client.hear(event.clone(), *at);
        self.advance(shared)
    }

    /// The match goes on whatever happens here, so its board stays in view if the window only
    /// loses the focus.
    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        let is_steering = self.status(shared).is_steering;
        if is_steering && !shared.controls.is_away { self.back(shared) } else { Next::Stay }
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        match &mut self.play {
            _ if self.has_left => Next::Pop,
            Some(play) if play.standings().is_none() => {
                play.show_menu(!play.is_in_menu, &mut self.client, shared)
            }
            Some(_) => self.play.take().map_or(Next::Stay, |_| Next::Focus(0)),
            // It goes only as far as the last row, so that one press too many closes no room.
            None => Next::LAST_ROW,
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.play.iter().for_each(|play| play.close(&self.client, shared));
        self.leave(shared);
    }
}

fn own_handicap(shared: &Shared) -> Handicap {
    shared.settings.versus.player(0).handicap
}

fn lobby_view(client: &RoomClient, addresses: &[String], words: &Words) -> PlayerListView {
    let (spectators, players): (Vec<&Member>, Vec<_>) =
        client.members().iter().partition(|it| it.part.is_spectator);
    let row = |member: &&Member| {
        let status = words.get(match member {
            Member { is_away: true, .. } => "status-away",
            Member { is_ready: true, .. } => "status-ready",
            _ => "status-not-ready",
        });
        (vec![member.name.to_string(), status], words.describe_handicap(member.part.handicap))
    };
    let waiting = match players.len() {
        _ if !client.is_live() => "room-connecting",
        0 | 1 => "room-waits-for-players",
        _ => "room-waits-for-ready",
    };
    let list = |key, names: Vec<String>| {
        (!names.is_empty()).then(|| words.with(key, [("names", names.join(", "))]))
    };
    // The last address is this machine's own, which is no use to others.
    let others = addresses.iter().take(addresses.len() - 1).skip(1).cloned().collect();
    let remarks = [
        Some(words.get(waiting)),
        list("room-spectators", spectators.iter().map(|it| it.name.to_string()).collect()),
        list("room-other-addresses", others),
    ];
    let rules =
        client.match_rules().map(|it| words.describe_match(&it.rules_name, it.first_to.get()));
    PlayerListView {
        headline: words.get("room"),
        subtitle: rules.unwrap_or_default(),
        facts: vec![
            words.stat("address", addresses[0].clone()),
            words.stat("room-code", client.code().to_string()),
        ],
        columns: vec![words.get("column-name"), String::new()],
        rows: players.iter().take(8).map(row).collect(),
        highlight: players.iter().position(|&member| Some(member) == client.me()),
        remarks: remarks.into_iter().flatten().collect(),
    }
}

/// Says in English why a room is gone, for those who join with no screen.
pub fn explain_disconnect(reason: &DisconnectReason) -> String {
    explain(reason, &Words::english())
}

fn explain(reason: &DisconnectReason, words: &Words) -> String {
    words.get(match reason {
        DisconnectReason::Unreachable(cause) => {
            return words.with("disconnect-unreachable", [("cause", cause)]);
        }
        DisconnectReason::Refused(Refusal::Version(theirs)) => {
            return words.with("disconnect-version", [("theirs", *theirs), ("ours", VERSION)]);
        }
        DisconnectReason::NoAnswer => "disconnect-no-answer",
        DisconnectReason::Lost => "disconnect-lost",
        DisconnectReason::OutOfStep => "disconnect-out-of-step",
        DisconnectReason::Refused(Refusal::WrongCode) => "disconnect-wrong-code",
        DisconnectReason::Refused(Refusal::TooManyGuesses) => "disconnect-guesses",
        DisconnectReason::Refused(Refusal::Busy) => "disconnect-busy",
        DisconnectReason::Refused(Refusal::Full) => "disconnect-full",
        DisconnectReason::Refused(Refusal::TooLate) => "disconnect-too-late",
        DisconnectReason::Refused(Refusal::Foul) => "disconnect-foul",
        DisconnectReason::Refused(Refusal::Closing) => "disconnect-closing",
    })
}
