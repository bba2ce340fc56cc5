//! Telling a file by its content, since downloads and chats change names.

use std::io::Read;

use file_format::FileFormat;
use minofall_formats::{OtherGame, is_fumen};
use minofall_importer::source_of;

/// What a file is, judged by its first bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileKind {
    Backup,
    Replay,
    OtherReplay(OtherGame),
    TetrioConfig,
    Rules,
    /// One that we can read, with the usual ending of its format.
    Picture(String),
    /// A file that the game cannot use. The text says what it is.
    Other(String),
}

impl FileKind {
    /// So much of a file's start is enough to tell.
    pub const TELLING_BYTES: usize = 64 << 10;

    /// The name matters only for a rule file so broken that nothing else gives it away.
    pub fn of(start: &[u8], name: &str) -> Self {
        use FileFormat::*;
        let start = &start[..start.len().min(Self::TELLING_BYTES)];
        let text = encoding_rs::UTF_8.decode(start).0.trim_start().to_owned();
        let lower = text.to_lowercase();
        let has_rules = ["based_on", "[board]", "[[pieces]]"].iter().any(|it| lower.contains(it));
        match FileFormat::from_bytes(start) {
            Gzip if !holds_other_data(start) => Self::Replay,
            _ if text.starts_with("{\"minofall_backup\"") => Self::Backup,
            _ if let Some(source) = source_of(&text) => Self::OtherReplay(source),
            _ if text.starts_with('{') => Self::TetrioConfig,
            format @ (PortableNetworkGraphics
            | AnimatedPortableNetworkGraphics
            | JointPhotographicExpertsGroup
            | GraphicsInterchangeFormat
            | WindowsBitmap
            | Webp) => Self::Picture(format.extension().replace("apng", "png")),
            _ if has_rules || name.to_lowercase().ends_with(".toml") => Self::Rules,
            _ if text.is_empty() => Self::Other("an empty file".to_owned()),
            ArbitraryBinaryData if is_fumen(&text) => {
                Self::Other("a fumen, which can be pasted into the Sandbox".to_owned())
            }
            ArbitraryBinaryData if !text.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                Self::Other("plain text".to_owned())
            }
            ArbitraryBinaryData => Self::Other("a file of no kind that we know".to_owned()),
            format => {
                let name = format.short_name().unwrap_or(format.name());
                Self::Other(format!("a file in the {name} format"))
            }
        }
    }

    /// Whether the file can add games to the history.
    pub fn has_games(&self) -> bool {
        matches!(self, Self::Backup | Self::Replay | Self::OtherReplay(_))
    }

    /// Says what the file is, and that it is not the `wanted` thing.
    pub fn is_not(&self, wanted: &str) -> String {
        let found = match self {
            Self::Backup => "a Minofall backup, which can be imported",
            Self::Replay => "a replay",
            Self::OtherReplay(source) => &format!("a replay of {}", source.title()),
            Self::TetrioConfig => "JSON, such as a TETR.IO configuration",
            Self::Rules => "a rule file",
            Self::Picture(_) => "a picture",
            Self::Other(what) => what,
        };
        format!("this is not {wanted}; it is {found}")
    }
}

/// Whether gzipped bytes are surely no replay. One that is too damaged to tell may be.
fn holds_other_data(start: &[u8]) -> bool {
    let mut first = [0];
    flate2::read::GzDecoder::new(start).read_exact(&mut first).is_ok() && first != *b"{"
}
