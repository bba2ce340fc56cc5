//! A player's files, wherever the platform keeps them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use minofall_coach::opener::Opener;
use minofall_engine::named_enum;
use minofall_engine::text::TextError;

/// What is wrong with which file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}", if path == Path::new("-") { Path::new("standard input") } else { path }.display())]
pub struct FileError {
    path: PathBuf,
    cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

named_enum! {
    /// One of the folders in which a player's files are kept.
    pub enum Folder {
        /// The one that holds the others, and the settings file.
        Top = "",
        Rules = "rules",
        Openers = "openers",
        Skins = "skins",
        /// The secrets that say who the player is on a ladder.
        Secrets = "secrets",
    }
}

impl Folder {
    pub const PICTURE_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "bmp", "webp"];

    /// Whether the game reads a file of this name here. Rule files have their block images beside
    /// them, or in folders of their own.
    pub fn takes(self, name: &str) -> bool {
        let is_plain =
            |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
        let is_wanted = match self {
            Self::Top => false,
            Self::Rules => has_ending(name, &["toml"]) || is_picture(name),
            Self::Openers => has_ending(name, &["txt", "fumen"]) && !name.contains('/'),
            Self::Skins => is_picture(name) && !name.contains('/'),
            Self::Secrets => has_ending(name, &["txt"]) && !name.contains('/'),
        };
        is_wanted && name.split('/').all(is_plain) && !name.contains(char::is_control)
    }
}

pub(crate) fn is_picture(name: &str) -> bool {
    has_ending(name, &Folder::PICTURE_ENDINGS)
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, own)| endings.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The desktop's folders, or a browser's local storage. A name has `/` between its folders.
pub trait Files {
    /// Whether these are real files, which may be pictures and which a player can mend in an editor.
    fn are_on_disk(&self) -> bool;
    /// Where a file is, for messages.
    fn path(&self, folder: Folder, name: &str) -> PathBuf;
    /// The names of a folder's files, sorted. A missing folder has none.
    fn names(&self, folder: Folder) -> Vec<String>;
    /// Reads a file. Returns `None` if there is no such file.
    fn read(&self, folder: Folder, name: &str) -> Result<Option<Vec<u8>>, FileError>;
    /// Replaces the file in one step.
    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> Result<(), FileError>;

    /// Reads a text file of the kind that people type, which may be at most 1 MiB.
    fn read_text(&self, folder: Folder, name: &str) -> Result<Option<String>, FileError> {
        let fault = |cause: String| FileError::new(&self.path(folder, name), cause);
        match self.read(folder, name)? {
            Some(bytes) if bytes.len() > 1 << 20 => {
                Err(fault("it is over the limit of 1 MiB".into()))
            }
            Some(bytes) => decode_text(&bytes).map(Some).map_err(|error| fault(error.to_string())),
            None => Ok(None),
        }
    }

    /// Adds a file, under a numbered name if a different file has this one. Returns its name, and
    /// whether it is new.
    fn add(&self, folder: Folder, name: &str, bytes: &[u8]) -> Result<(String, bool), FileError> {
        let (parent, own) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let is_same = |there: &[u8]| {
            there == bytes || decode_text(there).is_ok_and(|text| Ok(text) == decode_text(bytes))
        };
        let mut name = name.to_owned();
        let mut number = 1;
        while let Some(there) = self.read(folder, &name)? {
            if is_same(&there) {
                return Ok((name, false));
            }
            number += 1;
            name = format!("{parent}{number}-{own}");
        }
        self.write(folder, &name, bytes).map(|()| (name, true))
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with any kind of line end.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let has_stray = |line: &str| {
        line.contains('\0') || (is_malformed && line.contains(char::REPLACEMENT_CHARACTER))
    };
    match text.lines().position(has_stray) {
        Some(index) => {
            let cause = "this is not UTF-8 text; save it as UTF-8".to_owned();
            Err(TextError { line: index + 1, cause })
        }
        None => Ok(text),
    }
}

/// The player's own openers, by name. Each that cannot be read gives its error instead.
pub fn load_openers(files: &impl Files) -> Vec<Result<Opener, FileError>> {
    let load = |name: &String| {
        let path = files.path(Folder::Openers, name);
        let text = files.read_text(Folder::Openers, name)?;
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        Opener::read(&title, &text.unwrap_or_default()).map_err(|it| FileError::new(&path, it))
    };
    files.names(Folder::Openers).iter().filter(|it| Folder::Openers.takes(it)).map(load).collect()
}

/// Files for tests. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    pub are_on_disk: bool,
    pub contents: Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>,
}

impl Files for MemoryFiles {
    fn are_on_disk(&self) -> bool {
        self.are_on_disk
    }

    fn path(&self, folder: Folder, name: &str) -> PathBuf {
        Path::new(folder.name()).join(name)
    }

    fn names(&self, folder: Folder) -> Vec<String> {
        let name = |path: &PathBuf| Some(path.strip_prefix(folder.name()).ok()?.to_str()?.into());
        self.contents.borrow().keys().filter_map(name).collect()
    }

    fn read(&self, folder: Folder, name: &str) -> Result<Option<Vec<u8>>, FileError> {
        Ok(self.contents.borrow().get(&self.path(folder, name)).cloned())
    }

    fn write(&self, folder: Folder, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.contents.borrow_mut().insert(self.path(folder, name), bytes.to_vec());
        Ok(())
    }
}
