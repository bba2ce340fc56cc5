//! The inputs of a game so far, in steps that can be undone. A step is a whole copy of the
//! game, so undo restores everything: queue, hold, score, chains and waiting garbage.

use std::sync::Arc;

use minofall_engine::{Input, Timed};
use minofall_formats::FumenPage;

use crate::ShownGame;

#[derive(Clone)]
pub struct InputLog {
    steps: Vec<Step>,
    /// The step that play goes on from. Those after it can be redone.
    current: usize,
    /// The inputs since that step.
    inputs: Vec<Timed<Input>>,
}

#[derive(Clone)]
struct Step {
    shown: ShownGame,
    /// What led here from the step before.
    inputs: Vec<Timed<Input>>,
    /// The page that was opened here, if the step is that and no work of the player's.
    fumen: Option<OpenFumen>,
}

/// A pasted fumen, open at one page.
#[derive(Clone)]
pub struct OpenFumen {
    pub pages: Arc<[FumenPage]>,
    pub index: usize,
}

impl OpenFumen {
    pub fn page(&self) -> &FumenPage {
        &self.pages[self.index]
    }
}

impl InputLog {
    /// `inputs` are what led to `shown`.
    pub fn new(shown: &ShownGame, inputs: Vec<Timed<Input>>) -> Self {
        Self {
            steps: vec![Step { shown: shown.snapshot(), inputs, fumen: None }],
            current: 0,
            inputs: Vec::new(),
        }
    }

    pub fn record(&mut self, input: Timed<Input>) {
        self.inputs.push(input);
    }

    /// Ends a step at `shown`.
    pub fn mark(&mut self, shown: &ShownGame) {
        self.current += 1;
        self.steps.truncate(self.current);
        let inputs = std::mem::take(&mut self.inputs);
        self.steps.push(Step { shown: shown.snapshot(), inputs, fumen: None });
    }

    /// Notes that the last step opened a page.
    pub fn set_fumen(&mut self, fumen: OpenFumen) {
        self.steps[self.current].fumen = Some(fumen);
    }

    /// The page that the present position came from.
    pub fn fumen(&self) -> Option<&OpenFumen> {
        self.steps[..=self.current].iter().rev().find_map(|step| step.fumen.as_ref())
    }

    /// Makes the last step end at `shown` instead, as a stroke of the brush goes on.
    pub fn extend(&mut self, shown: &ShownGame) {
        self.steps.truncate(self.current + 1);
        let step = &mut self.steps[self.current];
        step.shown = shown.snapshot();
        step.inputs.append(&mut self.inputs);
    }

    /// Goes a number of steps forwards or back, as far as there are any.
    pub fn travel(&mut self, steps: isize) -> ShownGame {
        self.current = self.current.saturating_add_signed(steps).min(self.steps.len() - 1);
        self.inputs.clear();
        self.steps[self.current].shown.clone()
    }

    /// Tells how far the log has come, for [`InputLog::cut_back_to`].
    pub fn place(&self) -> (usize, usize) {
        (self.current, self.inputs.len())
    }

    /// Drops the inputs since `place`, unless a step has ended meanwhile. Returns whether it did.
    pub fn cut_back_to(&mut self, (step, length): (usize, usize)) -> bool {
        self.inputs.truncate(if step == self.current { length } else { usize::MAX });
        step == self.current
    }

    pub fn first(&self) -> &ShownGame {
        &self.steps[0].shown
    }

    /// Whether the player has done more than turn a fumen's pages.
    pub fn has_work(&self) -> bool {
        self.steps[1..=self.current].iter().any(|step| step.fumen.is_none())
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    /// All that leads to the present. What was undone is not there.
    pub fn inputs(&self) -> Vec<Timed<Input>> {
        let past = self.steps[..=self.current].iter().flat_map(|step| &step.inputs);
        past.chain(&self.inputs).copied().collect()
    }
}
