//! All that goes out. Writing has a thread of its own, since a terminal may stall at any time.

mod depth;
mod guard;

use std::io::{self, Write};
use std::sync::mpsc::{Sender, channel};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use self::depth::ColourDepth;
pub use self::guard::{TerminalGuard, spawn_vital};
use crate::TerminalError;
use crate::input::{Inbox, Signal};

/// One picture for the writer to show.
pub struct Frame {
    pub picture: Buffer,
    /// The terminal may have moved or lost what it was showing.
    pub was_resized: bool,
    /// The keyboard is to send text, rather than presses and releases, so that accents and
    /// input methods work.
    pub wants_text: bool,
    /// The mouse is left to the terminal, so that it selects text.
    pub wants_selection: bool,
}

/// The handle of the thread that writes frames to the terminal.
pub struct Writer {
    frames: Sender<Frame>,
    pub has_true_colour: bool,
}

impl Writer {
    /// Each frame is answered by [`Signal::WriterIdle`].
    pub fn start(inbox: &Inbox) -> Self {
        let (sender, frames) = channel::<Frame>();
        let inbox = inbox.clone();
        let mut depth = ColourDepth::detect();
        let has_true_colour = matches!(depth, ColourDepth::True);
        spawn_vital(move || {
            let (mut shown, mut selects) = (Buffer::default(), false);
            for mut frame in frames {
                depth.reduce(&mut frame.picture);
                inbox.post(match write(&frame, &shown, selects) {
                    Ok(()) => Signal::WriterIdle,
                    Err(error) => Signal::Failed(TerminalError::Io(error)),
                });
                shown = frame.picture;
                selects = frame.wants_selection;
            }
        });
        Self { frames: sender, has_true_colour }
    }

    pub fn show(&self, frame: Frame) {
        // This fails only after a panic, which has been reported.
        self.frames.send(frame).ok();
    }
}

/// Sends only what differs from `shown`, in one piece, so that the picture never tears.
fn write(frame: &Frame, shown: &Buffer, selects: bool) -> io::Result<()> {
    let mut changes = Vec::new();
    let mut backend = CrosstermBackend::new(&mut changes);
    if frame.was_resized || frame.picture.area != shown.area {
        backend.clear()?;
        backend.draw(Buffer::empty(frame.picture.area).diff_iter(&frame.picture))?;
    } else if frame.picture != *shown {
        backend.draw(shown.diff_iter(&frame.picture))?;
    }

    guard::while_ours(|keys, terminal| {
        keys.report_releases(!frame.wants_text, terminal)?;
        match (selects, frame.wants_selection) {
            (false, true) => queue!(terminal, DisableMouseCapture)?,
            (true, false) => queue!(terminal, EnableMouseCapture)?,
            _ => {}
        }
        if !changes.is_empty() {
            queue!(terminal, BeginSynchronizedUpdate)?;
            terminal.write_all(&changes)?;
            queue!(terminal, EndSynchronizedUpdate)?;
        }
        terminal.flush()
    })
}
