//! Reading the files that people write, and writing files safely.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use atomic_write_file::AtomicWriteFile;

/// What is wrong with which file.
#[derive(Debug, thiserror::Error)]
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

/// Reads a file, or standard input for `-`, refusing it past `most_mib` mebibytes.
pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>, FileError> {
    let fault = |error: io::Error| FileError::new(path, error);
    let source: Box<dyn Read> = if path == Path::new("-") {
        // A second reader would find it empty, and take that for the player's file.
        static IS_READ: AtomicBool = AtomicBool::new(false);
        if IS_READ.swap(true, Ordering::Relaxed) {
            return Err(FileError::new(path, "only one file can be given as -"));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(fault)?)
    };
    let (most, mut bytes) = (most_mib << 20, Vec::new());
    if source.take(most + 1).read_to_end(&mut bytes).map_err(fault)? as u64 > most {
        return Err(FileError::new(path, format_args!("it is over the limit of {most_mib} MiB")));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with any kind of line end.
pub fn read_text(path: &Path, most_mib: u64) -> Result<String, FileError> {
    let bytes = read_bytes(path, most_mib)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_stray = |c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
    match text.lines().position(|line| line.contains(is_stray)) {
        Some(index) => {
            let cause = format!("line {}: this is not UTF-8 text; save it as UTF-8", index + 1);
            Err(FileError::new(path, cause))
        }
        None => Ok(text),
    }
}

/// The files in a folder that have one of these endings, by name. A missing folder has none.
pub(crate) fn files_in(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| has_ending(path, endings)).collect();
    paths.sort();
    paths
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Replaces a file in one step, so that a kill or a full disk leaves the old one or the new.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        // Through a link rather than over it, for those who keep their files elsewhere.
        let mut file =
            AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()))?;
        file.write_all(bytes)?;
        file.commit()
    };
    // Replacing a device such as /dev/null with a file would harm the whole system.
    let is_special = path.metadata().is_ok_and(|found| !found.is_file());
    if is_special { std::fs::write(path, bytes) } else { write() }
        .map_err(|error| FileError::new(path, error))
}

/// Puts a file in a folder, under a numbered name if a different file has this one. Returns where.
pub(crate) fn add_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let is_free =
        |path: &PathBuf| !path.exists() || std::fs::read(path).is_ok_and(|there| there == bytes);
    let path = [folder.join(name)].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    write_file(&path, bytes).map(|()| path)
}
