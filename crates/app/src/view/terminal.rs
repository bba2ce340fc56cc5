//! What only a terminal has to say.

use crate::app::App;

impl App {
    /// Asks for a larger terminal. The size comes first, since little else may fit.
    pub fn ask_for_room(&self, columns: u16, rows: u16) -> String {
        self.words.with("terminal-too-small", [("columns", columns), ("rows", rows)])
    }
}
