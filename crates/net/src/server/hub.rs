//! What all of a server's tasks share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::available_parallelism;
use std::time::{Instant, SystemTime};

use minofall_engine::Micros;
use minofall_formats::net::{Rating, RoomCode};
use minofall_versus::{Arrival, FinishedMatch, Lobby, UnixSeconds};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::{Semaphore, oneshot};

use super::metrics::Metrics;
use super::room_task::{RoomEvent, RoomTask};
use super::socket::Socket;
use super::visitors::Visitors;
use super::{MatchReport, ServerOptions, Site};

/// The lobby, a way to reach each room, and the server's settings. No message of a match in play
/// takes any of its locks.
pub(super) struct Hub {
    pub is_public: bool,
    pub site: Option<Site>,
    pub visitors: Visitors,
    pub metrics: Metrics,
    /// Bots may search on half of the cores, which leaves the rest for people.
    pub bot_threads: Semaphore,
    lobby: Mutex<Lobby>,
    rooms: Mutex<HashMap<RoomCode, UnboundedSender<RoomEvent>>>,
    reports: mpsc::Sender<MatchReport>,
    is_closing: AtomicBool,
    began: Instant,
}

impl Hub {
    /// Starts the server's own rooms.
    pub fn start(options: ServerOptions, reports: mpsc::Sender<MatchReport>) -> Arc<Self> {
        let ServerOptions { plan, ladder, site, trusted_proxies, allowed_origins, chance, .. } =
            options;
        // A server with neither can only be joined from another site's page, and only with a code.
        let allowed_origins = (plan.is_public || site.is_some()).then_some(allowed_origins);
        let hub = Arc::new(Self {
            is_public: plan.is_public,
            site,
            visitors: Visitors::new(trusted_proxies, allowed_origins),
            metrics: Metrics::default(),
            bot_threads: Semaphore::new(
                available_parallelism().map_or(1, |it| it.get().div_ceil(2)),
            ),
            lobby: Mutex::new(Lobby::new(plan, ladder, chance)),
            rooms: Mutex::default(),
            reports,
            is_closing: AtomicBool::new(false),
            began: Instant::now(),
        });
        hub.with_lobby(|_| ());
        hub
    }

    pub fn now(&self) -> Micros {
        self.began.elapsed().into()
    }

    /// Calls the lobby, and starts any rooms that it opens before anyone can be sent to them.
    pub fn with_lobby<T>(self: &Arc<Self>, call: impl FnOnce(&mut Lobby) -> T) -> T {
        let mut lobby = lock(&self.lobby);
        let answer = call(&mut lobby);
        let mut tasks = Vec::new();
        for room in lobby.take_new_rooms() {
            let (sender, inbox) = unbounded_channel();
            lock(&self.rooms).insert(room.code().clone(), sender.clone());
            tasks.push(RoomTask::new(room, self.clone(), sender).run(inbox));
        }
        // A runtime that is shutting down drops a task at once, and a room's end takes this lock.
        drop(lobby);
        tasks.into_iter().for_each(|task| drop(tokio::spawn(task)));
        answer
    }

    /// If the room has just closed, the socket is dropped, and its client dials again or gives up.
    pub fn send_to_room(&self, arrival: Arrival, socket: Socket) {
        if let Some(room) = lock(&self.rooms).get(&arrival.code) {
            room.send(RoomEvent::Arrive(Box::new((arrival, socket)))).ok();
        }
    }

    pub fn tell_every_room(&self, event: impl Fn() -> RoomEvent) {
        lock(&self.rooms).values().for_each(|room| _ = room.send(event()));
    }

    pub fn forget_room(&self, code: &RoomCode) {
        lock(&self.rooms).remove(code);
        lock(&self.lobby).forget(code);
    }

    pub fn room_count(&self) -> usize {
        lock(&self.rooms).len()
    }

    pub fn begin_closing(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
        lock(&self.lobby).begin_closing();
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing.load(Ordering::Relaxed)
    }

    /// Rates a match if it counts, and sends it to be stored. The receiver ends once it has been.
    pub fn report(&self, finished: FinishedMatch) -> (Option<[Rating; 2]>, oneshot::Receiver<()>) {
        let FinishedMatch { replay, rated } = finished;
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let ended = UnixSeconds(since_1970.as_secs() as i64);
        // The lock is held until it is sent, so that a player's ratings are stored in order.
        let mut lobby = lock(&self.lobby);
        let rated = rated.map(|players| lobby.ladder.record(&players, replay.winner(), ended));
        let shown = rated.as_ref().map(|seats| seats.each_ref().map(|&(_, rating)| rating));
        let (_receipt, stored) = oneshot::channel();
        let rated = rated.map(|seats| seats.map(|(player, _)| player));
        self.reports.send(MatchReport { replay, ended, rated, _receipt }).ok();
        (shown, stored)
    }
}

/// A panic in one task must not stop every other.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
