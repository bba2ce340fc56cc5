//! The first lesson, for someone who has never played.

use minofall_coach::drill::{Lesson, LessonStep};
use minofall_cues::Sound;
use minofall_engine::{Lock, Mode, Verdict};

use super::{DrillAction, DrillBoard, DrillText, Exercise};
use crate::menu::Menu;
use crate::screen::Command;
use crate::screens::game;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(crate) struct FirstLesson {
    lesson: Lesson,
    last: Option<Try>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Try {
    Right,
    Wrong,
    Graduated,
}

impl Default for FirstLesson {
    fn default() -> Self {
        Self { lesson: Lesson::new(LessonStep::ALL[0]), last: None }
    }
}

impl FirstLesson {
    fn begin(&mut self, step: LessonStep, board: &mut DrillBoard) {
        self.lesson = Lesson::new(step);
        board.set_up(self.lesson.setup.clone());
    }

    fn advance(&mut self, board: &mut DrillBoard) {
        match self.lesson.step().next() {
            Some(step) => {
                self.last = None;
                self.begin(step, board);
            }
            None => {
                self.last = Some(Try::Graduated);
                board.shown.play(Sound::Finished);
                board.wait_for_choice();
            }
        }
    }
}

impl Exercise for FirstLesson {
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard) {
        match action {
            DrillAction::Next => self.advance(board),
            DrillAction::Again | DrillAction::TakeBack => {
                let is_over = self.last.take() == Some(Try::Graduated);
                self.begin(if is_over { LessonStep::ALL[0] } else { self.lesson.step() }, board);
            }
            _ => {}
        }
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, board: &mut DrillBoard) {
        if !self.lesson.follow(&lock) {
            self.last = Some(Try::Wrong);
            board.shown.play(Sound::FailedTurn);
            board.wait_for(700);
        } else if self.lesson.outlines.is_empty() {
            self.last = Some(Try::Right);
            board.shown.play(Sound::LevelUp);
            board.wait_for(if lock.clear.lines > 0 { 1_400 } else { 900 });
        }
    }

    fn go_on(&mut self, board: &mut DrillBoard) {
        match self.last {
            Some(Try::Right) => self.advance(board),
            _ => self.begin(self.lesson.step(), board),
        }
    }

    fn menu(&self, menu: &mut Menu<'_>) {
        if self.last == Some(Try::Graduated) {
            menu.button("first-play", game::start(Mode::Marathon));
        } else {
            menu.button("first-skip", DrillAction::Next.command());
        }
        menu.button("drill-again", DrillAction::Again.command());
        menu.button("drill-leave", Command::pop());
    }

    fn text(&self, words: &Words, _: &DrillBoard) -> DrillText {
        let (step, count) = (self.lesson.step(), LessonStep::ALL.len() as u32);
        let figure = words.share("stat-step", step as u32 + 1, count);
        if self.last == Some(Try::Graduated) {
            let text = DrillText::new(words.get("first-over"), words.get("first-done"), figure);
            return DrillText { progress: 1.0, ..text };
        }
        let key = format!("first-{step}");
        let keys = step.actions().iter().map(|&it| (words.get(&format!("purpose-{it}")), it));
        DrillText {
            remark: self.last.map(|last| match last {
                Try::Wrong => Remark::correction(words.get("first-wrong-answer")),
                _ => Remark::praise(words.get("first-right-answer")),
            }),
            keys: keys.collect(),
            progress: step as u32 as f32 / count as f32,
            ..DrillText::new(words.get(&key), words.help(&key).unwrap_or_default(), figure)
        }
    }

    fn can_show(&self) -> bool {
        false
    }

    fn marks(&self, _: &DrillBoard) -> Vec<Mark> {
        let outlines = self.lesson.outlines.iter().filter(|_| self.last != Some(Try::Graduated));
        let mark = |(index, outline): (usize, &minofall_coach::Outline)| {
            let cells = outline.cells.iter().copied();
            if index == 0 {
                Mark::target(outline.kind, cells)
            } else {
                Mark::planned(outline.kind, cells)
            }
        };
        outlines.enumerate().map(mark).collect()
    }
}
