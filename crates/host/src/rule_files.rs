//! The player's own rule files, and the block images that they name.

use std::path::Path;

use minofall_app::RuleEntry;
use minofall_engine::BuiltIn;
use minofall_engine::rules::RuleFile;

use crate::files::{FileError, add_file, file_name, files_in, read_text, write_file};
use crate::home::Home;
use crate::images::{block_image, png_bytes, read_image};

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

/// Writes rules into the rules folder, as what differs from a built-in set. It replaces no file.
pub(crate) fn save(name: &str, entry: &RuleEntry, home: &Home) -> Result<RuleEntry, FileError> {
    let path = home.rules().join(format!("{name}.toml"));
    if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
        return Err(FileError::new(
            Path::new(name),
            "a name may have letters, digits, spaces, - and _",
        ));
    }
    let is_taken = |other: &std::path::PathBuf| {
        file_name(other).to_lowercase() == file_name(&path).to_lowercase()
    };
    if name.parse::<BuiltIn>().is_ok() || files_in(&home.rules(), &["toml"]).iter().any(is_taken) {
        return Err(FileError::new(Path::new(name), "there are rules of that name already"));
    }

    // The pictures may be anywhere, so the new file gets copies beside it.
    let mut sheet = entry.rules.sheet().clone();
    for ((index, piece), image) in sheet.pieces.iter_mut().enumerate().zip(entry.images.iter()) {
        let copy = image.as_ref().map(|image| {
            add_file(&home.rules(), &format!("{name}-{index}.png"), &png_bytes(image))
        });
        piece.image = copy.transpose()?.map(|copy| file_name(&copy));
    }

    let whole = toml::Table::try_from(&sheet).map_err(|error| FileError::new(&path, error))?;
    // A difference cannot say that a key is absent, so each is checked by reading it back.
    let reads_back =
        |text: &String| RuleFile::parse(text).is_ok_and(|file| *file.rules.sheet() == sheet);
    let differences = BuiltIn::ALL.into_iter().filter_map(|base| difference(whole.clone(), base));
    let text =
        differences.filter(reads_back).min_by_key(String::len).unwrap_or_else(|| whole.to_string());
    write_file(&path, text.as_bytes())?;
    load_rule_file(&path)
}

/// A file that gives only the keys in which `own` differs from `base`.
fn difference(mut own: toml::Table, base: BuiltIn) -> Option<String> {
    let standard = toml::Table::try_from(base.rules().sheet()).ok()?;
    own.retain(|name, section| {
        let standard = standard.get(name);
        let differs = Some(&*section) != standard;
        if let toml::Value::Table(keys) = section {
            keys.retain(|key, value| {
                Some(&*value) != standard.and_then(|section| section.get(key))
            });
        }
        differs
    });
    Some(format!(
        "# `minofall rules {base}` prints every other key, explained.\nbased_on = \"{base}\"\n\n{own}"
    ))
}
