//! Sending garbage, and taking it.

use super::{Game, Timing};
use crate::attack::{AttackContext, AttackParts};
use crate::event::Event;
use crate::garbage_queue::Incoming;
use crate::scoring::Clear;
use crate::setup::Goal;
use crate::shape::Shape;
use crate::time::Micros;

impl Game {
    /// Rows of garbage waiting to rise.
    pub fn incoming_rows(&self) -> u32 {
        self.garbage_queue.rows()
    }

    /// The attacks that make up those rows, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.garbage_queue.attacks(self.now)
    }

    /// The waiting rows that would rise if a piece locked now.
    pub fn imminent_rows(&self) -> u32 {
        self.garbage_queue.rows_ready(&self.rules.sheet().garbage, self.now)
    }

    /// All the rows that were left of its attacks after cancelling.
    pub fn rows_sent(&self) -> u32 {
        self.rows_sent
    }

    /// The rows of surge that ending the back-to-back chain would send now.
    pub fn surge_rows(&self) -> u32 {
        let broken_chain = self.streak.difficult.saturating_sub(1);
        let single = Clear { lines: 1, broken_chain, ..Clear::default() };
        let played = self.time_in_versus(self.now);
        let context = AttackContext { played, ..AttackContext::default() };
        let [first, second, third, ..] = self.rules.sheet().attack.attack_parts(single, context);
        first + second + third
    }

    pub(super) fn take_attack(&mut self, rows: u8, gap: Option<u8>) {
        self.garbage_queue.add(rows, gap, self.now + self.rules.sheet().garbage.delay_ms.get());
    }

    /// Call this once the piece is on the board, before any rows are cleared.
    pub(super) fn attack_context(&self, shape: Shape) -> AttackContext {
        let full_rows =
            (shape.bottom()..=shape.top()).filter(|&y| self.board.row(y) == self.board.full_row());
        AttackContext {
            played: self.time_in_versus(self.now),
            garbage_rows: full_rows.filter(|&y| self.board.has_garbage_in(y)).count() as u32,
        }
    }

    /// The time played by `moment`, as far as the rules that grow with it are concerned.
    pub(super) fn time_in_versus(&self, moment: Micros) -> Micros {
        if self.goal == Goal::Versus { moment - self.start } else { Micros::ZERO }
    }

    /// Sends what the garbage queue does not cancel, and lets in what is ready. Returns false on a
    /// top out.
    pub(super) fn exchange(&mut self, parts: AttackParts, has_cleared: bool) -> bool {
        let rules = self.rules.sheet().garbage;
        for attack in parts.into_iter().filter(|&rows| rows > 0) {
            let cancels_double = self.progress.pieces <= rules.opening_pieces.get()
                && self.garbage_queue.rows() >= self.rows_sent;
            let rows = if rules.cancel { self.garbage_queue.cancel(attack) } else { attack };
            if rules.cancel && cancels_double {
                self.garbage_queue.cancel(attack);
            }
            if rows > 0 {
                self.rows_sent = self.rows_sent.saturating_add(rows);
                self.emit(Event::Sent { rows });
            }
        }

        let is_kept_out = (has_cleared && rules.clears_block) || self.timing == Timing::Recorded;
        let rows = if is_kept_out { 0 } else { self.imminent_rows() };
        if rows > 0 {
            self.emit(Event::GarbageRose { rows });
        }
        (0..rows).all(|_| self.garbage_queue.raise_row(&rules, &mut self.board))
    }
}
