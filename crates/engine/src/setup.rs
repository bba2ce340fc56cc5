//! All that is decided before a game starts.

use std::sync::Arc;

use crate::board::Board;
use crate::geometry::Size;
use crate::handling::Handling;
use crate::named_enum;
use crate::piece::{PieceKind, Placement};
use crate::progress::Level;
use crate::rules::Ruleset;
use crate::time::Micros;

named_enum! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Marathon = "marathon",
        Sprint = "sprint",
        Ultra = "ultra",
    }
}

impl Mode {
    pub const fn goal(self) -> Goal {
        match self {
            Self::Marathon => Goal::LastLevel,
            Self::Sprint => Goal::Lines(40),
            Self::Ultra => Goal::Time(Micros::from_secs(120)),
        }
    }
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Completing the rule set's last level. Only this goal raises the level.
    LastLevel,
    Lines(u32),
    Time(Micros),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Arc<Ruleset>,
    pub goal: Goal,
    pub seed: u64,
    pub level: Level,
    pub handling: Handling,
    /// The wait before the first piece. Keys already charge during it.
    pub countdown: Micros,
    /// Rows of it that are already full vanish before play.
    pub board: Board,
    /// Ragged rows to put beneath `board`.
    pub starting_rows: u32,
    /// In play exactly there, ahead of the queue.
    pub first_piece: Option<Placement>,
    /// Dealt before the randomizer's pieces.
    pub queue: Vec<PieceKind>,
}

impl Setup {
    /// An empty board at level 1 and seed 0, with a new player's handling where the rule set
    /// does not bring its own.
    pub fn new(rules: Arc<Ruleset>, mode: Mode) -> Self {
        Self {
            goal: mode.goal(),
            seed: 0,
            level: Level::clamped(1),
            handling: Handling::default().with(rules.sheet().handling),
            countdown: Micros::ZERO,
            board: Board::new(rules.size()),
            starting_rows: 0,
            first_piece: None,
            queue: Vec::new(),
            rules,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the starting board is {board}, but the rules are for {rules}")]
    WrongSize { board: Size, rules: Size },
    #[error("the starting position has a piece that the rules lack")]
    ForeignPiece,
    #[error("the starting rows leave no room to play; the most here is {most}")]
    TooManyStartingRows { most: u32 },
    #[error("the starting piece overlaps a block or lies outside the board")]
    PieceDoesNotFit,
}
