//! The piece in play: shifting, turning and falling.

use super::{Game, Phase};
use crate::event::Event;
use crate::geometry::{Cell, Direction, Turn};
use crate::input::Action;
use crate::lock_timer::LockTimer;
use crate::piece::Placement;
use crate::rules::{LockDown, SHORTEST_REST};
use crate::spin::Arrival;
use crate::time::Micros;

/// The piece in play, with its timers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FallingPiece {
    pub piece: Placement,
    pub arrival: Arrival,
    /// When the wait for the next row began.
    fall_timer_start: Micros,
    pub lock_timer: LockTimer,
}

impl Game {
    /// When the piece will lock, if it is resting and is left alone.
    pub fn lock_deadline(&self) -> Option<Micros> {
        let Phase::Falling(falling) = &self.phase else { return None };
        if let Some(frames) = self.rules.sheet().frames {
            return self.lock_frame_time(frames);
        }
        let rules = &self.rules.sheet().lock;
        let deadline = falling.lock_timer.deadline(rules).filter(|_| self.has_gravity)?;
        Some(match rules.down {
            // The step that fails. Soft drop does not hurry it, because soft drop never locks.
            LockDown::Step => falling.fall_timer_start + self.fall_time(falling).max(SHORTEST_REST),
            _ => deadline,
        })
    }

    pub(super) fn is_out_of_resets(&self) -> bool {
        self.has_gravity
            && matches!(&self.phase, Phase::Falling(falling) if falling.lock_timer.is_spent(&self.rules.sheet().lock))
    }

    pub(super) fn fall_deadline(&self, falling: &FallingPiece) -> Option<Micros> {
        let is_pulled = self.has_gravity || self.is_down(Action::SoftDrop);
        (is_pulled && !falling.lock_timer.is_resting())
            .then(|| falling.fall_timer_start + self.row_time(falling))
    }

    /// The ground moved and left the piece at `to`. That is no move of the player's, so it
    /// spends no reset and earns no time.
    fn displace(&mut self, to: Placement) {
        let Some(mut falling) = self.falling() else { return };
        falling.lock_timer.note_lift(
            to.corner.y - falling.piece.corner.y,
            self.playfield().is_resting(to),
            self.now,
        );
        falling.piece = to;
        self.phase = Phase::Falling(falling);
        self.auto_shift.wake(self.now, &self.handling);
    }

    /// Garbage rose a row, and the piece goes up with it if it must. Returns false if it has no room.
    pub(super) fn lift_piece(&mut self) -> bool {
        let Some(piece) = self.piece() else { return true };
        let mut places = [piece, piece.moved(Cell::new(0, 1))].into_iter();
        let place = places.find(|&place| self.playfield().fits(place));
        place.inspect(|&place| self.displace(place)).is_some()
    }

    pub(super) fn restart_piece_timers(&mut self) {
        if let Some(FallingPiece { piece, arrival, .. }) = self.falling() {
            self.phase = Phase::Falling(self.with_fresh_timers(piece, arrival));
        }
    }

    fn with_fresh_timers(&self, piece: Placement, arrival: Arrival) -> FallingPiece {
        let row = self.rules.shape(piece).bottom();
        let mut lock_timer = LockTimer::new(row);
        let is_resting = self.playfield().is_resting(piece);
        lock_timer.note_move(row, is_resting, self.now, &self.rules.sheet().lock);
        FallingPiece { piece, arrival, fall_timer_start: self.now, lock_timer }
    }

    pub(super) fn put_in_play(&mut self, piece: Placement) {
        let keeps_charge = self.keeps_countdown_charge();
        self.phase = Phase::Falling(self.with_fresh_timers(piece, Arrival::default()));
        self.auto_shift.wake(self.now, &self.handling);
        if !keeps_charge {
            self.auto_shift.cut(self.now, &self.handling);
        }
        self.soft_rows = 0;
        self.frames.note_new_piece();
        self.emit(Event::Spawned(piece));
    }

    /// Whether the piece about to appear is the first, and is spared the DAS cut delay. That
    /// delay is there to stop a key meant for the last piece, and no piece came before this one.
    pub(super) fn keeps_countdown_charge(&self) -> bool {
        let is_first = matches!(self.phase, Phase::Waiting { .. }) && self.progress.pieces == 0;
        is_first && !self.rules.sheet().spawn.dcd_after_countdown
    }

    /// Returns whether the piece moved.
    pub(super) fn shift(&mut self, direction: Direction, repeat: bool) -> bool {
        let Some(mut falling) = self.falling() else { return false };
        let Some(to) = self.playfield().moved(falling.piece, direction.step()) else {
            self.emit(Event::ShiftBlocked { direction, repeat });
            return false;
        };
        falling.arrival.note_shift_or_fall();
        self.move_piece(falling, to);
        self.emit(Event::Shifted { direction, repeat });
        true
    }

