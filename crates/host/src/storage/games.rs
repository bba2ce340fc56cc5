//! The history as the running game uses it: opened when first needed, and patient with failure.

use std::collections::VecDeque;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minofall_app::{Record, Score, ScoreTable, TableId, Trend};
use minofall_engine::Mode;
use minofall_formats::Recording;

use crate::files::FileError;
use crate::history::{History, PastGame};
use crate::home::Home;
use crate::replay_files::add_replay;

pub(super) struct Games {
    home: Home,
    history: Option<History>,
    /// Games that could not be written yet. Each later save, and the exit, tries them again.
    unsaved: VecDeque<(Option<i64>, Record, Recording, Timestamp)>,
    /// The save of a game that is still going.
    draft: Option<i64>,
    latest: Option<i64>,
}

impl Games {
    pub fn new(home: Home) -> Self {
        Self { home, history: None, unsaved: VecDeque::new(), draft: None, latest: None }
    }

    pub fn history(&mut self) -> Result<&History, FileError> {
        let history =
            self.history.take().map_or_else(|| History::open(&self.home.history()), Ok)?;
        Ok(self.history.insert(history))
    }

    pub fn take_set_aside(&self) -> Option<FileError> {
        self.history.as_ref()?.take_set_aside()
    }

    /// If the database will not take the game, its replay goes into a file, where that can be done.
    pub fn add(&mut self, record: Record, replay: Recording) -> Result<(), String> {
        self.unsaved.push_back((self.draft.take(), record, replay.clone(), Timestamp::now()));
        self.latest = None;
        self.flush().map_err(|error| match add_replay(&self.home.replays(), &replay) {
            Ok(path) => format!("{error}. Its replay is in {}", path.display()),
            Err(_) => error.to_string(),
        })
    }

    pub fn save_draft(&mut self, record: &Record, replay: &Recording) -> Result<(), FileError> {
        let earlier = self.draft;
        self.draft = Some(self.history()?.save(earlier, record, replay, Timestamp::now())?);
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), FileError> {
        let mut latest = self.latest;
        while let Some((draft, record, replay, ended)) = self.unsaved.front().cloned() {
            latest = Some(self.history()?.save(draft, &record, &replay, ended)?);
            self.unsaved.pop_front();
        }
        self.latest = latest;
        Ok(())
    }

    pub fn name_latest(&mut self, name: String) -> Result<(), FileError> {
        if let Some((_, record, ..)) = self.unsaved.back_mut() {
            record.name = name;
            return self.flush();
        }
        self.latest.map_or(Ok(()), |id| self.history()?.rename(id, &name))
    }

    pub fn table(&mut self, id: TableId) -> Result<ScoreTable, FileError> {
        let games = self.history()?.best_games(&id)?;
        let best = games.first().map(|game| game.id);
        Ok(ScoreTable {
            id,
            scores: games.into_iter().map(|game| self.score(game, best)).collect(),
        })
    }

    pub fn page(
        &mut self,
        mode: Option<Mode>,
        skip: u32,
        take: u32,
    ) -> Result<(Vec<Score>, u32), FileError> {
        let (games, total) = self.history()?.page(mode, skip, take)?;
        let score = |game: PastGame| {
            let best = self.history()?.best_games(&game.record.table)?.first().map(|best| best.id);
            Ok(self.score(game, best))
        };
        Ok((games.into_iter().map(score).collect::<Result<_, FileError>>()?, total))
    }

    pub fn trend(&mut self, id: TableId) -> Result<Trend, FileError> {
        let (games, count) = self.history()?.recent_games(&id, Trend::LENGTH)?;
        let best = self.table(id.clone())?.scores.into_iter().next();
        let recent = games
            .into_iter()
            .map(|game| self.score(game, best.as_ref().map(|best| best.id)))
            .collect();
        Ok(Trend { id, count, best, recent })
    }

    fn score(&self, PastGame { id, ended, record }: PastGame, best: Option<i64>) -> Score {
        let date = TimeZone::system().to_datetime(ended).date().to_string();
        Score { id, record, date, is_latest: Some(id) == self.latest, is_best: Some(id) == best }
    }
}
