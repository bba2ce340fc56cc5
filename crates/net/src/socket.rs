//! One WebSocket that never blocks.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use tungstenite::error::ProtocolError;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, Utf8Bytes, WebSocket};

use crate::limited_stream::LimitedStream;

/// Why a socket is of no further use.
#[derive(Debug)]
pub(crate) enum SocketError {
    Broken {
        cause: String,
    },
    /// The other end sent too much, or what is no text message.
    Abuse,
}

pub(crate) fn config(longest_message: usize) -> WebSocketConfig {
    // The buffers are small because a server has hundreds, and each read first zeroes one.
    WebSocketConfig::default()
        .read_buffer_size(2048)
        .write_buffer_size(16 * 1024)
        .max_message_size(Some(longest_message))
        .max_frame_size(Some(longest_message))
}

/// A non-blocking WebSocket with a queue of messages to send.
pub(crate) struct Socket {
    web: WebSocket<LimitedStream>,
    /// Messages wait here, where they are shared with other sockets, rather than as bytes.
    pub queue: VecDeque<Arc<str>>,
    /// The other end has yet to take what was written.
    is_blocked: bool,
    has_failed: bool,
}

impl Socket {
    /// A newcomer's backlog goes out in parts, so that it holds up nobody else.
    const MESSAGES_AT_ONCE: usize = 128;
    const LONGEST_BLOCK: Duration = Duration::from_secs(5);
    /// More than a whole match's journal.
    const LONGEST_QUEUE: usize = 2_000_000;

    pub fn new(web: WebSocket<LimitedStream>) -> Self {
        Self { web, queue: VecDeque::new(), is_blocked: false, has_failed: false }
    }

    /// The next message, if one has come.
    pub fn read(&mut self) -> Result<Option<Utf8Bytes>, SocketError> {
        // Asked again, the library would go on with the very frame that it refused as too long.
        if self.has_failed {
            return Ok(None);
        }
        self.next_text().inspect_err(|_| self.has_failed = true)
    }

    fn next_text(&mut self) -> Result<Option<Utf8Bytes>, SocketError> {
        loop {
            let Some(message) = unless_blocked(self.web.read())? else { return Ok(None) };
            self.web.get_mut().count_message();
            match message {
                Message::Text(text) => return Ok(Some(text)),
                Message::Binary(_) => return Err(SocketError::Abuse),
                Message::Close(_) => {
                    // The library has queued the answer that a close is owed.
                    self.web.flush().ok();
                    return Err(SocketError::Broken { cause: "the other end hung up".to_owned() });
                }
                _ => {}
            }
        }
    }

    /// Sends some of the queue. Returns whether more could be sent at once.
    pub fn write(&mut self) -> Result<bool, SocketError> {
        if self.is_blocked && unless_blocked(self.web.flush())?.is_none() {
            return Ok(false);
        }
        for text in self.queue.drain(..self.queue.len().min(Self::MESSAGES_AT_ONCE)) {
            // One that cannot be sent yet is kept by the library.
            unless_blocked(self.web.write(Message::text(&*text)))?;
        }
        self.is_blocked = unless_blocked(self.web.flush())?.is_none();
        Ok(!self.is_blocked && !self.queue.is_empty())
    }

    pub fn is_holding_back(&self) -> bool {
        self.web.get_ref().is_holding_back
    }

    pub fn has_stopped_reading(&self) -> bool {
        self.queue.len() > Self::LONGEST_QUEUE
            || (self.is_blocked && self.web.get_ref().last_write.elapsed() > Self::LONGEST_BLOCK)
    }

    /// A client that comes back asks again for what it lacks.
    pub fn drop_backlog(&mut self) {
        if self.queue.len() > Self::MESSAGES_AT_ONCE {
            self.queue.clear();
        }
    }

    /// Tells the other end that nothing follows what has been written.
    pub fn send_close(&mut self) {
        self.web.close(None).ok();
    }
}

fn unless_blocked<T>(result: Result<T, Error>) -> Result<Option<T>, SocketError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(None),
        Err(Error::Io(error)) if error.kind() == ErrorKind::QuotaExceeded => {
            Err(SocketError::Abuse)
        }
        Err(
            error @ (Error::Io(_)
            | Error::ConnectionClosed
            | Error::AlreadyClosed
            | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)),
        ) => Err(SocketError::Broken { cause: error.to_string() }),
        Err(_) => Err(SocketError::Abuse),
    }
}

#[cfg(test)]
mod tests {
    use tungstenite::protocol::Role;

    use super::*;
    use crate::limited_stream::Limit;

    /// A client may go on talking after it has stopped reading, so silence would not show it.
    #[test]
    fn a_socket_that_nobody_reads_never_blocks_and_is_found_out() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let stream = mio::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let _deaf = listener.accept().unwrap();
        let limited = LimitedStream::new(stream, Limit::DROPS_A_CLIENT).unwrap();
        let mut socket =
            Socket::new(WebSocket::from_raw_socket(limited, Role::Server, Some(config(1))));

        socket.queue.extend(std::iter::repeat_n(Arc::from("x".repeat(1_000)), 100_000));
        while socket.write().unwrap() {}
        assert!(!socket.queue.is_empty() && !socket.has_stopped_reading());
        socket.web.get_mut().last_write -= 2 * Socket::LONGEST_BLOCK;
        assert!(socket.has_stopped_reading());
    }
}
