//! What one kind of drill has to supply.

use minofall_coach::Answer;
use minofall_engine::{Action, Lock, Verdict};
use minofall_history::Notebook;

use super::board::DrillBoard;
use crate::menu::Menu;
use crate::view::{Mark, Remark, Stat};
use crate::words::Words;

/// One kind of drill. It sets up a [`DrillBoard`], hears of each lock, and says what comes next.
pub(crate) trait Exercise: 'static {
    /// A drill begins with [`DrillAction::Again`].
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard);
    fn judge(&mut self, lock: Lock, finesse: Option<Verdict>, board: &mut DrillBoard);
    fn note_hold(&mut self, _: &mut DrillBoard) {}
    /// Takes the coach's answer to [`DrillBoard::ask`].
    fn hear(&mut self, _: Answer, _: &mut DrillBoard) {}
    fn hear_notebook(&mut self, _: &Notebook, _: &mut DrillBoard) {}
    /// It is called when the wait of [`DrillBoard::wait_for`] is over.
    fn go_on(&mut self, _: &mut DrillBoard) {}

    /// After a verdict the first row has the focus, so it should be the likeliest choice.
    fn menu(&self, menu: &mut Menu<'_>);
    fn text(&self, words: &Words, board: &DrillBoard) -> DrillText;
    fn marks(&self, board: &DrillBoard) -> Vec<Mark>;

    /// Whether it answers to [`DrillAction::Show`].
    fn can_show(&self) -> bool {
        true
    }

    /// How many of the coming pieces are part of it.
    fn pieces_to_come(&self, _: &DrillBoard) -> usize {
        usize::MAX
    }
}

/// What the player can ask of a drill. An exercise ignores those that it does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillAction {
    Again,
    TakeBack,
    Show,
    Next,
    /// Asks for another like this one.
    Similar,
    /// Turns its dial to a position.
    Choose(usize),
}

/// The words and figures beside a drill's board.
pub(crate) struct DrillText {
    pub title: String,
    pub goal: String,
    pub remark: Option<Remark>,
    /// The keys to press, in order, each with its label.
    pub keys: Vec<(String, Action)>,
    pub main_stat: Stat,
    pub stats: Vec<Stat>,
    pub progress: f32,
}

impl DrillText {
    pub fn new(title: String, goal: String, main_stat: Stat) -> Self {
        let (remark, keys, stats, progress) = Default::default();
        Self { title, goal, remark, keys, main_stat, stats, progress }
    }
}
