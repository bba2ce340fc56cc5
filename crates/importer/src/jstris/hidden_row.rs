//! The top of Jstris's well. It keeps one row of blocks above the skyline and forgets any higher.
//! Pieces pass through that row, so it is kept here and not on the engine's board.

use minofall_engine::{Block, Cell, Game, Lock, Micros, Recorded};

use crate::recorder::Recorder;

#[derive(Default)]
pub(super) struct HiddenRow {
    blocks: Vec<(Cell, Block)>,
}

impl HiddenRow {
    /// Call this after a lock. A clear brings the row down into the well.
    pub fn settle(&mut self, recorder: &mut Recorder, at: Micros, lock: Lock) {
        let (skyline, cleared) = (recorder.game().board().size().skyline(), lock.cleared_rows);
        for lost in lock.shape.cells().filter(|cell| cell.y > skyline) {
            recorder.record(at, Recorded::Paint(cleared.cell_after(lost), None));
        }
        if cleared.count() > 0 {
            for (cell, block) in self.blocks.drain(..) {
                recorder.record(at, Recorded::Paint(cleared.cell_after(cell), Some(block)));
            }
        }
        self.take_overflow(recorder, at);
    }

    /// Call this after garbage has risen, which pushes the row out.
    pub fn push_out(&mut self, recorder: &mut Recorder, at: Micros) {
        self.blocks.clear();
        self.take_overflow(recorder, at);
    }

    /// Whether the piece that has just appeared overlaps the row, which ends the game.
    pub fn blocks_new_piece(&self, game: &Game) -> bool {
        let shape = game.piece().map(|piece| game.rules().shape(piece));
        self.blocks.iter().any(|&(cell, _)| shape.is_some_and(|shape| shape.contains(cell)))
    }

    fn take_overflow(&mut self, recorder: &mut Recorder, at: Micros) {
        let board = recorder.game().board();
        let skyline = board.size().skyline();
        if board.stack_height() <= skyline {
            return;
        }
        for (cell, block) in Vec::from_iter(board.blocks().filter(|(cell, _)| cell.y >= skyline)) {
            recorder.record(at, Recorded::Paint(cell, None));
            self.blocks.retain(|&(other, _)| other != cell);
            self.blocks.extend((cell.y == skyline).then_some((cell, block)));
        }
    }
}
