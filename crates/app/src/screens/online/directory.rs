//! Fetches a server's listed rooms and its ladder, for the two screens that show them.

use minofall_engine::Micros;
use minofall_formats::Name;
use minofall_formats::net::{
    Directory, Goal, Hello, Part, PlayerSecret, ServerAddress, ToClient, ToServer,
};
use minofall_versus::{DisconnectReason, LinkEvent, LinkOrder};

use crate::request::Reply;
use crate::screens::versus::explain;
use crate::server_link::ServerLink;
use crate::shared::Shared;
use crate::words::Words;

#[derive(Clone)]
pub(super) struct DirectoryRequest {
    pub server: ServerAddress,
    secret: Option<PlayerSecret>,
    /// The link that is waiting for an answer, and when to give up on it.
    pending: Option<(ServerLink, Micros)>,
    answer: Option<Result<Directory, DisconnectReason>>,
}

impl DirectoryRequest {
    const TIMEOUT: Micros = Micros::from_secs(8);

    pub fn new(server: ServerAddress, secret: Option<PlayerSecret>) -> Self {
        Self { server, secret, pending: None, answer: None }
    }

    pub fn directory(&self) -> Option<&Directory> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// Says why there is no directory to show, if there is none.
    pub fn excuse(&self, words: &Words) -> Option<String> {
        match &self.answer {
            None => Some(words.get("room-connecting")),
            Some(answer) => answer.as_ref().err().map(|reason| explain(reason, words)),
        }
    }

    pub fn deadline(&self) -> Option<Micros> {
        self.pending.map(|(_, deadline)| deadline)
    }

    /// The last answer stays until the next has come.
    pub fn ask(&mut self, shared: &mut Shared) {
        if self.pending.is_none() {
            let link = ServerLink::to(&self.server, shared);
            link.obey([LinkOrder::Dial], shared);
            self.pending = Some((link, shared.now + Self::TIMEOUT));
        }
    }

    pub fn advance(&mut self, shared: &mut Shared) {
        if self.deadline().is_some_and(|deadline| shared.now >= deadline) {
            self.answer = Some(Err(DisconnectReason::NoAnswer));
            self.hang_up(shared);
        }
    }

    pub fn hear(&mut self, reply: &Reply, shared: &mut Shared) {
        let Some((link, _)) = self.pending else { return };
        let Some((event, _)) = link.event_in(reply) else { return };
        self.answer = Some(match event {
            LinkEvent::Opened => {
                let hello = Hello::new(Name::default(), Part::default(), Goal::Browse(self.secret));
                return link.obey([LinkOrder::Send(ToServer::Hello(hello))], shared);
            }
            LinkEvent::Heard(ToClient::Directory(directory)) => Ok(directory.clone()),
            LinkEvent::Heard(ToClient::Refused(why)) => Err(DisconnectReason::Refused(*why)),
            LinkEvent::Heard(_) => Err(DisconnectReason::OutOfStep),
            LinkEvent::Closed(cause) => Err(DisconnectReason::Unreachable(cause.clone())),
        });
        self.hang_up(shared);
    }

    pub fn hang_up(&mut self, shared: &mut Shared) {
        if let Some((link, _)) = self.pending.take() {
            link.hang_up(shared);
        }
    }
}

/// One page of a list, with its place among the pages. A page past the end is the last one.
pub(super) fn page_of<T>(list: &[T], page: usize) -> (&[T], (usize, usize)) {
    let pages = Vec::from_iter(list.chunks(8));
    let page = page.min(pages.len().saturating_sub(1));
    (pages.get(page).copied().unwrap_or_default(), (page, pages.len()))
}
