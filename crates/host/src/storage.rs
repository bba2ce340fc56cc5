//! The thread that reads and writes files.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use futures_lite::future::block_on;
use minofall_app::{Problem, Reloaded, Reply, StorageRequest};
use minofall_history::{History, StoreResult};
use minofall_storage::{BACKUP_ENDING, FileError, SettingsFile, load_openers};

use crate::desktop::Replies;
use crate::files::{free_path, time_stamp};
use crate::history::{SqliteStore, open_history};
use crate::home::Home;
use crate::imports::{Opened, back_up, open_file};
use crate::{replay_files, rule_files, skins};

struct Storage<'a> {
    home: Home,
    settings: SettingsFile<Home>,
    history: History<SqliteStore>,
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
    let mut storage = Storage { home, settings, history, replies };
    while let Ok(first) = requests.recv() {
        let mut batch: VecDeque<_> = [first].into_iter().chain(requests.try_iter()).collect();
        while let Some(request) = batch.pop_front() {
            // Dragging a slider asks for many saves, which are written as one.
            let later_save = batch.iter_mut().find_map(|later| match later {
                StorageRequest::SaveSettings(change) => Some(Some(change)),
                StorageRequest::Reload { .. }
                | StorageRequest::BackUp
                | StorageRequest::OpenFile(_) => Some(None),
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
            StorageRequest::OpenFile(path) => {
                let reply = open_file(&path, home, &mut self.history).map(|opened| match opened {
                    Opened::Skin(name) => Reply::SkinAdded(name),
                    Opened::TetrioConfig(config) => Reply::TetrioConfig(config),
                    Opened::Rules(entry) => Reply::RuleFile(entry),
                    Opened::Replay(replay) => Reply::ReplayFile(replay),
                    Opened::Merged(report) => Reply::Imported(report),
                });
                replies.answer(CannotOpen, reply);
            }
            StorageRequest::LoadOpeners => {
                let openers = load_openers(home).into_iter();
                let readable =
                    openers.filter_map(|opener| replies.unless_failed(BadOpener, opener));
                replies.send(Reply::Openers(readable.collect()));
            }
            // On a desktop, files are dropped on the window, and deleted as any other file is.
            StorageRequest::ChooseFiles | StorageRequest::DeleteRules(_) => {}
        }
        self.history.take_replies().into_iter().for_each(|it| replies.send(Reply::History(it)));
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
