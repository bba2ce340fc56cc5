//! The coach's move, drawn over a game that allows it.

use minofall_coach::{Answer, Line, Task};
use minofall_engine::{Board, Game, PieceKind};

use super::GameScreen;
use crate::request::SearchRequest;
use crate::shared::Shared;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(super) struct Hint {
    ticket: u64,
    /// There is none while the coach is thinking.
    line: Option<Line>,
    /// The board and the pieces that it was asked about.
    board: Board,
    pieces: Vec<PieceKind>,
    /// How often that game had been changed by hand. A line counts on no further change.
    edits: u64,
}

impl Hint {
    fn about(game: &Game, edits: u64, ticket: u64) -> Self {
        Self { ticket, line: None, board: game.board().clone(), pieces: in_hand(game), edits }
    }

    /// Whether `board` is the one that was asked about, or one on the way along the line.
    fn is_about(&self, board: &Board) -> bool {
        let mut plays = self.line.iter().flat_map(|line| line.plays());
        self.board == *board || plays.any(|play| play.board == *board)
    }

    /// Which move of the line `game` has come to. A hint lasts through a hold, and a perfect
    /// clear for as long as the player follows it.
    fn step_in(&self, game: &Game) -> Option<usize> {
        let line = self.line.as_ref()?;
        let length = line.pieces_to_perfect_clear().unwrap_or(1) as usize;
        let in_hand = in_hand(game);
        let mut plays = line.plays()[..length].iter();
        plays
            .position(|play| play.board == *game.board() && in_hand.contains(&play.what.piece.kind))
    }

    /// Gives its marks on the board, and what there is to say of them.
    pub fn view(&self, game: &Game, words: &Words) -> Option<(Vec<Mark>, Option<String>)> {
        let (line, step) = (self.line.as_ref()?, self.step_in(game)?);
        let to_clear = line.pieces_to_perfect_clear().map(|pieces| pieces as usize - step);
        let mut outlines = line.outlines(step, game.rules());
        outlines.truncate(to_clear.unwrap_or(1));
        let sentences = [
            to_clear.map(|pieces| words.with("hint-perfect-clear", [("number", pieces)])),
            Remark::how_to_make(line.plays()[step].what, game, words).map(|it| it.text),
        ];
        let text = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
        Some((Mark::line(outlines), Some(text).filter(|text| !text.is_empty())))
    }

    fn is_stale(&self, game: &Game) -> bool {
        match self.line {
            Some(_) => game.piece().is_some() && self.step_in(game).is_none(),
            None => (game.board(), in_hand(game)) != (&self.board, self.pieces.clone()),
        }
    }
}

impl GameScreen {
    /// It asks only once for one position, however often the key is pressed.
    pub(super) fn ask_for_hint(&mut self, shared: &mut Shared) {
        let game = self.session.game();
        if self.hint.is_none() && game.piece().is_some() {
            let hint =
                self.hint.insert(Hint::about(game, self.session.edits(), shared.fresh_seed()));
            shared.ask(SearchRequest::Coach(hint.ticket, Box::new(Task::Hint(game.clone()))));
        }
    }

    pub(super) fn hear_hint(&mut self, ticket: u64, answer: &Answer, shared: &mut Shared) {
        match (self.hint.as_mut().filter(|hint| hint.ticket == ticket), answer) {
            (Some(_), Answer::Line(None)) => shared.say("hint-none"),
            (Some(hint), Answer::Line(line)) => hint.line.clone_from(line),
            _ => {}
        }
    }

    /// Drops a hint whose position has gone.
    pub(super) fn follow_hint(&mut self, shared: &mut Shared) {
        let game = self.session.game();
        let outdated = self.hint.take_if(|hint| hint.edits != self.session.edits());
        self.hint.take_if(|hint| hint.is_stale(game));
        // Only the pieces or the waiting garbage have changed, so the question still stands.
        if outdated.is_some_and(|hint| hint.is_about(game.board())) {
            self.ask_for_hint(shared);
        }
    }
}

/// The piece in play, and the one that hold would bring.
fn in_hand(game: &Game) -> Vec<PieceKind> {
    let other = game.held().or(game.previews().next()).filter(|_| game.can_hold());
    game.piece().map(|piece| piece.kind).into_iter().chain(other).collect()
}
