//! The results of a solo game.

use super::{Chart, Split, Stat};

pub struct ResultsView {
    pub headline: String,
    /// Why the game ended, or why it is not ranked.
    pub remark: Option<String>,
    pub main_stat: Stat,
    /// "New best", or the place in the table.
    pub badge: Option<String>,
    pub stats: Vec<Stat>,
    pub chart: Option<Chart>,
    pub splits: Vec<Split>,
    /// Seconds since the screen appeared.
    pub age: f32,
}
