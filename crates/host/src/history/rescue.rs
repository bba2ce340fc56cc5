//! Games that the database refused, as files. Each is a replay like any other, with the game's
//! record in the comment that gzip allows.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use flate2::{Compression, GzBuilder};
use minofall_history::{GameKey, PastGame, Rescue, SavedGame, StoreError, StoreResult};
use minofall_storage::FileError;
use minofall_storage::MOST_REPLAY_MIB;

use crate::files::{file_name, files_in, read_bytes, write_with};

const PREFIX: &str = "rescued-";

pub(super) struct RescueFolder(pub PathBuf);

impl RescueFolder {
    fn path(&self, key: GameKey) -> PathBuf {
        self.0.join(format!("{PREFIX}{key}.minofall"))
    }
}

impl Rescue for RescueFolder {
    fn put(&mut self, SavedGame { game, replay }: &SavedGame) -> StoreResult<Option<String>> {
        let path = self.path(game.key);
        let written = write_with(&path, |out| {
            let noted = GzBuilder::new().comment(serde_json::to_vec(game)?);
            io::copy(&mut noted.read(GzDecoder::new(&replay[..]), Compression::default()), out)
        });
        written.map(|_| Some(path.display().to_string())).map_err(StoreError::new)
    }

    fn all(&self) -> Vec<StoreResult<SavedGame>> {
        let paths = files_in(&self.0, &["minofall"]).into_iter();
        let rescued = paths.filter(|path| file_name(path).starts_with(PREFIX));
        let games = rescued.map(|path| (read(&path).map_err(StoreError::new), path));
        // A copy that the player made under another name is theirs to keep.
        let waiting = games.filter(|(saved, path)| {
            !saved.as_ref().is_ok_and(|it| self.path(it.game.key) != *path)
        });
        waiting.map(|(saved, _)| saved).collect()
    }

    fn get(&self, key: GameKey) -> Option<PastGame> {
        read(&self.path(key)).ok().map(|saved| saved.game)
    }

    fn remove(&mut self, key: GameKey) {
        // One that stays is merged again at the next start, to no effect.
        std::fs::remove_file(self.path(key)).ok();
    }
}

fn read(path: &Path) -> Result<SavedGame, FileError> {
    let bytes = read_bytes(path, MOST_REPLAY_MIB)?;
    let read = || -> io::Result<SavedGame> {
        let json = GzDecoder::new(&bytes[..]);
        let note = json.header().and_then(|header| header.comment()).unwrap_or_default();
        let game = serde_json::from_slice(note)?;
        let mut replay = Vec::new();
        GzBuilder::new()
            .read(json.take(64 << 20), Compression::default())
            .read_to_end(&mut replay)?;
        Ok(SavedGame { game, replay })
    };
    read().map_err(|error| FileError::new(path, error))
}
