//! What a player keeps, the same on a desktop and in a browser: the settings file, backups, and
//! files brought from elsewhere. Each platform supplies its own [`Files`].

mod backup;
mod files;
mod import;
mod kind;
mod settings;

pub use backup::{BACKUP_ENDING, BackupSummary, write_backup};
pub use files::{FileError, Files, Folder, MemoryFiles, decode_text, load_openers};
pub use import::{BackupReader, ImportReport, Importer};
pub use kind::FileKind;
pub use settings::SettingsFile;
