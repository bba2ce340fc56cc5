//! The game's own web site, served on the rooms' port. A page may open a socket only to a host as
//! secure as itself, so on a home network the host of the rooms must serve the page too.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use flate2::Compression;
use flate2::read::GzEncoder;

/// Only files of these kinds are served, whatever else the folder holds.
const TYPES: [(&str, &str); 5] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript"),
    ("png", "image/png"),
    ("wasm", "application/wasm"),
    ("webmanifest", "application/manifest+json"),
];
const FRONT_PAGE: &str = "/index.html";

/// The files of the browser version, held in memory by path, so that no request ever reaches the
/// disk.
pub struct Site(Arc<HashMap<String, File>>);

struct File {
    kind: &'static str,
    plain: Vec<u8>,
    gzipped: Vec<u8>,
}

/// What a connection's first bytes show it to be.
pub(crate) enum RequestKind {
    Undecided,
    /// Anything else is for the WebSocket's handshake to take or refuse.
    Other,
    Page(PageRequest),
}

pub(crate) struct PageRequest {
    path: String,
    wants_body: bool,
    takes_gzip: bool,
    /// How many bytes it took.
    length: usize,
}

impl RequestKind {
    pub const LONGEST_HEAD: usize = 16 * 1024;

    pub fn of(head: &[u8]) -> Self {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        let length = match request.parse(head) {
            Ok(httparse::Status::Complete(length)) => length,
            Ok(httparse::Status::Partial) if (1..Self::LONGEST_HEAD).contains(&head.len()) => {
                return Self::Undecided;
            }
            _ => return Self::Other,
        };
        let is_upgrade = request.headers.iter().any(|it| {
            it.name.eq_ignore_ascii_case("upgrade") && it.value.eq_ignore_ascii_case(b"websocket")
        });
        let takes_gzip = request.headers.iter().any(|it| {
            it.name.eq_ignore_ascii_case("accept-encoding")
                && it.value.split(|&byte| byte == b',').any(|name| name.trim_ascii() == b"gzip")
        });
        match (request.method, request.path.and_then(|it| it.split('?').next())) {
            (Some(method @ ("GET" | "HEAD")), Some(path)) if !is_upgrade => {
                let path = if path == "/" { FRONT_PAGE } else { path }.to_owned();
                Self::Page(PageRequest { path, wants_body: method == "GET", takes_gzip, length })
            }
            _ => Self::Other,
        }
    }
}

impl Site {
    const MOST_MIB: u64 = 64;
    const MOST_DOWNLOADS: usize = 64;
    const LONGEST_DOWNLOAD: Duration = Duration::from_secs(120);
    const LONGEST_STALL: Duration = Duration::from_secs(10);

    /// Reads the files in `folder`, but none in the folders beneath it.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut files = HashMap::new();
        let mut bytes = 0;
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let kind = TYPES.iter().find(|(ending, _)| path.extension() == Some(ending.as_ref()));
            let Some(&(_, kind)) = kind.filter(|_| path.is_file()) else { continue };
            bytes += path.metadata()?.len();
            if bytes > Self::MOST_MIB << 20 {
                return Err(io::Error::other(format!(
                    "it is over the limit of {} MiB",
                    Self::MOST_MIB
                )));
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let plain = fs::read(&path)?;
            let mut gzipped = Vec::new();
            GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzipped)?;
            files.insert(format!("/{name}"), File { kind, plain, gzipped });
        }
        // So a wrong folder is not shown to the whole network.
        if ![FRONT_PAGE, "/minofall_bg.wasm"].iter().all(|name| files.contains_key(*name)) {
            return Err(io::Error::other("this is not the game's site, which `cargo site` builds"));
        }
        Ok(Self(Arc::new(files)))
    }

    /// Sends a file from a new thread, so that no download holds up a room. With too many
    /// downloads, it hangs up.
    pub(crate) fn answer(&self, stream: TcpStream, request: PageRequest) {
        if Arc::strong_count(&self.0) <= Self::MOST_DOWNLOADS {
            let site = Self(self.0.clone());
            thread::Builder::new().spawn(move || site.send(stream, &request)).ok();
        }
    }

    fn send(&self, mut stream: TcpStream, request: &PageRequest) -> io::Result<()> {
        let deadline = Instant::now() + Self::LONGEST_DOWNLOAD;
        stream.set_nonblocking(false)?;
        stream.set_write_timeout(Some(Self::LONGEST_STALL))?;
        // So far it has only been peeked at, and closing on unread bytes would lose the answer.
        stream.read_exact(&mut vec![0; request.length])?;

        let (status, kind, encoding, body) = match self.0.get(&request.path) {
            Some(file) if request.takes_gzip => {
                ("200 OK", file.kind, "Content-Encoding: gzip\r\n", &file.gzipped[..])
            }
            Some(file) => ("200 OK", file.kind, "", &file.plain[..]),
            None => ("404 Not Found", "text/plain", "", &b"There is no such file.\n"[..]),
        };
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n{encoding}\
             Vary: Accept-Encoding\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
            body.len()
        );
        stream.write_all(head.as_bytes())?;
        for part in body.chunks(16 * 1024).filter(|_| request.wants_body) {
            stream.write_all(part)?;
            if Instant::now() > deadline {
                return Err(ErrorKind::TimedOut.into());
            }
        }
        Ok(())
    }
}
