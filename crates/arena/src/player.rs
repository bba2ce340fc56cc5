//! What the arena asks of whoever takes a seat.

use std::ops::AddAssign;
use std::time::Duration;

use minofall_engine::text::quoted;
use minofall_engine::{Game, Move};
use minofall_formats::tbp::{BadMessage, Location};

/// A bot that can take a seat in the arena.
pub trait Player {
    /// Thinks for one turn, and gives moves for the piece in play, best first. `last_move` is the
    /// one that was made for this player last turn, and is none at the start of a game.
    fn suggest(&mut self, game: &Game, last_move: Option<Move>) -> Result<Vec<Move>, Forfeit>;

    /// Comes before [`Self::suggest`], in a game of two.
    fn see_opponent(&mut self, _opponent: &Game) {}

    /// Ends a game, and tells what its moves cost.
    fn finish(&mut self, has_forfeited: bool) -> Effort;
}

/// The work behind some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub moves: u64,
    pub cpu: Duration,
    /// The nodes searched, if the bot reports them.
    pub nodes: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.cpu += other.cpu;
        self.nodes = self.nodes.saturating_add(other.nodes);
    }
}

/// Why a bot lost without being beaten. The text may hold the bot's own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("it exited{}", saying(.last_words))]
    Exited { last_words: String },
    #[error("it could not be started again: {0}")]
    Gone(String),
    #[error("it gave no answer in {0:.1?}")]
    Hung(Duration),
    #[error("it stopped reading its input")]
    NotReading,
    #[error("it talked nonsense: {0}")]
    Nonsense(#[from] BadMessage),
    #[error("it sent a message out of turn")]
    OutOfTurn,
    #[error("it cannot play: {}", quoted(.0))]
    Refused(String),
    #[error("it suggested no move")]
    NoMove,
    #[error(
        "it suggested no legal move; the first was {} facing {} at {},{}",
        .0.piece, .0.orientation, .0.x, .0.y
    )]
    IllegalMove(Location),
}

fn saying(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!(", saying: {words}") }
}
