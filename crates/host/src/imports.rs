//! Files that players bring from elsewhere, by dropping them on the window or by a command.

use std::path::Path;

use minofall_app::RuleEntry;
use minofall_formats::{Recording, TetrioConfig};

use crate::files::{FileError, has_ending, read_text};
use crate::home::Home;
use crate::images::IMAGE_ENDINGS;
use crate::replay_files::read_verified_replay;
use crate::rule_files::load_rule_file;
use crate::skins;

pub enum Imported {
    /// It is now in the skins folder, under this name.
    Skin(String),
    TetrioConfig(Box<TetrioConfig>),
    Replay(Recording),
    Rules(RuleEntry),
}

pub fn import(path: &Path, home: &Home) -> Result<Imported, FileError> {
    if has_ending(path, &IMAGE_ENDINGS) {
        return skins::add(path, home).map(Imported::Skin);
    }
    if has_ending(path, &["toml"]) {
        return load_rule_file(path).map(Imported::Rules);
    }
    if !has_ending(path, &["ttc", "json", "txt"]) && path != Path::new("-") {
        return read_verified_replay(path).map(Imported::Replay);
    }
    let config = read_text(path, 16)?.parse().map_err(|error| FileError::new(path, error))?;
    Ok(Imported::TetrioConfig(Box::new(config)))
}
