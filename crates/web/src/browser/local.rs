//! The browser's local storage. It holds the text of the desktop's files, and each game until the
//! database has it.

use std::path::PathBuf;

use minofall_app::{Problem, Reply, RuleEntry};
use minofall_engine::rules::RuleFile;
use minofall_history::{GameKey, PastGame, Rescue, SavedGame, StoreError, StoreResult};
use minofall_storage::{FileError, Files, Folder, decode_text};
use web_sys::Storage;

use super::{cause, window};
use crate::stored::{read_waiting_game, write_waiting_game};

const WAITING: &str = "minofall/saving/";
const VISITED: &str = "minofall/visited";

fn storage() -> Result<Storage, String> {
    window().local_storage().map_err(cause)?.ok_or("this browser stores nothing".to_owned())
}

fn get(key: &str) -> Result<Option<String>, String> {
    storage()?.get_item(key).map_err(cause)
}

fn set(key: &str, text: &str) -> Result<(), String> {
    storage()?.set_item(key, text).map_err(cause)
}

/// Each key that starts with `prefix`, without that.
fn names_under(prefix: &str) -> Vec<String> {
    let Ok(storage) = storage() else { return Vec::new() };
    let name = |index| Some(storage.key(index).ok()??.strip_prefix(prefix)?.to_owned());
    let mut names = Vec::from_iter((0..storage.length().unwrap_or(0)).filter_map(name));
    names.sort();
    names
}

#[derive(Clone, Copy)]
pub(super) struct LocalStorage;

impl LocalStorage {
    /// Returns whether this visit is the first.
    pub fn note_visit(self) -> bool {
        let is_first = names_under("minofall/").is_empty();
        set(VISITED, "").ok();
        is_first
    }

    /// Reads the rule sets that are not among the `known` ones.
    pub fn rule_files(self, known: &[String]) -> Vec<Result<RuleEntry, FileError>> {
        let names = self.names(Folder::Rules).into_iter();
        names
            .filter(|name| !known.contains(name) && !name.contains('/'))
            .map(|it| self.rule_file(it))
            .collect()
    }

    pub fn save_rules(self, name: String, entry: &RuleEntry) -> Reply {
        let file = match RuleEntry::file_name(&name, self.names(Folder::Rules).into_iter()) {
            Ok(file) => file,
            Err(problem) => return Reply::Problem(problem, name),
        };
        let written =
            self.write(Folder::Rules, &file, RuleFile::text_of(entry.rules.sheet()).as_bytes());
        match written.and_then(|()| self.rule_file(file)) {
            Ok(entry) => Reply::RulesSaved(entry),
            Err(error) => Reply::Problem(Problem::CannotWrite, error.to_string()),
        }
    }

    pub fn delete_rules(self, file: &str) -> Result<(), String> {
        storage()?.remove_item(&Self::key(Folder::Rules, file)).map_err(cause)
    }

    fn rule_file(self, name: String) -> Result<RuleEntry, FileError> {
        let text = self.read_text(Folder::Rules, &name)?.unwrap_or_default();
        read_rules(name, &text)
    }

    fn key(folder: Folder, name: &str) -> String {
        match folder {
            Folder::Top => format!("minofall/{name}"),
            _ => format!("minofall/{folder}/{name}"),
        }
    }
}

/// A browser has no block images, so its pieces take their colours.
pub(super) fn read_rules(name: String, text: &str) -> Result<RuleEntry, FileError> {
    let file = RuleFile::parse(text).map_err(|error| FileError::new(name.as_ref(), error))?;
    let images = vec![None; file.rules.pieces().len()];
    Ok(RuleEntry::from_file(name, file, images))
}

impl Files for LocalStorage {
    fn are_on_disk(&self) -> bool {
        false
    }

    fn path(&self, folder: Folder, name: &str) -> PathBuf {
        Self::key(folder, name).into()
    }

    fn names(&self, folder: Folder) -> Vec<String> {
        names_under(&Self::key(folder, ""))
    }

    fn read(&self, folder: Folder, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let text = get(&Self::key(folder, name))
            .map_err(|it| FileError::new(&self.path(folder, name), it));
        Ok(text?.map(String::into_bytes))
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let text = decode_text(bytes).map_err(|error| error.to_string());
        let written = text.and_then(|text| set(&Self::key(folder, name), &text));
        written.map_err(|cause| FileError::new(&self.path(folder, name), cause))
    }
}

impl Rescue for LocalStorage {
    fn put(&mut self, saved: &SavedGame) -> StoreResult<Option<String>> {
        let key = format!("{WAITING}{}", saved.game.key);
        set(&key, &write_waiting_game(saved)).map(|()| None).map_err(StoreError)
    }

    fn all(&self) -> Vec<StoreResult<SavedGame>> {
        names_under(WAITING).iter().filter_map(|name| waiting_game(name)).collect()
    }

    fn get(&self, key: GameKey) -> Option<PastGame> {
        waiting_game(&key.to_string())?.ok().map(|saved| saved.game)
    }

    fn remove(&mut self, key: GameKey) {
        storage().map(|storage| storage.remove_item(&format!("{WAITING}{key}"))).ok();
    }
}

fn waiting_game(name: &str) -> Option<StoreResult<SavedGame>> {
    let text = get(&format!("{WAITING}{name}")).ok()??;
    Some(read_waiting_game(&text).map_err(StoreError::new))
}
