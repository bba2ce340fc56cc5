//! When a game is saved, so that neither a crash nor a dead battery costs more than half a minute.

use minofall_engine::{Micros, Progress};

/// Changes whenever a game would be saved differently.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revision {
    pub progress: Progress,
    /// Of a sandbox's cells and pieces, which its progress does not show.
    pub edits: u64,
}

#[derive(Default)]
pub(crate) struct Saves {
    /// On the wall clock: when the game was last saved, or else when it began.
    since: Option<Micros>,
    draft: Option<Revision>,
    ending: Option<Revision>,
}

impl Saves {
    const INTERVAL: Micros = Micros::from_secs(30);

    pub fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Whether to save a game that goes on. One that `is_urgent` does not wait for the interval.
    pub fn take_draft_due(&mut self, revision: Revision, is_urgent: bool, now: Micros) -> bool {
        let is_time = is_urgent || now >= *self.since.get_or_insert(now) + Self::INTERVAL;
        let is_due = is_time && self.draft != Some(revision);
        if is_due {
            (self.since, self.draft) = (Some(now), Some(revision));
        }
        is_due
    }

    /// Undo and redo can reach one ending many times, and it is still one game.
    pub fn take_ending_due(&mut self, revision: Revision) -> bool {
        self.ending.replace(revision) != Some(revision)
    }
}
