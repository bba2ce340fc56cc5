//! Changing a game by hand.

use super::Game;
use crate::board::{Block, Board};
use crate::input::Edit;
use crate::piece::PieceKind;
use crate::setup::Goal;

impl Game {
    /// Whether pieces fall and lock by themselves. Only in a sandbox may they not.
    pub fn has_gravity(&self) -> bool {
        self.has_gravity
    }

    /// An edit that makes no sense here, such as a piece that these rules lack, does nothing.
    pub(super) fn edit(&mut self, edit: Edit) {
        let is_known = |kind: PieceKind| kind.index() < self.rules.pieces().len();
        let mut piece = self.piece();
        match edit {
            _ if self.goal != Goal::Sandbox => return,
            Edit::Paint(_, Some(Block::Piece(kind)))
            | Edit::Queue(_, kind)
            | Edit::Hold(Some(kind))
                if !is_known(kind) =>
            {
                return;
            }
            Edit::Paint(cell, _) if piece.is_some_and(|at| self.rules.shape(at).contains(cell)) => {
                return;
            }
            Edit::Paint(cell, Some(block)) => self.board.fill(cell, block),
            Edit::Paint(cell, None) => self.board.erase(cell),
            Edit::Wipe => {
                self.board = Board::new(self.rules.size());
                self.garbage_queue.cancel(u32::MAX);
            }
            Edit::Gravity(is_on) => self.has_gravity = is_on,
            Edit::Hold(kind) => (self.held, self.hold_is_used) = (kind, false),
            Edit::FreshQueue => {
                // Dealing a whole queue can take as long as this many falls.
                self.steps += 1_000;
                self.queue.start_afresh(&self.rules);
            }
            Edit::Queue(index, kind) => self.queue.insert(index.into(), kind),
            Edit::Piece(new) if is_known(new.kind) && self.playfield().fits(new) => {
                piece = Some(new);
            }
            Edit::Piece(_) => return,
        }
        // The ground beneath it may have come or gone.
        if let Some(piece) = piece {
            self.put_in_play(piece);
        }
    }
}
