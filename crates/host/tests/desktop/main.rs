//! The desktop's files, in temporary folders.

mod crashes;
mod history;
mod notebook;
mod rule_files;
mod salvage;
mod settings;
mod skins;
