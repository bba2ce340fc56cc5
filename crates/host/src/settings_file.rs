//! `settings.toml`, which both the game and the player write.

use std::path::PathBuf;

use minofall_app::Settings;
use minofall_engine::text::Document;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::files::{FileError, read_text, write_file};

pub struct SettingsFile {
    path: PathBuf,
    /// As last read or written. Only what differs from this is written, so edits that the
    /// player or another copy of the game makes meanwhile survive.
    known: Settings,
}

impl SettingsFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: Settings::default() }
    }

    /// With no file yet, gives the defaults.
    pub fn load(&mut self) -> Result<Settings, FileError> {
        self.known = self.read()?.map(|(_, settings)| settings).unwrap_or_default();
        Ok(self.known.clone())
    }

    /// Replaces the file in one step, keeping its comments. A file that does not parse is left alone.
    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        let wanted = to_document(settings);
        let document = match self.read()? {
            None => wanted,
            Some((text, _)) => {
                let mut document = text.parse().map_err(|error| self.fault(error))?;
                copy_changes(&to_document(&self.known), &wanted, &mut document);
                document
            }
        };
        write_file(&self.path, document.to_string().as_bytes())?;
        self.known = settings.clone();
        Ok(())
    }

    fn read(&self) -> Result<Option<(String, Settings)>, FileError> {
        if !self.path.try_exists().map_err(|error| self.fault(error))? {
            return Ok(None);
        }
        let text = read_text(&self.path, 1)?;
        let settings = Document::parse(&text).and_then(|document| document.read());
        let settings = settings.map_err(|error| self.fault(error))?;
        Ok(Some((text, settings)))
    }

    fn fault(&self, cause: impl ToString) -> FileError {
        FileError::new(&self.path, cause)
    }
}

fn to_document(settings: &Settings) -> DocumentMut {
    let text = toml::to_string(settings).expect("settings are sections of plain values");
    text.parse().expect("the toml crate writes TOML")
}

/// Makes in `file` the changes that lead from `before` to `after`.
fn copy_changes(before: &DocumentMut, after: &DocumentMut, file: &mut DocumentMut) {
    for (name, section) in after.iter() {
        let keys = [&before[name], section].into_iter().filter_map(Item::as_table_like);
        for (key, _) in keys.flat_map(TableLike::iter) {
            let (old, new) = (before[name].get(key), section.get(key));
            if old.map(Item::to_string) == new.map(Item::to_string) {
                continue;
            }
            let name = as_spelled(file.as_table(), name);
            let section = file.entry(&name).or_insert_with(toml_edit::table);
            if let Some(section) = section.as_table_like_mut() {
                let key = as_spelled(section, key);
                set(section, &key, new.cloned());
            }
        }
    }
}

fn set(section: &mut dyn TableLike, key: &str, new: Option<Item>) {
    match (section.get_mut(key).and_then(Item::as_value_mut), new) {
        (Some(old), Some(Item::Value(mut new))) => {
            // The decor is the comment after the value.
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, Some(new)) => drop(section.insert(key, new)),
        (_, None) => drop(section.remove(key)),
    }
}

/// `key` in the letter case that the player wrote it in.
fn as_spelled(table: &dyn TableLike, key: &str) -> String {
    let written = table.iter().map(|(written, _)| written).find(|k| k.eq_ignore_ascii_case(key));
    written.unwrap_or(key).to_owned()
}
