//! The links to servers, and the room that is hosted here. Neither exists until it is asked for.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use minofall_app::{HostedRoom, LinkId, NetworkRequest, Problem, Reply};
use minofall_formats::net::{MatchRules, ServerAddress};
use minofall_net::{Link, Listener, ServerOptions, Stopper, fresh_code};
use minofall_versus::{LinkEvent, RoomPlan};

use crate::clock::Clock;
use crate::desktop::Replies;

/// Owns the threads of network play.
pub(crate) struct Network {
    links: HashMap<LinkId, Link>,
    room: Option<Stopper>,
    /// The threads that are still sending their last messages.
    leaving: Vec<JoinHandle<()>>,
    clock: Clock,
    replies: Replies,
}

impl Network {
    pub fn new(clock: Clock, replies: Replies) -> Self {
        Self { links: HashMap::new(), room: None, leaving: Vec::new(), clock, replies }
    }

    pub fn perform(&mut self, request: NetworkRequest) {
        match request {
            NetworkRequest::Host(address, match_rules) => {
                let room = self.host(address, match_rules).map_err(|it| format!("{address}: {it}"));
                self.replies.answer(Problem::CannotHost, room.map(Reply::Hosting));
            }
            NetworkRequest::StopHosting => self.room = None,
            NetworkRequest::Connect(id, server) => self.connect(id, &server),
            NetworkRequest::Link(id, order) => {
                self.links.get(&id).inspect(|link| link.obey(order));
            }
            NetworkRequest::HangUp(id) => {
                self.leaving.retain(|thread| !thread.is_finished());
                self.leaving.extend(self.links.remove(&id).map(Link::hang_up));
            }
            // Only a browser reloads, or has other pages.
            NetworkRequest::KeepPlace(_) | NetworkRequest::Visit(_) => {}
        }
    }

    /// Waits until the others have been told.
    pub fn close(mut self) {
        self.room = None;
        self.leaving.extend(self.links.into_values().map(Link::hang_up));
        self.leaving.into_iter().for_each(|thread| drop(thread.join()));
    }

    fn connect(&mut self, id: LinkId, server: &ServerAddress) {
        let (replies, clock) = (self.replies.clone(), self.clock);
        let report = move |event| replies.send(Reply::Link(id, clock.now(), event));
        match Link::start(server, report.clone()) {
            Ok(link) => drop(self.links.insert(id, link)),
            Err(error) => report(LinkEvent::Closed(error.to_string())),
        }
    }

    fn host(&mut self, address: SocketAddr, match_rules: MatchRules) -> io::Result<HostedRoom> {
        let code = fresh_code();
        let plan = RoomPlan { have_owners: true, ..RoomPlan::one_room(match_rules, code.clone()) };
        let listener = Listener::bind(address, ServerOptions::new(plan))?;
        let addresses = listener.addresses()?;
        self.room = Some(listener.stopper());
        // Each player's own history keeps the matches, so nobody reads the server's reports.
        let (reports, _) = mpsc::channel();
        self.leaving.push(thread::spawn(|| listener.run(reports)));
        Ok(HostedRoom { addresses, code })
    }
}
