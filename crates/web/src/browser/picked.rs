//! The files that a player picks or drops, with all that any folder among them holds.

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use minofall_app::Picking;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry,
    HtmlInputElement,
};

use super::files::new_element;

pub(super) struct PickedFile {
    pub file: File,
    /// A folder of downloads holds much else, so only its games are taken.
    pub is_from_folder: bool,
}

/// Opens the browser's file picker.
pub(super) fn choose(
    picking: Picking,
    take: impl FnOnce(Vec<PickedFile>) + 'static,
) -> Result<(), String> {
    let is_folder = picking == Picking::Folder;
    let picker: HtmlInputElement = new_element("input")?;
    picker.set_type("file");
    picker.set_multiple(true);
    picker.set_webkitdirectory(is_folder);
    let picked = picker.clone();
    EventListener::once(&picker, "change", move |_| take(listed(picked.files(), is_folder)))
        .forget();
    picker.click();
    Ok(())
}

/// What a drop held. A browser shows it only during the event, and a folder is read afterwards.
pub(super) struct Dropped {
    files: Vec<PickedFile>,
    folders: Vec<FileSystemEntry>,
}

impl Dropped {
    pub fn of(transfer: &DataTransfer) -> Self {
        let mut dropped = Self { files: Vec::new(), folders: Vec::new() };
        let items = transfer.items();
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            match item.webkit_get_as_entry().ok().flatten() {
                Some(entry) if entry.is_directory() => dropped.folders.push(entry),
                _ => {
                    let file = item.get_as_file().ok().flatten();
                    dropped
                        .files
                        .extend(file.map(|file| PickedFile { file, is_from_folder: false }));
                }
            }
        }
        dropped
    }

    pub async fn into_files(mut self) -> Result<Vec<PickedFile>, JsValue> {
        while let Some(entry) = self.folders.pop() {
            if entry.is_directory() {
                self.folders.extend(entries_of(entry.unchecked_into()).await?);
            } else {
                let file = file_of(entry.unchecked_into()).await?;
                self.files.push(PickedFile { file, is_from_folder: true });
            }
        }
        Ok(self.files)
    }
}

fn listed(files: Option<FileList>, is_from_folder: bool) -> Vec<PickedFile> {
    let files = files.iter().flat_map(|files| (0..files.length()).filter_map(|it| files.get(it)));
    files.map(|file| PickedFile { file, is_from_folder }).collect()
}

/// A reader gives a hundred entries at a time, and then none.
async fn entries_of(folder: FileSystemDirectoryEntry) -> Result<Vec<FileSystemEntry>, JsValue> {
    let (reader, mut entries) = (folder.create_reader(), Vec::new());
    loop {
        let read = Promise::new(&mut |resolve, reject| {
            reader.read_entries_with_callback_and_callback(&resolve, &reject).ok();
        });
        let batch: Array = JsFuture::from(read).await?.unchecked_into();
        if batch.length() == 0 {
            return Ok(entries);
        }
        entries.extend(batch.iter().map(JsCast::unchecked_into));
    }
}

async fn file_of(entry: FileSystemFileEntry) -> Result<File, JsValue> {
    let read = Promise::new(&mut |resolve, reject| {
        entry.file_with_callback_and_callback(&resolve, &reject)
    });
    Ok(JsFuture::from(read).await?.unchecked_into())
}
