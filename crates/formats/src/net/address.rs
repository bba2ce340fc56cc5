//! Where a server is, as a player types or pastes it.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use http::Uri;
use minofall_engine::serde_as_text;
use minofall_engine::text::BadValue;

/// The port of an address that is given with neither a port nor a scheme.
pub const DEFAULT_PORT: u16 = 47_411;

/// The address of a server's front page. Its rooms are reached by a WebSocket at the same place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    is_secure: bool,
    /// It is in lower case, and an IPv6 address is in brackets.
    host: String,
    port: u16,
    /// It begins and ends with a slash.
    path: String,
}

impl ServerAddress {
    const LONGEST: usize = 200;

    /// Reads what a player names as their server. A bare domain name means its HTTPS site, and
    /// anything else is read as by `parse`.
    pub fn of_website(text: &str) -> Result<Self, BadValue> {
        let plain: Self = text.parse()?;
        let is_domain = plain.host.contains('.')
            && plain.host.parse::<IpAddr>().is_err()
            && ![".local", ".lan"].iter().any(|ending| plain.host.ends_with(ending));
        if is_domain && !text.contains(':') {
            return Ok(Self { is_secure: true, port: 443, ..plain });
        }
        Ok(plain)
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn socket_url(&self) -> String {
        self.to_string().replacen("http", "ws", 1)
    }

    fn usual_port(is_secure: bool) -> u16 {
        if is_secure { 443 } else { 80 }
    }

    fn read(text: &str) -> Option<Self> {
        let text = text.split(['?', '#']).next().filter(|it| it.len() <= Self::LONGEST)?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "https" | "wss" => true,
            "http" | "ws" | "" => false,
            _ => return None,
        };
        let rest = rest.parse().map_or(rest.to_owned(), |ip: Ipv6Addr| format!("[{ip}]"));
        let uri: Uri = format!("http://{rest}").parse().ok()?;
        let host = uri.host().filter(|host| !host.is_empty())?;
        // What stands before an @ can make a link look like another site's, so it is refused.
        let port = match uri.authority()?.as_str().strip_prefix(host)? {
            "" if scheme.is_empty() => DEFAULT_PORT,
            "" => Self::usual_port(is_secure),
            port => port.strip_prefix(':')?.parse().ok()?,
        };
        let folder = uri.path().trim_end_matches("/index.html").trim_end_matches('/');
        let (host, path) = (host.to_ascii_lowercase(), format!("{folder}/"));
        // Brackets, quotes and the like would end the link early when it is pasted from a chat.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~%:[]/+@=,!$&;".contains(c);
        let is_linkable = host.chars().all(is_plain) && path.chars().all(is_plain);
        is_linkable.then_some(Self { is_secure, host, port, path })
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        let host = match address.ip() {
            IpAddr::V4(ip) => ip.to_string(),
            IpAddr::V6(ip) => format!("[{ip}]"),
        };
        Self { is_secure: false, host, port: address.port(), path: "/".to_owned() }
    }
}

/// Reads a link, or a machine's name or number with or without a port.
impl FromStr for ServerAddress {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let wanted = "an address such as https://example.org or 192.168.1.5";
        Self::read(text.trim()).ok_or_else(|| BadValue::new(wanted, text))
    }
}

/// Writes the link to the server's front page.
impl fmt::Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { is_secure, host, port, path } = self;
        write!(formatter, "{}://{host}", if *is_secure { "https" } else { "http" })?;
        if *port != Self::usual_port(*is_secure) {
            write!(formatter, ":{port}")?;
        }
        formatter.write_str(path)
    }
}

serde_as_text!(ServerAddress);
