//! One connection to a server, as a screen holds it.

use minofall_engine::Micros;
use minofall_formats::net::ServerAddress;
use minofall_versus::{LinkEvent, LinkOrder};

use crate::request::{LinkId, NetworkRequest, Reply};
use crate::shared::Shared;

/// It has an id of its own, so that no screen hears what was meant for another.
#[derive(Clone, Copy)]
pub(crate) struct ServerLink(LinkId);

impl ServerLink {
    /// Nothing is dialled until ordered.
    pub fn to(server: &ServerAddress, shared: &mut Shared) -> Self {
        let id = LinkId(shared.fresh_ticket());
        shared.ask(NetworkRequest::Connect(id, server.clone()));
        Self(id)
    }

    pub fn obey(self, orders: impl IntoIterator<Item = LinkOrder>, shared: &mut Shared) {
        orders.into_iter().for_each(|order| shared.ask(NetworkRequest::Link(self.0, order)));
    }

    /// The event in a reply and when it came, if it is of this link.
    pub fn event_in(self, reply: &Reply) -> Option<(&LinkEvent, Micros)> {
        match reply {
            Reply::Link(id, at, event) if *id == self.0 => Some((event, *at)),
            _ => None,
        }
    }

    pub fn hang_up(self, shared: &mut Shared) {
        shared.ask(NetworkRequest::HangUp(self.0));
    }
}
