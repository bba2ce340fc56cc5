//! `settings.toml`, which both the game and the player write.

use std::path::PathBuf;

use minofall_app::Settings;
use minofall_engine::text::Document;
use toml_edit::{DocumentMut, Item, Table, TableLike};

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
                let mut document: DocumentMut = text.parse().map_err(|error| self.fault(error))?;
                let known = to_document(&self.known);
                copy_changes(known.as_table(), wanted.as_table(), document.as_table_mut());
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
fn copy_changes(before: &dyn TableLike, after: &dyn TableLike, file: &mut dyn TableLike) {
    let added = after.iter().filter(|(key, _)| !before.contains_key(key));
    for (key, _) in before.iter().chain(added) {
        let (old, new, spelled) = (before.get(key), after.get(key), as_spelled(file, key));
        match (old.and_then(Item::as_table_like), new.and_then(Item::as_table_like)) {
            _ if is_same(old, new) => {}
            (old, Some(new)) => {
                // A section that holds only other sections needs no heading.
                let mut fresh = Table::new();
                fresh.set_implicit(true);
                if let Some(section) =
                    file.entry(&spelled).or_insert(fresh.into()).as_table_like_mut()
                {
                    copy_changes(old.unwrap_or(&Table::new()), new, section);
                }
            }
            _ => set(file, &spelled, new.cloned()),
        }
    }
}

fn is_same(old: Option<&Item>, new: Option<&Item>) -> bool {
    match (old.and_then(Item::as_table_like), new.and_then(Item::as_table_like)) {
        (Some(old), Some(new)) => {
            old.len() == new.len()
                && old.iter().all(|(key, item)| is_same(Some(item), new.get(key)))
        }
        _ => old.map(Item::to_string) == new.map(Item::to_string),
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
