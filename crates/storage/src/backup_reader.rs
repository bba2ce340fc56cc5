//! Merging a backup into what a player has, line by line.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use minofall_coach::drill::{Spot, Standing, Weaknesses};
use minofall_history::{PastGame, SavedGame, Schedule, Store};
use minofall_settings::{Settings, SettingsChange};

use crate::backup::{Entry, Heading, LONGEST_LINE_MIB, VERSION};
use crate::files::{FileError, Files, Folder, is_picture};
use crate::import::Importer;
use crate::settings::{self, SettingsFile};

/// Merges one backup as its bytes arrive. A damaged line is noted as a fault, and the rest goes on.
pub struct BackupReader<'i, 'a, S, F> {
    importer: &'i mut Importer<'a, S, F>,
    path: PathBuf,
    /// As much of the present line as has come.
    line: Vec<u8>,
    line_number: usize,
    has_ended: bool,
    /// These wait to be stored together, which is far quicker than one by one.
    games: Vec<SavedGame>,
    puzzles: Vec<(Vec<u8>, Schedule)>,
    weak_spots: Weaknesses,
    waiting_bytes: usize,
    /// What each file is called here. None for one that was left out.
    new_names: HashMap<(Folder, String), Option<String>>,
}

impl<'a, S: Store, F: Files + Clone> Importer<'a, S, F> {
    /// Starts on a backup, whose bytes the caller then feeds in.
    pub fn open_backup(&mut self, path: &Path) -> BackupReader<'_, 'a, S, F> {
        BackupReader {
            importer: self,
            path: path.to_owned(),
            line: Vec::new(),
            line_number: 0,
            has_ended: false,
            games: Vec::new(),
            puzzles: Vec::new(),
            weak_spots: Weaknesses::new(),
            waiting_bytes: 0,
            new_names: HashMap::new(),
        }
    }
}

impl<S: Store, F: Files + Clone> BackupReader<'_, '_, S, F> {
    const MOST_WAITING_BYTES: usize = 16 << 20;

    pub async fn feed(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part);
            if self.line.len() > LONGEST_LINE_MIB << 20 {
                let line = self.line_number + 1;
                return Err(self.fault(format!("line {line} is over {LONGEST_LINE_MIB} MiB")));
            }
            if part.ends_with(b"\n") {
                self.end_line().await?;
            }
        }
        Ok(())
    }

    pub async fn finish(mut self) -> Result<(), FileError> {
        self.end_line().await?;
        self.store_waiting().await?;
        if self.has_ended {
            Ok(())
        } else {
            Err(self.fault("it is cut short; what it has was taken"))
        }
    }

    async fn end_line(&mut self) -> Result<(), FileError> {
        let whole = std::mem::take(&mut self.line);
        let line = whole.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&whole).trim_ascii();
        self.line_number += 1;
        if line.is_empty() {
            return Ok(());
        }
        if line.starts_with(b"{") || self.line_number == 1 {
            self.has_ended = false;
            return match serde_json::from_slice(line) {
                Ok(Heading { minofall_backup: VERSION }) => Ok(()),
                Ok(_) => Err(self.fault("this backup is from a newer release of Minofall")),
                Err(_) => Err(self.fault("this is not a backup as Minofall wrote it")),
            };
        }
        if let Err(cause) = Entry::from_line(line).and_then(|entry| self.take(entry)) {
            self.importer.note_fault(self.fault(format!("line {}: {cause}", self.line_number)));
        }
        self.waiting_bytes += line.len();
        if self.waiting_bytes > Self::MOST_WAITING_BYTES {
            self.store_waiting().await?;
        }
        Ok(())
    }

    fn take(&mut self, entry: Entry) -> Result<(), String> {
        match entry {
            Entry::File { folder, name, bytes } => self.add_file(folder, name, &bytes.0)?,
            Entry::Settings(text) => self.add_settings(&text).map_err(|error| error.to_string())?,
            Entry::Game { game, .. } if !is_plausible(&game) => {
                return Err("no game has such a date or name".to_owned());
            }
            Entry::Game { game, replay } => {
                let game = PastGame { record: game.record.ranked(), ..*game };
                self.games.push(SavedGame { game, replay: replay.0 });
            }
            Entry::Puzzle { standing, due_ms: due, replay } => {
                self.puzzles.push((replay.0, Schedule { standing: Standing(standing), due }));
            }
            Entry::WeakSpot { spot, owed } => _ = self.weak_spots.insert(Spot(spot), owed),
            Entry::End {} => self.has_ended = true,
        }
        Ok(())
    }

    fn add_file(&mut self, folder: Folder, name: String, bytes: &[u8]) -> Result<(), String> {
        let Importer { files, report, .. } = &mut *self.importer;
        // A backup may be a stranger's, and must not write anywhere else.
        if !folder.takes(&name) {
            return Err("the game keeps no file of that name".to_owned());
        }
        let new_name = if is_picture(&name) && !files.are_on_disk() {
            report.pictures_left_out += 1;
            None
        } else {
            let (new_name, is_new) =
                files.add(folder, &name, bytes).map_err(|it| it.to_string())?;
            report.new_files += u32::from(is_new);
            Some(new_name)
        };
        self.new_names.insert((folder, name), new_name);
        Ok(())
    }

    fn add_settings(&mut self, text: &str) -> Result<(), FileError> {
        if text.len() > 1 << 20 {
            return Err(self.fault("its settings are over the limit of 1 MiB"));
        }
        let mut theirs = settings::read(text).unwrap_or_else(|_| settings::readable_part(text));
        let defaults = Settings::default();
        for (folder, name, default) in [
            (Folder::Skins, &mut theirs.look.skin, defaults.look.skin),
            (Folder::Rules, &mut theirs.game.rules, defaults.game.rules),
        ] {
            if let Some(new_name) = self.new_names.get(&(folder, name.clone())) {
                *name = new_name.clone().unwrap_or(default);
            }
        }
        let mut file = SettingsFile::new(self.importer.files.clone());
        let before = file.load_usable().map_or_else(|| file.load(), Ok)?;
        let after = settings::merged(&before, &theirs);
        if after != before {
            file.save(&SettingsChange { before, after })?;
            self.importer.report.has_changed_settings = true;
        }
        Ok(())
    }

    async fn store_waiting(&mut self) -> Result<(), FileError> {
        use std::mem::take;
        self.waiting_bytes = 0;
        let (games, puzzles) = (take(&mut self.games), take(&mut self.puzzles));
        let spots = take(&mut self.weak_spots);
        let importer = &mut *self.importer;
        let store = async {
            importer.add_games(games).await?;
            if !puzzles.is_empty() {
                let added = importer.history.merge_puzzles(puzzles).await;
                importer.report.new_puzzles += added.map_err(|error| error.0)?;
            }
            importer.history.merge_weak_spots(spots).await.map_err(|error| error.0)
        };
        store.await.map_err(|cause| self.fault(cause))
    }

    fn fault(&self, cause: impl ToString) -> FileError {
        FileError::new(&self.path, cause)
    }
}

fn is_plausible(game: &PastGame) -> bool {
    let table = &game.record.table;
    let text_length = game.record.name.len() + table.rules.len() + table.variant.to_string().len();
    game.ended.is_plausible() && text_length < 10_000
}
