//! All that is decided before a game starts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::game::Timing;
use crate::geometry::Size;
use crate::handling::Handling;
use crate::named_enum;
use crate::piece::{PieceKind, Placement};
use crate::progress::Level;
use crate::rules::Ruleset;
use crate::time::Micros;

named_enum! {
    /// A way to play, as the menu offers it. Each has its own [`Goal`].
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Marathon = "marathon",
        Sprint = "sprint",
        Ultra = "ultra",
        Dig = "dig",
        Survival = "survival",
        Zen = "zen",
        Sandbox = "sandbox",
        Versus = "versus",
    }
}

impl Mode {
    /// The modes that one player plays alone.
    pub fn solo() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&mode| mode != Self::Versus)
    }

    /// The mode's usual goal. Sprint and Dig also come in other lengths.
    pub const fn goal(self) -> Goal {
        match self {
            Self::Marathon => Goal::LastLevel,
            Self::Sprint => Goal::Lines(40),
            Self::Ultra => Goal::Time(120),
            Self::Dig => Goal::Dig(10),
            Self::Survival => Goal::Survive,
            Self::Zen => Goal::Endless,
            Self::Sandbox => Goal::Sandbox,
            Self::Versus => Goal::Versus,
        }
    }
}

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Completing the rule set's last level.
    LastLevel,
    Lines(u32),
    /// Playing for this many seconds.
    Time(u32),
    /// Clearing this many rows of garbage.
    Dig(u32),
    /// Nothing: a row of garbage rises every second until the game is lost.
    Survive,
    /// Nothing, and a full board is swept away rather than lost.
    Endless,
    /// As endless, with edits allowed and no gravity unless one asks for it.
    Sandbox,
    /// Nothing: a referee ends it when one player is left.
    Versus,
}

/// All that a game starts from. The same setup and the same inputs always give the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Arc<Ruleset>,
    pub goal: Goal,
    pub seed: u64,
    pub level: Level,
    pub handling: Handling,
    pub timing: Timing,
    /// The wait before the first piece. Keys already charge during it.
    pub countdown: Micros,
    /// The starting board. Rows that are already full vanish before play.
    pub board: Board,
    /// Ragged rows to put beneath `board`.
    pub starting_rows: u32,
    /// A piece to put in play at exactly this place, ahead of the queue.
    pub first_piece: Option<Placement>,
    /// Pieces to deal before the randomizer's.
    pub queue: Vec<PieceKind>,
    /// Whole bags to deal after those, in place of the first that the randomizer would shuffle.
    /// Unlike the `queue`, they show a player who counts pieces only what any bag would.
    pub bags: Arc<[PieceKind]>,
    pub held: Option<PieceKind>,
    /// What an earlier sitting of this game had reached.
    pub score: u32,
    pub lines: u32,
}

impl Setup {
    /// An empty board at the first level and seed 0, with a new player's handling where the rule set
    /// does not bring its own.
    pub fn new(rules: Arc<Ruleset>, mode: Mode) -> Self {
        Self {
            goal: mode.goal(),
            seed: 0,
            level: Level::clamped(*rules.start_levels().start()),
            handling: Handling::default().with(rules.sheet().handling),
            timing: Timing::Rules,
            countdown: Micros::ZERO,
            board: Board::new(rules.size()),
            starting_rows: 0,
            first_piece: None,
            queue: Vec::new(),
            bags: Arc::default(),
            held: None,
            score: 0,
            lines: 0,
            rules,
        }
    }
}

/// Why a setup does not suit its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the starting board is {board}, but the rules are for {rules}")]
    WrongSize { board: Size, rules: Size },
    #[error("the starting position has a piece that the rules lack")]
    ForeignPiece,
    #[error("the starting rows leave no room to play; the most here is {most}")]
    TooManyStartingRows { most: u32 },
    #[error("these rules start at a level from {least} to {most}")]
    NoSuchLevel { least: u32, most: u32 },
    #[error("a queue may have up to {most} pieces")]
    QueueTooLong { most: usize },
    #[error("the starting piece overlaps a block or lies outside the board")]
    PieceDoesNotFit,
}
