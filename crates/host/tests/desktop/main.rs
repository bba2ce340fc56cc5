//! The desktop's files, in temporary folders.

mod history;
mod rule_files;
mod settings;
mod skins;
