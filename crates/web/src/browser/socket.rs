//! The link to a room.

use gloo_events::EventListener;
use minofall_app::Reply;
use minofall_formats::Address;
use minofall_formats::net::ToClient;
use minofall_versus::{LinkEvent, LinkOrder};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::{Replies, cause, now, stamp, window};

pub(super) struct Socket {
    url: String,
    line: Option<Line>,
    replies: Replies,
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

impl Socket {
    /// `address` is a name or number, with or without a port. Nothing is dialled until ordered.
    pub fn new(address: &str, replies: Replies) -> Self {
        let (address, page) = (Address::new(address), window().location());
        // A secure page may open only secure sockets, which a proxy in front of a server gives.
        let scheme = if page.protocol().is_ok_and(|it| it == "https:") { "wss" } else { "ws" };
        // The page's own host is reached on the page's own port, which may go without saying.
        let url = match address.port.is_none() && page.host().is_ok_and(|it| it == address.host) {
            true => format!("{scheme}://{}/", address.host),
            false => format!("{scheme}://{address}/"),
        };
        Self { url, line: None, replies }
    }

    pub fn obey(&mut self, order: LinkOrder) {
        match (order, &self.line) {
            (LinkOrder::Dial, _) => match WebSocket::new(&self.url) {
                Ok(socket) => self.line = Some(self.listen(socket)),
                Err(error) => {
                    self.replies.send(Reply::Link(now(), LinkEvent::Closed(cause(error))))
                }
            },
            // A line that has broken says so by closing.
            (LinkOrder::Send(message), Some(line)) => {
                _ = line.socket.send_with_str(&message.to_text())
            }
            (LinkOrder::Send(_), None) => {}
        }
    }

    fn listen(&self, socket: WebSocket) -> Line {
        let on = |name, read: fn(&web_sys::Event) -> LinkEvent| {
            let replies = self.replies.clone();
            EventListener::new(&socket, name, move |event| {
                replies.send(Reply::Link(stamp(event.time_stamp()), read(event)))
            })
        };
        let heard = |event: &web_sys::Event| {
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
}
