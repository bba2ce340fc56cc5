//! From key presses to moves.

use super::Game;
use crate::geometry::Turn;
use crate::handling::InitialAction;
use crate::input::{Action, Input};

/// The keys that are down, and the taps saved up for the next piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Keys {
    down: [bool; Action::ALL.len()],
    /// Under rules with frames: the keys pressed since the last frame.
    latched: [bool; Action::ALL.len()],
    tapped_quarters: u32,
    tapped_hold: bool,
}

impl Keys {
    pub fn let_go(&mut self, action: Action) {
        self.down[action as usize] = false;
    }
}

impl Game {
    pub fn is_down(&self, action: Action) -> bool {
        self.keys.down[action as usize]
    }

    pub(super) fn is_latched(&self, action: Action) -> bool {
        self.keys.latched[action as usize]
    }

    /// Whether the key is down, or was tapped too briefly for a frame to see it down.
    pub(super) fn counts_as_down(&self, action: Action) -> bool {
        self.is_down(action) || self.is_latched(action)
    }

    pub(super) fn clear_latches(&mut self) {
        self.keys.latched = Default::default();
    }

    /// The inputs that let go of every key without moving the piece.
    pub fn releases(&self) -> Vec<Input> {
        // The direction in charge goes last, or the other would take over.
        let active_key = self.auto_shift.direction().map(Action::from);
        let others = Action::ALL
            .into_iter()
            .filter(|&action| self.is_down(action) && Some(action) != active_key);
        others.chain(active_key).map(Input::Release).collect()
    }

    pub(super) fn take_input(&mut self, input: Input) {
        match input {
            Input::Press(action) if !self.is_down(action) && self.rules.allows(action) => {
                self.keys.down[action as usize] = true;
                self.press(action);
            }
            Input::Release(action) if self.is_down(action) => {
                self.keys.let_go(action);
                self.release(action);
            }
            Input::Press(_) | Input::Release(_) => {}
            Input::Handling(handling) => self.handling = handling,
            Input::Attack(rows) => self.take_attack(rows, None),
            Input::Garbage(garbage) => self.take_attack(garbage.rows, Some(garbage.gap)),
            Input::Edit(edit) => self.edit(edit),
            Input::Recorded(recorded) => self.follow(recorded),
        }
    }

    fn press(&mut self, action: Action) {
        if let Some(direction) = action.direction() {
            self.auto_shift.press(direction, self.now, &self.handling);
        } else if self.piece().is_none() {
            let quarters = action.turn().map_or(0, |turn| turn as u32);
            self.keys.tapped_quarters = (self.keys.tapped_quarters + quarters) % 4;
            self.keys.tapped_hold |= action == Action::Hold;
        }
        match self.rules.sheet().frames {
            // A tap early in the countdown is long over by the first frame.
            Some(frames) => {
                self.keys.latched[action as usize] = self.countdown_left() <= frames.rate.time_of(1)
            }
            None => self.act(action),
        }
    }

    /// Does what a press of the key does to the piece in play, if there is one.
    pub(super) fn act(&mut self, action: Action) {
        if self.piece().is_none() {
            return;
        }
        if let Some(direction) = action.direction() {
            self.shift(direction, false);
        } else if let Some(turn) = action.turn() {
            self.turn(turn);
        } else {
            match action {
                Action::SoftDrop => self.restart_fall_timer(),
                Action::HardDrop if self.now >= self.hard_drop_guarded_until => self.hard_drop(),
                Action::Hold => self.hold(),
                _ => {}
            }
        }
    }

    fn release(&mut self, action: Action) {
        if let Some(direction) = action.direction() {
            self.auto_shift.release(direction, self.now, &self.handling);
        } else if action == Action::SoftDrop {
            self.restart_fall_timer();
        }
    }

    /// Whether the player asks to hold the piece that is about to appear.
    pub(super) fn take_initial_hold(&mut self) -> bool {
        let tapped = std::mem::take(&mut self.keys.tapped_hold);
        match self.handling.ihs {
            InitialAction::Off => false,
            InitialAction::Hold => self.counts_as_down(Action::Hold),
            InitialAction::Tap => tapped,
        }
    }

    /// How the player asks to turn the piece that is appearing.
    pub(super) fn take_initial_turn(&mut self) -> Option<Turn> {
        let tapped = std::mem::take(&mut self.keys.tapped_quarters);
        let held = Action::ALL.into_iter().filter(|&action| self.counts_as_down(action));
        Turn::from_quarters(match self.handling.irs {
            InitialAction::Off => 0,
            InitialAction::Hold => held.filter_map(Action::turn).map(|turn| turn as u32).sum(),
            InitialAction::Tap => tapped,
        })
    }
}
