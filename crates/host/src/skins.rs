//! The player's own skins.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use minofall_app::OwnSkin;
use minofall_formats::SkinLayout;

use crate::files::{FileError, file_name, files_in};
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
    let bytes = std::fs::read(path).map_err(|error| FileError::new(path, error))?;
    // Many skins are called skin.png, and one must not replace another.
    let mut copy = home.skins().join(file_name(path));
    for number in 2.. {
        if !std::fs::read(&copy).is_ok_and(|other| other != bytes) {
            break;
        }
        copy.set_file_name(format!("{number}-{}", file_name(path)));
    }
    let write = || -> io::Result<()> {
        std::fs::create_dir_all(home.skins())?;
        let mut file = AtomicWriteFile::open(&copy)?;
        file.write_all(&bytes)?;
        file.commit()
    };
    write().map_err(|error| FileError::new(&copy, error))?;
    Ok(file_name(&copy))
}
