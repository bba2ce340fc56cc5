//! The player's own skins.

use std::path::Path;

use minofall_app::OwnSkin;
use minofall_formats::SkinLayout;

use crate::files::{FileError, add_file, file_name, files_in, read_bytes};
use crate::home::Home;
use crate::images::{IMAGE_ENDINGS, block_image, read_image};

pub(crate) fn names(home: &Home) -> Vec<String> {
    files_in(&home.skins(), &IMAGE_ENDINGS).iter().map(|path| file_name(path)).collect()
}

pub(crate) fn load(path: &Path) -> Result<OwnSkin, FileError> {
    let image = read_image(path)?;
    let layout = SkinLayout::detect(image.width(), image.height(), &file_name(path));
    let layout = layout.map_err(|error| FileError::new(path, error))?;
    Ok(layout
        .map(|tile| block_image(&image.crop_imm(tile.left, tile.top, tile.side, tile.side)))
        .into())
}

/// Copies a skin into the skins folder, and returns its name there.
pub(crate) fn add(path: &Path, home: &Home) -> Result<String, FileError> {
    load(path)?;
    add_file(&home.skins(), &file_name(path), &read_bytes(path, 32)?).map(|copy| file_name(&copy))
}
