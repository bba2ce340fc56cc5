//! Who a request is really from, and whether they may have one more connection.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, Once};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Request, Version, header};
use minofall_formats::net::ServerAddress;
use minofall_versus::network_of;

use super::hub::lock;

const FORWARDED_FOR: &str = "x-forwarded-for";

type OpenCounts = Arc<Mutex<HashMap<IpAddr, usize>>>;

/// Counts what each address has open, and knows which proxies and pages to trust.
pub(super) struct Visitors {
    trusted_proxies: Vec<IpAddr>,
    /// With none, any page may connect.
    allowed_origins: Option<Vec<ServerAddress>>,
    open: OpenCounts,
}

/// One of the connections or downloads that an address may have open. Dropping it gives it back.
pub(super) struct Permit {
    pub address: IpAddr,
    open: OpenCounts,
}

impl Visitors {
    /// A browser opens up to six connections, so this has room for a club behind one address.
    const MOST_AN_ADDRESS: usize = 256;

    pub fn new(trusted_proxies: Vec<IpAddr>, allowed_origins: Option<Vec<ServerAddress>>) -> Self {
        let trusted_proxies = trusted_proxies.iter().map(IpAddr::to_canonical).collect();
        Self { trusted_proxies, allowed_origins, open: OpenCounts::default() }
    }

    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.contains(&peer.to_canonical())
    }

    pub fn permit(&self, address: IpAddr) -> Option<Arc<Permit>> {
        let mut open = lock(&self.open);
        let count = open.entry(network_of(address)).or_default();
        (*count < Self::MOST_AN_ADDRESS).then(|| {
            *count += 1;
            Arc::new(Permit { address, open: self.open.clone() })
        })
    }

    /// Each proxy adds the address that it was called from to the end of the list. Whatever stands
    /// before the last trusted proxy's entry was written by the visitor, and may be false.
    pub fn real_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).iter().rev();
        let mut entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(entry) = entries.next().and_then(|it| str::from_utf8(it.trim_ascii()).ok())
            && let Ok(caller) =
                entry.parse().or_else(|_| entry.parse().map(|it: SocketAddr| it.ip()))
        {
            address = caller;
        }
        address
    }

    /// Says once that there seems to be a proxy which the server has not been told of.
    pub fn warn_of_unknown_proxy(peer: IpAddr, headers: &HeaderMap) {
        static WARNING: Once = Once::new();
        if peer.to_canonical().is_loopback() && headers.contains_key(FORWARDED_FOR) {
            WARNING.call_once(|| {
                tracing::warn!("all visitors share a proxy's limits; give --trusted-proxy {peer}")
            });
        }
    }

    /// A browser says which site's page is connecting. Other programs say nothing, and are let in.
    pub fn allows_origin(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let (Some(origin), Some(allowed)) = (headers.get(header::ORIGIN), &self.allowed_origins)
        else {
            return true;
        };
        let origin = origin.to_str().unwrap_or_default().to_ascii_lowercase();
        let forwarded = headers.get("x-forwarded-host").filter(|_| self.is_proxy(peer));
        let Some((_, site)) = origin.split_once("://") else { return false };
        let mut hosts = headers.get(header::HOST).into_iter().chain(forwarded);
        hosts.any(|host| host.as_bytes().eq_ignore_ascii_case(site.as_bytes()))
            || allowed.iter().any(|site| site.to_string().starts_with(&format!("{origin}/")))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let (mut open, network) = (lock(&self.open), network_of(self.address));
        if let Some(count) = open.remove(&network).filter(|&count| count > 1) {
            open.insert(network, count - 1);
        }
    }
}

/// Whether a request was made on this machine, and not only passed on by a proxy here.
pub(super) fn is_local<B>(peer: IpAddr, own: IpAddr, request: &Request<B>) -> bool {
    let headers = request.headers();
    let is_of_proxy = |name: &str| {
        name.starts_with("x-forwarded-") || ["forwarded", "via", "x-real-ip"].contains(&name)
    };
    // A page can point its own site's name at this machine, so no such name is believed.
    let host = headers.get(header::HOST).and_then(|it| Authority::try_from(it.as_bytes()).ok());
    let is_plain_host = host.is_some_and(|it| {
        it.host() == "localhost" || it.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
    });
    // Unless it is told otherwise, nginx adds no header but speaks HTTP/1.0.
    (peer.to_canonical().is_loopback() || peer == own)
        && is_plain_host
        && request.version() != Version::HTTP_10
        && !headers.keys().any(|name| is_of_proxy(name.as_str()))
}
