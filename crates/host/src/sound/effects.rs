//! The player's own effects: a file for each sound that it replaces.

use std::collections::HashSet;
use std::io::Cursor;
use std::path::Path;

use minofall_app::Sound;
use minofall_audio::{Clip, Decoder};

use super::SharedMixer;
use super::folder::{sound_files_in, stem};
use crate::FileError;
use crate::files::read_bytes;

const MOST_MIB: u64 = 16;

/// Hands the mixer each effect in `folder`, and reports those that cannot be used.
pub fn load(folder: &Path, mixer: &SharedMixer, report: &impl Fn(FileError)) {
    let mut replaced = HashSet::new();
    for path in sound_files_in(folder) {
        match read(&path) {
            Ok((sound, clip)) if replaced.insert(sound) => mixer.lock().replace_effect(sound, clip),
            Ok(_) => report(FileError::new(&path, "another file already replaces this sound")),
            Err(error) => report(error),
        }
    }
}

fn read(path: &Path) -> Result<(Sound, Clip), FileError> {
    let sound = sound_named(&stem(path)).ok_or_else(|| {
        FileError::new(path, "it is not named after a sound, such as hard-drop or t-spin")
    })?;
    let clip = Decoder::new(Cursor::new(read_bytes(path, MOST_MIB)?)).and_then(Clip::read);
    Ok((sound, clip.map_err(|error| FileError::new(path, error))?))
}

/// Only the letters count, so `hard-drop` and `hard_drop` both name [`Sound::HardDrop`].
pub fn sound_named(name: &str) -> Option<Sound> {
    let letters = name.replace(['-', '_', ' '], "");
    Sound::ALL.into_iter().find(|sound| format!("{sound:?}").eq_ignore_ascii_case(&letters))
}
