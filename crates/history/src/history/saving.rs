//! Saving, changing and deleting games, and taking Zen up again.

use minofall_engine::Setup;
use minofall_formats::{Name, next_sitting};

use super::History;
use super::merging::furthest_saves;
use crate::game::{GameKey, PastGame, SavedGame};
use crate::request::HistoryProblem;
use crate::store::{Change, Listing, Store, StoreError, StoreResult};
use crate::table::TableId;

impl<S: Store> History<S> {
    /// A game that the store refuses goes to the rescue, and is tried again later.
    pub async fn save(&mut self, saved: SavedGame) -> StoreResult<()> {
        self.unsaved_games.retain(|earlier| earlier.game.key != saved.game.key);
        self.unsaved_games.push(saved);
        let Err(error) = self.flush().await else { return Ok(()) };
        match self.unsaved_games.last().map(|saved| self.rescue.put(saved)) {
            Some(Ok(Some(place))) => Err(StoreError(format!("{error}. Its replay is in {place}"))),
            _ => Err(error),
        }
    }

    /// Writes all that the store has refused so far.
    pub async fn flush(&mut self) -> StoreResult<()> {
        // These come first, since the sittings that are waiting began after them.
        while let Some(table) = self.unsaved_start_overs.last().cloned() {
            let sittings = self.open_sittings(&table).await?.into_iter();
            let give_up = |game| Change::UpdateGame(PastGame { is_given_up: true, ..game });
            self.store.write(&Vec::from_iter(sittings.map(give_up))).await?;
            self.unsaved_start_overs.pop();
        }
        while let Some(mut saved) = self.unsaved_games.first().cloned() {
            let stored = self.store.game(saved.game.key).await?;
            stored.iter().for_each(|stored| saved.game.stay_given_up_like(stored));
            let game = saved.game.clone();
            if !stored.is_some_and(|stored| stored.is_result_of(&game)) {
                self.store.write(&[Change::PutGame(saved)]).await?;
            }
            self.unsaved_games.remove(0);
            self.release_from_rescue(&game);
        }
        Ok(())
    }

    /// Brings back the games that earlier runs left in the rescue, and tells of any that cannot be.
    /// Call it at the start.
    pub async fn return_rescued(&mut self) {
        for saved in self.rescue.all() {
            let Some(saved) = self.unless_failed(HistoryProblem::LeftOut, saved) else { continue };
            let returned = self.return_to_store(saved).await;
            self.unless_failed(HistoryProblem::GameNotSaved, returned);
        }
    }

    /// Stores all that is waiting, here or in the rescue, where a tab that has just closed leaves
    /// its last game. It says nothing of failures, which were told when they first happened.
    pub(super) async fn catch_up(&mut self) {
        if self.flush().await.is_ok() {
            for saved in self.rescue.all().into_iter().flatten() {
                self.return_to_store(saved).await.ok();
            }
        }
    }

    async fn return_to_store(&mut self, saved: SavedGame) -> StoreResult<()> {
        let game = saved.game.clone();
        self.merge(vec![saved]).await.map(|_| self.release_from_rescue(&game))
    }

    /// The games that the store does not have yet.
    pub fn waiting_games(&self) -> Vec<SavedGame> {
        furthest_saves(
            self.unsaved_games.iter().cloned().chain(self.rescue.all().into_iter().flatten()),
        )
    }

    /// A later save of the same game may be waiting there by now, and that one stays.
    fn release_from_rescue(&mut self, stored: &PastGame) {
        if self.rescue.get(stored.key).is_some_and(|waiting| !waiting.is_further_than(stored)) {
            self.rescue.remove(stored.key);
        }
    }

    pub(super) async fn rename(&mut self, key: GameKey, name: &Name) -> StoreResult<()> {
        if let Some(waiting) = self.unsaved_games.iter().find(|saved| saved.game.key == key) {
            let mut renamed = waiting.clone();
            renamed.game.record.name = name.to_string();
            return self.save(renamed).await;
        }
        let Some(mut game) = self.store.game(key).await? else { return Ok(()) };
        game.record.name = name.to_string();
        self.store.write(&[Change::UpdateGame(game)]).await
    }

    pub(super) async fn delete(&mut self, key: GameKey) -> StoreResult<()> {
        self.store.write(&[Change::DeleteGame(key)]).await?;
        self.unsaved_games.retain(|saved| saved.game.key != key);
        self.rescue.remove(key);
        Ok(())
    }

    pub(super) async fn start_over(&mut self, table: TableId) -> StoreResult<()> {
        let mut rescued = Vec::from_iter(self.rescue.all().into_iter().flatten());
        let waiting = rescued.iter_mut().chain(&mut self.unsaved_games);
        for saved in waiting.filter(|saved| saved.game.record.table == table) {
            saved.game.is_given_up = true;
            // Where the rescue is full too, the game is at least kept in memory.
            self.rescue.put(saved).ok();
        }
        self.unsaved_start_overs.push(table);
        self.flush().await
    }

    /// Where the most played sitting of a Zen game stands. Two copies may each have gone on from
    /// the same place, so the one that was saved last need not be the furthest.
    pub(super) async fn sitting(&mut self, table: &TableId) -> StoreResult<Option<Setup>> {
        let is_started_over = self.unsaved_start_overs.contains(table);
        let stored = if is_started_over { Vec::new() } else { self.open_sittings(table).await? };
        let waiting = self.waiting_games().into_iter();
        let waiting = waiting.filter(|saved| is_open_sitting(&saved.game, table));
        let mut sittings = Vec::from_iter(stored.into_iter().map(|game| (game, None)));
        sittings.extend(waiting.map(|saved| (saved.game, Some(saved.replay))));
        // A sitting starts with no more points than a `u32` holds, however many the last one had.
        let points = |game: &PastGame| game.record.score.min(u32::MAX.into());
        sittings.sort_by_key(|(game, _)| (points(game), game.record.lines, game.ended));

        while let Some((game, waiting_replay)) = sittings.pop() {
            let replay = match waiting_replay {
                Some(bytes) => bytes,
                None => self.store.replay(game.key).await?.unwrap_or_default(),
            };
            // One damaged sitting must not cost the player all those before it.
            let setup = next_sitting(&replay).map_err(StoreError::new);
            if let Some(setup) = self.unless_failed(HistoryProblem::LeftOut, setup) {
                return Ok(Some(setup));
            }
        }
        Ok(None)
    }

    async fn open_sittings(&mut self, table: &TableId) -> StoreResult<Vec<PastGame>> {
        let mut games = self.store.games(&Listing::Mode(table.mode), 0, u32::MAX).await?;
        games.retain(|game| is_open_sitting(game, table));
        Ok(games)
    }
}

fn is_open_sitting(game: &PastGame, table: &TableId) -> bool {
    game.record.table == *table && !game.is_given_up
}
