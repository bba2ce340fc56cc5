//! Which files in a folder are meant to be heard.

use std::path::{Path, PathBuf};

/// What comes with albums and sound packs, or is left by file managers. Listing these, and not
/// the formats that we know, means that a player with an `.m4a` is told why it is not played.
const NOT_SOUND: &str = "bmp cue db gif htm html ini jpeg jpg json log lrc m3u m3u8 md nfo pdf \
                         pls png rtf toml txt url webp xml zip";

/// The sound files of a folder in order of name, whatever the letter case. A missing folder has
/// none.
pub fn sound_files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| may_be_sound(path)).collect();
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    paths
}

/// The name without its ending, in lower case.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn may_be_sound(path: &Path) -> bool {
    // A file with no ending is a README or a LICENSE.
    let Some(ending) = path.extension() else { return false };
    let is_other_kind = NOT_SOUND.split(' ').any(|other| ending.eq_ignore_ascii_case(other));
    !is_other_kind && !stem(path).starts_with('.') && path.is_file()
}
