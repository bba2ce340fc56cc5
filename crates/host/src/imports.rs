//! Files that players bring from elsewhere, by a drop on the window or by a command, and the
//! backup that they take away.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use futures_lite::future::block_on;
use minofall_app::RuleEntry;
use minofall_formats::{Recording, TetrioConfig};
use minofall_history::{History, UnixMillis};
use minofall_storage::{
    BackupSummary, FileError, FileKind, Importer, MOST_REPLAY_MIB, NO_GAMES_IN_FOLDER, ReplayFile,
    decode_text, write_backup,
};

use crate::files::{file_name, files_under, open, read_rest, write_with};
use crate::history::SqliteStore;
use crate::home::Home;
use crate::images::MOST_IMAGE_MIB;
use crate::rule_files::load_rule_file;
use crate::skins;

pub type DesktopImporter<'a> = Importer<'a, SqliteStore, Home>;

/// What a file turned out to be, and what came of it.
pub enum Opened {
    /// It is now in the skins folder, under this name.
    Skin(String),
    TetrioConfig(Box<TetrioConfig>),
    Rules(RuleEntry),
    /// A replay to watch. It has not been added to the history.
    Replay(Recording),
    /// The games of a backup, a folder or a replay have gone to the importer.
    Merged,
}

/// How many files these paths come to, with all that their folders hold.
pub fn count_files(paths: &[PathBuf]) -> usize {
    paths.iter().map(|path| if path.is_dir() { files_under(path).count() } else { 1 }).sum()
}

/// Opens a file that was dropped on the window by itself. A replay of ours is then only watched.
pub(crate) fn open_alone(
    path: &Path,
    home: &Home,
    importer: &mut DesktopImporter<'_>,
) -> Result<Opened, FileError> {
    match Incoming::open(path)? {
        file if file.kind == FileKind::Replay => {
            let replay = ReplayFile::read_verified(path, &file.bytes(MOST_REPLAY_MIB)?)?;
            Ok(Opened::Replay(replay.into_recording()))
        }
        file => file.import(home, importer),
    }
}

/// Takes in a file of any kind, or the backups and replays in a folder. `on_file` is called after
/// each file that [`count_files`] counts.
pub fn import(
    path: &Path,
    home: &Home,
    importer: &mut DesktopImporter<'_>,
    on_file: &mut dyn FnMut(),
) -> Result<Opened, FileError> {
    if !path.is_dir() {
        let opened = Incoming::open(path).and_then(|file| file.import(home, importer));
        on_file();
        return opened;
    }
    let mut has_any = false;
    for path in files_under(path) {
        let file = Incoming::open(&path);
        // A folder of downloads holds much else, gzipped or not.
        if file.as_ref().map_or(true, |file| file.kind.has_games()) {
            file.and_then(|it| it.merge(importer)).unwrap_or_else(|it| importer.note_fault(it));
            has_any = true;
        }
        on_file();
    }
    let none = || FileError::new(path, NO_GAMES_IN_FOLDER);
    has_any.then_some(Opened::Merged).ok_or_else(none)
}

/// Writes all that the player has made to `path`.
pub fn back_up(
    path: &Path,
    home: &Home,
    history: &mut History<SqliteStore>,
) -> Result<BackupSummary, FileError> {
    // A slip of the hand must not replace the history, or anything else, with its own backup.
    if path.is_file()
        && !matches!(Incoming::open(path)?, file if file.kind == FileKind::Backup || file.start.is_empty())
    {
        return Err(FileError::new(path, "a file that is no backup has this name; choose another"));
    }
    write_with(path, |out| block_on(write_backup(history, home, out)))
}

/// A file whose start has been read, to tell its kind.
struct Incoming<'a> {
    path: &'a Path,
    kind: FileKind,
    start: Vec<u8>,
    rest: Box<dyn Read>,
}

impl<'a> Incoming<'a> {
    fn open(path: &'a Path) -> Result<Self, FileError> {
        let mut rest = open(path)?;
        let mut start = Vec::new();
        let read = rest.by_ref().take(FileKind::TELLING_BYTES as u64).read_to_end(&mut start);
        read.map_err(|error| FileError::new(path, error))?;
        Ok(Self { path, kind: FileKind::of(&start, &file_name(path)), start, rest })
    }

    fn bytes(self, most_mib: u64) -> Result<Vec<u8>, FileError> {
        read_rest(Cursor::new(self.start).chain(self.rest), self.path, most_mib)
    }

    fn import(self, home: &Home, importer: &mut DesktopImporter<'_>) -> Result<Opened, FileError> {
        let path = self.path;
        match self.kind.clone() {
            kind if kind.has_games() => self.merge(importer).map(|()| Opened::Merged),
            FileKind::Picture(ending) => {
                skins::add(path, &self.bytes(MOST_IMAGE_MIB)?, &ending, home).map(Opened::Skin)
            }
            FileKind::Rules => load_rule_file(path).map(Opened::Rules),
            FileKind::TetrioConfig => {
                let bytes = self.bytes(TetrioConfig::MOST_MIB as u64)?;
                let text = decode_text(&bytes).map_err(|error| FileError::new(path, error))?;
                let config = text.parse().map_err(|error| FileError::new(path, error))?;
                Ok(Opened::TetrioConfig(Box::new(config)))
            }
            other => Err(FileError::new(
                path,
                other.is_not(
                    "a backup, a replay, a TETR.IO configuration, a rule file, or a skin as a \
                     PNG, JPEG, GIF, BMP or WebP picture",
                ),
            )),
        }
    }

    fn merge(mut self, importer: &mut DesktopImporter<'_>) -> Result<(), FileError> {
        let path = self.path;
        if self.kind != FileKind::Backup {
            let written = path.metadata().and_then(|file| file.modified()).ok();
            let written =
                written.and_then(|time| time.try_into().ok()).unwrap_or_else(jiff::Timestamp::now);
            let bytes = self.bytes(MOST_REPLAY_MIB)?;
            return block_on(importer.add_replay(
                path,
                bytes,
                UnixMillis(written.as_millisecond()),
            ));
        }
        let mut reader = importer.open_backup(path);
        let mut chunk = self.start;
        while !chunk.is_empty() {
            block_on(reader.feed(&chunk))?;
            chunk.clear();
            let read = self.rest.by_ref().take(1 << 20).read_to_end(&mut chunk);
            read.map_err(|error| FileError::new(path, error))?;
        }
        block_on(reader.finish())
    }
}
