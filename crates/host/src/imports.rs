//! Files that players bring from other games, by dropping them on the window or by a command.

use std::path::Path;

use minofall_formats::TetrioConfig;

use crate::files::{FileError, has_ending, read_text};
use crate::home::Home;
use crate::images::IMAGE_ENDINGS;
use crate::skins;

pub enum Imported {
    /// It is now in the skins folder, under this name.
    Skin(String),
    TetrioConfig(Box<TetrioConfig>),
}

pub fn import(path: &Path, home: &Home) -> Result<Imported, FileError> {
    if has_ending(path, &IMAGE_ENDINGS) {
        return skins::add(path, home).map(Imported::Skin);
    }
    let config = read_text(path, 16)?.parse().map_err(|error| FileError::new(path, error))?;
    Ok(Imported::TetrioConfig(Box::new(config)))
}
