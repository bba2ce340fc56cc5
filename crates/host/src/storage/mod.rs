//! The thread that reads and writes files.

mod games;

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use jiff::Timestamp;
use minofall_app::{Problem, Reply, Request};

use self::games::Games;
use crate::desktop::Replies;
use crate::files::FileError;
use crate::history::History;
use crate::home::Home;
use crate::imports::{Imported, import};
use crate::openers::load_openers;
use crate::settings_file::SettingsFile;
use crate::{replay_files, rule_files, skins};

pub(crate) struct Storage {
    settings: SettingsFile,
    home: Home,
    games: Games,
}

impl Storage {
    pub fn new(settings: SettingsFile, home: Home) -> Self {
        Self { settings, games: Games::new(home.clone()), home }
    }

    /// Serves requests until the game closes, then says whether every game got saved.
    pub fn serve(
        mut self,
        requests: &Receiver<Request>,
        replies: &Replies,
    ) -> Result<(), FileError> {
        while let Ok(first) = requests.recv() {
            let mut batch: VecDeque<_> = [first].into_iter().chain(requests.try_iter()).collect();
            while let Some(request) = batch.pop_front() {
                // Dragging a slider asks for many saves, of which only the last matters.
                let saves_settings =
                    |request: &Request| matches!(request, Request::SaveSettings(_));
                if !saves_settings(&request) || !batch.iter().any(saves_settings) {
                    self.perform(request, replies);
                    replies.if_failed(
                        Problem::GameSetAside,
                        self.games.take_set_aside().map_or(Ok(()), Err),
                    );
                }
            }
        }
        self.games.flush()
    }

    fn perform(&mut self, request: Request, replies: &Replies) {
        use Problem::*;
        let (games, home) = (&mut self.games, &self.home);
        match request {
            Request::SaveSettings(settings) => {
                replies.if_failed(SettingsNotSaved, self.settings.save(&settings))
            }
            Request::SaveGame(record, replay) => {
                replies.if_failed(GameNotSaved, games.add(record, replay))
            }
            Request::SaveDraft(record, replay) => {
                replies.if_failed(GameNotSaved, games.save_draft(&record, &replay))
            }
            Request::NameLatestGame(name) => {
                replies.if_failed(GameNotSaved, games.name_latest(name.to_string()))
            }
            Request::SaveRules { name, rules } => match rule_files::path_for(&name, home) {
                Ok(path) => replies
                    .answer(CannotWrite, rule_files::save(&path, &rules).map(Reply::RulesSaved)),
                Err(problem) => replies.send(Reply::Problem(problem, name)),
            },
            Request::Export(replay) => {
                let path = replay_files::add_replay(&home.replays(), &replay);
                replies.answer(
                    CannotWrite,
                    path.map(|path| Reply::Exported(path.display().to_string())),
                );
            }
            Request::LoadSkin(name) => {
                replies.answer(
                    BadSkin,
                    skins::load(&home.skins().join(&name)).map(|skin| Reply::Skin { name, skin }),
                );
            }
            Request::OpenFile(path) => {
                let reply = import(&path, home).map(|imported| match imported {
                    Imported::Skin(name) => Reply::SkinAdded(name),
                    Imported::TetrioConfig(config) => Reply::TetrioConfig(config),
                    Imported::Rules(entry) => Reply::RuleFile(entry),
                    Imported::Replay(replay) => Reply::ReplayFile(replay),
                });
                replies.answer(CannotOpen, reply);
            }
            Request::LoadReplay(query) => {
                let found = games.history().and_then(|history| history.replay(&query));
                replies.if_failed(HistoryUnreadable, found.as_ref().map(drop));
                replies.send(match found {
                    Ok(replay) => Reply::Replay(query, replay),
                    Err(_) => Reply::ReplayUnreadable(query),
                });
            }
            Request::LoadTable(id) => {
                replies.answer(HistoryUnreadable, games.table(id).map(Reply::Table))
            }
            Request::LoadTrend(id) => {
                replies.answer(HistoryUnreadable, games.trend(id).map(Box::new).map(Reply::Trend))
            }
            Request::ListGames { mode, skip, take } => {
                let page = games.page(mode, skip, take);
                replies.answer(
                    HistoryUnreadable,
                    page.map(|(games, total)| Reply::Games(games, total)),
                );
            }
            Request::ListTables => {
                replies.answer(
                    HistoryUnreadable,
                    games.history().and_then(History::tables).map(Reply::Tables),
                );
            }
            Request::CountGames { most } => {
                let count = games.history().and_then(|history| history.count_ended(most));
                replies.answer(HistoryUnreadable, count.map(Reply::GamesPlayed));
            }
            Request::Note(note) => {
                let written = games.history().and_then(|it| it.note(note, Timestamp::now()));
                replies.if_failed(NoteNotSaved, written);
            }
            Request::ReadNotebook => {
                let notebook = games.history().and_then(|it| it.notebook(Timestamp::now()));
                replies.answer(HistoryUnreadable, notebook.map(Box::new).map(Reply::Notebook));
            }
            Request::LoadOpeners => {
                let report = |error| replies.if_failed(BadOpener, Err::<(), FileError>(error));
                let openers =
                    load_openers(home).into_iter().filter_map(|it| it.map_err(report).ok());
                replies.send(Reply::Openers(openers.collect()));
            }
            other => unreachable!("`Desktop` gives {other:?} to another thread"),
        }
    }
}
