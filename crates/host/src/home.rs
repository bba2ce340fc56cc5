//! Where the player's files are.

use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, HomeDirError};
use minofall_storage::{FileError, Files, Folder};

use crate::files::{files_under, read_bytes, remove_unfinished, write_file};

/// The folders that hold the player's settings and data.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// The folder that `MINOFALL_HOME` names, or else the platform's own.
    pub fn find() -> Result<Self, HomeDirError> {
        if let Some(folder) = std::env::var_os("MINOFALL_HOME").filter(|folder| !folder.is_empty())
        {
            return Ok(Self::at(Path::new(&folder)));
        }
        let base = etcetera::choose_base_strategy()?;
        Ok(Self {
            config: base.config_dir().join("minofall"),
            data: base.data_dir().join("minofall"),
        })
    }

    /// A home with everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Rule files in here are offered in the menu.
    pub fn rules(&self) -> PathBuf {
        self.config.join("rules")
    }

    pub fn openers(&self) -> PathBuf {
        self.config.join("openers")
    }

    pub fn skins(&self) -> PathBuf {
        self.config.join("skins")
    }

    pub fn sounds(&self) -> PathBuf {
        self.config.join("sounds")
    }

    pub fn music(&self) -> PathBuf {
        self.config.join("music")
    }

    /// The folder for backups that are made from the menu.
    pub fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    /// Removes the half-written files of runs that were killed.
    pub(crate) fn tidy(&self) {
        let tops = [self.config.clone(), self.data.clone()];
        let others = [self.rules(), self.openers(), self.skins(), self.replays(), self.backups()];
        tops.into_iter().chain(others).for_each(|folder| remove_unfinished(&folder));
    }

    /// Exported replays, and those of games that the history has yet to take.
    pub fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Where `serve --public` keeps its ratings, unless it is told otherwise.
    pub fn server_database(&self) -> PathBuf {
        self.data.join("server.sqlite")
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history.sqlite")
    }
}

impl Files for Home {
    fn are_on_disk(&self) -> bool {
        true
    }

    fn path(&self, folder: Folder, name: &str) -> PathBuf {
        self.config.join(folder.name()).join(name)
    }

    fn names(&self, folder: Folder) -> Vec<String> {
        let top = self.config.join(folder.name());
        let name = |path: PathBuf| {
            let parts = path.strip_prefix(&top).ok()?.iter().map(|part| part.to_str());
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        files_under(&top).filter_map(name).collect()
    }

    fn read(&self, folder: Folder, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        let path = self.path(folder, name);
        let exists = path.try_exists().map_err(|error| FileError::new(&path, error))?;
        exists.then(|| read_bytes(&path, 32)).transpose()
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        // Other users of the machine must not be able to read a secret.
        #[cfg(unix)]
        if folder == Folder::Secrets {
            use std::os::unix::fs::DirBuilderExt;
            let secrets = self.config.join(folder.name());
            let made = std::fs::DirBuilder::new().recursive(true).mode(0o700).create(&secrets);
            made.map_err(|error| FileError::new(&secrets, error))?;
        }
        write_file(&self.path(folder, name), bytes)
    }
}
