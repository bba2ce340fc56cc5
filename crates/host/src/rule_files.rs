//! The player's own rule files, and the block images that they name.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::imageops::FilterType;
use image::{ImageReader, Limits};
use minofall_app::{BlockImage, RuleEntry};
use minofall_engine::BuiltIn;
use minofall_engine::rules::RuleFile;

use crate::files::{FileError, read_bytes, read_text};

pub fn load_rule_file(path: &Path) -> Result<RuleEntry, FileError> {
    let file =
        RuleFile::parse(&read_text(path, 1)?).map_err(|error| FileError::new(path, error))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let images = file.rules.pieces().iter().map(|piece| {
        let image = piece.image.as_ref().map(|name| load_block_image(&folder.join(name)));
        image.transpose().map_err(|error| {
            FileError::new(path, format_args!("the image of piece {}: {error}", piece.letter))
        })
    });
    let images = images.collect::<Result<_, _>>()?;

    let mut name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    // A file must never pass for the built-in set of the same name.
    if name.parse::<BuiltIn>().is_ok() {
        name.push_str(".toml");
    }
    Ok(RuleEntry::from_file(name, file, images))
}

/// The `.toml` files in a folder, by name. A folder that is not there has none.
pub(crate) fn rule_files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")))
        .collect();
    paths.sort();
    paths
}

fn load_block_image(path: &Path) -> Result<BlockImage, FileError> {
    /// More than any block is drawn at, even on a 4K screen.
    const SIDE_KEPT: u32 = 256;
    const LARGEST_SIDE: u32 = 4096;

    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_SIDE), Some(LARGEST_SIDE));
    let mut reader = ImageReader::new(Cursor::new(read_bytes(path, 32)?))
        .with_guessed_format()
        .map_err(|error| FileError::new(path, error))?;
    reader.limits(limits);
    let image = reader.decode().map_err(|error| {
        let wanted = format!("a PNG, JPEG or BMP picture of up to {LARGEST_SIDE} pixels a side");
        FileError::new(path, format_args!("expected {wanted} ({error})"))
    })?;

    let side = image.width().max(image.height()).min(SIDE_KEPT);
    let rgba = image.resize_exact(side, side, FilterType::CatmullRom).into_rgba8().into_raw();
    Ok(BlockImage { side, rgba })
}
