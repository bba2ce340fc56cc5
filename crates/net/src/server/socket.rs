//! The server's end of one WebSocket. Sending to it never waits, so a slow reader holds up nobody.

use std::collections::VecDeque;
use std::error::Error as _;
use std::future::poll_fn;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use futures_util::{SinkExt, StreamExt};
use minofall_engine::Micros;
use minofall_formats::net::ToClient;
use minofall_versus::RateLimit;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::error::ProtocolError;

use super::hub::Hub;
use super::metrics::Counted;
use super::visitors::Permit;

/// Why a socket is of no further use.
pub(super) enum SocketError {
    Broken,
    /// The other end sent too much, or what is no text message.
    Abuse,
}

/// A WebSocket with a limit on what it reads, and a queue of messages to send.
pub(super) struct Socket {
    web: WebSocket,
    /// Messages wait here, where they are shared with other sockets, rather than as bytes.
    queue: VecDeque<Arc<str>>,
    /// When the queue is to be written. There is none while all has been.
    write_at: Option<Micros>,
    /// When the other end last took anything, or a write became due.
    last_progress: Micros,
    traffic: RateLimit,
    permit: Arc<Permit>,
    _counted: Counted,
}

impl Socket {
    /// This is long enough for a message that holds a rule set.
    const LONGEST_MESSAGE: usize = 64 * 1024;
    /// A client may send 64 KiB a second, in bursts of four seconds' worth.
    const TIME_A_BYTE: Micros = Micros(15);
    const BURST: Micros = Micros::from_secs(4);
    /// Each message counts as this much longer than it is.
    const BYTES_A_MESSAGE: usize = 512;
    /// This is longer than the gap between an opponent's reports.
    const SOON: Micros = Micros::from_millis(300);
    const LONGEST_BLOCK: Micros = Micros::from_secs(5);
    /// More than a whole match's journal.
    const LONGEST_QUEUE: usize = 2_000_000;
    const LINGER: Duration = Duration::from_secs(1);

    /// The buffers are small because a server has thousands, and each read first zeroes one.
    pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .read_buffer_size(1024)
            .write_buffer_size(8 * 1024)
            .max_message_size(Self::LONGEST_MESSAGE)
            .max_frame_size(Self::LONGEST_MESSAGE)
    }

    pub fn new(web: WebSocket, permit: Arc<Permit>, hub: &Hub) -> Self {
        Self {
            web,
            queue: VecDeque::new(),
            write_at: None,
            last_progress: Micros::ZERO,
            traffic: RateLimit::default(),
            permit,
            _counted: hub.metrics.sockets.count_one(),
        }
    }

    pub fn address(&self) -> IpAddr {
        self.permit.address
    }

    pub fn send(&mut self, text: Arc<str>, now: Micros) {
        self.enqueue(text, now);
    }

    /// The message goes with the next one, or with the first poll after a short wait.
    pub fn send_soon(&mut self, text: Arc<str>, now: Micros) {
        self.enqueue(text, now + Self::SOON);
    }

    /// Writes what is due, and gives the next message once one has come.
    pub fn poll(
        &mut self,
        context: &mut Context<'_>,
        now: Micros,
    ) -> Poll<Result<Utf8Bytes, SocketError>> {
        if self.write_at.is_some_and(|due| due <= now) {
            let is_stuck = self.queue.len() > Self::LONGEST_QUEUE
                || now > self.last_progress + Self::LONGEST_BLOCK;
            match self.poll_write(context, now) {
                Poll::Ready(Ok(())) => self.write_at = None,
                Poll::Pending if !is_stuck => {}
                _ => return Poll::Ready(Err(SocketError::Broken)),
            }
        }
        self.poll_read(context, now)
    }

    pub async fn next(&mut self, hub: &Hub) -> Result<Utf8Bytes, SocketError> {
        poll_fn(|context| self.poll(context, hub.now())).await
    }

    /// Sends a last message, and closes.
    pub async fn close_with(mut self, message: ToClient) {
        self.queue.push_back(message.to_text().into());
        self.close().await;
    }

    /// Sends what is queued, and then waits a moment for the other end to close too. Closing on
    /// unread messages could throw away what was last written.
    pub async fn close(mut self) {
        let close = async {
            poll_fn(|context| self.poll_write(context, Micros::ZERO)).await.ok();
            self.web.close().await.ok();
            while let Some(Ok(_)) = self.web.next().await {}
        };
        timeout(Self::LINGER, close).await.ok();
    }

    fn enqueue(&mut self, text: Arc<str>, due: Micros) {
        if self.write_at.is_none() {
            self.last_progress = due;
        }
        self.write_at = Some(self.write_at.map_or(due, |earlier| earlier.min(due)));
        self.queue.push_back(text);
    }

    fn poll_write(
        &mut self,
        context: &mut Context<'_>,
        now: Micros,
    ) -> Poll<Result<(), axum::Error>> {
        while !self.queue.is_empty() {
            ready!(self.web.poll_ready_unpin(context))?;
            if let Some(text) = self.queue.pop_front() {
                self.web.start_send_unpin(Message::text(&*text))?;
            }
            self.last_progress = now;
        }
        // A newcomer's catching up can leave room for a whole match.
        self.queue.shrink_to(16);
        self.web.poll_flush_unpin(context)
    }

    fn poll_read(
        &mut self,
        context: &mut Context<'_>,
        now: Micros,
    ) -> Poll<Result<Utf8Bytes, SocketError>> {
        loop {
            let text = match ready!(self.web.poll_next_unpin(context)) {
                Some(Ok(Message::Text(text))) => Some(text),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
                Some(Ok(Message::Binary(_))) => return Poll::Ready(Err(SocketError::Abuse)),
                Some(Err(error)) if is_abuse(&error) => {
                    return Poll::Ready(Err(SocketError::Abuse));
                }
                _ => return Poll::Ready(Err(SocketError::Broken)),
            };
            let bytes = text.as_ref().map_or(0, |text| text.len()) + Self::BYTES_A_MESSAGE;
            self.traffic.spend(Self::TIME_A_BYTE * bytes as u64, now);
            if self.traffic.owed(now) > Self::BURST {
                return Poll::Ready(Err(SocketError::Abuse));
            } else if let Some(text) = text {
                return Poll::Ready(Ok(text));
            }
        }
    }
}

fn is_abuse(error: &axum::Error) -> bool {
    match error.source().and_then(|source| source.downcast_ref()) {
        Some(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => false,
        Some(Error::Protocol(_) | Error::Capacity(_) | Error::Utf8(_)) => true,
        _ => false,
    }
}
