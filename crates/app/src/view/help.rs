//! The help.

use super::{FieldView, KeyHint, Stat};

pub enum HelpView<'a> {
    Keys { intro: String, keys: Vec<KeyHint> },
    Scoring(Box<ExampleView<'a>>),
}

pub struct ExampleView<'a> {
    pub field: FieldView<'a>,
    /// Every lesson's name and points.
    pub lessons: Vec<Stat>,
    pub current: usize,
    pub explanation: String,
    pub drops: String,
}
