//! Replays as files.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_formats::Recording;

use crate::files::{FileError, add_file, read_bytes, write_file};

/// Checks the file's form only; [`Recording::verify`] checks its game.
pub fn read_replay(path: &Path) -> Result<Recording, FileError> {
    Recording::from_bytes(&read_bytes(path, 16)?).map_err(|error| FileError::new(path, error))
}

pub fn read_verified_replay(path: &Path) -> Result<Recording, FileError> {
    let replay = read_replay(path)?;
    replay.verify().map_err(|error| FileError::new(path, error))?;
    Ok(replay)
}

pub fn write_replay(path: &Path, replay: &Recording) -> Result<(), FileError> {
    write_file(path, &replay.to_bytes().map_err(|error| FileError::new(path, error))?)
}

/// Puts a replay in a folder under a name of its own, and returns where.
pub fn add_replay(folder: &Path, replay: &Recording) -> Result<PathBuf, FileError> {
    let name = format!(
        "{}-{}.minofall",
        replay.mode(),
        TimeZone::system().to_datetime(Timestamp::now()).strftime("%Y-%m-%d-%H%M%S")
    );
    add_file(folder, &name, &replay.to_bytes().map_err(|error| FileError::new(folder, error))?)
}
