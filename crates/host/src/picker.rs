//! The system's dialog for choosing files.

use std::thread::{self, JoinHandle};

use minofall_app::{Picking, Reply};
use rfd::FileDialog;

use crate::desktop::Replies;

/// The dialog waits on a thread of its own, so that games are still saved while it is open.
#[derive(Default)]
pub(crate) struct Picker {
    dialog: Option<JoinHandle<()>>,
}

impl Picker {
    /// Does nothing while a dialog is open already.
    pub fn open(&mut self, picking: Picking, replies: &Replies) {
        if self.dialog.as_ref().is_some_and(|dialog| !dialog.is_finished()) {
            return;
        }
        let replies = replies.clone();
        self.dialog = Some(thread::spawn(move || {
            let paths = match picking {
                Picking::Files => FileDialog::new().pick_files(),
                Picking::Folder => FileDialog::new().pick_folder().map(|folder| vec![folder]),
            };
            replies.send(Reply::FilesChosen(paths.unwrap_or_default()));
        }));
    }
}
