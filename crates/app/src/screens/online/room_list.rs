//! The rooms that their owners have listed.

use minofall_formats::net::{ListedRoom, ServerAddress};

use super::NameScreen;
use super::directory::{DirectoryRequest, page_of};
use crate::menu::{Menu, Row, Widget};
use crate::request::Reply;
use crate::screen::{Command, Next, Screen, Status};
use crate::screens::versus::RoomScreen;
use crate::shared::Shared;

#[derive(Clone)]
pub(super) struct RoomList {
    request: DirectoryRequest,
    page: usize,
}

impl RoomList {
    pub fn new(server: ServerAddress) -> Self {
        Self { request: DirectoryRequest::new(server, None), page: 0 }
    }

    fn row(&self, room: &ListedRoom, menu: &Menu<'_>) -> Row {
        let (server, code, words) = (self.request.server.clone(), room.code.clone(), menu.words);
        let watch = Command::shared(move |shared| {
            Next::push(RoomScreen::watch(server.clone(), code.clone(), shared))
        });
        let state = words.get(if room.is_playing { "room-is-playing" } else { "room-is-open" });
        let members = words.with("room-members", [("count", room.members)]);
        let terms = words.describe_match(&room.rules_name, room.first_to.get());
        Row {
            label: room.owner.to_string(),
            help: words.with("listed-room-help", [("terms", terms)]),
            widget: Widget::Entry(NameScreen::before(watch), [String::new(), members, state]),
        }
    }
}

impl Screen for RoomList {
    fn menu(&self, menu: &mut Menu<'_>) {
        let rooms = self.request.directory().map_or(&[][..], |directory| &directory.rooms);
        let (shown, place) = page_of(rooms, self.page);
        menu.set_title("browse-rooms");
        menu.entry_hint = Some("watch-room");
        let if_empty = rooms.is_empty().then(|| menu.words.get("no-rooms"));
        menu.note = self.request.excuse(menu.words).or(if_empty);
        for room in shown {
            let row = self.row(room, menu);
            menu.rows.push(row);
        }
        if place.1 > 1 {
            menu.pager("list-page", place, |page| {
                Command::new(move |it: &mut Self, _| it.page = page)
            });
        }
        menu.button("look-again", Command::new(Self::refresh));
        menu.back_button();
    }

    fn status(&self, _: &Shared) -> Status {
        Status { deadline: self.request.deadline(), ..Status::default() }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.request.ask(shared);
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.request.advance(shared);
        Next::Stay
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        self.request.hear(reply, shared);
        Next::Stay
    }

    fn close(&mut self, shared: &mut Shared) {
        self.request.hang_up(shared);
    }
}
