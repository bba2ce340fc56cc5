//! Keeping what the coach found with each game, and finding the games that it has yet to see.

use minofall_coach::review::Digest;
use minofall_engine::{Mode, Seat};
use minofall_formats::Recording;

use super::History;
use crate::game::{GameKey, PastGame};
use crate::scores::CoachedGame;
use crate::store::{Change, Listing, Store, StoreError, StoreResult};

/// A game for the coach to review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreviewed {
    pub save: SaveId,
    pub recording: Recording,
    /// The player's own.
    pub seat: Seat,
}

/// One save of a game. Another copy of the program may still be playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveId {
    pub key: GameKey,
    pieces: u32,
}

impl PastGame {
    /// Whether it shows how the player plays. Practice can be taken back, and Zen has no goal.
    fn is_worth_reviewing(&self) -> bool {
        const FEWEST_PIECES: u32 = 20;
        let (record, table) = (&self.record, &self.record.table);
        record.pieces >= FEWEST_PIECES
            && !matches!(table.mode, Mode::Zen | Mode::Sandbox)
            && !table.variant.is_practice
            && !record.is_strangers()
    }

    /// There is none if another version of the coach made it.
    fn digest(&self) -> Option<Digest> {
        let (version, digest): (u32, _) = serde_json::from_str(&self.review).ok()?;
        (version == Digest::VERSION).then_some(digest)
    }

    fn save_id(&self) -> SaveId {
        SaveId { key: self.key, pieces: self.record.pieces }
    }
}

impl<S: Store> History<S> {
    /// The games that are worth reviewing, oldest first, whether or not they have been reviewed.
    pub async fn coached_games(&mut self) -> StoreResult<Vec<CoachedGame>> {
        let games = self.store.games(&Listing::All, 0, u32::MAX).await?;
        let games = games.into_iter().rev().filter(PastGame::is_worth_reviewing);
        Ok(games
            .map(|it| CoachedGame { digest: it.digest(), game: self.score(it, None) })
            .collect())
    }

    /// The newest game that needs a review, among so many of the latest. None is given twice in
    /// one run, even if its digest could not be stored.
    pub async fn next_to_review(&mut self, latest: u32) -> StoreResult<Option<Unreviewed>> {
        const AT_A_TIME: u32 = 50;
        for skip in (0..latest).step_by(AT_A_TIME as usize) {
            let games = self.store.games(&Listing::All, skip, AT_A_TIME).await?;
            if games.is_empty() {
                break;
            }
            for game in games.iter().filter(|it| it.is_worth_reviewing() && it.digest().is_none()) {
                let save = game.save_id();
                if self.given_for_review.insert(save)
                    && let Some(bytes) = self.store.replay(game.key).await?
                    && let Ok(recording) = Recording::from_bytes_verified(&bytes)
                    && let Some(seat) = recording.seat_of(&game.record.name)
                {
                    return Ok(Some(Unreviewed { save, recording, seat }));
                }
            }
        }
        Ok(None)
    }

    /// Stores a digest with its game, unless that has been deleted, revised or played on since.
    pub async fn keep_digest(&mut self, save: SaveId, digest: &Digest) -> StoreResult<()> {
        let game = self.store.game(save.key).await?;
        let game = game.filter(|it| it.save_id() == save && self.given_for_review.contains(&save));
        let Some(game) = game else { return Ok(()) };
        let review = serde_json::to_string(&(Digest::VERSION, digest)).map_err(StoreError::new)?;
        self.store.write(&[Change::UpdateGame(PastGame { review, ..game })]).await
    }
}
