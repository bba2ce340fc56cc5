//! A room on a server, from asking for it to leaving it. This file follows the connection and the
//! matches. `lobby` has the menus between matches, `outside` has those for a player who is not in
//! the room, and `view` says what the room looks like.

mod lobby;
mod outside;
mod view;

use minofall_cues::Sound;
use minofall_engine::{Handicap, Input, Micros, Seat};
use minofall_formats::Name;
use minofall_formats::net::{
    Goal, Hello, Invitation, Listing, MemberId, Part, RoomCode, RoomPlace, ServerAddress, ToServer,
};
use minofall_history::GameKey;
use minofall_versus::{Match, RoomClient};

use self::lobby::{Page, RulesDraft};
pub(crate) use self::outside::explain;
pub use self::outside::explain_disconnect;
use super::play::{MatchPlay, MatchSource, Person};
use crate::menu::Menu;
use crate::request::{HostedRoom, NetworkRequest, Problem, Reply};
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut, Status};
use crate::screens::settings::SettingsScreen;
use crate::server_link::ServerLink;
use crate::shared::Shared;
use crate::view::{InvitationView, MenuView, Scene};

pub(crate) struct RoomScreen {
    client: RoomClient,
    link: ServerLink,
    server: ServerAddress,
    /// Where others can reach a room that is hosted here, likeliest first.
    hosted_at: Vec<ServerAddress>,
    invitation: Option<InvitationView>,
    /// The name and the handicap that the room was last told of.
    told: (Name, Handicap),
    /// What the platform was last given, for coming back after a reload.
    kept_place: Option<RoomPlace>,
    page: Page,
    /// The row that had the focus before a page opened, and gets it back afterwards.
    main_row: usize,
    rules_draft: Option<RulesDraft>,
    bot_level: u32,
    muted: Vec<MemberId>,
    /// The number of the first line of chat that the player has not been told of.
    next_line: u64,
    /// The match in view, until the player goes back from its standings.
    play: Option<MatchPlay>,
    /// Tells one match of the room from the next.
    match_key: Option<GameKey>,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Connected,
    /// The server has been out of reach for too long to keep a seat, but is still being dialled.
    CutOff,
    Left,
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
    pub fn enter(server: ServerAddress, goal: Goal, shared: &mut Shared) -> Self {
        Self::new(server, goal, false, shared)
    }

    pub fn watch(server: ServerAddress, code: RoomCode, shared: &mut Shared) -> Self {
        Self::new(server, Goal::Join(code), true, shared)
    }

    /// A host joins its own room like anyone else, by the last address.
    pub fn host(room: &HostedRoom, shared: &mut Shared) -> Option<Self> {
        let hosted_at = Vec::from_iter(room.addresses.iter().map(|&it| ServerAddress::from(it)));
        let screen = Self::enter(hosted_at.last()?.clone(), Goal::Join(room.code.clone()), shared);
        Some(Self { hosted_at, ..screen })
    }

    fn new(server: ServerAddress, goal: Goal, is_spectator: bool, shared: &mut Shared) -> Self {
        let (name, handicap) = own_name_and_handicap(shared);
        let hello = Hello::new(name.clone(), Part { is_spectator, handicap }, goal);
        Self {
            client: RoomClient::new(hello, shared.now),
            link: ServerLink::to(&server, shared),
            server,
            hosted_at: Vec::new(),
            invitation: None,
            told: (name, handicap),
            kept_place: None,
            page: Page::Main,
            main_row: 0,
            rules_draft: None,
            bot_level: shared.settings.versus.player(1).level.get(),
            muted: Vec::new(),
            next_line: 0,
            play: None,
            match_key: None,
            presence: Presence::Connected,
        }
    }

    fn is_quick_match(&self) -> bool {
        self.client.roster().listing == Listing::QuickMatch
    }

    /// The match, unless something else needs saying first. A result stays whatever happens.
    fn shown_play(&self) -> Option<&MatchPlay> {
        let is_in_view = self.presence == Presence::Connected && self.page != Page::Phrases;
        self.play.as_ref().filter(|play| is_in_view || (play.is_over() && self.page == Page::Main))
    }

    fn is_inside(&self) -> bool {
        self.presence == Presence::Connected && self.client.me().is_some()
    }

