//! The perfect-clear drill.

use minofall_coach::drill::{Deal, DealLength};
use minofall_coach::{Answer, Line, Task};
use minofall_cues::Sound;
use minofall_engine::{Game, Lock, Verdict};
use rand_xoshiro::SplitMix64;

use super::{DrillAction, DrillBoard, DrillText, Exercise};
use crate::menu::Menu;
use crate::screen::Command;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(crate) struct PerfectClearDrill {
    length: DealLength,
    deal: Deal,
    /// The game after each lock and each hold, from the start of the deal.
    steps: Vec<Game>,
    /// A way to the clear, with the index of its next move.
    solution: Option<(Line, usize)>,
    is_shown: bool,
    ending: Option<Ending>,
    /// Whether the deal has been counted among these.
    is_counted: bool,
    dealt: u32,
    solved: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Cleared,
    Lost,
}

impl PerfectClearDrill {
    /// Few enough that every piece of the deal is in view.
    const FIRST_LENGTH: u32 = 4;

    pub fn new(chance: &mut SplitMix64) -> Self {
        let length = DealLength::clamped(Self::FIRST_LENGTH);
        Self {
            length,
            deal: Deal::new(length, chance),
            steps: Vec::new(),
            solution: None,
            is_shown: false,
            ending: None,
            is_counted: false,
            dealt: 0,
            solved: 0,
        }
    }

    /// Keeps the solution that the player is following, or else asks whether there is another.
    fn note_step(&mut self, board: &mut DrillBoard) {
        let game = board.game().clone();
        self.solution.take_if(|(line, next)| {
            line.plays().get(*next).is_none_or(|play| {
                let is_in_play = game.piece().is_some_and(|it| it.kind == play.what.piece.kind);
                play.board != *game.board() || !(is_in_play || game.can_hold())
            })
        });
        if let (None, Some(position)) = (&self.solution, self.deal.position(&game)) {
            board.ask(Task::Solve(game.clone(), position));
        }
        self.steps.push(game);
    }

    /// Only a deal that is cleared at the first try, with no help, counts as solved.
    fn count(&mut self, is_solved: bool) {
        if !std::mem::replace(&mut self.is_counted, true) {
            self.dealt += 1;
            self.solved += u32::from(is_solved);
        }
    }

    fn end(&mut self, ending: Ending, board: &mut DrillBoard) {
        self.count(ending == Ending::Cleared);
        self.ending = Some(ending);
        board.wait_for_choice();
    }

    fn take_back(&mut self, board: &mut DrillBoard) {
        self.steps.pop();
        match self.steps.pop() {
            Some(game) => board.set(game),
            None => board.set_up(self.deal.setup.clone()),
        }
        self.solution = None;
        self.ending = None;
        self.note_step(board);
    }
}

impl Exercise for PerfectClearDrill {
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard) {
        if let DrillAction::Choose(length) = action {
            self.length = DealLength::clamped(length as u32);
        }
        match action {
            DrillAction::Show if self.ending == Some(Ending::Cleared) => return,
            DrillAction::Show => {
                self.count(false);
                self.is_shown = true;
                if self.ending.is_none() {
                    return;
                }
            }
            DrillAction::TakeBack => {}
            DrillAction::Again => self.steps.clear(),
            DrillAction::Next | DrillAction::Similar | DrillAction::Choose(_) => {
                self.deal = Deal::new(self.length, &mut board.chance);
                self.is_shown = false;
                self.is_counted = false;
                self.steps.clear();
            }
        }
        self.take_back(board);
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, board: &mut DrillBoard) {
        if lock.clear.perfect {
            self.steps.push(board.game().clone());
            board.ticket = None;
            return self.end(Ending::Cleared, board);
        }
        if let Some((_, next)) = &mut self.solution {
            *next += 1;
        }
        self.note_step(board);
    }

    fn note_hold(&mut self, board: &mut DrillBoard) {
        self.note_step(board);
    }

    fn hear(&mut self, answer: Answer, board: &mut DrillBoard) {
        match answer {
            Answer::Line(Some(line)) => self.solution = Some((line, 0)),
            Answer::Line(None) => {
                board.shown.play(Sound::FailedTurn);
                self.end(Ending::Lost, board);
            }
            Answer::Findings(_) | Answer::Unknown => {}
        }
    }

    fn menu(&self, menu: &mut Menu<'_>) {
        let mut rows = [
            ("drill-back", DrillAction::TakeBack),
            ("drill-show", DrillAction::Show),
            ("drill-again", DrillAction::Again),
            ("new-deal", DrillAction::Next),
        ];
        rows.rotate_right(usize::from(self.ending == Some(Ending::Cleared)));
        for (key, action) in rows {
            menu.button(key, action.command());
        }
        let current = (self.length.get(), self.length.get().to_string());
        menu.pick("clearing-length", DealLength::RANGE, current, |length| {
            DrillAction::Choose(length as usize).command()
        });
        menu.button("drill-leave", Command::pop());
    }

    fn text(&self, words: &Words, board: &DrillBoard) -> DrillText {
        let (game, setup) = (board.game(), &self.deal.setup);
        let letters = setup.queue.iter().map(|&kind| setup.rules.piece(kind).letter.to_string());
        let goal =
            words.with("clearing-goal", [("pieces", Vec::from_iter(letters).join("\u{a0}"))]);
        let remark = match (self.ending, &self.solution) {
            (Some(Ending::Cleared), _) => Some(Remark::praise(words.get("clearing-done"))),
            (Some(Ending::Lost), _) => Some(Remark::correction(words.get("clearing-lost"))),
            (None, Some((line, next))) if self.is_shown => {
                Remark::how_to_make(line.plays()[*next].what, game, words)
            }
            (None, _) => None,
        };
        let left = self.length.get().saturating_sub(game.progress().pieces);
        DrillText {
            remark,
            stats: vec![words.share("stat-solved", self.solved, self.dealt)],
            progress: 1.0 - left as f32 / self.length.get() as f32,
            ..DrillText::new(words.get("clearing-drill"), goal, words.count("stat-to-place", left))
        }
    }

    fn pieces_to_come(&self, board: &DrillBoard) -> usize {
        self.deal.to_come(board.game()).len()
    }

    fn marks(&self, board: &DrillBoard) -> Vec<Mark> {
        let solution = self.solution.as_ref().filter(|_| self.is_shown && self.ending.is_none());
        solution.map_or(Vec::new(), |(line, next)| {
            Mark::line(line.outlines(*next, board.game().rules()))
        })
    }
}
