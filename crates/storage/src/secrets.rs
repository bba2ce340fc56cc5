//! The secrets that say who a player is on a ladder, each in a file of its own.

use minofall_formats::net::PlayerSecret;

use crate::files::{FileError, Files, Folder};

/// One that a backup brings gets a number before this name, so that it replaces nothing.
const NAME: &str = "player.txt";

/// Reads the player's secrets, their first one first. If they have none, `new` becomes theirs.
/// A damaged file is an error rather than a reason to start again, since a backup may mend it.
pub fn load_secrets(
    files: &impl Files,
    new: Option<PlayerSecret>,
) -> Result<Vec<PlayerSecret>, FileError> {
    let mut names = files.names(Folder::Secrets);
    names.retain(|name| Folder::Secrets.takes(name));
    names.sort_by_key(String::len);
    if let Some(new) = new.filter(|_| names.is_empty()) {
        files.add(Folder::Secrets, NAME, format!("{new}\n").as_bytes())?;
        return Ok(vec![new]);
    }
    let read = |name: &String| {
        let text = files.read_text(Folder::Secrets, name)?.unwrap_or_default();
        text.parse().map_err(|error| FileError::new(&files.path(Folder::Secrets, name), error))
    };
    let (secrets, faults): (Vec<_>, Vec<_>) = names.iter().map(read).partition(Result::is_ok);
    if secrets.is_empty() { faults } else { secrets }.into_iter().collect()
}
