//! Merging backups and replays into what a player has. Nothing that is there is overwritten.

use std::path::Path;

use minofall_formats::{Name, OtherGame, Recording};
use minofall_history::{History, PastGame, Record, SavedGame, Store, UnixMillis};
use minofall_importer::ImportedGame;
use minofall_settings::PlayerSettings;

use crate::files::{FileError, Files};
use crate::replay_file::{ReplayFile, other_record};
use crate::settings::SettingsFile;

pub const NO_GAMES_IN_FOLDER: &str = "this folder holds no replay and no backup";

/// What a backup or some replays brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub new_games: u32,
    /// The games that were in the history already.
    pub known_games: u32,
    pub new_puzzles: u32,
    /// Rule sets, openers and pictures.
    pub new_files: u32,
    pub has_changed_settings: bool,
    /// The pictures that were skipped, because this place keeps none.
    pub pictures_left_out: u32,
    /// For each thing that could not be taken, where it is and why.
    pub faults: Vec<String>,
    /// How many of the games, new or known, came as other games' replays, and the last of those.
    pub other_games: u32,
    pub last_other_game: Option<Box<ImportedGame>>,
    /// The players of TETR.IO's replays, each with their number of games.
    pub tetrio_players: Vec<(Name, u32)>,
}

impl ImportReport {
    /// The names in TETR.IO's replays, with the likeliest to be the player's own first.
    pub fn tetrio_names(&self) -> Vec<Name> {
        let mut players = self.tetrio_players.clone();
        players.sort_by_key(|&(_, games)| std::cmp::Reverse(games));
        players.into_iter().map(|(name, _)| name).collect()
    }

    fn note_other_game(&mut self, game: ImportedGame) {
        let entrants = match &game.recording {
            Recording::Match(replay) => &replay.entrants[..],
            Recording::Solo(_) => &[],
        };
        for name in entrants.iter().map(|entrant| &entrant.name).chain(&game.player) {
            match self.tetrio_players.iter_mut().find(|(known, _)| known == name) {
                Some((_, games)) => *games += 1,
                None => self.tetrio_players.push((name.clone(), 1)),
            }
        }
        self.other_games += 1;
        self.last_other_game = Some(Box::new(game));
    }
}

/// Takes in any number of files, and adds up what they brought.
pub struct Importer<'a, S, F> {
    pub(crate) history: &'a mut History<S>,
    pub(crate) files: F,
    pub report: ImportReport,
}

impl<'a, S: Store, F: Files + Clone> Importer<'a, S, F> {
    /// More would only be the same fault over and over.
    const MOST_FAULTS: usize = 1_000;

    pub fn new(history: &'a mut History<S>, files: F) -> Self {
        Self { history, files, report: ImportReport::default() }
    }

    /// Adds the game of a replay file that was `written` then. Each refused board is a fault.
    pub async fn add_replay(
        &mut self,
        path: &Path,
        bytes: Vec<u8>,
        written: UnixMillis,
    ) -> Result<(), FileError> {
        let fault = |cause| FileError::new(path, cause);
        let file = ReplayFile::read_verified(path, &bytes)?;
        let saved = file.to_saved_game(bytes, written, &self.player()).map_err(fault)?;
        self.add_games(vec![saved]).await.map_err(fault)?;
        if let ReplayFile::Other(game) = file {
            game.recording.refusals().into_iter().for_each(|it| self.note_fault(fault(it)));
            self.report.note_other_game(game);
        }
        Ok(())
    }

    /// Adds a replay that was pasted as text. Those say when they were played.
    pub async fn add_pasted(&mut self, text: String) -> Result<(), FileError> {
        self.add_replay(Path::new("the pasted text"), text.into_bytes(), UnixMillis(0)).await
    }

    /// Makes the stored TETR.IO games that have this name the player's own, seen from their side,
    /// and no others. Returns how many they now have.
    pub async fn claim_games(&mut self, name: Option<Name>) -> Result<u32, String> {
        let player = PlayerSettings { tetrio_name: name, ..self.player() };
        let mut games = self.history.all_games().await.map_err(|error| error.0)?;
        games.retain(|game| game.record.table.variant.source == Some(OtherGame::Tetrio));
        let (mut revised, mut own_games) = (Vec::new(), 0);
        for mut game in games {
            // A game whose replay is lost stays as it is.
            if may_change_side(&game.record, player.tetrio_name.as_ref())
                && let Ok(recording) = self.history.replay(game.key).await
            {
                game.record = other_record(&as_imported(&game, recording), &player);
                revised.push(game.clone());
            }
            own_games += u32::from(!game.record.table.variant.is_imported);
        }
        self.history.revise(revised).await.map_err(|error| error.0)?;
        Ok(own_games)
    }

    pub fn note_fault(&mut self, error: FileError) {
        if self.report.faults.len() < Self::MOST_FAULTS {
            self.report.faults.push(error.to_string());
        }
    }

    pub(crate) async fn add_games(&mut self, games: Vec<SavedGame>) -> Result<(), String> {
        let count = games.len() as u32;
        let added = self.history.merge(games).await.map_err(|error| error.0)?;
        self.report.new_games += added;
        self.report.known_games += count - added;
        Ok(())
    }

    fn player(&self) -> PlayerSettings {
        SettingsFile::new(self.files.clone()).load_usable().unwrap_or_default().player
    }
}

/// A quick test, which spares playing again every game that stays as it is.
fn may_change_side(record: &Record, own: Option<&Name>) -> bool {
    let is_own = |name: &String| own.is_some_and(|own| own.is(name));
    match record.table.variant.is_imported {
        true => is_own(&record.name) || record.opponents.iter().any(is_own),
        false => !is_own(&record.name),
    }
}

fn as_imported(PastGame { record, .. }: &PastGame, recording: Recording) -> ImportedGame {
    ImportedGame {
        player: record.name.parse().ok().filter(|_| matches!(recording, Recording::Solo(_))),
        recording,
        source: OtherGame::Tetrio,
        played_ms: None,
        is_custom: record.table.variant.file.is_some(),
    }
}
