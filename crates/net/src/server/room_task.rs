//! One room as a task of its own. It owns its members' sockets, so a message goes from one player
//! to another without a lock or a change of thread.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use minofall_engine::Micros;
use minofall_search::{MoveRequest, PlannedMove};
use minofall_versus::{Arrival, Connection, FinishedMatch, Order, RateLimit, Room};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout};

use super::hub::Hub;
use super::metrics::Counted;
use super::socket::{Socket, SocketError};

/// What reaches a room other than by its sockets.
pub(super) enum RoomEvent {
    Arrive(Box<(Arrival, Socket)>),
    BotMove(Box<PlannedMove>),
    CloseAfterMatch,
    Close,
}

pub(super) struct RoomTask {
    room: Room,
    hub: Arc<Hub>,
    sockets: Vec<(Connection, Socket)>,
    connections_ever: usize,
    own_inbox: UnboundedSender<RoomEvent>,
    /// A room has one bot's search in line at a time, so that rooms take turns.
    bots_turn: Arc<Mutex<()>>,
    work_done: RateLimit,
    running_match: Option<Counted>,
}

type Heard = (Connection, Result<Utf8Bytes, SocketError>);

impl RoomTask {
    /// A client takes three seconds of silence for a dead connection.
    const TIME_TO_STORE: Duration = Duration::from_millis(1_500);
    /// On a public server a room gets one part in this many of a core, a hundred times what it
    /// needs. A visitor's own rules could otherwise make a room as costly as they liked.
    const SHARE_OF_A_CORE: u64 = 10;
    const BURST: Micros = Micros::from_secs(10);

    pub fn new(room: Room, hub: Arc<Hub>, own_inbox: UnboundedSender<RoomEvent>) -> Self {
        Self {
            room,
            hub,
            sockets: Vec::new(),
            connections_ever: 0,
            own_inbox,
            bots_turn: Arc::default(),
            work_done: RateLimit::default(),
            running_match: None,
        }
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<RoomEvent>) {
        let mut timer = pin!(sleep(Duration::ZERO));
        while !self.room.is_finished() {
            tokio::select! {
                biased;
                () = &mut timer => {}
                heard = poll_fn(|context| self.poll_sockets(context)) => self.hear(heard),
                Some(event) = inbox.recv() => self.handle(event),
            }
            // Waking a room costs more than its tick does, so one that is awake ticks a little early.
            let (now, interval) = (Instant::now(), Duration::from(self.room.tick_interval()));
            if now + interval / 2 >= timer.deadline() || timer.deadline() > now + interval {
                self.work(Room::tick);
                timer.as_mut().reset(now + interval);
            }
            self.obey().await;
            self.rest().await;
        }
    }

    fn poll_sockets(&mut self, context: &mut Context<'_>) -> Poll<Heard> {
        let now = self.hub.now();
        for (connection, socket) in &mut self.sockets {
            if let Poll::Ready(heard) = socket.poll(context, now) {
                return Poll::Ready((*connection, heard));
            }
        }
        Poll::Pending
    }

    fn hear(&mut self, (connection, heard): Heard) {
        self.work(|room, now| match heard {
            Ok(text) => room.hear(connection, &text, now),
            Err(SocketError::Abuse) => room.expel(connection, now),
            Err(SocketError::Broken) => room.lose(connection, now),
        });
    }

    fn handle(&mut self, event: RoomEvent) {
        match event {
            RoomEvent::Arrive(arrived) => {
                self.connections_ever += 1;
                let ((arrival, socket), connection) = (*arrived, Connection(self.connections_ever));
                self.sockets.push((connection, socket));
                self.work(|room, now| room.admit(connection, arrival, now));
            }
            RoomEvent::BotMove(planned) => self.room.follow(&planned),
            RoomEvent::CloseAfterMatch => self.room.close_after_match(),
            RoomEvent::Close => self.room.close(),
        }
    }

    /// Calls the room, and counts the time that it takes.
    fn work(&mut self, call: impl FnOnce(&mut Room, Micros)) {
        let began = self.hub.now();
        call(&mut self.room, began);
        self.work_done.spend((self.hub.now() - began) * Self::SHARE_OF_A_CORE, began);
    }

    async fn rest(&mut self) {
        let excess = self.work_done.owed(self.hub.now()) - Self::BURST;
        if self.hub.is_public && excess > Micros::ZERO {
            sleep(excess.into()).await;
        }
    }

    async fn obey(&mut self) {
        while let orders = self.room.take_orders()
            && !orders.is_empty()
        {
            let now = self.hub.now();
            for order in orders {
                match order {
                    Order::Send(to, text) => self.with_socket(to, |it| it.send(text, now)),
                    Order::SendSoon(to, text) => self.with_socket(to, |it| it.send_soon(text, now)),
                    Order::Close(connection) => {
                        for (_, socket) in self.sockets.extract_if(.., |it| it.0 == connection) {
                            tokio::spawn(socket.close());
                        }
                    }
                    Order::Keep(finished) => self.keep(*finished).await,
                    Order::Think(request) => self.think(*request),
                    Order::List(listing) => {
                        self.hub.with_lobby(|lobby| lobby.list(self.room.code(), listing))
                    }
                }
            }
        }
        if self.room.is_match_on() != self.running_match.is_some() {
            let running = &self.hub.metrics.matches_running;
            self.running_match = self.room.is_match_on().then(|| running.count_one());
        }
    }

    fn with_socket(&mut self, connection: Connection, call: impl FnOnce(&mut Socket)) {
        if let Some((_, socket)) = self.sockets.iter_mut().find(|it| it.0 == connection) {
            call(socket);
        }
    }

    async fn keep(&mut self, finished: FinishedMatch) {
        let (players, rounds) = (finished.replay.entrants.len(), finished.replay.rounds.len());
        let (ratings, stored) = self.hub.report(finished);
        self.hub.metrics.matches_finished.fetch_add(1, Ordering::Relaxed);
        tracing::info!(players, rounds, rated = ratings.is_some(), "a match has ended");
        if timeout(Self::TIME_TO_STORE, stored).await.is_err() {
            tracing::warn!("storing a match is slow, so its result is being shown first");
        }
        if let Some(ratings) = ratings {
            self.room.show_ratings(ratings);
        }
    }

    fn think(&self, request: MoveRequest) {
        let (hub, turn, inbox) = (self.hub.clone(), self.bots_turn.clone(), self.own_inbox.clone());
        tokio::spawn(async move {
            let _turn = turn.lock().await;
            let _thread = hub.bot_threads.acquire().await;
            if let Ok(planned) = spawn_blocking(|| request.run()).await {
                inbox.send(RoomEvent::BotMove(Box::new(planned))).ok();
            }
        });
    }
}

/// Its code is freed however it ends, a panic included.
impl Drop for RoomTask {
    fn drop(&mut self) {
        self.hub.forget_room(self.room.code());
    }
}
