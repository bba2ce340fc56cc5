//! Replays as files.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use minofall_formats::Recording;
use minofall_storage::{FileError, MOST_REPLAY_MIB, ReplayFile};

use crate::files::{add_file, read_bytes, time_stamp, write_file};

/// Checks only the form of our own replays; [`Recording::verify`] checks their games.
pub fn read_replay(path: &Path) -> Result<Recording, FileError> {
    ReplayFile::read(path, &read_bytes(path, MOST_REPLAY_MIB)?).map(ReplayFile::into_recording)
}

pub fn read_verified_replay(path: &Path) -> Result<ReplayFile, FileError> {
    ReplayFile::read_verified(path, &read_bytes(path, MOST_REPLAY_MIB)?)
}

pub fn write_replay(path: &Path, replay: &Recording) -> Result<(), FileError> {
    write_file(path, &replay.to_bytes().map_err(|error| FileError::new(path, error))?)
}

/// Puts a replay in a folder under a name of its own, and returns where.
pub(crate) fn add_replay(folder: &Path, replay: &Recording) -> Result<PathBuf, FileError> {
    let (name, bytes) = named_bytes(folder, replay)?;
    add_file(folder, &name, &bytes)
}

fn named_bytes(folder: &Path, replay: &Recording) -> Result<(String, Vec<u8>), FileError> {
    let name = format!("{}-{}.minofall", replay.mode(), time_stamp());
    Ok((name, replay.to_bytes().map_err(|error| FileError::new(folder, error))?))
}

/// Replays on their way into a folder that may refuse them for a while, as a full disk does.
pub struct ReplayBacklog {
    folder: PathBuf,
    /// Oldest first, each under the name that it got as it came.
    waiting: VecDeque<(String, Vec<u8>)>,
}

impl ReplayBacklog {
    /// This much holds thousands of matches.
    const MOST_MIB: usize = 256;

    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), waiting: VecDeque::new() }
    }

    pub fn add(&mut self, replay: &Recording) -> Result<(), FileError> {
        if self.waiting.iter().map(|it| it.1.len()).sum::<usize>() > Self::MOST_MIB << 20 {
            let cause =
                format!("a replay is lost, since {} MiB are waiting already", Self::MOST_MIB);
            return Err(FileError::new(&self.folder, cause));
        }
        named_bytes(&self.folder, replay).map(|file| self.waiting.push_back(file))
    }

    /// Writes all that it can.
    pub fn write(&mut self) -> Result<(), FileError> {
        while let Some((name, bytes)) = self.waiting.front() {
            add_file(&self.folder, name, bytes)?;
            self.waiting.pop_front();
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.waiting.len()
    }
}
