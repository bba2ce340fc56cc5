//! The coach's move, drawn over a game that allows it.

use minofall_coach::Line;
use minofall_engine::{Board, Game, PieceKind};

pub(crate) struct Hint {
    pub ticket: u64,
    /// None while the coach is thinking.
    pub line: Option<Line>,
    /// What it was asked about.
    board: Board,
    pieces: Vec<PieceKind>,
    /// How often that game had been changed by hand. A line counts on no further change.
    pub edits: u64,
}

impl Hint {
    pub fn about(game: &Game, edits: u64, ticket: u64) -> Self {
        Self { ticket, line: None, board: game.board().clone(), pieces: in_hand(game), edits }
    }

    /// Whether `board` is the one that was asked about, or one on the way along the line.
    pub fn is_about(&self, board: &Board) -> bool {
        let mut plays = self.line.iter().flat_map(|line| line.plays());
        self.board == *board || plays.any(|play| play.board == *board)
    }

    /// Which move of the line `game` has come to. A hint lasts through a hold, and a perfect
    /// clear for as long as the player follows it.
    pub fn step_in(&self, game: &Game) -> Option<usize> {
        let line = self.line.as_ref()?;
        let length = line.pieces_to_perfect_clear().unwrap_or(1) as usize;
        let in_hand = in_hand(game);
        let mut plays = line.plays()[..length].iter();
        plays
            .position(|play| play.board == *game.board() && in_hand.contains(&play.what.piece.kind))
    }

    pub fn is_stale(&self, game: &Game) -> bool {
        match self.line {
            Some(_) => game.piece().is_some() && self.step_in(game).is_none(),
            None => (game.board(), in_hand(game)) != (&self.board, self.pieces.clone()),
        }
    }
}

/// The piece in play, and the one that hold would bring.
fn in_hand(game: &Game) -> Vec<PieceKind> {
    let other = game.held().or(game.previews().next()).filter(|_| game.can_hold());
    game.piece().map(|piece| piece.kind).into_iter().chain(other).collect()
}
