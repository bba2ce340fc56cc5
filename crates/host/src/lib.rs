//! Minofall on a desktop: carries out the app's requests with files, a database and a sound
//! device, each on a thread of its own so that none of them can delay a key.

mod bots;
mod clipboard;
mod clock;
mod desktop;
mod files;
mod history;
mod home;
mod images;
mod imports;
mod network;
mod pads;
mod picker;
mod replay_files;
mod rule_files;
mod skins;
mod sound;
mod storage;
mod worker;

pub use desktop::Desktop;
pub use files::read_text;
pub use history::{SqliteStore, open_history, open_history_to_read};
pub use home::Home;
pub use imports::{DesktopImporter, Opened, back_up, count_files, import};
pub use minofall_storage::FileError;
pub use replay_files::{ReplayBacklog, read_replay, read_verified_replay, write_replay};
pub use rule_files::load_rule_file;

/// A number that differs from run to run.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// From now on Ctrl-C, a closed terminal or a logout only calls `quit`, on another thread. It is told
/// whether the signal was SIGTERM, by which a service manager asks for an orderly end.
#[cfg(unix)]
pub fn on_quit_signal(mut quit: impl FnMut(bool) + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|signal| quit(signal == SIGTERM)));
    Ok(())
}
