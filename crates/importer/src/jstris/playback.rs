//! Making a game's moves, and working out which keys were down. Jstris stores no result, so the
//! check is that each move could be made.

use minofall_engine::{Action, Direction, Event, Game, Micros, Outcome, Recorded, Timed};

use super::hidden_row::HiddenRow;
use super::moves::Move;
use crate::ImportError;
use crate::recorder::Recorder;

pub(super) struct Playback {
    pub recorder: Recorder,
    hidden_row: HiddenRow,
    /// The rows of one fall under soft drop.
    soft_drop_rows: u8,
}

impl Playback {
    pub fn new(recorder: Recorder, soft_drop_rows: u8) -> Self {
        Self { recorder, hidden_row: HiddenRow::default(), soft_drop_rows }
    }

    pub fn play(&mut self, moves: &[Timed<Move>]) -> Result<(), ImportError> {
        self.recorder.record(Micros::ZERO, Recorded::Spawn);
        for (&Timed { at, what }, is_held) in moves.iter().zip(stays_held(moves)) {
            if !is_possible(what, self.recorder.game()) {
                let piece = self.recorder.game().progress().pieces + 1;
                return Err(ImportError::Mismatch(format!(
                    "a move that piece {piece} cannot make"
                )));
            }
            self.make(at, what, is_held);
        }
        Ok(())
    }

    fn make(&mut self, at: Micros, what: Move, is_held: bool) {
        let recorder = &mut self.recorder;
        let is_soft = recorder.game().is_down(Action::SoftDrop);
        match what {
            Move::Press(action) => self.press(at, action, is_held),
            Move::Repeat(direction, columns) => self.repeat(at, direction, columns, is_held),
            Move::ToggleSoftDrop if is_soft => recorder.release(at, Action::SoftDrop),
            Move::ToggleSoftDrop => self.press(at, Action::SoftDrop, true),
            Move::Fall => {
                recorder.record(at, Recorded::Fall(if is_soft { self.soft_drop_rows } else { 1 }));
            }
            Move::Rise(garbage) => {
                recorder.record(at, Recorded::Rise(garbage));
                self.hidden_row.push_out(recorder, at);
            }
        }
    }

    fn press(&mut self, at: Micros, action: Action, is_held: bool) {
        for event in self.recorder.press(at, action) {
            if let Event::Locked(lock) = event.what {
                self.hidden_row.settle(&mut self.recorder, at, lock);
                self.recorder.record(at, Recorded::Spawn);
            }
        }
        let has_new_piece = matches!(action, Action::HardDrop | Action::Hold);
        if has_new_piece && self.hidden_row.blocks_new_piece(self.recorder.game()) {
            self.recorder.record(at, Recorded::End(Outcome::BlockOut));
        }
        if !is_held {
            self.recorder.release(at, action);
        }
    }

    fn repeat(&mut self, at: Micros, direction: Direction, mut columns: u8, is_held: bool) {
        let key = direction.into();
        // The key went down when no piece could answer, so its first shift stands for the press.
        if !self.recorder.game().is_down(key) {
            self.recorder.press(at, key);
            columns -= 1;
        }
        self.recorder.record(at, Recorded::Repeat(direction, columns));
        if !is_held {
            self.recorder.release(at, key);
        }
    }
}

/// Jstris writes down every tap, but a repeat, a fall or a hold only if it happened.
fn is_possible(what: Move, game: &Game) -> bool {
    let Some(piece) = game.piece() else {
        return matches!(what, Move::ToggleSoftDrop | Move::Rise(_));
    };
    match what {
        Move::Repeat(direction, _) => game.playfield().moved(piece, direction.step()).is_some(),
        Move::Fall => !game.playfield().is_resting(piece),
        Move::Press(Action::Hold) => game.can_hold(),
        Move::Press(_) | Move::ToggleSoftDrop | Move::Rise(_) => true,
    }
}

/// For each move, whether it is a shift whose key stays down. No release is stored, so a key
/// counts as held if the next shift is a repeat of it.
fn stays_held(moves: &[Timed<Move>]) -> Vec<bool> {
    let mut next_repeat = None;
    let is_held = |timed: &Timed<Move>| {
        let (direction, repeat) = match timed.what {
            Move::Press(action) if let Some(direction) = action.direction() => (direction, None),
            Move::Repeat(direction, _) => (direction, Some(direction)),
            _ => return false,
        };
        std::mem::replace(&mut next_repeat, repeat) == Some(direction)
    };
    let mut backwards = Vec::from_iter(moves.iter().rev().map(is_held));
    backwards.reverse();
    backwards
}