    fn leave(&mut self, shared: &mut Shared) {
        if std::mem::replace(&mut self.presence, Presence::Left) != Presence::Left {
            self.play.iter().for_each(|play| play.close(&self.client, shared));
            self.link.obey(self.client.leave(), shared);
            self.link.hang_up(shared);
            shared.ask(NetworkRequest::KeepPlace(None));
            if !self.hosted_at.is_empty() {
                shared.ask(NetworkRequest::StopHosting);
            }
        }
    }

    /// Notices that the connection has ended, has long been down, or is back.
    fn follow_connection(&mut self, shared: &mut Shared) -> Next {
        let has_result = self.play.as_ref().is_some_and(MatchPlay::is_over);
        if let Some(reason) = self.client.disconnect_reason() {
            if has_result {
                shared.notify(explain(reason, &shared.words));
            }
            self.leave(shared);
        } else if self.client.is_cut_off() == (self.presence == Presence::CutOff) {
            return Next::Stay;
        } else if self.client.is_cut_off() {
            self.presence = Presence::CutOff;
            self.play.iter().for_each(|play| play.close(&self.client, shared));
        } else {
            self.presence = Presence::Connected;
        }
        self.page = Page::Main;
        match &mut self.play {
            Some(play) if has_result => play.show_standings(),
            _ => Next::Focus(0),
        }
    }

    /// Shows each new match, and runs the one in view.
    fn follow_match(&mut self, shared: &mut Shared) -> Next {
        let (key, own_seat) = (match_key(&self.client), self.client.own_seat());
        if std::mem::replace(&mut self.match_key, key) == key {
            let play = self.play.as_mut();
            return play.map_or(Next::Stay, |play| play.advance(&mut self.client, shared));
        }
        if self.play.take().is_some_and(|play| !play.is_over() && play.own_seat().is_some()) {
            shared.say("match-missed");
        }
        let Some(key) = key else { return Next::Focus(0) };
        let people = Vec::from_iter(own_seat.map(|seat| Person { seat, own_keys: None }));
        let play = self.play.insert(MatchPlay::new(people, key, &self.client, shared));
        // The player's handling must be in force before their first key.
        let _ = play.advance(&mut self.client, shared);
        self.page = Page::Main;
        // A spectator who is reviewing the last match is left to it.
        if own_seat.is_some() { Next::Focus(0) } else { Next::Stay }
    }

    /// Tells the room of what the player has changed.
    fn tell_changes(&mut self, shared: &Shared) {
        let Some(part) = self.client.me().map(|me| me.part) else { return };
        let (name, handicap) = own_name_and_handicap(shared);
        if std::mem::replace(&mut self.told.0, name.clone()) != name {
            self.client.send(ToServer::Rename(name));
        }
        if std::mem::replace(&mut self.told.1, handicap) != handicap {
            self.client.send(ToServer::Choose(Part { handicap, ..part }));
        }
        self.send_rules_if_due(shared.now);
    }

    /// Makes a sound for each new line, and shows it as a notice if the chat is out of view.
    fn follow_chat(&mut self, shared: &mut Shared) {
        if self.client.take_too_talkative() {
            shared.say("too-talkative");
        }
        let Some(last) = self.client.chat().back().filter(|it| it.number >= self.next_line) else {
            return;
        };
        // Nothing may distract from a board in play, so its player is told afterwards.
        if self.status(shared).is_steering && self.client.own_board().is_some() {
            return;
        }
        self.next_line = last.number.saturating_add(1);
        if !self.muted.contains(&last.from) {
            shared.play(Sound::MenuMove);
            if self.play.is_some() {
                shared.notify(format!("{}: {}", last.name, shared.words.remark(&last.remark)));
            }
        }
    }

    fn note_place(&mut self, shared: &mut Shared) {
        let Some(rejoin) = self.client.way_back() else { return };
        if self.invitation.is_none() {
            let server = self.hosted_at.first().unwrap_or(&self.server).clone();
            self.invitation =
                Some(InvitationView::of(&Invitation { server, code: rejoin.code.clone() }));
        }
        if self.kept_place.as_ref().is_none_or(|kept| kept.rejoin != rejoin) {
            self.kept_place = Some(RoomPlace { server: self.server.clone(), rejoin });
            shared.ask(NetworkRequest::KeepPlace(self.kept_place.clone()));
        }
    }

    fn leave_row(&self, menu: &mut Menu<'_>) {
        menu.button(
            if self.hosted_at.is_empty() { "leave-room" } else { "close-room" },
            Command::pop(),
        );
    }
}

