//! Reading the files that people write, and writing files safely.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use minofall_storage::{FileError, decode_text};
use tempfile::NamedTempFile;

/// The ending of a file that is still being written. Its writer holds a lock on it, which a kill
/// releases.
const UNFINISHED: &str = "minofall-unfinished";

/// Opens a file, or standard input for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>, FileError> {
    if path != Path::new("-") {
        return Ok(Box::new(File::open(path).map_err(|error| FileError::new(path, error))?));
    }
    // A second reader would find it empty, and take that for the player's file.
    static IS_READ: AtomicBool = AtomicBool::new(false);
    if IS_READ.swap(true, Ordering::Relaxed) {
        return Err(FileError::new(path, "only one file can be given as -"));
    }
    Ok(Box::new(io::stdin()))
}

/// Reads a file, or standard input for `-`, refusing it past `most_mib` mebibytes.
pub(crate) fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>, FileError> {
    read_rest(open(path)?, path, most_mib)
}

pub(crate) fn read_rest(
    source: impl Read,
    path: &Path,
    most_mib: u64,
) -> Result<Vec<u8>, FileError> {
    let most = most_mib << 20;
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes).map_err(|error| FileError::new(path, error))?;
    if bytes.len() as u64 > most {
        return Err(FileError::new(path, format_args!("it is over the limit of {most_mib} MiB")));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, with any kind of line end.
pub fn read_text(path: &Path, most_mib: u64) -> Result<String, FileError> {
    decode_text(&read_bytes(path, most_mib)?).map_err(|error| FileError::new(path, error))
}

/// The files in a folder that have one of these endings, by name. A missing folder has none.
pub(crate) fn files_in(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| has_ending(path, endings)).collect();
    paths.sort();
    paths
}

/// The files in a folder and in those within it, by name, but for hidden ones.
pub(crate) fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    const DEEPEST: usize = 8;
    let walk =
        walkdir::WalkDir::new(folder).max_depth(DEEPEST).follow_links(true).sort_by_file_name();
    let shown = walk
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !file_name(it.path()).starts_with('.'));
    shown.flatten().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path())
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_with(path, |out| out.write_all(bytes))
}

/// Replaces a file in one step, so that a kill or a full disk leaves the old one or the new.
pub(crate) fn write_with<T>(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> io::Result<T>,
) -> Result<T, FileError> {
    let write_to = |file: &File| {
        let mut out = BufWriter::new(file);
        fill(&mut out).and_then(|result| out.flush().map(|()| result))
    };
    let write = || {
        // Replacing a device such as /dev/null with a file would harm the whole system.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return write_to(&File::create(path)?);
        }
        let replacement = Replacement::of(path)?;
        let result = write_to(replacement.file.as_file())?;
        replacement.commit().map(|()| result)
    };
    write().map_err(|error| FileError::new(path, error))
}

/// A temporary file that is to replace another. If it is dropped first, it is deleted.
pub(crate) struct Replacement {
    pub file: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Through a link rather than over it, for those who keep their files elsewhere.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        remove_unfinished(folder);
        let create = |path: &Path| File::create_new(path);
        let suffix = format!(".{UNFINISHED}");
        let file = tempfile::Builder::new().prefix(".").suffix(&suffix).make_in(folder, create)?;
        // Where files cannot be locked, none is taken for abandoned either.
        file.as_file().lock().ok();
        if let Ok(replaced) = target.metadata() {
            file.as_file().set_permissions(replaced.permissions()).ok();
        }
        Ok(Self { file, target })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist(&self.target)?;
        // This makes the new name outlast a power cut. Windows has no such call, and needs none.
        self.target.parent().map(|folder| File::open(folder).and_then(|it| it.sync_all()));
        Ok(())
    }
}

/// Removes what killed writers left in a folder. It looks only once in a run.
pub(crate) fn remove_unfinished(folder: &Path) {
    static SEEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if SEEN.lock().is_ok_and(|mut seen| seen.insert(folder.to_owned())) {
        for path in files_in(folder, &[UNFINISHED]) {
            if File::open(&path).is_ok_and(|file| file.try_lock().is_ok()) {
                fs::remove_file(path).ok();
            }
        }
    }
}

/// `name` in `folder`, or else the first numbered name that `is_free`.
pub(crate) fn free_path(folder: &Path, name: &str, is_free: impl Fn(&PathBuf) -> bool) -> PathBuf {
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    [folder.join(name)].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Puts a file in a folder, under a numbered name if a different file has this one. Returns where.
pub(crate) fn add_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
    let is_free = |path: &PathBuf| !path.exists() || fs::read(path).is_ok_and(|it| it == bytes);
    let path = free_path(folder, name, is_free);
    write_file(&path, bytes).map(|()| path)
}

/// The present moment, for a file's name.
pub(crate) fn time_stamp() -> String {
    jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string()
}
