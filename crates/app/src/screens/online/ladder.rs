//! The players of a server's quick matches, in order of rating.

use minofall_formats::net::{LadderRow, PlayerSecret, ServerAddress};

use super::directory::{DirectoryRequest, page_of};
use crate::menu::Menu;
use crate::request::Reply;
use crate::screen::{Command, Next, Screen, Status};
use crate::shared::Shared;
use crate::view::{MenuView, PlayerListView, Scene};
use crate::words::Words;

#[derive(Clone)]
pub(super) struct LadderScreen {
    request: DirectoryRequest,
    page: usize,
}

impl LadderScreen {
    pub fn new(server: ServerAddress, secret: Option<PlayerSecret>) -> Self {
        Self { request: DirectoryRequest::new(server, secret), page: 0 }
    }

    fn rows(&self) -> (&[LadderRow], (usize, usize)) {
        page_of(self.request.directory().map_or(&[], |directory| &directory.ladder), self.page)
    }

    fn view(&self, words: &Words) -> PlayerListView {
        let (rows, _) = self.rows();
        let own = self.request.directory().and_then(|directory| directory.own_row.as_ref());
        let row = |row: &LadderRow| {
            let name = format!("{}. {}", row.rank, row.name);
            let texts = vec![
                name,
                words.rating(row.rating),
                words.number(row.wins),
                words.number(row.losses),
            ];
            (texts, String::new())
        };
        let standing = match own {
            Some(own) => words.with(
                "own-rank",
                [("rank", own.rank.to_string()), ("rating", words.rating(own.rating))],
            ),
            None => words.get("not-ranked"),
        };
        let columns = ["column-name", "column-rating", "column-won", "column-losses"];
        PlayerListView {
            headline: words.get("ladder"),
            subtitle: self.request.server.host().to_owned(),
            columns: columns.map(|key| words.get(key)).into(),
            rows: rows.iter().map(row).collect(),
            highlight: rows.iter().position(|row| Some(row) == own),
            remarks: match self.request.excuse(words) {
                Some(excuse) => vec![excuse],
                None => vec![standing, words.get("provisional-explained")],
            },
        }
    }
}

impl Screen for LadderScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        if let (_, place @ (_, 2..)) = self.rows() {
            menu.pager("list-page", place, |page| {
                Command::new(move |it: &mut Self, _| it.page = page)
            });
        }
        menu.button("look-again", Command::new(Self::refresh));
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::PlayerList(self.view(&shared.words), menu())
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
