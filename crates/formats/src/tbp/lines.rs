//! Messages on a stream, one a line.

use std::io::{self, BufRead, Read, Write};

use minofall_engine::text::quoted;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The longest message, in bytes. A list of every move in a position takes about a twentieth of it.
pub const LONGEST_LINE: usize = 256 * 1024;

/// Why a line is not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMessage {
    #[error("a line of over {LONGEST_LINE} bytes")]
    TooLong,
    #[error("{} ({cause})", quoted(.line))]
    Malformed { line: String, cause: String },
}

/// Each message until the stream ends or fails. A bad line costs only itself.
pub fn read_messages<T: DeserializeOwned>(
    mut stream: impl BufRead,
) -> impl Iterator<Item = Result<T, BadMessage>> {
    let mut line = Vec::new();
    std::iter::from_fn(move || {
        loop {
            // An overlong line is reported before the rest is skipped, since it may never end.
            if is_cut_short(&line) {
                stream.skip_until(b'\n').ok()?;
            }
            line.clear();
            match stream.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line) {
                Ok(0) | Err(_) => return None,
                Ok(_) if is_cut_short(&line) => return Some(Err(BadMessage::TooLong)),
                Ok(_) if line.trim_ascii().is_empty() => {}
                Ok(_) => return Some(parse(line.trim_ascii())),
            }
        }
    })
}

/// Writes the whole line at once and flushes it, because the other side is waiting.
pub fn write_message(mut stream: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line)?;
    stream.flush()
}

fn is_cut_short(line: &[u8]) -> bool {
    line.len() > LONGEST_LINE && !line.ends_with(b"\n")
}

fn parse<T: DeserializeOwned>(line: &[u8]) -> Result<T, BadMessage> {
    // The cause may quote any amount of the line.
    const LONGEST_CAUSE: usize = 160;
    serde_json::from_slice(line).map_err(|error| BadMessage::Malformed {
        line: String::from_utf8_lossy(line).into_owned(),
        cause: error.to_string().chars().take(LONGEST_CAUSE).collect(),
    })
}
