//! What the bot is told: only what a player could see.

use minofall_engine::{Board, Game, Goal, Micros, PieceKind, Streak, named_enum};

named_enum! {
    /// What the bot plays for.
    pub enum Aim {
        /// Sending garbage, and surviving it.
        Attack = "attack",
        Score = "score",
        /// Clearing lines with few pieces and few keys.
        Sprint = "sprint",
        /// Clearing garbage with few pieces.
        Dig = "dig",
    }
}

impl Aim {
    /// The aim that suits a game.
    pub fn of(goal: Goal) -> Self {
        match goal {
            Goal::Lines(_) => Self::Sprint,
            Goal::Versus => Self::Attack,
            Goal::Dig(_) | Goal::Survive => Self::Dig,
            Goal::LastLevel | Goal::Time(_) | Goal::Endless | Goal::Sandbox => Self::Score,
        }
    }
}

/// A moment at which a piece is to be placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// The piece in play, then the previews.
    pub queue: Vec<PieceKind>,
    pub held: Option<PieceKind>,
    pub can_hold: bool,
    /// The pieces that follow the queue, in unknown order, if pieces come in bags.
    pub left_in_bag: Option<Vec<PieceKind>>,
    pub streak: Streak,
    /// Garbage waiting to rise.
    pub incoming_rows: u32,
    /// How many of the board's lowest rows are garbage to dig.
    pub rows_to_dig: u32,
    /// Lines to clear, or rows to dig, until the game is won.
    pub rows_to_go: Option<u32>,
    /// How long gravity takes over a row.
    pub row_time: Micros,
}

impl Position {
    /// What a player can see of `game`, or `None` while no piece is in play.
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self {
            board: game.board().clone(),
            queue: [game.piece()?.kind].into_iter().chain(game.previews()).collect(),
            held: game.held(),
            can_hold: game.can_hold(),
            left_in_bag: game.left_in_bag(),
            streak: game.streak(),
            incoming_rows: game.incoming_rows(),
            row_time: game.row_time_now(),
            rows_to_dig: game.rows_to_dig(),
            rows_to_go: match game.goal() {
                Goal::Lines(lines) => Some(lines.saturating_sub(game.progress().lines)),
                Goal::Dig(rows) => Some(rows.saturating_sub(game.rows_dug())),
                _ => None,
            },
        })
    }
}
