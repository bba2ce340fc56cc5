//! Settings, backups and kinds of file, on files and a history in memory.

mod backups;
mod kinds;
mod settings;
