//! The thread that reads and writes files.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_app::{Problem, Record, Reply, Request, Score, ScoreTable, TableId};

use crate::desktop::Replies;
use crate::files::FileError;
use crate::history::{History, PastGame};
use crate::home::Home;
use crate::imports::{Imported, import};
use crate::settings_file::SettingsFile;
use crate::skins;

pub(crate) struct Storage {
    settings: SettingsFile,
    home: Home,
    history: Option<History>,
    /// Games that could not be written yet. Each later save, and the exit, tries them again.
    unsaved: VecDeque<(Record, Timestamp)>,
    latest_game: Option<i64>,
}

impl Storage {
    pub fn new(settings: SettingsFile, home: Home) -> Self {
        Self { settings, home, history: None, unsaved: VecDeque::new(), latest_game: None }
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
                if saves_settings(&request) && batch.iter().any(saves_settings) {
                    continue;
                }
                if let Some(reply) = self.perform(request) {
                    replies.send(reply);
                }
            }
        }
        self.save_games()
    }

    fn perform(&mut self, request: Request) -> Option<Reply> {
        let failure = |problem| move |error: FileError| Reply::Problem(problem, error.to_string());
        let answer = match request {
            Request::SaveSettings(settings) => {
                return self.settings.save(&settings).err().map(failure(Problem::SettingsNotSaved));
            }
            Request::SaveGame(record) => {
                self.unsaved.push_back((record, Timestamp::now()));
                self.latest_game = None;
                return self.save_games().err().map(failure(Problem::GameNotSaved));
            }
            Request::NameLatestGame(name) => {
                return self
                    .name_latest(name.to_string())
                    .err()
                    .map(failure(Problem::GameNotSaved));
            }
            Request::LoadSkin(name) => {
                let skin = skins::load(&self.home.skins().join(&name));
                return Some(
                    skin.map_or_else(failure(Problem::BadSkin), |skin| Reply::Skin { name, skin }),
                );
            }
            Request::OpenFile(path) => {
                return Some(match import(&path, &self.home) {
                    Ok(Imported::Skin(name)) => Reply::SkinAdded(name),
                    Ok(Imported::TetrioConfig(config)) => Reply::TetrioConfig(config),
                    Err(error) => failure(Problem::CannotOpen)(error),
                });
            }
            Request::LoadTable(id) => self.table(id).map(Reply::Table),
            Request::ListTables => self.history().and_then(History::tables).map(Reply::Tables),
            Request::CountGames { most } => {
                self.history().and_then(|history| history.count_ended(most)).map(Reply::GamesPlayed)
            }
            Request::Play(_) | Request::SetMusic(_) | Request::SetVolumes(_) => return None,
        };
        Some(answer.unwrap_or_else(failure(Problem::HistoryUnreadable)))
    }

    fn history(&mut self) -> Result<&History, FileError> {
        let history =
            self.history.take().map_or_else(|| History::open(&self.home.history()), Ok)?;
        Ok(self.history.insert(history))
    }

    fn save_games(&mut self) -> Result<(), FileError> {
        let mut latest = self.latest_game;
        while let Some((record, ended)) = self.unsaved.front().cloned() {
            latest = Some(self.history()?.add(&record, ended)?);
            self.unsaved.pop_front();
        }
        self.latest_game = latest;
        Ok(())
    }

    fn name_latest(&mut self, name: String) -> Result<(), FileError> {
        if let Some((record, _)) = self.unsaved.back_mut() {
            record.name = name;
            return self.save_games();
        }
        self.latest_game.map_or(Ok(()), |id| self.history()?.rename(id, &name))
    }

    fn table(&mut self, id: TableId) -> Result<ScoreTable, FileError> {
        let (games, zone) = (self.history()?.best_games(&id)?, TimeZone::system());
        let score = |game: PastGame| Score {
            date: zone.to_datetime(game.ended).date().to_string(),
            is_latest: Some(game.id) == self.latest_game,
            record: game.record,
        };
        Ok(ScoreTable { id, scores: games.into_iter().map(score).collect() })
    }
}
