//! A WebSocket's way from its hello to a room, which may lead through the queue for a quick match.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use minofall_engine::Micros;
use minofall_formats::net::{Refusal, ToClient, ToServer};
use minofall_versus::{Admission, LONGEST_SILENCE, Lobby, QueueTicket};
use tokio::time::{Instant, timeout, timeout_at};

use super::hub::Hub;
use super::socket::{Socket, SocketError};

pub(super) async fn greet(mut socket: Socket, hub: Arc<Hub>) {
    let hello = match timeout(LONGEST_SILENCE.into(), socket.next(&hub)).await {
        Ok(Ok(text)) => ToServer::from_text(&text),
        Ok(Err(SocketError::Abuse)) => Err(Refusal::Foul),
        Ok(Err(SocketError::Broken)) | Err(_) => return,
    };
    let mut admission = hello.and_then(|message| {
        let ToServer::Hello(hello) = message else { return Err(Refusal::Foul) };
        hub.with_lobby(|lobby| lobby.greet(hello, socket.address(), hub.now()))
    });
    let mut last_heard = hub.now();
    loop {
        match admission {
            Ok(Admission::Enter(arrival)) => return hub.send_to_room(arrival, socket),
            Ok(Admission::Answer(message)) => return socket.close_with(message).await,
            Ok(Admission::Wait(ticket, message)) => {
                socket.send(message.to_text().into(), hub.now());
                let is_there = is_still_there(&mut socket, &mut last_heard, &hub).await;
                let Some(next) = ask_again(ticket, is_there, &hub) else { return };
                admission = next;
            }
            Err(why) => {
                hub.metrics.refusals.fetch_add(1, Ordering::Relaxed);
                tracing::debug!(?why, from = %socket.address(), "refused");
                return socket.close_with(ToClient::Refused(why)).await;
            }
        }
    }
}

/// Listens to a waiting player for one tick of the queue.
async fn is_still_there(socket: &mut Socket, last_heard: &mut Micros, hub: &Hub) -> bool {
    let until = Instant::now() + Lobby::QUEUE_TICK.into();
    while let Ok(heard) = timeout_at(until, socket.next(hub)).await {
        if !heard.is_ok_and(|text| ToServer::from_text(&text) == Ok(ToServer::Pong)) {
            return false;
        }
        *last_heard = hub.now();
    }
    hub.now() <= *last_heard + LONGEST_SILENCE
}

fn ask_again(
    ticket: QueueTicket,
    is_there: bool,
    hub: &Arc<Hub>,
) -> Option<Result<Admission, Refusal>> {
    hub.with_lobby(|lobby| {
        if !is_there {
            lobby.stop_waiting(ticket);
        }
        is_there.then(|| lobby.keep_waiting(ticket, hub.now()))
    })
}
