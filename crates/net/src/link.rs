//! A client's socket, on a thread of its own.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use minofall_engine::Micros;
use minofall_formats::net::{ServerAddress, ToClient};
use minofall_versus::{LinkEvent, LinkOrder, RateLimit};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// This is long enough for a message that holds any rule set.
const LONGEST_MESSAGE: usize = 1024 * 1024;
const TIMEOUT: Duration = Duration::from_secs(5);
const LINGER: Duration = Duration::from_millis(500);
/// A server that sends more than this is read more slowly, so that it cannot fill the memory.
const BYTES_A_MICROSECOND: u64 = 4;
/// Each message counts as this much longer than it is.
const BYTES_A_MESSAGE: u64 = 64;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A client's WebSocket connection. Its thread carries out [`LinkOrder`]s and reports
/// [`LinkEvent`]s. A `wss` server's certificate is checked against the system's authorities.
pub struct Link {
    orders: UnboundedSender<LinkOrder>,
    thread: JoinHandle<()>,
}

impl Link {
    /// Nothing is dialled until ordered.
    pub fn start(
        server: &ServerAddress,
        on_event: impl Fn(LinkEvent) + Send + 'static,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (orders, inbox) = unbounded_channel();
        let mut worker = Worker { url: server.socket_url(), inbox, on_event };
        let thread = thread::Builder::new().spawn(move || {
            runtime.block_on(worker.serve());
            // The look-up of a name cannot be stopped, and is not worth waiting for.
            runtime.shutdown_background();
        })?;
        Ok(Self { orders, thread })
    }

    pub fn obey(&self, order: LinkOrder) {
        self.orders.send(order).ok();
    }

    /// The thread ends once it has sent what it was given.
    pub fn hang_up(self) -> JoinHandle<()> {
        self.thread
    }
}

struct Worker<F> {
    url: String,
    inbox: UnboundedReceiver<LinkOrder>,
    on_event: F,
}

/// Why a connection ended.
enum Ending {
    Redial,
    HungUp,
    Broken { cause: String },
}

impl<F: Fn(LinkEvent)> Worker<F> {
    async fn serve(&mut self) {
        while let Some(order) = self.inbox.recv().await {
            let mut is_wanted = order == LinkOrder::Dial;
            while std::mem::take(&mut is_wanted) {
                let ending = match self.dial().await {
                    Ok(socket) => self.exchange(socket).await,
                    Err(ending) => ending,
                };
                match ending {
                    Ending::Redial => is_wanted = true,
                    Ending::HungUp => return,
                    Ending::Broken { cause } => (self.on_event)(LinkEvent::Closed(cause)),
                }
            }
        }
    }

    async fn dial(&mut self) -> Result<Socket, Ending> {
        let config = WebSocketConfig::default()
            .read_buffer_size(16 * 1024)
            .max_message_size(Some(LONGEST_MESSAGE))
            .max_frame_size(Some(LONGEST_MESSAGE));
        let connect = timeout(TIMEOUT, connect_async_with_config(&self.url, Some(config), true));
        // A client sends nothing until it is connected, so any orders meanwhile are further dials.
        let hang_up = async { while self.inbox.recv().await.is_some() {} };
        tokio::select! {
            dialled = connect => match dialled {
                Ok(Ok((socket, _))) => Ok(socket),
                Ok(Err(error)) => Err(broken(describe(error))),
                Err(_) => Err(broken("it does not answer")),
            },
            () = hang_up => Err(Ending::HungUp),
        }
    }

    async fn exchange(&mut self, mut socket: Socket) -> Ending {
        (self.on_event)(LinkEvent::Opened);
        let (began, mut traffic) = (Instant::now(), RateLimit::default());
        loop {
            let pause = traffic.owed(began.elapsed().into()) - Micros::from_secs(1);
            let read = async {
                if pause > Micros::ZERO {
                    sleep(pause.into()).await;
                }
                socket.next().await
            };
            tokio::select! {
                order = self.inbox.recv() => match order {
                    Some(LinkOrder::Dial) => return Ending::Redial,
                    Some(LinkOrder::Send(message)) => {
                        // If the write fails, reading says why, and may still find a refusal.
                        let send = socket.send(Message::text(message.to_text()));
                        if timeout(TIMEOUT, send).await.is_err() {
                            return broken("it has stopped listening");
                        }
                    }
                    None => return linger(socket).await,
                },
                message = read => match message {
                    Some(Ok(Message::Close(_))) | None => return broken("the other end hung up"),
                    Some(Err(error)) => return broken(describe(error)),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    Some(Ok(message)) => {
                        let cost = (message.len() as u64 + BYTES_A_MESSAGE) / BYTES_A_MICROSECOND;
                        traffic.spend(Micros(cost), began.elapsed().into());
                        match message.to_text().ok().and_then(ToClient::from_text) {
                            Some(message) => (self.on_event)(LinkEvent::Heard(message)),
                            None => return broken("what it says makes no sense"),
                        }
                    }
                },
            }
        }
    }
}

/// Closing a socket that has unread messages could throw away what was last written to it.
async fn linger(mut socket: Socket) -> Ending {
    let close = async {
        socket.close(None).await.ok();
        while let Some(Ok(_)) = socket.next().await {}
    };
    timeout(LINGER, close).await.ok();
    Ending::HungUp
}

fn broken(cause: impl ToString) -> Ending {
    Ending::Broken { cause: cause.to_string() }
}

fn describe(error: Error) -> String {
    match error {
        Error::Io(error) => error.to_string(),
        Error::Http(answer) if answer.status().is_redirection() => {
            "it sends visitors elsewhere; try its address with https://".to_owned()
        }
        Error::Http(answer) if answer.status().as_u16() > 404 => {
            format!("it answers {}", answer.status())
        }
        Error::Http(_) => "what is there is no Minofall server".to_owned(),
        other => other.to_string(),
    }
}
