//! Makes the browser's Back go back one screen, by giving each screen an entry in its history.

use minofall_app::App;
use minofall_engine::Micros;

use super::window;

pub(super) struct BackButton {
    /// The depth of the entry that the browser stands on. Each entry holds its own as its state.
    depth: usize,
    /// The page itself has asked to go back, and has not yet arrived.
    is_travelling: bool,
}

impl BackButton {
    pub fn new() -> Self {
        Self { depth: entry_depth(), is_travelling: false }
    }

    /// Adds or leaves entries until there is one for each step back to the title. They are added as
    /// screens open, because Chrome skips entries that a page adds after a Back with no input.
    pub fn follow(&mut self, app: &App) {
        if self.is_travelling || self.depth == app.depth() {
            return;
        }
        let Ok(history) = window().history() else { return };
        if self.depth > app.depth() {
            let steps = app.depth() as i32 - self.depth as i32;
            self.is_travelling = history.go_with_delta(steps).is_ok();
        } else if history.push_state(&(self.depth + 1).into(), "").is_ok() {
            self.depth += 1;
            self.follow(app);
        }
    }

    /// Call it when the browser has moved to another of the page's entries.
    pub fn arrive(&mut self, app: &mut App, at: Micros) {
        let before = std::mem::replace(&mut self.depth, entry_depth());
        if !std::mem::take(&mut self.is_travelling) && self.depth < before {
            app.go_back(at);
        }
    }
}

fn entry_depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}
