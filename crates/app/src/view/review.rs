//! The review of a game.

use super::{Chart, FieldView};

pub struct ReviewView<'a> {
    pub subtitle: String,
    pub accuracy: Option<String>,
    /// The costliest habit, or how far the coach has come.
    pub summary: Vec<String>,
    /// How far the coach has come, from 0 to 1, until it has finished.
    pub progress: Option<f32>,
    pub chart: Option<Chart>,
    /// There is a pin for each moment, placed as the chart's points are.
    pub pins: Vec<Pin>,
    /// The points of the chart at which a good move made a big clear.
    pub best_moves: Vec<[f32; 2]>,
    /// The row of the menu that turns from one to another.
    pub moment_row: usize,
    pub moment: Option<MomentView<'a>>,
    /// What became of its puzzles.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pin {
    pub at: [f32; 2],
    pub is_shown: bool,
    pub is_praise: bool,
}

pub struct MomentView<'a> {
    pub heading: String,
    pub sentence: String,
    pub is_praise: bool,
    /// How to make the next tuck or spin of the better line.
    pub keys: Option<String>,
    /// What was played, and what is better, each with its caption.
    pub diagrams: Vec<(String, FieldView<'a>)>,
    /// How many rows they need.
    pub rows: i32,
    /// The labels of the hold and the queue. The first diagram has their pieces.
    pub labels: [String; 2],
}
