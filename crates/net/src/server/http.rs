//! Accepts connections, and answers each request with a page, a figure or a WebSocket.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::greeting::greet;
use super::hub::Hub;
use super::site::not_found;
use super::socket::Socket;
use super::visitors::{Permit, Visitors, is_local};

const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const LONGEST_HEADERS: usize = 64 * 1024;
/// A connection that has not become a WebSocket ends after this long, even in mid-download.
const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);
const WITHOUT_SITE: &str = "This is a Minofall server with no web page. \
    Start the game, choose Online and then Join a room, and paste this link there.\n";

/// What is known of a connection before any of its requests.
#[derive(Clone)]
struct Caller {
    hub: Arc<Hub>,
    peer: IpAddr,
    own: IpAddr,
    /// A proxy has none. Each of its requests counts against the visitor that it is for.
    permit: Option<Arc<Permit>>,
}

pub(super) async fn serve(listener: TcpListener, hub: Arc<Hub>) {
    let router = Router::new().fallback(get(answer));
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                tokio::spawn(serve_connection(stream, peer.ip(), router.clone(), hub.clone()));
            }
            Err(error) => {
                // With too many files open, trying again at once would only spin.
                tracing::warn!(%error, "a connection cannot be accepted");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: IpAddr,
    router: Router<Caller>,
    hub: Arc<Hub>,
) -> Option<()> {
    let permit = if hub.visitors.is_proxy(peer) { None } else { Some(permit_for(peer, &hub)?) };
    stream.set_nodelay(true).ok()?;
    let caller = Caller { hub, peer, own: stream.local_addr().ok()?.ip(), permit };
    let service = TowerToHyperService::new(router.with_state(caller));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(LONGEST_HEADERS)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    timeout(LONGEST_CONNECTION, connection).await.ok()?.ok()
}

async fn answer(
    State(caller): State<Caller>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Request,
) -> Response {
    let Caller { hub, peer, own, permit } = caller;
    if permit.is_some() {
        Visitors::warn_of_unknown_proxy(peer, request.headers());
    }
    let address = hub.visitors.real_address(peer, request.headers());
    let Some(permit) = permit.or_else(|| permit_for(address, &hub)) else {
        return StatusCode::TOO_MANY_REQUESTS.into_response();
    };
    let name = request.uri().path().rsplit('/').next().unwrap_or_default().to_owned();
    match (upgrade, name.as_str(), &hub.site) {
        (Ok(upgrade), ..) if hub.visitors.allows_origin(peer, request.headers()) => {
            let upgrade = Socket::configure(upgrade);
            upgrade.on_upgrade(|web| greet(Socket::new(web, permit, &hub), hub))
        }
        (Ok(_), ..) => {
            hub.metrics.refusals.fetch_add(1, Ordering::Relaxed);
            (StatusCode::FORBIDDEN, "Pages of other sites may not connect.\n").into_response()
        }
        (_, "healthz", _) if hub.is_closing() => {
            (StatusCode::SERVICE_UNAVAILABLE, "closing\n").into_response()
        }
        (_, "healthz", _) => "ok\n".into_response(),
        (_, "metrics", _) if hub.is_public && is_local(peer, own, &request) => {
            let queued = hub.with_lobby(|lobby| lobby.queue_length());
            let text = hub.metrics.to_text(hub.room_count(), queued);
            ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text).into_response()
        }
        (_, _, Some(site)) => holding(permit, site.answer(&name, request).await),
        (_, "", None) => WITHOUT_SITE.into_response(),
        _ => not_found(),
    }
}

fn permit_for(address: IpAddr, hub: &Hub) -> Option<Arc<Permit>> {
    let permit = hub.visitors.permit(address);
    hub.metrics.refusals.fetch_add(permit.is_none().into(), Ordering::Relaxed);
    permit
}

/// Keeps a download counted against its visitor for as long as it lasts.
fn holding(permit: Arc<Permit>, response: Response) -> Response {
    response.map(|body| {
        Body::new(body.map_frame(move |frame| {
            let _held = &permit;
            frame
        }))
    })
}
