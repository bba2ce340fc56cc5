//! The player's own rule files, and the block images that they name.

use std::path::Path;

use minofall_app::RuleEntry;
use minofall_engine::BuiltIn;
use minofall_engine::rules::RuleFile;

use crate::files::{FileError, file_name, read_text};
use crate::images::{block_image, read_image};

pub fn load_rule_file(path: &Path) -> Result<RuleEntry, FileError> {
    let file =
        RuleFile::parse(&read_text(path, 1)?).map_err(|error| FileError::new(path, error))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let images = file.rules.pieces().iter().map(|piece| {
        let image = piece
            .image
            .as_ref()
            .map(|name| read_image(&folder.join(name)).map(|image| block_image(&image)));
        image.transpose().map_err(|error| {
            FileError::new(path, format_args!("the image of piece {}: {error}", piece.letter))
        })
    });
    let images = images.collect::<Result<_, _>>()?;

    let mut name = file_name(path);
    // A file must never pass for the built-in set of the same name.
    if name.parse::<BuiltIn>().is_ok() {
        name.push_str(".toml");
    }
    Ok(RuleEntry::from_file(name, file, images))
}
