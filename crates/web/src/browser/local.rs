//! Settings and rule sets, in the browser's local storage. Each is the text of its desktop file.

use minofall_app::{Problem, Reply, RuleEntry, Settings};
use minofall_engine::rules::RuleFile;
use minofall_engine::text::Document;
use web_sys::Storage;

use super::{Replies, cause, window};

const SETTINGS: &str = "minofall/settings.toml";
const RULES: &str = "minofall/rules/";
const VISITED: &str = "minofall/visited";

pub(super) fn storage() -> Result<Storage, String> {
    window().local_storage().map_err(cause)?.ok_or("this browser stores nothing".to_owned())
}

/// Each key that starts with `prefix`, without that, and its text.
pub(super) fn items_under(prefix: &str) -> Vec<(String, String)> {
    let Ok(storage) = storage() else { return Vec::new() };
    let item = |index| {
        let key = storage.key(index).ok()??;
        Some((key.strip_prefix(prefix)?.to_owned(), storage.get_item(&key).ok()??))
    };
    let mut items = Vec::from_iter((0..storage.length().unwrap_or(0)).filter_map(item));
    items.sort();
    items
}

pub(super) struct Local {
    replies: Replies,
}

impl Local {
    pub fn new(replies: Replies) -> Self {
        Self { replies }
    }

    pub fn settings(&self) -> Option<Settings> {
        self.replies.unless_failed(Problem::SettingsUnreadable, read_settings()).flatten()
    }

    /// Settings that do not parse, as a newer release's may not, are left alone.
    pub fn save_settings(&self, settings: &Settings) {
        let text = toml::to_string(settings).expect("settings are sections of plain values");
        let saved =
            read_settings().and_then(|_| storage()?.set_item(SETTINGS, &text).map_err(cause));
        self.replies.unless_failed(Problem::SettingsNotSaved, saved);
    }

    /// Returns whether it is the first.
    pub fn note_visit(&self) -> bool {
        let is_first = items_under(VISITED).is_empty();
        storage().map(|storage| storage.set_item(VISITED, "")).ok();
        is_first
    }

    pub fn rule_files(&self) -> Vec<RuleEntry> {
        let entries = items_under(RULES).into_iter().map(|(name, text)| read_rules(name, &text));
        entries.filter_map(|it| self.replies.unless_failed(Problem::BadRuleFile, it)).collect()
    }

    pub fn save_rules(&self, name: String, entry: &RuleEntry) {
        let taken = items_under(RULES).into_iter().map(|(file, _)| file);
        let file = match RuleEntry::file_name(&name, taken) {
            Ok(file) => file,
            Err(problem) => return self.replies.send(Reply::Problem(problem, name)),
        };
        let save = || {
            let text = RuleFile::text_of(entry.rules.sheet());
            storage()?.set_item(&format!("{RULES}{file}"), &text).map_err(cause)?;
            read_rules(file, &text)
        };
        if let Some(entry) = self.replies.unless_failed(Problem::CannotWrite, save()) {
            self.replies.send(Reply::RulesSaved(entry));
        }
    }
}

fn read_settings() -> Result<Option<Settings>, String> {
    let text = storage()?.get_item(SETTINGS).map_err(cause)?;
    let settings = text.map(|text| Document::parse(&text).and_then(|document| document.read()));
    settings.transpose().map_err(|error| format!("{SETTINGS}: {error}"))
}

fn read_rules(name: String, text: &str) -> Result<RuleEntry, String> {
    let file = RuleFile::parse(text).map_err(|error| format!("{name}: {error}"))?;
    let images = vec![None; file.rules.pieces().len()];
    Ok(RuleEntry::from_file(name, file, images))
}
