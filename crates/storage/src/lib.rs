//! What a player keeps, the same on a desktop and in a browser: the settings file, backups, and
//! files brought from elsewhere. Each platform supplies its own [`Files`].

mod backup;
mod backup_reader;
mod files;
mod import;
mod kind;
mod replay_file;
mod secrets;
mod settings;

pub use backup::{BACKUP_ENDING, BackupSummary, write_backup};
pub use backup_reader::BackupReader;
pub use files::{FileError, Files, Folder, MemoryFiles, decode_text, load_openers};
pub use import::{ImportReport, Importer, NO_GAMES_IN_FOLDER};
pub use kind::FileKind;
pub use minofall_importer::ImportedGame;
pub use replay_file::{MOST_REPLAY_MIB, ReplayFile, own_name_in};
pub use secrets::load_secrets;
pub use settings::SettingsFile;
