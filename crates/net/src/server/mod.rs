//! The server. `http` answers each request, `greeting` takes a WebSocket from its hello to a room,
//! and `room_task` runs one room with its sockets. `hub` is the little that they all share.

mod addresses;
mod greeting;
mod http;
mod hub;
mod metrics;
mod room_task;
mod site;
mod socket;
mod visitors;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc;
use std::time::Duration;

use minofall_formats::MatchReplay;
use minofall_formats::net::ServerAddress;
use minofall_versus::{Chance, Ladder, RatedPlayer, RoomPlan, UnixSeconds};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use self::hub::Hub;
use self::room_task::RoomEvent;
pub use self::site::Site;

/// All that sets one server apart from another.
pub struct ServerOptions {
    pub plan: RoomPlan,
    pub ladder: Ladder,
    pub site: Option<Site>,
    /// `X-Forwarded-For` is believed from these addresses.
    pub trusted_proxies: Vec<IpAddr>,
    /// Pages from these sites may connect, as well as the server's own.
    pub allowed_origins: Vec<ServerAddress>,
    /// How long running matches may go on after [`Stopper::finish_matches`].
    pub grace: Duration,
    pub chance: Chance,
}

impl ServerOptions {
    pub fn new(plan: RoomPlan) -> Self {
        Self {
            plan,
            ladder: Ladder::default(),
            site: None,
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            grace: Duration::ZERO,
            chance: Chance::new(crate::secret),
        }
    }
}

/// A finished match, on its way to be stored. Its players hear the result once this is dropped, or
/// after a second and a half.
pub struct MatchReport {
    pub replay: MatchReplay,
    pub ended: UnixSeconds,
    /// The players' new ratings, if it counted for the ladder.
    pub rated: Option<[RatedPlayer; 2]>,
    _receipt: oneshot::Sender<()>,
}

/// A server that has its port, and is ready to run.
pub struct Listener {
    tcp: TcpListener,
    runtime: Runtime,
    options: ServerOptions,
    phase: watch::Sender<Phase>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Open,
    FinishingMatches,
    Closed,
}

/// Ends [`Listener::run`] from another thread, by being dropped.
pub struct Stopper(watch::Sender<Phase>);

impl Stopper {
    /// Has the server begin no more matches, and end once those that are running have.
    pub fn finish_matches(&self) {
        self.0.send_replace(Phase::FinishingMatches);
    }
}

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.send_replace(Phase::Closed);
    }
}

impl Listener {
    /// After a restart, every player dials at once.
    const BACKLOG: u32 = 4_096;
    /// The last messages get this long to reach the players.
    const FAREWELL: Duration = Duration::from_secs(2);

    pub fn bind(address: SocketAddr, options: ServerOptions) -> io::Result<Self> {
        let runtime = Runtime::new()?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this option would let two servers share the port.
        socket.set_reuseaddr(!cfg!(windows))?;
        socket.bind(address)?;
        let tcp = runtime.block_on(async { socket.listen(Self::BACKLOG) })?;
        Ok(Self { tcp, runtime, options, phase: watch::Sender::new(Phase::Open) })
    }

    /// Where it can be reached: first from the local network, and last from this machine.
    pub fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        addresses::leading_to(self.tcp.local_addr()?)
    }

    pub fn stopper(&self) -> Stopper {
        Stopper(self.phase.clone())
    }

    /// Serves on every core until it is stopped, and sends each finished match to `reports`.
    pub fn run(self, reports: mpsc::Sender<MatchReport>) {
        let Self { tcp, runtime, options, phase } = self;
        runtime.block_on(async {
            let grace = options.grace;
            let hub = Hub::start(options, reports);
            // The port is given up before the farewells, so that another server can have it at once.
            tokio::select! {
                () = http::serve(tcp, hub.clone()) => {}
                () = finish_matches(&hub, phase.subscribe(), grace) => {}
            }
            hub.tell_every_room(|| RoomEvent::Close);
            timeout(Self::FAREWELL, until_empty(&hub)).await.ok();
        });
    }
}

/// Waits to be stopped, and then for as long as running matches are allowed.
async fn finish_matches(hub: &Hub, mut phase: watch::Receiver<Phase>, grace: Duration) {
    phase.wait_for(|&phase| phase != Phase::Open).await.ok();
    hub.begin_closing();
    hub.tell_every_room(|| RoomEvent::CloseAfterMatch);
    tracing::info!(matches = hub.metrics.matches_running.get(), "closing");
    tokio::select! {
        _ = timeout(grace, until_empty(hub)) => {}
        _ = phase.wait_for(|&phase| phase == Phase::Closed) => {}
    }
}

async fn until_empty(hub: &Hub) {
    while hub.metrics.sockets.get() > 0 || hub.metrics.matches_running.get() > 0 {
        sleep(Duration::from_millis(20)).await;
    }
}
