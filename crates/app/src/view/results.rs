//! The results of a solo game.

use minofall_engine::PieceKind;

use super::{Chart, PieceStyle, Split, Stat};

pub struct ResultsView<'a> {
    pub headline: String,
    /// Why the game ended, or why it is not ranked.
    pub remark: Option<String>,
    pub main_stat: Stat,
    /// "New best", or the place in the table.
    pub badge: Option<String>,
    pub stats: Vec<Stat>,
    /// How many of each piece were placed, under rules that show it.
    pub piece_counts: Vec<(PieceKind, u32)>,
    pub piece_style: PieceStyle<'a>,
    pub chart: Option<Chart>,
    pub splits: Vec<Split>,
    /// Seconds since the screen appeared.
    pub age: f32,
}
