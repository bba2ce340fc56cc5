//! A connection's bytes, counted. Counting them here also catches frames that never make a message.

use std::io::{self, ErrorKind, Read, Write};
use std::time::Instant;

use minofall_engine::Micros;
use minofall_versus::RateLimit;
use mio::net::TcpStream;

/// How fast the other end may talk.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    bytes_a_second: u64,
    /// Each message counts as this many extra bytes, for the work of acting on it.
    bytes_a_message: usize,
    burst: Micros,
    /// What a read gives once the burst is spent.
    error_over_limit: ErrorKind,
}

impl Limit {
    pub const DROPS_A_CLIENT: Self = Self {
        bytes_a_second: 64 << 10,
        bytes_a_message: 512,
        burst: Micros::from_secs(4),
        error_over_limit: ErrorKind::QuotaExceeded,
    };

    /// An honest server may send a whole match at once. Reading it no faster than the game can
    /// follow leaves the rest waiting at the server, and not in the player's memory.
    pub const SLOWS_A_SERVER: Self = Self {
        bytes_a_second: 4 << 20,
        bytes_a_message: 64,
        burst: Micros::from_millis(50),
        error_over_limit: ErrorKind::WouldBlock,
    };
}

/// A TCP stream that limits how fast it may be read.
pub(crate) struct LimitedStream {
    pub stream: TcpStream,
    pub last_write: Instant,
    /// The last read was refused, though there may be bytes to read.
    pub is_holding_back: bool,
    limit: Limit,
    received: RateLimit,
    opened: Instant,
}

impl LimitedStream {
    pub fn new(stream: TcpStream, limit: Limit) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        let now = Instant::now();
        Ok(Self {
            stream,
            last_write: now,
            is_holding_back: false,
            limit,
            received: RateLimit::default(),
            opened: now,
        })
    }

    pub fn count_message(&mut self) {
        self.count(self.limit.bytes_a_message);
    }

    fn count(&mut self, bytes: usize) {
        let cost = Micros(Micros::from_secs(bytes as u64).0 / self.limit.bytes_a_second);
        self.received.spend(cost, self.opened.elapsed().into());
    }
}

impl Read for LimitedStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_holding_back = self.received.owed(self.opened.elapsed().into()) > self.limit.burst;
        if self.is_holding_back {
            return Err(self.limit.error_over_limit.into());
        }
        self.stream.read(buffer).inspect(|&count| self.count(count))
    }
}

impl Write for LimitedStream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).inspect(|_| self.last_write = Instant::now())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