    pub(super) fn repeat_shift(&mut self) {
        if let Some((direction, _)) = self.auto_shift.next_repeat() {
            let moved = self.shift(direction, true);
            self.auto_shift.note_repeat(moved, self.now, &self.handling);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let Some(mut falling) = self.falling() else { return };
        let Some(turned) = self.playfield().turned(falling.piece, turn) else {
            return self.emit(Event::TurnFailed(turn));
        };
        falling.arrival.note_turn(turn, turned, self.rules.sheet().spins.promotion);
        self.move_piece(falling, turned.to);
        self.auto_shift.cut(self.now, &self.handling);
        self.emit(Event::Turned { turn, spin: falling.arrival.spin(self.playfield(), turned.to) });
    }

    /// Lowers the piece by one step of gravity or soft drop.
    pub(super) fn fall(&mut self) {
        let is_instant = self.falling().is_some_and(|it| self.row_time(&it) == Micros::ZERO);
        self.fall_by(if is_instant { u32::MAX } else { 1 });
    }

    pub(super) fn fall_by(&mut self, most: u32) {
        let is_soft = self.is_down(Action::SoftDrop);
        let rows = self.descend(most, is_soft);
        if is_soft {
            self.pay_for_soft_drop(rows);
        }
    }

    /// Lowers the piece as [`Game::lower`] does, and reports the soft drop and the landing.
    pub(super) fn descend(&mut self, most: u32, is_soft: bool) -> u32 {
        let rows = self.lower(most);
        if is_soft {
            self.soft_rows += rows;
            self.emit(Event::SoftDropped { rows });
        }
        if self.is_resting() {
            self.emit(Event::Landed);
        }
        rows
    }

    pub(super) fn is_resting(&self) -> bool {
        matches!(&self.phase, Phase::Falling(falling) if falling.lock_timer.is_resting())
    }

    pub(super) fn hard_drop(&mut self) {
        let rows = self.lower(u32::MAX);
        self.add_score(u64::from(rows * self.rules.sheet().scoring.hard_drop.get()));
        if let Some(to) = self.piece() {
            self.emit(Event::HardDropped { to, rows });
        }
        self.lock();
    }

    /// Moves the piece down by at most `most` rows, and returns by how many.
    pub(super) fn lower(&mut self, most: u32) -> u32 {
        let Some(mut falling) = self.falling() else { return 0 };
        let room = falling.piece.corner.y - self.playfield().dropped(falling.piece).corner.y;
        let rows = most.min(room as u32);
        // A drop of no rows is no movement: it must not undo a spin.
        if rows > 0 {
            falling.arrival.note_shift_or_fall();
            falling.fall_timer_start = self.now;
            self.move_piece(falling, falling.piece.moved(Cell::new(0, -(rows as i32))));
        }
        rows
    }

    pub(super) fn restart_fall_timer(&mut self) {
        if let Phase::Falling(falling) = &mut self.phase
            && !falling.lock_timer.is_resting()
        {
            falling.fall_timer_start = self.now;
        }
    }

    /// Every move ends here, so that the timers learn of it in one place.
    fn move_piece(&mut self, mut falling: FallingPiece, to: Placement) {
        let rules = &self.rules.sheet().lock;
        // Under step locking the beat of the falls never breaks.
        if falling.lock_timer.is_resting() && rules.down != LockDown::Step {
            falling.fall_timer_start = self.now;
        }
        let is_resting = self.playfield().is_resting(to);
        falling.lock_timer.note_move(self.rules.shape(to).bottom(), is_resting, self.now, rules);
        falling.piece = to;
        self.phase = Phase::Falling(falling);
        self.auto_shift.wake(self.now, &self.handling);
    }

    /// How long gravity takes over a row at this point of the game. Without gravity it is an hour.
    pub fn row_time_now(&self) -> Micros {
        if self.has_gravity { self.fall_time_at(self.now) } else { Micros::from_secs(3_600) }
    }

    /// How long gravity takes over the row that the piece is waiting for. Growing gravity is read
    /// as that wait begins, so that the deadline stands still.
    fn fall_time(&self, falling: &FallingPiece) -> Micros {
        self.fall_time_at(falling.fall_timer_start)
    }

    fn fall_time_at(&self, moment: Micros) -> Micros {
        /// A row's time in microseconds, times the millionths of a row that fall in a second.
        const PRODUCT: u64 = 1_000_000_000_000;
        let by_level = self.rules.fall_time(self.progress.level);
        let growth = self.rules.sheet().gravity.growth;
        match growth.map_or(0, |it| it.by(self.time_in_versus(moment))) {
            0 => by_level,
            gained => Micros((PRODUCT / (PRODUCT / by_level.0 + gained)).max(1)),
        }
    }

    /// How long the next row takes, with soft drop if its key is down.
    fn row_time(&self, falling: &FallingPiece) -> Micros {
        let fall_time = self.fall_time(falling);
        if !self.is_down(Action::SoftDrop) {
            return fall_time;
        }
        let slowest = Micros(self.rules.sheet().gravity.soft_drop_base_us.get().into());
        self.handling.soft_drop.quicken(fall_time.min(slowest))
    }
}
