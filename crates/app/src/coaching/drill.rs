//! A drill is an [`Exercise`] at a [`DrillBoard`]. The bench takes the keys, and the exercise hears of
//! each lock and says what comes next.

use minofall_coach::Answer;
use minofall_engine::{Game, Handling, Input, Lock, Micros, Mode, Setup, Verdict};
use rand_xoshiro::SplitMix64;

use super::bench::{DrillBoard, Wait};
use crate::menu::Rows;
use crate::play::ShownGame;
use crate::view::{DrillText, Mark};
use crate::words::Words;

/// What the player can ask of a drill. An exercise ignores those that it does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrillAction {
    Again,
    TakeBack,
    Show,
    Next,
    /// Another like this one.
    Similar,
    /// A position of its dial.
    Choose(usize),
}

pub(crate) trait Exercise {
    /// It begins with [`DrillAction::Again`].
    fn act(&mut self, act: DrillAction, bench: &mut DrillBoard);
    fn judge(&mut self, lock: Lock, finesse: Option<Verdict>, bench: &mut DrillBoard);
    fn note_hold(&mut self, _: &mut DrillBoard) {}
    fn hear(&mut self, _: Answer, _: &mut DrillBoard) {}
    /// Called when a brief halt is over.
    fn go_on(&mut self, _: &mut DrillBoard) {}

    /// After a halt the first row has the focus, so it should be the likeliest choice.
    fn menu(&self, menu: &mut Rows<'_>, bench: &DrillBoard);
    fn briefing(&self, words: &Words, bench: &DrillBoard) -> DrillText;
    fn marks(&self, bench: &DrillBoard) -> Vec<Mark>;

    /// How many of the coming pieces are part of it.
    fn pieces_to_come(&self, _: &DrillBoard) -> usize {
        usize::MAX
    }
}

pub(crate) struct Drill {
    pub bench: DrillBoard,
    pub exercise: Box<dyn Exercise>,
}

impl Drill {
    /// For this long after a halt, keys that were meant for the piece do not work the menu.
    const GUARD: Micros = Micros::from_millis(500);

    pub fn new(
        exercise: Box<dyn Exercise>,
        handling: Handling,
        chance: SplitMix64,
        now: Micros,
    ) -> Self {
        let empty = Setup::new(minofall_engine::BuiltIn::Modern.rules(), Mode::Sandbox);
        let game = Game::new(empty).expect("an empty board is playable");
        let mut drill = Self { bench: DrillBoard::new(game, handling, chance, now), exercise };
        drill.act(DrillAction::Again);
        drill
    }

    pub fn act(&mut self, act: DrillAction) {
        self.exercise.act(act, &mut self.bench);
    }

    pub fn hear(&mut self, ticket: u64, answer: Answer) {
        if self.bench.ticket.take_if(|asked| *asked == ticket).is_some() {
            self.exercise.hear(answer, &mut self.bench);
        }
    }

    pub fn advance_to(&mut self, now: Micros) {
        self.step(|bench| bench.advance_to(now));
        if matches!(self.bench.halt, Some(Wait::Until(due)) if due <= now) {
            self.exercise.go_on(&mut self.bench);
        }
    }

    pub fn apply(&mut self, input: Input) {
        self.step(|bench| bench.apply(input));
    }

    pub fn awaits_a_choice(&self) -> bool {
        matches!(self.bench.halt, Some(Wait::Since(_)))
    }

    pub fn is_guarded(&self, now: Micros) -> bool {
        matches!(self.bench.halt, Some(Wait::Since(since)) if now < since + Self::GUARD)
    }

    /// Whether the picture changes, though the menu has the keys.
    pub fn is_glowing(&self, now: Micros) -> bool {
        match self.bench.halt {
            Some(Wait::Since(since)) => now < since + ShownGame::AFTERGLOW,
            halt => halt.is_some(),
        }
    }

    fn step(&mut self, play: impl FnOnce(&mut DrillBoard)) {
        let could_hold = self.bench.game().can_hold();
        play(&mut self.bench);
        if let Some((lock, finesse)) = self.bench.stage.tally.unjudged_lock.take() {
            self.exercise.judge(lock, finesse, &mut self.bench);
        } else if self.bench.game().outcome().is_some() && self.bench.halt.is_none() {
            // A held piece can have no room to appear.
            self.bench.halt();
        } else if could_hold && !self.bench.game().can_hold() {
            self.exercise.note_hold(&mut self.bench);
        }
    }
}
