//! A guest's socket, on a thread of its own.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use minofall_formats::net::{DEFAULT_PORT, ToClient};
use minofall_versus::{LinkEvent, LinkOrder};
use mio::{Events, Interest, Poll, Token, Waker};
use tungstenite::HandshakeError;
use tungstenite::client::client_with_config;

use crate::socket::{Fault, Socket, Wire, config};

/// Room for any rule set.
const LONGEST_MESSAGE: usize = 1024 * 1024;
const PATIENCE: Duration = Duration::from_millis(2_500);

pub struct Link {
    orders: Sender<LinkOrder>,
    waker: Arc<Waker>,
    thread: JoinHandle<()>,
}

impl Link {
    /// `address` is a name or number, with or without a port. Nothing is dialled until ordered.
    pub fn start(address: &str, tell: impl Fn(LinkEvent) + Send + 'static) -> io::Result<Self> {
        let (poll, (orders, inbox)) = (Poll::new()?, mpsc::channel());
        let waker = Arc::new(Waker::new(poll.registry(), Token(0))?);
        let address = address.trim().trim_start_matches("ws://").trim_end_matches('/').to_owned();
        let worker =
            Worker { address, poll, events: Events::with_capacity(4), _waker: waker.clone() };
        let thread = thread::Builder::new().spawn(move || worker.serve(&inbox, tell))?;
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
    fn serve(mut self, inbox: &Receiver<LinkOrder>, tell: impl Fn(LinkEvent)) {
        let mut line: Option<Socket> = None;
        loop {
            let order = inbox.try_recv();
            match (&order, &mut line) {
                (Ok(LinkOrder::Dial), _) => {
                    drop(line.take());
                    // A guest sends nothing until it is connected, so these can only be further dials.
                    let dialled = self.dial().inspect(|_| inbox.try_iter().for_each(drop));
                    tell(
                        dialled
                            .map(|it| line = Some(it))
                            .map_or_else(LinkEvent::Closed, |()| LinkEvent::Opened),
                    );
                    continue;
                }
                (Ok(LinkOrder::Send(message)), line) => {
                    line.iter_mut().for_each(|it| it.queue.push_back(message.to_text().into()));
                    continue;
                }
                (Err(_), Some(socket)) => {
                    if let Err(fault) = exchange(socket, &tell) {
                        line = None;
                        tell(LinkEvent::Closed(describe(fault)));
                    }
                }
                (Err(_), None) => {}
            }
            if order == Err(TryRecvError::Disconnected) {
                return line.into_iter().for_each(|socket| self.linger(socket));
            }
            self.poll.poll(&mut self.events, None).ok();
        }
    }

    fn dial(&mut self) -> Result<Socket, String> {
        let named = self
            .address
            .to_socket_addrs()
            .or_else(|_| (self.address.trim_matches(['[', ']']), DEFAULT_PORT).to_socket_addrs());
        let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
        for address in named.map_err(|_| "no machine has that address".to_owned())? {
            outcome = outcome.or_else(|_: io::Error| self.connect(address));
        }
        outcome.map_err(|error| error.to_string())
    }

    fn connect(&mut self, address: SocketAddr) -> io::Result<Socket> {
        let (stream, deadline) =
            (TcpStream::connect_timeout(&address, PATIENCE)?, Instant::now() + PATIENCE);
        stream.set_nonblocking(true)?;
        let mut wire = Wire::new(mio::net::TcpStream::from_std(stream), false)?;
        self.poll.registry().register(
            &mut wire.stream,
            Token(1),
            Interest::READABLE | Interest::WRITABLE,
        )?;
        let mut progress =
            client_with_config(format!("ws://{address}/"), wire, Some(config(LONGEST_MESSAGE)));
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
    fn linger(&mut self, mut socket: Socket) {
        let deadline = Instant::now() + Duration::from_millis(500);
        socket.say_goodbye();
        while exchange(&mut socket, |_| ()).is_ok() && self.wait_until(deadline) {}
    }

    /// Returns false if the time had passed already.
    fn wait_until(&mut self, deadline: Instant) -> bool {
        let left = deadline.saturating_duration_since(Instant::now());
        self.poll.poll(&mut self.events, Some(left)).ok();
        !left.is_zero()
    }
}

fn exchange(socket: &mut Socket, tell: impl Fn(LinkEvent)) -> Result<(), Fault> {
    // Reading comes first, so that a refusal is heard even if the line has since closed.
    while let Some(text) = socket.read()? {
        tell(LinkEvent::Heard(ToClient::from_text(&text).ok_or(Fault::Abuse)?));
    }
    while socket.write()? {}
    Ok(())
}

fn describe(fault: Fault) -> String {
    match fault {
        Fault::Broken(cause) => cause,
        Fault::Abuse => "what it says makes no sense".to_owned(),
    }
}
