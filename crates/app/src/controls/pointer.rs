//! What a front end reports of the mouse, and of a finger in a menu.

use minofall_engine::Turn;

/// What the mouse did. Numbers are rows of the menu in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// A button or a finger goes down anywhere. It comes before whatever the press does, so that
    /// the second click of a double click can be told. A fingertip is about 1 wide in these units.
    Press([f32; 2]),
    Hover(usize),
    Choose(usize),
    Step {
        row: usize,
        forwards: bool,
    },
    /// Drags a slider to a fraction of its length.
    Slide {
        row: usize,
        to: f32,
    },
    /// Clicks a mark that stands for one position of a slider, which moves there and is chosen.
    ChooseAt {
        row: usize,
        position: usize,
    },
    /// Clicks one of the keys that a row shows.
    Unbind {
        row: usize,
        index: usize,
    },
    /// The corner button: back from a menu, or pause in a game.
    Back,
    DismissNotices,

    /// Moves over the well, in cells from its lower left corner, or leaves it.
    Aim(Option<[f32; 2]>),
    /// The wheel, which turns the placement aimed at.
    TurnAim(Turn),
    /// The left button goes down: a drop, or in a sandbox the start of a stroke.
    Drop,
    /// The right button goes down: a hold, or a stroke that erases.
    Hold,
    /// Either button comes up, or a finger lifts.
    Lift,
}
