//! Replays as files.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_formats::Replay;

use crate::files::{FileError, add_file, read_bytes, write_file};
use crate::home::Home;

/// Checks the file's form only; [`Replay::verify`] checks its game.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    Replay::from_bytes(&read_bytes(path, 16)?).map_err(|error| FileError::new(path, error))
}

pub fn read_verified_replay(path: &Path) -> Result<Replay, FileError> {
    let replay = read_replay(path)?;
    replay.verify(|_| ()).map_err(|error| FileError::new(path, error))?;
    Ok(replay)
}

pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), FileError> {
    write_file(path, &replay.to_bytes())
}

/// Puts a replay in the replays folder, and returns where.
pub(crate) fn export(replay: &Replay, home: &Home) -> Result<PathBuf, FileError> {
    let name = format!(
        "{}-{}.minofall",
        replay.mode,
        TimeZone::system().to_datetime(Timestamp::now()).strftime("%Y-%m-%d-%H%M%S")
    );
    add_file(&home.replays(), &name, &replay.to_bytes())
}
