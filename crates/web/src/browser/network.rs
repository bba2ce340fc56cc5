//! The links to servers, and this tab's memory of its place in a room.

use std::collections::HashMap;

use gloo_events::EventListener;
use minofall_app::{LinkId, NetworkRequest, Reply};
use minofall_formats::net::{RoomPlace, ToClient};
use minofall_versus::{LinkEvent, LinkOrder};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Storage, WebSocket};

use super::{Replies, cause, now, stamp, window};

/// The page gets this event with each of a socket's. A hidden tab has no frames and its timers
/// are slowed, so without it the tab would stop answering its room.
pub(super) const HEARD: &str = "minofall-heard";
const PLACE: &str = "minofall/room";

pub(super) struct Network {
    links: HashMap<LinkId, Link>,
    is_page_closing: bool,
    replies: Replies,
}

struct Link {
    url: String,
    line: Option<Line>,
}

/// It is heard for as long as its listeners are held.
struct Line {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Line {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

impl Network {
    pub fn new(replies: Replies) -> Self {
        Self { links: HashMap::new(), is_page_closing: false, replies }
    }

    /// Drops every link without leaving its room. A page cannot tell being closed from being
    /// reloaded, and after a reload it wants its place back.
    pub fn close_page(&mut self) {
        self.is_page_closing = true;
        self.links.clear();
    }

    pub fn perform(&mut self, request: NetworkRequest) {
        match request {
            _ if self.is_page_closing => {}
            NetworkRequest::Connect(id, server) => {
                self.links.insert(id, Link { url: server.socket_url(), line: None });
            }
            NetworkRequest::Link(id, order) => self.obey(id, order),
            NetworkRequest::HangUp(id) => drop(self.links.remove(&id)),
            NetworkRequest::KeepPlace(place) => drop(keep_place(place)),
            NetworkRequest::Visit(link) => drop(window().location().set_href(&link.to_string())),
            // A browser hosts no room.
            NetworkRequest::Host(..) | NetworkRequest::StopHosting => {}
        }
    }

    fn obey(&mut self, id: LinkId, order: LinkOrder) {
        let Some(Link { url, line }) = self.links.get_mut(&id) else { return };
        match (order, &line) {
            (LinkOrder::Dial, _) => match WebSocket::new(url) {
                Ok(socket) => *line = Some(listen(socket, id, &self.replies)),
                Err(error) => {
                    self.replies.send(Reply::Link(id, now(), LinkEvent::Closed(cause(error))))
                }
            },
            // A line that has broken says so by closing.
            (LinkOrder::Send(message), Some(line)) => {
                _ = line.socket.send_with_str(&message.to_text())
            }
            (LinkOrder::Send(_), None) => {}
        }
    }
}

fn listen(socket: WebSocket, id: LinkId, replies: &Replies) -> Line {
    let on = |name, read: fn(&Event) -> LinkEvent| {
        let replies = replies.clone();
        EventListener::new(&socket, name, move |event| {
            replies.send(Reply::Link(id, stamp(event.time_stamp()), read(event)));
            Event::new(HEARD).and_then(|heard| window().dispatch_event(&heard)).ok();
        })
    };
    let heard = |event: &Event| {
        let text = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
        let nonsense = || LinkEvent::Closed("what it says makes no sense".to_owned());
        text.and_then(|text| ToClient::from_text(&text)).map_or_else(nonsense, LinkEvent::Heard)
    };
    let _listeners = [
        on("open", |_| LinkEvent::Opened),
        on("message", heard),
        // A browser keeps the cause from the page.
        on("close", |_| LinkEvent::Closed("the connection closed".to_owned())),
    ];
    Line { socket, _listeners }
}

/// The place that this tab had before it was reloaded. Another link in the same tab has none.
pub(super) fn kept_place() -> Option<RoomPlace> {
    let stored = tab_storage()?.get_item(PLACE).ok()??;
    let (page, place): (String, RoomPlace) = serde_json::from_str(&stored).ok()?;
    (window().location().href().ok()? == page).then_some(place)
}

fn keep_place(place: Option<RoomPlace>) -> Option<()> {
    let Some(place) = place else { return tab_storage()?.remove_item(PLACE).ok() };
    let stored = serde_json::to_string(&(window().location().href().ok()?, place)).ok()?;
    tab_storage()?.set_item(PLACE, &stored).ok()
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
