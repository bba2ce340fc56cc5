//! The rules of the history. `saving` keeps games whatever goes wrong, `reading` ranks and lists
//! them, `merging` takes them in from elsewhere, and `puzzles` and `reviews` keep the coach's work.

mod merging;
mod puzzles;
mod reading;
mod reviews;
mod saving;

use std::collections::BTreeSet;

pub use self::reviews::{SaveId, Unreviewed};
use crate::game::SavedGame;
use crate::request::{HistoryProblem, HistoryReply, HistoryRequest};
use crate::store::{Calendar, Rescue, Store, StoreError, StoreNotice, StoreResult};
use crate::table::TableId;

/// Saves, ranks and lists a player's games and puzzles, on top of any [`Store`].
pub struct History<S> {
    store: S,
    rescue: Box<dyn Rescue>,
    calendar: Box<dyn Calendar>,
    /// What the store has refused so far. Each later request, and the exit, tries it again.
    unsaved_games: Vec<SavedGame>,
    unsaved_start_overs: Vec<TableId>,
    given_for_review: BTreeSet<SaveId>,
    replies: Vec<HistoryReply>,
}

impl<S: Store> History<S> {
    pub fn new(store: S, rescue: impl Rescue + 'static, calendar: impl Calendar + 'static) -> Self {
        Self {
            store,
            rescue: Box::new(rescue),
            calendar: Box::new(calendar),
            unsaved_games: Vec::new(),
            unsaved_start_overs: Vec::new(),
            given_for_review: BTreeSet::new(),
            replies: Vec::new(),
        }
    }

    pub fn store(&mut self) -> &mut S {
        &mut self.store
    }

    /// Carries out a request. [`History::take_replies`] has what came of it.
    pub async fn serve(&mut self, request: HistoryRequest) {
        use HistoryRequest::*;
        let problem = match request {
            Save(..) | Rename(..) | StartOver(_) => HistoryProblem::GameNotSaved,
            Delete(_) => HistoryProblem::NotDeleted,
            Note(_) => HistoryProblem::NoteNotSaved,
            _ => HistoryProblem::Unreadable,
        };
        if problem != HistoryProblem::GameNotSaved {
            self.catch_up().await;
        }
        let answer = self.answer(request).await;
        let reply = self.unless_failed(problem, answer).flatten();
        self.replies.extend(reply);
    }

    /// The answers and the problems since this was last called.
    pub fn take_replies(&mut self) -> Vec<HistoryReply> {
        let as_reply = |notice| match notice {
            StoreNotice::LeftOut(error) => HistoryReply::Problem(HistoryProblem::LeftOut, error.0),
            StoreNotice::Salvaged { games, damaged_copy } => {
                HistoryReply::Salvaged { games, damaged_copy }
            }
        };
        let notices = self.store.take_notices().into_iter().map(as_reply);
        notices.chain(self.replies.drain(..)).collect()
    }

    async fn answer(&mut self, request: HistoryRequest) -> StoreResult<Option<HistoryReply>> {
        use {HistoryReply as Reply, HistoryRequest as Request};
        Ok(Some(match request {
            Request::Save(key, record, replay) => {
                let saved = SavedGame::new(key, *record, &replay, self.calendar.now());
                return self.save(saved.map_err(StoreError::new)?).await.map(|()| None);
            }
            Request::Rename(key, name) => return self.rename(key, &name).await.map(|()| None),
            Request::StartOver(table) => return self.start_over(table).await.map(|()| None),
            Request::Note(note) => return self.note(note).await.map(|()| None),
            Request::Delete(key) => self.delete(key).await.map(|()| Reply::Deleted)?,
            Request::Resume(table) => {
                let sitting = self.sitting(&table).await;
                match self.unless_failed(HistoryProblem::Unreadable, sitting) {
                    Some(setup) => Reply::Sitting(table, setup.map(Box::new)),
                    None => Reply::SittingUnreadable(table),
                }
            }
            Request::LoadReplay(key) => {
                let replay = self.replay(key).await;
                Reply::Replay(key, self.unless_failed(HistoryProblem::Unreadable, replay))
            }
            Request::LoadBestReplay(table) => {
                let Some(best) = self.best(&table).await? else { return Ok(None) };
                Reply::BestReplay(table, self.replay(best).await?)
            }
            Request::ListGames { mode, skip, take } => {
                let (games, total) = self.page(mode, skip, take).await?;
                Reply::Games(games, total)
            }
            Request::LoadTable(id) => Reply::Table(self.table(id).await?),
            Request::LoadTrend(id) => Reply::Trend(Box::new(self.trend(id).await?)),
            Request::ListTables => Reply::Tables(self.tables().await?),
            Request::CountGames { most } => Reply::GamesPlayed(self.count_ended(most).await?),
            Request::ReadNotebook => Reply::Notebook(Box::new(self.notebook().await?)),
            Request::ListCoachedGames => Reply::CoachedGames(self.coached_games().await?),
            // The player asked for neither of these two, and loses nothing if they fail.
            Request::NextToReview { latest } => {
                let game = self.next_to_review(latest).await.ok().flatten();
                self.replies = self.take_replies();
                self.replies.retain(|it| !matches!(it, Reply::Problem(HistoryProblem::LeftOut, _)));
                Reply::ToReview(game.map(Box::new))
            }
            Request::KeepDigest(save, digest) => {
                self.keep_digest(save, &digest).await.ok();
                Reply::Digest(save.key, digest)
            }
        }))
    }

    fn unless_failed<T>(&mut self, problem: HistoryProblem, result: StoreResult<T>) -> Option<T> {
        result.map_err(|error| self.replies.push(HistoryReply::Problem(problem, error.0))).ok()
    }
}
