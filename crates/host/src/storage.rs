//! The thread that reads and writes files.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use futures_lite::future::block_on;
use minofall_app::{ImportReport, Problem, Reloaded, Reply, StorageRequest};
use minofall_formats::net::PlayerSecret;
use minofall_history::{History, StoreResult};
use minofall_storage::{
    BACKUP_ENDING, FileError, Importer, SettingsFile, load_openers, load_secrets,
};

use crate::desktop::Replies;
use crate::files::{free_path, time_stamp};
use crate::history::{SqliteStore, open_history};
use crate::home::Home;
use crate::imports::{Opened, back_up, count_files, import, open_alone};
use crate::picker::Picker;
use crate::{replay_files, rule_files, skins};

struct Storage<'a> {
    home: Home,
    settings: SettingsFile<Home>,
    history: History<SqliteStore>,
    picker: Picker,
    replies: &'a Replies,
}

/// Serves requests until the game closes, then says whether every game got saved.
pub(crate) fn serve(
    home: Home,
    requests: &Receiver<StorageRequest>,
    replies: &Replies,
) -> StoreResult<()> {
    home.tidy();
    let (settings, history) = (SettingsFile::new(home.clone()), open_history(&home));
    let mut storage = Storage { home, settings, history, picker: Picker::default(), replies };
    while let Ok(first) = requests.recv() {
        let mut batch: VecDeque<_> = [first].into_iter().chain(requests.try_iter()).collect();
        while let Some(request) = batch.pop_front() {
            // Dragging a slider asks for many saves, which are written as one.
            let later_save = batch.iter_mut().find_map(|later| match later {
                StorageRequest::SaveSettings(change) => Some(Some(change)),
                StorageRequest::Reload { .. }
                | StorageRequest::BackUp
                | StorageRequest::OpenFiles(_)
                | StorageRequest::ImportText(_) => Some(None),
                _ => None,
            });
            match (request, later_save.flatten()) {
                (StorageRequest::SaveSettings(change), Some(later)) => later.before = change.before,
                (request, _) => storage.perform(request),
            }
        }
        storage.history.store().close();
    }
    block_on(storage.history.flush())
}

impl Storage<'_> {
    fn perform(&mut self, request: StorageRequest) {
        use Problem::*;
        let (home, replies) = (&self.home, self.replies);
        match request {
            StorageRequest::History(request) => block_on(self.history.serve(request)),
            StorageRequest::SaveSettings(change) => {
                replies.if_failed(SettingsNotSaved, self.settings.save(&change))
            }
            StorageRequest::Reload { ticket, known_rules } => {
                let files = Reloaded {
                    settings: self.settings.load_usable(),
                    // One that cannot be read is reported at the start, and not at every return.
                    rule_files: rule_files::load_all(home, &known_rules)
                        .into_iter()
                        .flatten()
                        .collect(),
                    skin_files: skins::names(home),
                };
                replies.send(Reply::Reloaded(ticket, Box::new(files)));
            }
            StorageRequest::SaveRules { name, rules } => match rule_files::path_for(&name, home) {
                Ok(path) => replies
                    .answer(CannotWrite, rule_files::save(&path, &rules).map(Reply::RulesSaved)),
                Err(problem) => replies.send(Reply::Problem(problem, name)),
            },
            StorageRequest::Export(replay) => {
                let path = replay_files::add_replay(&home.replays(), &replay);
                replies
                    .answer(CannotWrite, path.map(|it| Reply::Exported(it.display().to_string())));
            }
            StorageRequest::BackUp => replies.answer(CannotWrite, self.back_up()),
            StorageRequest::LoadSkin(name) => {
                let skin = skins::load(&home.skins().join(&name));
                replies.answer(BadSkin, skin.map(|skin| Reply::Skin { name, skin }));
            }
            StorageRequest::Choose(picking) => self.picker.open(picking, replies),
            StorageRequest::OpenFiles(paths) => self.open_files(&paths),
            StorageRequest::ImportText(text) => {
                let mut importer = Importer::new(&mut self.history, home.clone());
                let added = block_on(importer.add_pasted(text));
                replies.answer(CannotOpen, added.map(|()| Reply::Imported(importer.report)));
            }
            StorageRequest::ClaimGames(name) => {
                let claimed =
                    block_on(Importer::new(&mut self.history, home.clone()).claim_games(name));
                replies.answer(CannotWrite, claimed.map(Reply::GamesClaimed));
            }
            StorageRequest::LoadOpeners => {
                let openers = load_openers(home).into_iter();
                let readable =
                    openers.filter_map(|opener| replies.unless_failed(BadOpener, opener));
                replies.send(Reply::Openers(readable.collect()));
            }
            StorageRequest::LoadSecrets { for_match } => {
                let mut new = PlayerSecret([0; 32]);
                getrandom::fill(&mut new.0).expect("the system has a source of chance");
                let secrets = load_secrets(home, for_match.then_some(new));
                replies.answer(
                    CannotOpen,
                    secrets.map(|secrets| Reply::Secrets { secrets, for_match }),
                );
            }
            // On a desktop, a rule file is deleted as any other file is.
            StorageRequest::DeleteRules(_) => {}
        }
        self.history.take_replies().into_iter().for_each(|it| replies.send(Reply::History(it)));
    }

    fn open_files(&mut self, paths: &[PathBuf]) {
        let (home, replies, total) = (&self.home, self.replies, count_files(paths));
        let mut importer = Importer::new(&mut self.history, home.clone());
        let mut done = 0;
        let mut on_file = || {
            done += 1;
            replies.send(Reply::ImportProgress { done, total });
        };
        for path in paths {
            let opened = match paths {
                [only] if !only.is_dir() => open_alone(only, home, &mut importer),
                _ => import(path, home, &mut importer, &mut on_file),
            };
            match opened {
                Ok(Opened::Skin(name)) => replies.send(Reply::SkinAdded(name)),
                Ok(Opened::TetrioConfig(config)) => replies.send(Reply::TetrioConfig(config)),
                Ok(Opened::Rules(entry)) => replies.send(Reply::RuleFile(entry)),
                Ok(Opened::Replay(replay)) => replies.send(Reply::ReplayFile(replay)),
                Ok(Opened::Merged) => {}
                Err(error) if total > 1 => importer.note_fault(error),
                Err(error) => replies.send(Reply::Problem(Problem::CannotOpen, error.to_string())),
            }
        }
        if done > 0 || importer.report != ImportReport::default() {
            replies.send(Reply::Imported(importer.report));
        }
    }

    fn back_up(&mut self) -> Result<Reply, FileError> {
        let name = format!("{}.{BACKUP_ENDING}", time_stamp());
        let path = free_path(&self.home.backups(), &name, |path| !path.exists());
        for cause in back_up(&path, &self.home, &mut self.history)?.left_out {
            self.replies.send(Reply::Problem(Problem::CannotOpen, cause));
        }
        Ok(Reply::Exported(path.display().to_string()))
    }
}
