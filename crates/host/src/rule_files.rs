//! The player's own rule files, and the block images that they name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use minofall_app::{Problem, RuleEntry};
use minofall_engine::rules::RuleFile;
use minofall_engine::{BuiltIn, Piece};
use minofall_storage::FileError;

use crate::files::{add_file, file_name, files_in, read_text, write_file};
use crate::home::Home;
use crate::images::{block_image, png_bytes, read_image};

/// Those in the rules folder, but for the `known` ones.
pub(crate) fn load_all(home: &Home, known: &[String]) -> Vec<Result<RuleEntry, FileError>> {
    let paths = files_in(&home.rules(), &["toml"]).into_iter();
    paths.filter(|path| !known.contains(&file_name(path))).map(|it| load_rule_file(&it)).collect()
}

pub fn load_rule_file(path: &Path) -> Result<RuleEntry, FileError> {
    let file =
        RuleFile::parse(&read_text(path, 1)?).map_err(|error| FileError::new(path, error))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    // Many pieces may share one large picture.
    let mut pictures = HashMap::new();
    for piece in file.rules.pieces() {
        if let Some(name) = piece.image.as_ref().filter(|&name| !pictures.contains_key(name)) {
            let image = read_image(&folder.join(name)).map_err(|error| {
                FileError::new(path, format_args!("the image of piece {}: {error}", piece.letter))
            })?;
            pictures.insert(name, block_image(&image));
        }
    }
    let image_of = |piece: &Piece| Some(pictures[piece.image.as_ref()?].clone());
    let images = file.rules.pieces().iter().map(image_of).collect();

    let mut name = file_name(path);
    // A file must never pass for the built-in set of the same name.
    if name.parse::<BuiltIn>().is_ok() {
        name.push_str(".toml");
    }
    Ok(RuleEntry::from_file(name, file, images))
}

/// Where rules called `name` can go without replacing any file.
pub(crate) fn path_for(name: &str, home: &Home) -> Result<PathBuf, Problem> {
    let taken = files_in(&home.rules(), &["toml"]).into_iter().map(|path| file_name(&path));
    Ok(home.rules().join(RuleEntry::file_name(name, taken)?))
}

/// Writes rules as what differs from a built-in set.
pub(crate) fn save(path: &Path, entry: &RuleEntry) -> Result<RuleEntry, FileError> {
    let (folder, name) = (path.with_file_name(""), path.file_stem().unwrap_or_default().display());

    // The pictures may be anywhere, so the new file gets copies beside it.
    let mut sheet = entry.rules.sheet().clone();
    for ((index, piece), image) in sheet.pieces.iter_mut().enumerate().zip(entry.images.iter()) {
        let copy = image
            .as_ref()
            .map(|image| add_file(&folder, &format!("{name}-{index}.png"), &png_bytes(image)));
        piece.image = copy.transpose()?.map(|copy| file_name(&copy));
    }

    write_file(path, RuleFile::text_of(&sheet).as_bytes())?;
    load_rule_file(path)
}
