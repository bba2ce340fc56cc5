//! A replay file, ours or another game's, and the entry that it makes in the history.

use std::path::Path;

use minofall_engine::Seat;
use minofall_engine::rules::RuleFile;
use minofall_formats::{Name, Recording};
use minofall_history::{GameKey, PastGame, Record, SavedGame, TableId, UnixMillis, Variant};
use minofall_importer::ImportedGame;
use minofall_play::{ShownGame, Totals};
use minofall_settings::PlayerSettings;

use crate::files::{FileError, decode_text};
use crate::kind::FileKind;

/// The limit on a replay file of any kind.
pub const MOST_REPLAY_MIB: u64 = minofall_importer::MOST_MIB as u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayFile {
    /// It has the form of a replay, but has not been verified.
    Ours(Recording),
    Other(ImportedGame),
}

impl From<Recording> for ReplayFile {
    fn from(recording: Recording) -> Self {
        Self::Ours(recording)
    }
}

impl ReplayFile {
    /// Tells the kind of replay by its content.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let read = match FileKind::of(bytes, &name) {
            FileKind::Replay => {
                Recording::from_bytes(bytes).map(Self::Ours).map_err(|it| it.to_string())
            }
            FileKind::OtherReplay(source) => decode_text(bytes)
                .map_err(|error| error.to_string())
                .and_then(|text| ImportedGame::read(source, &text).map_err(|it| it.to_string()))
                .map(Self::Other),
            other => Err(other.is_not("a Minofall replay, nor one of TETR.IO or Jstris")),
        };
        read.map_err(|cause| FileError::new(path, cause))
    }

    /// Reads a file that may have come from anywhere. Another game's is played as it is read.
    pub fn read_verified(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = Self::read(path, bytes)?;
        if let Self::Ours(recording) = &file {
            recording.verify().map_err(|error| FileError::new(path, error))?;
        }
        Ok(file)
    }

    pub fn recording(&self) -> &Recording {
        match self {
            Self::Ours(recording) | Self::Other(ImportedGame { recording, .. }) => recording,
        }
    }

    pub fn into_recording(self) -> Recording {
        match self {
            Self::Ours(recording) | Self::Other(ImportedGame { recording, .. }) => recording,
        }
    }

    /// `bytes` are the file's own, and `written` its date, which serves where it states none.
    pub(crate) fn to_saved_game(
        &self,
        bytes: Vec<u8>,
        written: UnixMillis,
        player: &PlayerSettings,
    ) -> Result<SavedGame, String> {
        let (key, record, played, replay) = match self {
            Self::Ours(recording) => {
                (GameKey::of_bytes(&bytes), bare_record(recording, player), None, bytes)
            }
            Self::Other(game) => {
                let replay = game.recording.to_bytes().map_err(|error| error.to_string())?;
                (key_of(game), other_record(game, player), game.played_ms.map(UnixMillis), replay)
            }
        };
        let mut dates = played.into_iter().chain([written]);
        let ended = dates.find(|date| date.is_plausible()).unwrap_or(UnixMillis(0));
        Ok(SavedGame { game: PastGame::new(key, ended, record), replay })
    }
}

/// What the player is called in another game's replay, if it is theirs. Jstris stores no name.
pub fn own_name_in(game: &ImportedGame, player: &PlayerSettings) -> Option<Name> {
    let own = player.tetrio_name.as_ref();
    let is_own = |name: &Name| own.is_some_and(|own| name.is(&own.to_string()));
    match (&game.recording, &game.player) {
        (Recording::Match(replay), _) => {
            replay.entrants.iter().map(|entrant| entrant.name.clone()).find(is_own)
        }
        (Recording::Solo(_), Some(name)) => is_own(name).then(|| name.clone()),
        (Recording::Solo(_), None) => Some(player.name.clone()),
    }
}

/// The player's own games go into tables of that game's. Anyone else's are in none.
pub(crate) fn other_record(game: &ImportedGame, player: &PlayerSettings) -> Record {
    let own_name = own_name_in(game, player);
    let name = own_name.clone().or(game.player.clone());
    let mut record = record(&game.recording, name.as_ref());
    let variant = &mut record.table.variant;
    (variant.source, variant.is_imported) = (Some(game.source), own_name.is_none());
    if let (Recording::Solo(replay), true) = (&game.recording, game.is_custom) {
        let rules = RuleFile::parse(&RuleFile::text_of(replay.setup.rules.sheet()));
        variant.file = rules.ok().map(|file| file.fingerprint);
    }
    record.ranked()
}

/// A bare replay is in no high-score table, since it may be anyone's.
fn bare_record(recording: &Recording, player: &PlayerSettings) -> Record {
    let name = matches!(recording, Recording::Match(_)).then_some(&player.name);
    let mut record = record(recording, name);
    record.table.variant.is_imported = true;
    record.ranked()
}

/// Of a match it takes the side of `name`, or else of the first player.
fn record(recording: &Recording, name: Option<&Name>) -> Record {
    match recording {
        Recording::Solo(replay) => {
            let figures = ShownGame::at_end(replay).map(|shown| Totals::default().and(&shown));
            let table =
                TableId::new(replay.mode, &replay.rules_name, &replay.setup, Variant::default());
            let name = name.cloned().unwrap_or_default();
            figures.unwrap_or_default().record(table, &replay.setup, &name)
        }
        Recording::Match(replay) => {
            let seat = name.and_then(|name| replay.seat_of(&name.to_string())).unwrap_or(Seat(0));
            Totals::of_seat(replay, seat).match_record(replay, seat)
        }
    }
}

/// One game has one key, however its file is laid out, whichever player saved it and whichever of
/// its boards were refused. A refused board has no seed, so a dated match goes by its players.
fn key_of(game: &ImportedGame) -> GameKey {
    let mut marks = match (&game.recording, game.played_ms) {
        (Recording::Match(replay), Some(_)) => {
            Vec::from_iter(replay.entrants.iter().map(|entrant| entrant.name.to_string()))
        }
        (recording, _) => recording.boards().map(|board| board.setup.seed.to_string()).collect(),
    };
    marks.sort();
    let (source, played) = (game.source, game.played_ms.unwrap_or(0));
    GameKey::of_bytes(format!("{source} {played} {}", marks.join(" ")).as_bytes())
}
