//! The coach, as the player meets it: a [`BoardReview`] of a past game, a [`Drill`] on a board of its
//! own, and a [`Hint`] in a game. The `bench` is that board, and each other file here is one
//! kind of drill.

mod bench;
mod clearing;
mod drill;
mod finesse;
mod hint;
mod lesson;
mod opening;
mod retry;
mod study;

use minofall_coach::opener::Opener;
use minofall_history::Notebook;

pub(crate) use self::clearing::PerfectClearDrill;
pub(crate) use self::drill::{Drill, DrillAction, Exercise};
pub(crate) use self::finesse::Finesse;
pub(crate) use self::hint::Hint;
pub(crate) use self::lesson::FirstLesson;
pub(crate) use self::opening::OpenerDrill;
pub(crate) use self::retry::Retry;
pub(crate) use self::study::{BoardReview, PuzzleSaving};

#[derive(Default)]
pub(crate) struct Coaching {
    pub study: Option<BoardReview>,
    pub drill: Option<Drill>,
    pub hint: Option<Hint>,
    /// None until it has been read, and while a change to it is on its way.
    pub notebook: Option<Notebook>,
    pub own_openers: Vec<Opener>,
}
