//! When a game is saved, so that neither a crash nor a dead battery costs more than half a minute.

use minofall_engine::Micros;

/// Decides when a game that goes on is saved. `R` is whatever changes whenever the game would be saved differently.
#[derive(Clone)]
pub struct Autosave<R> {
    /// On the wall clock: when the game was last saved, or else when it began.
    since: Option<Micros>,
    saved: Option<R>,
}

impl<R> Default for Autosave<R> {
    fn default() -> Self {
        Self { since: None, saved: None }
    }
}

impl<R: PartialEq> Autosave<R> {
    const INTERVAL: Micros = Micros::from_secs(30);

    pub fn has_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Whether to save the game now. One that `is_urgent` does not wait for the interval.
    pub fn take_due(&mut self, revision: R, is_urgent: bool, now: Micros) -> bool {
        let is_time = is_urgent || now >= *self.since.get_or_insert(now) + Self::INTERVAL;
        let is_due = is_time && self.saved.as_ref() != Some(&revision);
        if is_due {
            self.since = Some(now);
            self.saved = Some(revision);
        }
        is_due
    }
}
