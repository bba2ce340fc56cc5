//! Taking in games from a backup or from replay files, with none twice.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use minofall_engine::Mode;
use minofall_formats::Recording;

use super::History;
use crate::game::{GameKey, PastGame, SavedGame};
use crate::store::{Change, Listing, Store, StoreResult};

/// The stored games that an imported one could be a copy of, keyed by seed and by whether it is a
/// bare replay. A player who practises one seed has thousands that share it, so they are fetched
/// only once.
type PossibleDuplicates = HashMap<(u64, bool), Vec<PastGame>>;

impl<S: Store> History<S> {
    /// Adds the games that are new, and returns how many those were. A game that is there already
    /// is replaced only by a save that holds more of it.
    pub async fn merge(&mut self, games: Vec<SavedGame>) -> StoreResult<u32> {
        let mut changes = Vec::new();
        let mut added = 0;
        let mut possible_duplicates = PossibleDuplicates::new();
        for mut saved in furthest_saves(games) {
            let is_wanted = match self.store.game(saved.game.key).await? {
                Some(stored) => {
                    saved.game.stay_given_up_like(&stored);
                    self.improves_on(&saved, &stored).await?
                }
                None => match self.same_game_as(&saved, &mut possible_duplicates).await? {
                    None => {
                        added += 1;
                        true
                    }
                    // The game itself takes the place of its bare replay.
                    Some(twin) if !saved.game.record.table.variant.is_imported => {
                        changes.push(Change::DeleteGame(twin));
                        true
                    }
                    Some(_) => false,
                },
            };
            changes.extend(is_wanted.then_some(Change::PutGame(saved)));
        }
        if !changes.is_empty() {
            self.store.write(&changes).await?;
        }
        Ok(added)
    }

    /// Gives stored games other records, and leaves their replays as they are. They may now be
    /// seen from another seat, so they will be reviewed afresh.
    pub async fn revise(&mut self, games: Vec<PastGame>) -> StoreResult<()> {
        self.given_for_review.clear();
        let revise = |game| Change::UpdateGame(PastGame { review: String::new(), ..game });
        self.store.write(&Vec::from_iter(games.into_iter().map(revise))).await
    }

    async fn improves_on(&mut self, saved: &SavedGame, stored: &PastGame) -> StoreResult<bool> {
        if saved.game.record.table.variant.source.is_some() {
            let stored = self.store.replay(stored.key).await?.unwrap_or_default();
            return Ok(stored != saved.replay && refusals(&saved.replay) < refusals(&stored));
        }
        if saved.game.record.table.variant.is_imported || stored.is_further_than(&saved.game) {
            return Ok(false);
        }
        // An equal save still brings back a replay that was lost.
        Ok(saved.game.is_further_than(stored)
            || self.store.replay(stored.key).await?.is_none_or(|bytes| bytes.is_empty()))
    }

    /// A bare replay has no key, so it is known by its moves.
    async fn same_game_as(
        &mut self,
        saved: &SavedGame,
        possible_duplicates: &mut PossibleDuplicates,
    ) -> StoreResult<Option<GameKey>> {
        let (record, is_bare) = (&saved.game.record, saved.game.record.table.variant.is_imported);
        let candidates = match possible_duplicates.entry((record.seed, is_bare)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let mut games = self.store.games(&Listing::Seed(record.seed), 0, u32::MAX).await?;
                games.retain(|game| is_bare || game.record.table.variant.is_imported);
                unknown.insert(games)
            }
        };
        for stored in candidates {
            // The players of one match each have a time of their own.
            if (record.table.mode == Mode::Versus || record.time == stored.record.time)
                && let Some(bytes) = self.store.replay(stored.key).await?
                && let Ok(replay) = Recording::from_bytes(&bytes)
                && Recording::from_bytes(&saved.replay).is_ok_and(|own| own == replay)
            {
                return Ok(Some(stored.key));
            }
        }
        Ok(None)
    }
}

/// How many boards of another game's replay could not be read. One that is lost counts as the worst.
fn refusals(replay: &[u8]) -> usize {
    Recording::from_bytes(replay).map_or(usize::MAX, |recording| recording.refusals().len())
}

/// One save of each game, in the order in which the games first come.
pub(super) fn furthest_saves(saves: impl IntoIterator<Item = SavedGame>) -> Vec<SavedGame> {
    let mut games = Vec::<SavedGame>::new();
    let mut places = HashMap::new();
    for saved in saves {
        let place = *places.entry(saved.game.key).or_insert(games.len());
        match games.get_mut(place) {
            Some(earlier) if saved.game.is_further_than(&earlier.game) => *earlier = saved,
            Some(_) => {}
            None => games.push(saved),
        }
    }
    games
}
