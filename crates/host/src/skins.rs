//! The player's own skins.

use std::path::Path;

use image::DynamicImage;
use minofall_app::OwnSkin;
use minofall_formats::SkinLayout;
use minofall_storage::{FileError, Folder};

use crate::files::{add_file, file_name, files_in, has_ending};
use crate::home::Home;
use crate::images::{block_image, decode_image, read_image};

pub(crate) fn names(home: &Home) -> Vec<String> {
    files_in(&home.skins(), &Folder::PICTURE_ENDINGS).iter().map(|path| file_name(path)).collect()
}

pub(crate) fn load(path: &Path) -> Result<OwnSkin, FileError> {
    cut_into_tiles(&read_image(path)?, path)
}

/// Copies a skin into the skins folder, and returns its name there. A name that has no picture's
/// ending gets `ending`, without which the folder would not offer it.
pub(crate) fn add(
    path: &Path,
    bytes: &[u8],
    ending: &str,
    home: &Home,
) -> Result<String, FileError> {
    cut_into_tiles(&decode_image(bytes, path)?, path)?;
    let name = match file_name(path) {
        name if has_ending(path, &Folder::PICTURE_ENDINGS) => name,
        name if name == "-" => format!("skin.{ending}"),
        name => format!("{name}.{ending}"),
    };
    add_file(&home.skins(), &name, bytes).map(|copy| file_name(&copy))
}

fn cut_into_tiles(image: &DynamicImage, path: &Path) -> Result<OwnSkin, FileError> {
    let layout = SkinLayout::detect(image.width(), image.height(), &file_name(path));
    let layout = layout.map_err(|error| FileError::new(path, error))?;
    Ok(layout
        .map(|tile| block_image(&image.crop_imm(tile.left, tile.top, tile.side, tile.side)))
        .into())
}
