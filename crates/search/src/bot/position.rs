//! What the bot is told: only what a player could see.

use minofall_engine::{Board, Game, Goal, Incoming, Micros, PieceKind, Streak, named_enum};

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
    /// Garbage waiting to rise, oldest first.
    pub incoming: Vec<Incoming>,
    /// Whether it is rows of garbage that count, as in Dig and Survival.
    pub is_digging: bool,
    /// Lines to clear, or rows to dig, until the game is won.
    pub rows_to_go: Option<u32>,
    /// How long gravity takes over a row.
    pub row_time: Micros,
    /// In versus, the player who gets the next attack.
    pub opponent: Option<Box<Position>>,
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
            incoming: game.incoming().collect(),
            row_time: game.row_time_now(),
            is_digging: game.rows_to_dig() > 0,
            opponent: None,
            rows_to_go: match game.goal() {
                Goal::Lines(lines) => Some(lines.saturating_sub(game.progress().lines)),
                Goal::Dig(rows) => Some(rows.saturating_sub(game.rows_dug())),
                _ => None,
            },
        })
    }

    /// The same, with what can be seen of the opponent's game too.
    pub fn in_versus(game: &Game, opponent: Option<&Game>) -> Option<Self> {
        Some(Self { opponent: opponent.and_then(Self::of).map(Box::new), ..Self::of(game)? })
    }

    pub fn incoming_rows(&self) -> u32 {
        self.incoming.iter().fold(0, |rows, attack| rows.saturating_add(attack.rows))
    }
}
