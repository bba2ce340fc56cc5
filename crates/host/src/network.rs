//! The link to a room, and the room that is hosted here. Neither exists until it is asked for.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use minofall_app::{Invitation, Problem, Reply};
use minofall_formats::net::MatchRules;
use minofall_net::{Link, Listener, Stopper, fresh_code};
use minofall_versus::{LinkEvent, LinkOrder};

use crate::clock::Clock;
use crate::desktop::Replies;

/// Owns the threads of network play.
pub(crate) struct Network {
    /// A link is heard only for as long as its replies are held here.
    link: Option<(Link, Arc<Replies>)>,
    room: Option<Stopper>,
    /// The threads that are still sending their last messages.
    leaving: Vec<JoinHandle<()>>,
    replies: Replies,
}

impl Network {
    pub fn new(replies: Replies) -> Self {
        Self { link: None, room: None, leaving: Vec::new(), replies }
    }

    pub fn host(&mut self, address: SocketAddr, match_rules: &MatchRules) {
        let invitation =
            self.open_room(address, match_rules).map_err(|error| format!("{address}: {error}"));
        self.replies.answer(Problem::CannotHost, invitation.map(Reply::Hosting));
    }

    pub fn connect(&mut self, address: &str, clock: Clock) {
        let replies = Arc::new(self.replies.clone());
        let heard = Arc::downgrade(&replies);
        match Link::start(address, move |event| {
            heard.upgrade().map_or((), |it| it.send(Reply::Link(clock.now(), event)))
        }) {
            Ok(link) => self.link = Some((link, replies)),
            Err(error) => {
                replies.send(Reply::Link(clock.now(), LinkEvent::Closed(error.to_string())))
            }
        }
    }

    pub fn obey(&self, order: LinkOrder) {
        if let Some((link, _)) = &self.link {
            link.obey(order);
        }
    }

    pub fn hang_up(&mut self) {
        self.leaving.retain(|thread| !thread.is_finished());
        self.leaving.extend(self.link.take().map(|(link, _)| link.hang_up()));
        self.room = None;
    }

    /// Waits until the others have been told.
    pub fn close(mut self) {
        self.hang_up();
        self.leaving.into_iter().for_each(|thread| drop(thread.join()));
    }

    fn open_room(
        &mut self,
        address: SocketAddr,
        match_rules: &MatchRules,
    ) -> io::Result<Invitation> {
        let code = fresh_code();
        let listener = Listener::bind(address, match_rules, std::slice::from_ref(&code))?;
        let addresses = listener.addresses()?.iter().map(SocketAddr::to_string).collect();
        self.room = Some(listener.stopper());
        let replies = self.replies.clone();
        self.leaving.push(thread::spawn(move || {
            replies.if_failed(Problem::CannotHost, listener.run(drop))
        }));
        Ok(Invitation { addresses, code })
    }
}
