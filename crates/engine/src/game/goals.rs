//! What each goal asks of a game.

use super::{Game, Phase, Timing};
use crate::board::Board;
use crate::event::{Event, Lock, Outcome};
use crate::setup::Goal;
use crate::time::Micros;

impl Game {
    /// Garbage rows cleared so far, in a game of digging.
    pub fn rows_dug(&self) -> u32 {
        self.cheese.cleared()
    }

    /// How many of the board's lowest rows are garbage to dig.
    pub fn rows_to_dig(&self) -> u32 {
        self.cheese.standing()
    }

    /// A number from 1 that rises with each [`Event::LevelUp`]: with every level, unless the
    /// rules group their levels into longer stages.
    pub fn stage(&self) -> u32 {
        self.rules.sheet().levels.stage(self.progress.level)
    }

    /// Whether no [stage](Game::stage) follows this one. Never, under rules with no last level.
    pub fn is_on_last_level(&self) -> bool {
        self.rules.sheet().levels.is_in_last_stage(self.progress.level)
    }

    /// Whether the level rises in this game.
    pub fn has_levels(&self) -> bool {
        self.goal == Goal::LastLevel || self.rules.sheet().levels.in_every_mode
    }

    /// Raises the level for a new piece, under rules that do. The first piece is free.
    pub(super) fn count_new_piece(&mut self) {
        if self.has_levels() && self.progress.pieces > 0 {
            self.progress.count_new_piece(&self.rules.sheet().levels);
            self.review_checkpoints();
        }
    }

    /// Returns whether the goal is reached.
    pub(super) fn count_towards_goal(&mut self, lock: &Lock) -> bool {
        self.cheese.note_cleared(lock.cleared_rows);
        let has_passed_last_level = self.has_levels() && self.climb(lock);
        match self.goal {
            _ if self.timing == Timing::Recorded => false,
            Goal::Lines(lines) => self.progress.lines >= lines,
            Goal::Dig(rows) => self.cheese.cleared() >= rows,
            Goal::Time(_) | Goal::Survive | Goal::Endless | Goal::Sandbox | Goal::Versus => false,
            Goal::LastLevel => has_passed_last_level,
        }
    }

    /// Returns whether the last level is complete.
    fn climb(&mut self, lock: &Lock) -> bool {
        let before = self.stage();
        let is_complete = self.progress.climb(&self.rules, lock.clear);
        if self.stage() > before {
            self.emit(Event::LevelUp(self.progress.level));
        }
        self.review_checkpoints();
        is_complete
    }

    /// Tops up the rows to dig. Returns false on a top out.
    pub(super) fn refill_cheese(&mut self) -> bool {
        const MOST_STANDING: u32 = 10;
        let (Goal::Dig(total), Timing::Rules) = (self.goal, self.timing) else { return true };
        let room = MOST_STANDING.min(self.rules.most_starting_rows()).max(1);
        let wanted = room.min(total.saturating_sub(self.cheese.cleared()));
        (self.cheese.standing()..wanted).all(|_| self.cheese.raise(&mut self.board))
    }

    pub(super) fn next_rise(&self) -> Option<Micros> {
        let risen = self.cheese.standing() + self.cheese.cleared();
        (self.goal == Goal::Survive).then(|| self.start + Micros::from_secs(u64::from(risen) + 1))
    }

    /// Survival's row of each second. It lifts the piece too, if it must.
    pub(super) fn rise(&mut self) {
        if !self.cheese.raise(&mut self.board) {
            return self.lose(Outcome::TopOut);
        }
        self.emit(Event::GarbageRose { rows: 1 });
        if !self.lift_piece() {
            self.lose(Outcome::TopOut);
        }
    }

    /// Ends the game, unless it is one that cannot be lost: that starts again on an empty board.
    pub(super) fn lose(&mut self, outcome: Outcome) {
        if self.timing == Timing::Recorded || !matches!(self.goal, Goal::Endless | Goal::Sandbox) {
            return self.end(outcome);
        }
        self.board = Board::new(self.rules.size());
        self.emit(Event::Swept);
        // Not at once, or rules under which every piece loses would never let time pass.
        self.phase = Phase::Waiting { spawn_at: self.now + Micros::from_millis(250) };
    }
}
