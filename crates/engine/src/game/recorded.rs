//! Following a game that was played in another program. Its keys act as ours do, but its clock
//! is not ours, so no timer runs here and the recording says what each one did.

use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::auto_shift::AutoShift;
use crate::board::Block;
use crate::event::{Event, Outcome};
use crate::garbage::Garbage;
use crate::geometry::{Cell, Direction};
use crate::input::Action;
use crate::named_enum;
use crate::setup::Goal;
use crate::time::Delay;

named_enum! {
    /// What makes pieces appear, repeat, fall and lock, garbage rise, and the game finish.
    #[derive(Default)]
    pub enum Timing {
        /// The game's own timers.
        #[default]
        Rules = "rules",
        /// [`Recorded`] inputs.
        Recorded = "recorded",
    }
}

/// Something that no key did. Only a game with [`Timing::Recorded`] takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recorded {
    Spawn,
    /// A held key shifts the piece by so many columns.
    Repeat(Direction, u8),
    /// The piece falls so many rows. That is a soft drop if its key is down.
    Fall(u8),
    Lock,
    /// An attack of so many rows arrives, and could rise after the delay.
    Attack(u8, Delay),
    /// Rows rise at once, out of the waiting garbage if there is any.
    Rise(Garbage),
    /// A block comes or goes, by a rule that ours cannot express.
    Paint(Cell, Option<Block>),
    End(Outcome),
    /// The recording stops, and the game's own timers run from here on.
    TakeOver,
}

impl Game {
    pub fn timing(&self) -> Timing {
        self.timing
    }

    /// The same position, for a player or a bot to go on from.
    pub fn taken_over(mut self) -> Self {
        self.follow(Recorded::TakeOver);
        self
    }

    pub(super) fn follow(&mut self, recorded: Recorded) {
        match recorded {
            _ if self.timing == Timing::Rules => {}
            Recorded::Spawn if matches!(self.phase, Phase::Waiting { .. }) => self.spawn_next(),
            Recorded::Repeat(direction, columns) => {
                _ = (0..columns).all(|_| self.shift(direction, true));
            }
            Recorded::Fall(rows) => self.fall_by(rows.into()),
            Recorded::Lock if self.is_resting() => self.lock(),
            Recorded::Attack(rows, delay) => {
                self.garbage_queue.add(rows, None, self.now + delay.get());
            }
            Recorded::Rise(garbage) => self.raise(garbage),
            Recorded::Paint(cell, None) => self.board.erase(cell),
            Recorded::Paint(cell, Some(block)) if self.piece().is_none() && self.knows(block) => {
                self.board.fill(cell, block);
            }
            Recorded::End(outcome) => self.end(outcome),
            Recorded::TakeOver => self.take_over(),
            Recorded::Spawn | Recorded::Lock | Recorded::Paint(..) => {}
        }
    }

    fn knows(&self, block: Block) -> bool {
        !matches!(block, Block::Piece(kind) if kind.index() >= self.rules.pieces().len())
    }

    fn raise(&mut self, Garbage { rows, gap }: Garbage) {
        self.garbage_queue.cancel(rows.into());
        self.emit(Event::GarbageRose { rows: rows.into() });
        for _ in 0..rows {
            let has_room = match self.goal {
                Goal::Dig(_) => self.cheese.raise_with_gap(&mut self.board, gap.into()),
                _ => self.board.push_up_with_gap(gap.into()),
            };
            if !(has_room && self.lift_piece()) {
                return self.lose(Outcome::TopOut);
            }
        }
    }

    /// The recorded player's keys are let go, and the piece gets all of its time afresh.
    fn take_over(&mut self) {
        self.timing = Timing::Rules;
        for action in Action::ALL {
            self.keys.let_go(action);
        }
        self.auto_shift = AutoShift::default();
        self.restart_piece_timers();
    }
}
