//! The first lesson, for someone who has never played.

use minofall_coach::drill::{Lesson, LessonStep};
use minofall_engine::{Lock, Mode, Verdict};

use super::bench::DrillBoard;
use super::{DrillAction, Exercise};
use crate::app::CoachAct;
use crate::menu::{Command, Rows};
use crate::view::{DrillText, Mark, Remark, Stat};
use crate::words::Words;
use minofall_cues::Sound;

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
    fn begin(&mut self, step: LessonStep, bench: &mut DrillBoard) {
        self.lesson = Lesson::new(step);
        bench.set_up(self.lesson.setup.clone());
    }

    fn advance(&mut self, bench: &mut DrillBoard) {
        match self.lesson.step().next() {
            Some(step) => {
                self.last = None;
                self.begin(step, bench);
            }
            None => {
                self.last = Some(Try::Graduated);
                bench.stage.play(Sound::Finished);
                bench.halt();
            }
        }
    }
}

impl Exercise for FirstLesson {
    fn act(&mut self, act: DrillAction, bench: &mut DrillBoard) {
        match act {
            DrillAction::Next => self.advance(bench),
            DrillAction::Again | DrillAction::TakeBack => {
                let is_over = self.last.take() == Some(Try::Graduated);
                self.begin(if is_over { LessonStep::ALL[0] } else { self.lesson.step() }, bench);
            }
            _ => {}
        }
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, bench: &mut DrillBoard) {
        if !self.lesson.follow(&lock) {
            self.last = Some(Try::Wrong);
            bench.stage.play(Sound::FailedTurn);
            bench.halt_for(700);
        } else if self.lesson.outlines.is_empty() {
            self.last = Some(Try::Right);
            bench.stage.play(Sound::LevelUp);
            bench.halt_for(if lock.clear.lines > 0 { 1_400 } else { 900 });
        }
    }

    fn go_on(&mut self, bench: &mut DrillBoard) {
        match self.last {
            Some(Try::Right) => self.advance(bench),
            _ => self.begin(self.lesson.step(), bench),
        }
    }

    fn menu(&self, menu: &mut Rows<'_>, _: &DrillBoard) {
        if self.last == Some(Try::Graduated) {
            menu.button("first-play", Command::Start(Mode::Marathon));
        } else {
            menu.button("first-skip", Command::Coach(CoachAct::Drill(DrillAction::Next)));
        }
        menu.button("drill-again", Command::Coach(CoachAct::Drill(DrillAction::Again)));
        menu.button("drill-leave", Command::Coach(CoachAct::LeaveDrill));
    }

    fn briefing(&self, words: &Words, _: &DrillBoard) -> DrillText {
        let (step, count) = (self.lesson.step(), LessonStep::ALL.len() as u32);
        let figure = Stat::share(words, "stat-step", step as u32 + 1, count);
        if self.last == Some(Try::Graduated) {
            let briefing = DrillText::new(words.get("first-over"), words.get("first-done"), figure);
            return DrillText { progress: 1.0, ..briefing };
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
