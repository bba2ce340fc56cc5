//! Telling the player how an import is going, and what it brought.

use minofall_formats::Name;
use minofall_storage::ImportReport;

use super::Shared;
use crate::request::{Problem, StorageRequest};

impl Shared {
    /// Saves the player's name on TETR.IO, and has the stored games sorted by it.
    pub fn set_tetrio_name(&mut self, name: Option<Name>) {
        self.edit(|settings| settings.player.tetrio_name.clone_from(&name));
        self.ask(StorageRequest::ClaimGames(name));
    }

    pub(super) fn show_import_progress(&mut self, done: usize, total: usize) {
        let counts = [("done", done), ("total", total)];
        let counts = counts.map(|(key, count)| (key, self.words.number(count as u64)));
        self.notices.progress = Some(self.words.with("importing", counts));
    }

    pub fn report_import(&mut self, report: &ImportReport) {
        self.notices.progress = None;
        let (games, known) = (report.new_games, report.known_games);
        let has_extras = report.new_puzzles + report.new_files > 0 || report.has_changed_settings;
        if has_extras {
            let counts = [
                ("games", games),
                ("known", known),
                ("puzzles", report.new_puzzles),
                ("files", report.new_files),
            ];
            let counts = counts.map(|(key, count)| (key, self.words.number(count)));
            self.notify(self.words.with("imported", counts));
        } else if games + known > 0 {
            self.notify(self.words.with("imported-games", [("games", games), ("known", known)]));
        }
        if let count @ 1.. = report.pictures_left_out {
            self.notify(self.words.with("imported-no-pictures", [("count", count)]));
        }
        match &report.faults[..] {
            [] => {}
            [only] => self.report(Problem::CannotOpen, only),
            all @ [first, ..] => {
                let values = [("count", &all.len().to_string()), ("cause", first)];
                self.notify(self.words.with("imported-faults", values));
            }
        }
    }
}
