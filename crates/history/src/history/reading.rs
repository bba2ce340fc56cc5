//! Lists, high scores and replays.

use minofall_engine::{Mode, Outcome};
use minofall_formats::{Recording, is_hidden_control};

use super::History;
use crate::game::{GameKey, PastGame};
use crate::record::Record;
use crate::scores::{Score, ScoreTable, Trend};
use crate::store::{Listing, Store, StoreError, StoreResult};
use crate::table::TableId;

impl<S: Store> History<S> {
    /// Every game, oldest first.
    pub async fn all_games(&mut self) -> StoreResult<Vec<PastGame>> {
        let mut games = self.store.games(&Listing::All, 0, u32::MAX).await?;
        games.reverse();
        self.recover_opponents(&mut games).await;
        Ok(games)
    }

    pub async fn replay(&mut self, key: GameKey) -> StoreResult<Recording> {
        let bytes = self.store.replay(key).await?.filter(|bytes| !bytes.is_empty());
        let bytes = bytes.ok_or(StoreError::new("the game's replay is no longer stored"))?;
        Recording::from_bytes_verified(&bytes).map_err(StoreError::new)
    }

    pub async fn table(&mut self, id: TableId) -> StoreResult<ScoreTable> {
        let games = self.store.games(&Listing::Best(id.clone()), 0, ScoreTable::LENGTH).await?;
        let best = games.first().map(|game| game.key);
        Ok(ScoreTable { id, scores: games.into_iter().map(|it| self.score(it, best)).collect() })
    }

    pub async fn tables(&mut self) -> StoreResult<Vec<TableId>> {
        let mut tables = self.store.tables().await?;
        tables.sort();
        Ok(tables)
    }

    /// Some of a mode's games, or of all, newest first; and how many there are in all.
    pub async fn page(
        &mut self,
        mode: Option<Mode>,
        skip: u32,
        take: u32,
    ) -> StoreResult<(Vec<Score>, u32)> {
        let listing = mode.map_or(Listing::All, Listing::Mode);
        let mut games = self.store.games(&listing, skip, take).await?;
        self.recover_opponents(&mut games).await;
        let mut scores = Vec::new();
        for game in games {
            let best = self.best(&game.record.table).await?;
            scores.push(self.score(game, best));
        }
        Ok((scores, self.store.count(&listing).await?))
    }

    pub async fn trend(&mut self, id: TableId) -> StoreResult<Trend> {
        if id.mode == Mode::Versus {
            return self.match_trend(id).await;
        }
        let listing = Listing::Ranked(id.clone());
        let recent = self.store.games(&listing, 0, Trend::LENGTH).await?;
        let best = self.table(id.clone()).await?.scores.into_iter().next();
        let best_key = best.as_ref().map(|best| best.key);
        let recent = recent.into_iter().rev().map(|game| self.score(game, best_key)).collect();
        Ok(Trend { id, count: self.store.count(&listing).await?, matches_won: 0, best, recent })
    }

    /// Matches have no rank, so no store has an index of a table's.
    async fn match_trend(&mut self, id: TableId) -> StoreResult<Trend> {
        let mut games = self.store.games(&Listing::Mode(Mode::Versus), 0, u32::MAX).await?;
        games.retain(|PastGame { record: Record { table, outcome, .. }, .. }| {
            outcome.is_some()
                && !(table.variant.is_practice || table.variant.is_imported)
                && TableId { goal: id.goal, ..table.clone() } == id
        });
        let count = games.len() as u32;
        let won = games.iter().filter(|game| game.record.outcome == Some(Outcome::Finished));
        let matches_won = won.count() as u32;
        games.truncate(Trend::LENGTH as usize);
        let recent = games.into_iter().rev().map(|game| self.score(game, None)).collect();
        Ok(Trend { id, count, matches_won, best: None, recent })
    }

    /// Earlier releases kept the opponents and the score of a match only in its replay. A match
    /// whose replay cannot be read is still listed, without them.
    async fn recover_opponents(&mut self, games: &mut [PastGame]) {
        for PastGame { key, record, .. } in games {
            if record.is_match()
                && record.opponents.is_empty()
                && let Ok(Some(bytes)) = self.store.replay(*key).await
                && let Ok(Recording::Match(replay)) = Recording::from_bytes(&bytes)
                && let Some(seat) = replay.seat_of(&record.name)
            {
                record.set_opponents(&replay, seat);
            }
        }
    }

    /// Games played to their end, counting no further than `most`.
    pub(super) async fn count_ended(&mut self, most: u32) -> StoreResult<u32> {
        const AT_A_TIME: u32 = 200;
        let (mut count, mut seen) = (0, 0);
        while count < most {
            let games = self.store.games(&Listing::All, seen, AT_A_TIME).await?;
            if games.is_empty() {
                break;
            }
            count += games.iter().filter(|game| game.record.outcome.is_some()).count() as u32;
            seen += AT_A_TIME;
        }
        Ok(count.min(most))
    }

    pub(super) async fn best(&mut self, table: &TableId) -> StoreResult<Option<GameKey>> {
        Ok(self.store.games(&Listing::Best(table.clone()), 0, 1).await?.first().map(|it| it.key))
    }

    /// Prepares a game for showing. `best` is the best game of its table.
    pub(super) fn score(&self, game: PastGame, best: Option<GameKey>) -> Score {
        let PastGame { key, ended, mut record, .. } = game;
        for name in record.opponents.iter_mut().chain([&mut record.name]) {
            name.retain(|character| !is_hidden_control(character));
        }
        let is_best = best == Some(key) && record.deserves_a_place();
        Score { key, record, date: self.calendar.date(ended), is_best }
    }
}
