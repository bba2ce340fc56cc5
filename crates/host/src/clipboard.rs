//! The thread that holds the clipboard. Another program can be slow to answer a paste.

use std::sync::mpsc::Receiver;

use arboard::Clipboard;
use minofall_app::{ClipboardRequest, Problem, Reply};

use crate::desktop::Replies;

pub(crate) fn serve(requests: &Receiver<ClipboardRequest>, replies: &Replies) {
    // Kept once it is open, since on X11 what was copied lasts only as long as its owner.
    let mut clipboard = None;
    for request in requests {
        let reply =
            clipboard.take().map_or_else(Clipboard::new, Ok).and_then(|open| match request {
                ClipboardRequest::Copy(text) => {
                    clipboard.insert(open).set_text(text).map(|()| Reply::Copied)
                }
                ClipboardRequest::Paste => clipboard.insert(open).get_text().map(Reply::Pasted),
            });
        let is_empty = matches!(reply, Err(arboard::Error::ContentNotAvailable));
        replies
            .answer(if is_empty { Problem::EmptyClipboard } else { Problem::NoClipboard }, reply);
    }
}
