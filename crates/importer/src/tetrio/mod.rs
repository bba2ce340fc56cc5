//! TETR.IO's `.ttr` and `.ttrm` files. They hold keys and not placements, so each board is
//! simulated frame by frame, and then checked against the file's own totals.

mod auto_shift;
mod board;
mod events;
mod falling;
mod file;
mod garbage;
mod options;
mod random;
mod rounds;
mod setup;
mod simulation;
mod totals;

use minofall_engine::Micros;
use minofall_engine::text::quoted;
use minofall_formats::{OtherGame, Recording};

use self::board::BoardReader;
use self::file::{Content, File};
use crate::{ImportError, ImportedGame};

pub(crate) fn read(text: &str) -> Result<ImportedGame, ImportError> {
    let File { mode, played, content } = File::parse(text)?;
    let played_ms = played.map(jiff::Timestamp::as_millisecond);
    let (rules_name, is_custom) = match mode.as_deref() {
        Some("40l") => ("TETR.IO", false),
        Some("blitz") => ("TETR.IO Blitz", false),
        Some("league") => ("TETR.IO League", false),
        None | Some("custom") => ("TETR.IO Custom", true),
        Some("zenith" | "zenithex") => {
            return Err(ImportError::not_modelled("quick play (zenith)"));
        }
        Some(other) => {
            return Err(ImportError::not_modelled(format_args!("the mode {}", quoted(other))));
        }
    };
    let mut reader = BoardReader::new(rules_name, Era::at(played_ms));
    let (recording, player) = match content {
        Content::Solo { player, board } => {
            (reader.read(&board, false)?.into(), player.and_then(|name| name.parse().ok()))
        }
        Content::Match(rounds) => (Recording::Match(rounds::read(rounds, &mut reader)?), None),
    };
    Ok(ImportedGame { recording, source: OtherGame::Tetrio, player, played_ms, is_custom })
}

/// The rules that changed with no change of the version number, and so are told by the date.
#[derive(Clone, Copy)]
struct Era {
    /// The opener phase was a piece shorter before 16 February 2025.
    has_short_opener: bool,
    /// A cancelled attack has moved the gap since 6 May 2025.
    cancelling_moves_gap: bool,
}

impl Era {
    fn at(played_ms: Option<i64>) -> Self {
        let is_before = |seconds: i64| played_ms.is_some_and(|played| played < seconds * 1_000);
        Self {
            has_short_opener: is_before(1_739_664_000),
            cancelling_moves_gap: !is_before(1_746_489_600),
        }
    }
}

fn frames_to_micros(frames: f64) -> Micros {
    Micros((frames * 1e6 / 60.0 + 0.5) as u64)
}
