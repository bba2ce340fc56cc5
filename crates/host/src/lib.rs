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
mod openers;
mod pads;
mod replay_files;
mod rule_files;
mod settings_file;
mod skins;
mod sound;
mod storage;
mod worker;

pub use desktop::Desktop;
pub use files::{FileError, read_text};
pub use history::{History, PastGame};
pub use home::Home;
pub use imports::{Imported, import};
pub use openers::load_openers;
pub use replay_files::{add_replay, read_replay, read_verified_replay, write_replay};
pub use rule_files::load_rule_file;
pub use settings_file::SettingsFile;

/// A number that differs from run to run.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

/// From now on Ctrl-C, a closed terminal or a logout only calls `quit`, on another thread.
#[cfg(unix)]
pub fn on_quit_signal(mut quit: impl FnMut() + Send + 'static) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| quit()));
    Ok(())
}
