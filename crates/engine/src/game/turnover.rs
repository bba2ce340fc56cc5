//! From one piece to the next: locking, clearing, holding and spawning.

use super::{Game, Phase};
use crate::attack::AttackParts;
use crate::board::{Block, RowSet};
use crate::event::{Event, Lock, Outcome};
use crate::handling::Handling;
use crate::piece::{PieceKind, Placement};
use crate::rules::{LockDown, LockOut, SpawnRules};
use crate::scoring::Clear;
use crate::shape::Shape;
use crate::spin::Spin;
use crate::time::Micros;

impl Game {
    pub(super) fn spawn_next(&mut self) {
        let wants_hold = self.take_initial_hold();
        if let Some(piece) = self.first_piece.take() {
            self.take_initial_turn();
            return self.put_in_play(piece);
        }
        self.count_new_piece();
        let mut kind = self.queue.deal(&self.rules);
        if wants_hold && self.can_hold() {
            kind = self.swap_with_held(kind);
        }
        self.spawn(kind);
    }

    pub(super) fn hold(&mut self) {
        if let Some(piece) = self.piece().filter(|_| self.can_hold()) {
            let kind = self.swap_with_held(piece.kind);
            self.spawn(kind);
        }
    }

    pub(super) fn lock_by_timer(&mut self) {
        // A hard drop meant for this piece may be on its way, and would waste the next one.
        if self.handling.hard_drop_guard {
            self.hard_drop_guarded_until = self.now + Handling::HARD_DROP_GUARD;
        } else if self.is_out_of_resets() {
            // A hard drop at this very instant came with the move that caused the lock.
            self.hard_drop_guarded_until = self.now + Micros(1);
        }
        self.lock();
    }

    /// Makes the piece part of the board, scores it, and decides what comes next.
    pub(super) fn lock(&mut self) {
        let Some(falling) = self.falling() else { return };
        // This happens only to a piece that appeared on top of blocks, and never got clear of them.
        if !self.playfield().fits(falling.piece) {
            return self.lose(Outcome::BlockOut);
        }
        let spin = falling.arrival.spin(self.playfield(), falling.piece);
        let (lock, parts) = self.settle(falling.piece, spin);
        self.progress.pieces += 1;
        self.progress.lines = self.progress.lines.saturating_add(lock.clear.lines);
        self.add_score(lock.points);
        self.hold_is_used = false;
        self.auto_shift.wake(self.now, &self.handling);
        self.emit(Event::Locked(lock));

        if self.is_lock_out(lock.shape) {
            self.lose(Outcome::LockOut);
        } else if self.count_towards_goal(&lock) {
            self.end(Outcome::Finished);
        } else if !self.exchange(parts, lock.clear.lines > 0)
            || (lock.clear.lines == 0 && !self.refill_cheese())
        {
            self.lose(Outcome::TopOut);
        } else {
            let spawn = &self.rules.sheet().spawn;
            let clearing =
                if lock.clear.lines > 0 { spawn.clear_delay_ms.get() } else { Micros::ZERO };
            let spawn_at = match self.rules.sheet().frames {
                Some(frames) => self.plan_entry(frames, &lock, clearing),
                None => self.now + clearing + spawn.delay_ms.get(),
            };
            self.phase = Phase::Waiting { spawn_at };
        }
    }

    /// Writes the piece into the board and removes the rows that it fills.
    fn settle(&mut self, piece: Placement, spin: Spin) -> (Lock, AttackParts) {
        let sheet = self.rules.sheet();
        let shape = self.rules.shape(piece);
        let open_to_sky = self.playfield().is_open_to_sky(piece);
        let is_lock_out = self.is_lock_out(shape);

        let is_cut_off = is_lock_out && sheet.lock.out == LockOut::PartlyAbove;
        for cell in shape.cells().filter(|cell| !is_cut_off || cell.y < sheet.board.skyline()) {
            self.board.fill(cell, Block::Piece(piece.kind));
        }
        let context = self.attack_context(shape);
        let (cleared_rows, clear) = if is_lock_out {
            (RowSet::default(), Clear::default())
        } else {
            let rows = self.board.clear_full_rows();
            (rows, self.streak.record(&sheet.attack, rows.count(), spin, self.board.is_empty()))
        };
        let parts = sheet.attack.attack_parts(clear, context);
        let points = self.score_lock(clear);
        let attack = parts.iter().sum();
        // A lock out clears nothing, though it may fill a row.
        let garbage_rows = context.garbage_rows.min(clear.lines);
        (
            Lock { piece, shape, open_to_sky, cleared_rows, clear, points, attack, garbage_rows },
            parts,
        )
    }

    fn is_lock_out(&self, shape: Shape) -> bool {
        let skyline = self.rules.size().skyline();
        match self.rules.sheet().lock.out {
            LockOut::Never => false,
            LockOut::WhollyAbove => shape.bottom() >= skyline,
            LockOut::PartlyAbove => shape.top() >= skyline,
        }
    }

    /// Holds `kind`, and returns the piece to play in its place.
    fn swap_with_held(&mut self, kind: PieceKind) -> PieceKind {
        self.hold_is_used = true;
        self.emit(Event::Held(kind));
        self.held.replace(kind).unwrap_or_else(|| self.queue.deal(&self.rules))
    }

    fn spawn(&mut self, kind: PieceKind) {
        let piece = self.playfield().spawn_placement(kind, self.streak.clears > 0);
        let SpawnRules { may_overlap, turn_in_place, .. } = self.rules.sheet().spawn;
        // Such a turn comes before the piece has to fit, so it can save the game.
        let early_turn = if turn_in_place { self.take_initial_turn() } else { None };
        let turn_fits = early_turn.is_some_and(|turn| {
            self.playfield().fits(Placement { facing: piece.facing.turned(turn), ..piece })
        });
        if !(self.playfield().fits(piece) || turn_fits || may_overlap) {
            return self.lose(Outcome::BlockOut);
        }
        self.put_in_play(piece);
        match early_turn.or_else(|| self.take_initial_turn()) {
            Some(turn) if turn_in_place && !turn_fits => self.emit(Event::TurnFailed(turn)),
            Some(turn) => self.turn(turn),
            None => {}
        }
        if self.rules.sheet().spawn.drop && self.lower(1) == 0 {
            // Under step locking that was a failed step, so a piece stuck outside ends the game.
            let is_stuck = self.piece().is_some_and(|at| self.is_lock_out(self.rules.shape(at)));
            if is_stuck && self.rules.sheet().lock.down == LockDown::Step {
                self.lock();
            }
        }
    }
}
