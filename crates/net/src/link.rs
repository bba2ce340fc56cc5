//! A client's socket, on a thread of its own.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use minofall_formats::Address;
use minofall_formats::net::ToClient;
use minofall_versus::{LinkEvent, LinkOrder};
use mio::{Events, Interest, Poll, Token, Waker};
use tungstenite::HandshakeError;
use tungstenite::client::client_with_config;

use crate::limited_stream::{Limit, LimitedStream};
use crate::socket::{Socket, SocketError, config};

/// This is long enough for a message that holds any rule set.
const LONGEST_MESSAGE: usize = 1024 * 1024;
const CONNECT_TIMEOUT: Duration = Duration::from_millis(2_500);

/// A client's WebSocket connection. Its thread carries out [`LinkOrder`]s and reports
/// [`LinkEvent`]s.
pub struct Link {
    orders: Sender<LinkOrder>,
    waker: Arc<Waker>,
    thread: JoinHandle<()>,
}

impl Link {
    /// `address` is a name or number, with or without a port. Nothing is dialled until ordered.
    pub fn start(address: &str, on_event: impl Fn(LinkEvent) + Send + 'static) -> io::Result<Self> {
        let poll = Poll::new()?;
        let (orders, inbox) = mpsc::channel();
        let waker = Arc::new(Waker::new(poll.registry(), Token(0))?);
        let address = Address::new(address).to_string();
        let worker =
            Worker { address, poll, events: Events::with_capacity(4), _waker: waker.clone() };
        let thread = thread::Builder::new().spawn(move || worker.serve(&inbox, on_event))?;
        Ok(Self { orders, waker, thread })
    }

    pub fn obey(&self, order: LinkOrder) {
        self.orders.send(order).ok();
        self.waker.wake().ok();
    }

    /// The thread ends once it has sent what it was given.
    pub fn hang_up(self) -> JoinHandle<()> {
        drop(self.orders);
        self.waker.wake().ok();
        self.thread
    }
}

struct Worker {
    address: String,
    poll: Poll,
    events: Events,
    /// A wake is lost if its waker goes before the poll has seen it.
    _waker: Arc<Waker>,
}

impl Worker {
    fn serve(mut self, inbox: &Receiver<LinkOrder>, on_event: impl Fn(LinkEvent)) {
        let mut line: Option<Socket> = None;
        loop {
            match (inbox.try_recv(), &mut line) {
                (Ok(LinkOrder::Dial), _) => {
                    drop(line.take());
                    match self.dial() {
                        Ok(socket) => {
                            // A client sends nothing until it is connected, so these are further
                            // dials.
                            inbox.try_iter().for_each(drop);
                            line = Some(socket);
                            on_event(LinkEvent::Opened);
                        }
                        Err(cause) => on_event(LinkEvent::Closed(cause)),
                    }
                }
                (Ok(LinkOrder::Send(message)), Some(socket)) => {
                    socket.queue.push_back(message.to_text().into())
                }
                (Ok(LinkOrder::Send(_)), None) => {}
                (Err(TryRecvError::Empty), Some(socket)) => match exchange(socket, &on_event) {
                    Ok(()) => self.wait_for(socket, None),
                    Err(error) => {
                        line = None;
                        on_event(LinkEvent::Closed(describe(error)));
                    }
                },
                (Err(TryRecvError::Empty), None) => _ = self.poll.poll(&mut self.events, None),
                (Err(TryRecvError::Disconnected), Some(socket)) => return self.linger(socket),
                (Err(TryRecvError::Disconnected), None) => return,
            }
        }
    }

    fn dial(&mut self) -> Result<Socket, String> {
        let named = self.address.to_socket_addrs();
        let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
        for address in named.map_err(|_| "no machine has that address".to_owned())? {
            outcome = outcome.or_else(|_: io::Error| self.connect(address));
        }
        outcome.map_err(|error| error.to_string())
    }

    fn connect(&mut self, address: SocketAddr) -> io::Result<Socket> {
        let stream = TcpStream::connect_timeout(&address, CONNECT_TIMEOUT)?;
        let deadline = Instant::now() + CONNECT_TIMEOUT;
        stream.set_nonblocking(true)?;
        let mut limited =
            LimitedStream::new(mio::net::TcpStream::from_std(stream), Limit::SLOWS_A_SERVER)?;
        self.poll.registry().register(
            &mut limited.stream,
            Token(1),
            Interest::READABLE | Interest::WRITABLE,
        )?;
        let mut progress = client_with_config(
            format!("ws://{}/", self.address),
            limited,
            Some(config(LONGEST_MESSAGE)),
        );
        loop {
            match progress {
                Ok((web, _)) => return Ok(Socket::new(web)),
                Err(HandshakeError::Interrupted(rest)) if self.wait_until(deadline) => {
                    progress = rest.handshake()
                }
                Err(HandshakeError::Interrupted(_)) => return Err(ErrorKind::TimedOut.into()),
                Err(HandshakeError::Failure(_)) => {
                    return Err(io::Error::other("what is there is no Minofall room"));
                }
            }
        }
    }

    /// Closing a socket that has unread messages could throw away what was last written to it.
    fn linger(&mut self, socket: &mut Socket) {
        let deadline = Instant::now() + Duration::from_millis(500);
        while socket.write().is_ok_and(|has_more| has_more) {}
        socket.send_close();
        while exchange(socket, |_| ()).is_ok() && Instant::now() < deadline {
            self.wait_for(socket, Some(deadline.saturating_duration_since(Instant::now())));
        }
    }

    /// Bytes that have been held back have arrived already, so no event will tell of them.
    fn wait_for(&mut self, socket: &Socket, longest: Option<Duration>) {
        const RETRY_AFTER: Duration = Duration::from_millis(5);
        let wait = if socket.is_holding_back() { Some(RETRY_AFTER) } else { longest };
        self.poll.poll(&mut self.events, wait).ok();
    }

    /// Returns false if the time had passed already.
    fn wait_until(&mut self, deadline: Instant) -> bool {
        let left = deadline.saturating_duration_since(Instant::now());
        self.poll.poll(&mut self.events, Some(left)).ok();
        !left.is_zero()
    }
}

fn exchange(socket: &mut Socket, on_event: impl Fn(LinkEvent)) -> Result<(), SocketError> {
    // Reading comes first, so that a refusal is heard even if the line has since closed.
    while let Some(text) = socket.read()? {
        on_event(LinkEvent::Heard(ToClient::from_text(&text).ok_or(SocketError::Abuse)?));
    }
    while socket.write()? {}
    if socket.has_stopped_reading() {
        return Err(SocketError::Broken { cause: "it has stopped listening".to_owned() });
    }
    Ok(())
}

fn describe(error: SocketError) -> String {
    match error {
        SocketError::Broken { cause } => cause,
        SocketError::Abuse => "what it says makes no sense".to_owned(),
    }
}