impl Screen for RoomScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        match self.shown_play() {
            Some(play) if let Some(standings) = play.standings() => {
                self.standings_menu(menu, standings)
            }
            Some(play) if !play.is_in_menu => {}
            Some(_) => {
                menu.set_title("match-goes-on");
                menu.button("resume", Command::back());
                menu.button("settings", Command::open(SettingsScreen));
                self.leave_row(menu);
            }
            None if self.is_inside() => self.lobby_menu(menu),
            None => self.outside_menu(menu),
        }
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        match (self.shown_play(), &self.invitation) {
            (Some(play), _) if let Some(standings) = play.standings() => {
                Scene::PlayerList(self.standings_view(standings, &shared.words), menu())
            }
            (Some(play), _) => play.scene(&self.client, shared, menu),
            _ if !self.is_inside() => Scene::Menu(menu()),
            (_, Some(invitation)) if self.page == Page::Invitation => {
                Scene::Invitation(invitation, menu())
            }
            _ => Scene::Room(self.view(&shared.words), menu()),
        }
    }

    fn status(&self, _: &Shared) -> Status {
        let under_way = self.shown_play().filter(|play| play.standings().is_none());
        let deadlines = [self.client.deadline(), self.rules_draft.as_ref().and_then(|it| it.due)];
        let has_left = self.presence == Presence::Left;
        Status {
            is_moving: under_way.is_some(),
            deadline: deadlines.into_iter().flatten().min().filter(|_| !has_left),
            runs_while_covered: true,
            has_game_at_stake: !has_left,
            has_text_to_select: self.page == Page::Invitation,
            ..under_way.map(MatchPlay::status).unwrap_or_default()
        }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        self.shown_play().map(|play| play.shortcuts()).unwrap_or_default()
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        if let (ScreenInput::Focus(row), Page::Main) = (input, self.page) {
            self.main_row = row;
        }
        if let Some(play) = &mut self.play {
            play.input(&mut self.client, shared, input);
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        if self.presence == Presence::Left {
            return Next::Stay;
        }
        self.client.advance_to(shared.now);
        let mut next = Next::Stay;
        // Until it has caught up, the client's match is one that is long past.
        if !self.client.is_catching_up() {
            self.note_place(shared);
            next = self.follow_match(shared);
        }
        if self.client.is_live() {
            self.tell_changes(shared);
            self.follow_chat(shared);
        }
        self.link.obey(self.client.take_orders(), shared);
        match self.follow_connection(shared) {
            Next::Stay => next,
            other => other,
        }
    }

    /// Each event is followed at once, since the next may begin another match.
    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        // With no clipboard, the link is shown where it can be selected.
        let is_no_clipboard = matches!(reply, Reply::Problem(Problem::NoClipboard, _));
        if is_no_clipboard && self.play.is_none() && shared.controls.typing().is_none() {
            return self.open(Page::Invitation);
        }
        let Some((event, at)) = self.link.event_in(reply) else { return Next::Stay };
        let was_inside = self.is_inside();
        self.client.hear(event.clone(), at);
        match self.advance(shared) {
            Next::Stay if !was_inside && self.is_inside() && self.play.is_none() => Next::Focus(0),
            next => next,
        }
    }

    /// The match goes on whatever happens here, so its board stays in view if the window only
    /// loses the focus.
    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        let is_steering = self.status(shared).is_steering;
        if is_steering && !shared.controls.is_away { self.back(shared) } else { Next::Stay }
    }

    fn back(&mut self, shared: &mut Shared) -> Next {
        let (is_play_shown, is_inside) = (self.shown_play().is_some(), self.is_inside());
        match self.play.as_mut().filter(|_| is_play_shown) {
            _ if self.presence == Presence::Left => Next::Pop,
            Some(play) if play.standings().is_none() => {
                play.show_menu(!play.is_in_menu, &mut self.client, shared)
            }
            Some(_) => self.play.take().map_or(Next::Stay, |_| Next::Focus(0)),
            None if is_inside && self.page != Page::Main => self.close_page(),
            None if self.client.code().is_none() => Next::Pop,
            // It goes only as far as the last row, so that one press too many closes no room.
            None => Next::LAST_ROW,
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        self.leave(shared);
    }
}

fn own_name_and_handicap(shared: &Shared) -> (Name, Handicap) {
    (shared.settings.player.name.clone(), shared.settings.versus.player(0).handicap)
}

/// A match has the same key after a reload, so that the history has it only once.
fn match_key(client: &RoomClient) -> Option<GameKey> {
    let [half_of_token, _] = client.way_back()?.token;
    Some(half_of_token.wrapping_add(client.match_number()? as u64).into())
}
