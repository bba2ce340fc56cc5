//! Where a room's server is, as a player types or pastes it.

use std::fmt;
use std::net::Ipv6Addr;

use crate::net::DEFAULT_PORT;

/// A machine's name or number, perhaps with a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The host as a URL writes it, so an IPv6 address is in brackets.
    pub host: String,
    pub port: Option<u16>,
}

impl Address {
    /// Reads an address. Given a whole link, it takes the host and the port.
    pub fn new(text: &str) -> Self {
        let text = text.split_once("://").map_or(text, |(_, rest)| rest);
        let text = text.split(['/', '?']).next().unwrap_or_default().trim();
        if text.parse::<Ipv6Addr>().is_ok() {
            return Self { host: format!("[{text}]"), port: None };
        }
        match text.rsplit_once(':').map(|(host, port)| (host, port.parse())) {
            Some((host, Ok(port))) => Self { host: host.to_owned(), port: Some(port) },
            _ => Self { host: text.to_owned(), port: None },
        }
    }
}

/// An address is always written with a port.
impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.host, self.port.unwrap_or(DEFAULT_PORT))
    }
}
