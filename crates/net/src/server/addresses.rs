//! The addresses to tell other players.

use std::io;
use std::net::{IpAddr, SocketAddr};

/// The addresses of this machine that reach a socket bound to `bound`, likeliest first.
pub(super) fn leading_to(bound: SocketAddr) -> io::Result<Vec<SocketAddr>> {
    if !bound.ip().is_unspecified() {
        return Ok(vec![bound]);
    }
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    let usable =
        interfaces.filter(|it| it.is_loopback() || (it.is_oper_up() && !it.is_link_local()));
    let mut own: Vec<IpAddr> =
        usable.map(|it| it.ip()).filter(|ip| ip.is_ipv4() == bound.is_ipv4()).collect();
    // Home routers hand out these, where containers and tunnels take other private ranges.
    let is_home_network =
        |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]);
    own.sort_by_key(|ip| (ip.is_loopback(), !is_home_network(ip)));
    Ok(own.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect())
}
