//! Files that a player drops or picks, and the backup that they take away.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use js_sys::{Array, Uint8Array};
use minofall_app::{ImportReport, Problem, Reply};
use minofall_history::{History, UnixMillis};
use minofall_storage::{
    BACKUP_ENDING, FileError, FileKind, Importer, MOST_REPLAY_MIB, NO_GAMES_IN_FOLDER, ReplayFile,
    decode_text, write_backup,
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::database::IndexedDbStore;
use super::local::{LocalStorage, read_rules};
use super::picked::PickedFile;
use super::storage::today;
use super::{Replies, cause, files};

const MIB: f64 = 1024.0 * 1024.0;

/// `watches` opens a replay of ours in the viewer, rather than adding it to the history.
pub(super) async fn open(
    files: &[PickedFile],
    watches: bool,
    history: &mut History<IndexedDbStore>,
    replies: &Replies,
) {
    let mut importer = Importer::new(history, LocalStorage);
    for (done, file) in (1..).zip(files) {
        match open_one(file, watches, &mut importer).await {
            Ok(reply) => reply.into_iter().for_each(|reply| replies.send(reply)),
            Err(error) => importer.note_fault(error),
        }
        replies.send(Reply::ImportProgress { done, total: files.len() });
    }
    if files.iter().all(|file| file.is_from_folder) && importer.report == ImportReport::default() {
        replies.send(Reply::Problem(Problem::CannotOpen, NO_GAMES_IN_FOLDER.to_owned()));
    }
    replies.send(Reply::Imported(importer.report));
}

/// There is no reply for a file that was merged in, or passed over.
async fn open_one(
    PickedFile { file, is_from_folder }: &PickedFile,
    watches: bool,
    importer: &mut Importer<'_, IndexedDbStore, LocalStorage>,
) -> Result<Option<Reply>, FileError> {
    let name = file.name();
    let path = Path::new(&name);
    let text = async || decode_text(&whole(file, 1).await?).map_err(|it| FileError::new(path, it));
    match FileKind::of(&part(file, 0.0).await?, &name) {
        kind if *is_from_folder && !kind.has_games() => Ok(None),
        FileKind::Backup => {
            let mut reader = importer.open_backup(path);
            for index in 0..(file.size() / MIB).ceil() as u32 {
                reader.feed(&part(file, f64::from(index) * MIB).await?).await?;
            }
            reader.finish().await.map(|()| None)
        }
        FileKind::Replay if watches => {
            let replay = ReplayFile::read_verified(path, &whole(file, MOST_REPLAY_MIB).await?)?;
            Ok(Some(Reply::ReplayFile(replay.into_recording())))
        }
        FileKind::Replay | FileKind::OtherReplay(_) => {
            let written = UnixMillis(file.last_modified() as i64);
            importer
                .add_replay(path, whole(file, MOST_REPLAY_MIB).await?, written)
                .await
                .map(|()| None)
        }
        FileKind::TetrioConfig => {
            let config = text().await?.parse().map_err(|error| FileError::new(path, error))?;
            Ok(Some(Reply::TetrioConfig(Box::new(config))))
        }
        FileKind::Rules => {
            // A file must never pass for the built-in set of the same name.
            let name = if name.contains('.') { name.clone() } else { format!("{name}.toml") };
            Ok(Some(Reply::RuleFile(read_rules(name, &text().await?)?)))
        }
        other => {
            let wanted = "a backup, a replay, a rule file or a TETR.IO configuration";
            Err(FileError::new(path, other.is_not(wanted)))
        }
    }
}

async fn whole(file: &File, most_mib: u64) -> Result<Vec<u8>, FileError> {
    if file.size() > most_mib as f64 * MIB {
        let cause = format!("it is over the limit of {most_mib} MiB");
        return Err(FileError::new(file.name().as_ref(), cause));
    }
    slice(file, 0.0, file.size()).await
}

/// A mebibyte at most.
async fn part(file: &File, start: f64) -> Result<Vec<u8>, FileError> {
    slice(file, start, start + MIB).await
}

async fn slice(file: &File, start: f64, end: f64) -> Result<Vec<u8>, FileError> {
    let read =
        async { JsFuture::from(file.slice_with_f64_and_f64(start, end)?.array_buffer()).await };
    let buffer = read.await.map_err(|error| FileError::new(file.name().as_ref(), cause(error)))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Downloads a backup, and returns its name.
pub(super) async fn back_up(history: &mut History<IndexedDbStore>) -> Result<String, String> {
    let (name, parts) = (format!("{}.{BACKUP_ENDING}", today()), Array::new());
    let mut out = BufWriter::with_capacity(1 << 20, BlobParts(&parts));
    let written = write_backup(history, &LocalStorage, &mut out).await.and_then(|_| out.flush());
    written.map_err(|error| error.to_string())?;
    files::download(&name, &parts).map(|()| name)
}

/// Hands bytes to the browser as they come, since the game's own memory never shrinks.
struct BlobParts<'a>(&'a Array);

impl Write for BlobParts<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.push(&Uint8Array::from(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
