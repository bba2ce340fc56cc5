//! `settings.toml`, which both the game and the player write.

use minofall_engine::text::{Document, TextError};
use minofall_settings::{Settings, SettingsChange};
use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::files::{FileError, Files, Folder};

pub(crate) const NAME: &str = "settings.toml";
/// Where a browser keeps stored text that is not settings at all.
const SET_ASIDE: &str = "settings-unreadable.toml";

/// Loads and saves the settings. On a disk, a file with a mistake in it is left alone for the
/// player to fix. Nobody can fix a browser's, so there every value that can be read is used, and
/// saving leaves the others as they are.
pub struct SettingsFile<F> {
    files: F,
    /// The settings before the changes that could not be saved. The next save brings those along.
    unsaved_since: Option<Settings>,
}

impl<F: Files> SettingsFile<F> {
    pub fn new(files: F) -> Self {
        Self { files, unsaved_since: None }
    }

    /// With no file yet, gives the defaults. Any value that cannot be read is an error.
    pub fn load(&self) -> Result<Settings, FileError> {
        read(&self.text()?.unwrap_or_default()).map_err(|error| self.fault(error))
    }

    /// The settings to play with, whatever is wrong with the file. None leaves them as they are.
    pub fn load_usable(&self) -> Option<Settings> {
        match self.load() {
            _ if self.unsaved_since.is_some() => None,
            Err(_) if !self.files.are_on_disk() => Some(readable_part(&self.text().ok()??)),
            loaded => loaded.ok(),
        }
    }

    /// Writes only what has changed, and keeps the file's comments.
    pub fn save(&mut self, change: &SettingsChange) -> Result<(), FileError> {
        let before = to_document(self.unsaved_since.get_or_insert_with(|| change.before.clone()));
        let mut document = to_document(&change.after);
        if let Some(mut stored) = self.document()? {
            copy_changes(before.as_table(), document.as_table(), stored.as_table_mut());
            document = stored;
        }
        self.files.write(Folder::Top, NAME, document.to_string().as_bytes())?;
        self.unsaved_since = None;
        Ok(())
    }

    fn document(&self) -> Result<Option<DocumentMut>, FileError> {
        let Some(text) = self.text()? else { return Ok(None) };
        if self.files.are_on_disk() {
            read(&text).map_err(|error| self.fault(error))?;
        } else if Document::parse(&text).is_err() {
            return self.files.add(Folder::Top, SET_ASIDE, text.as_bytes()).map(|_| None);
        }
        text.parse().map(Some).map_err(|error| self.fault(error))
    }

    fn text(&self) -> Result<Option<String>, FileError> {
        self.files.read_text(Folder::Top, NAME)
    }

    fn fault(&self, cause: impl ToString) -> FileError {
        FileError::new(&self.files.path(Folder::Top, NAME), cause)
    }
}

pub(crate) fn read(text: &str) -> Result<Settings, TextError> {
    Document::parse(text)?.read()
}

/// The settings with the default in place of each value that cannot be read.
pub(crate) fn readable_part(text: &str) -> Settings {
    /// Far more than the settings have. Each is tried alone, which must not take for ever.
    const MOST_KEYS: usize = 200;
    /// `path` is the keys that lead to `section`.
    fn prune(section: &mut toml::Table, path: &[String]) {
        let mut count = 0;
        section.retain(|key, value| {
            count += 1;
            let path = [path, &[key.to_owned()]].concat();
            let reads_alone = |value: &toml::Value| {
                let nest =
                    |inner, key: &String| toml::Table::from_iter([(key.clone(), inner)]).into();
                let alone = path.iter().rev().fold(value.clone(), nest);
                toml::to_string(&alone).is_ok_and(|text| read(&text).is_ok())
            };
            if let toml::Value::Table(inner) = value
                && count <= MOST_KEYS
                && reads_alone(&toml::Table::new().into())
            {
                prune(inner, &path);
            }
            count <= MOST_KEYS && reads_alone(value)
        });
    }
    let mut sections: toml::Table = text.parse().unwrap_or_default();
    prune(&mut sections, &[]);
    read(&sections.to_string()).unwrap_or_default()
}

/// `own`, with the values of `other` wherever it has only the default.
pub(crate) fn merged(own: &Settings, other: &Settings) -> Settings {
    /// Half of one player's keys with half of another's would suit neither.
    const TAKEN_WHOLE: [&str; 5] = ["game", "handling", "own_handling", "keys", "versus"];
    let sections =
        |settings: &Settings| toml::Table::try_from(settings).expect("settings are plain values");
    let (mut merged, defaults) = (sections(own), sections(&Settings::default()));
    for (name, theirs) in sections(other) {
        let default = defaults.get(&name);
        match (merged.get_mut(&name), theirs) {
            (Some(toml::Value::Table(ours)), toml::Value::Table(theirs))
                if !TAKEN_WHOLE.contains(&name.as_str()) =>
            {
                let is_default = |key: &str| ours.get(key) == default.and_then(|it| it.get(key));
                let taken = Vec::from_iter(theirs.into_iter().filter(|(key, _)| is_default(key)));
                ours.extend(taken);
            }
            (ours, theirs) if ours.as_deref() == default => drop(merged.insert(name, theirs)),
            _ => {}
        }
    }
    read(&merged.to_string()).unwrap_or_else(|_| own.clone())
}

fn to_document(settings: &Settings) -> DocumentMut {
    let text = toml::to_string(settings).expect("settings are sections of plain values");
    text.parse().expect("the toml crate writes TOML")
}

/// Makes in `file` the changes that lead from `before` to `after`.
fn copy_changes(before: &dyn TableLike, after: &dyn TableLike, file: &mut dyn TableLike) {
    let added = after.iter().filter(|(key, _)| !before.contains_key(key));
    for (key, _) in before.iter().chain(added) {
        let old = before.get(key);
        let new = after.get(key);
        let spelled = as_spelled(file, key);
        match (old.and_then(Item::as_table_like), new.and_then(Item::as_table_like)) {
            _ if is_same(old, new) => {}
            (old, Some(new)) => {
                // A section that holds only other sections needs no heading.
                let mut fresh = Table::new();
                fresh.set_implicit(true);
                if !file.get(&spelled).is_some_and(Item::is_table_like) {
                    file.insert(&spelled, fresh.into());
                }
                if let Some(section) = file.get_mut(&spelled).and_then(Item::as_table_like_mut) {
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
