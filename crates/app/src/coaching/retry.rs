//! Playing one position again: from a review, or as a puzzle.

use minofall_coach::drill::Standing;
use minofall_coach::review::{Finding, Grade, Mistake, Placing};
use minofall_coach::{Answer, Line, Task};
use minofall_engine::{Lock, Verdict};

use super::bench::DrillBoard;
use minofall_history::{DuePuzzle, HistoryRequest, Note, PuzzleId};

use super::{DrillAction, Exercise};
use crate::app::{CoachAct, Course};
use crate::menu::{Command, Rows};
use crate::request::Request;
use crate::view::{DrillText, Mark, Remark, Stat};
use crate::words::Words;
use minofall_cues::Sound;

pub(crate) struct Retry {
    original: Placing,
    /// A puzzle has none until the coach has been asked.
    better: Option<Line>,
    is_shown: bool,
    state: State,
    puzzle: Option<Credit>,
}

enum State {
    Playing,
    Judging,
    Judged(Option<Grade>, Option<Box<Mistake>>),
}

/// A puzzle's place in the notebook. Only its first try counts.
struct Credit {
    id: PuzzleId,
    standing: Standing,
    is_settled: bool,
    due_count: u32,
}

impl Retry {
    pub fn of_mistake(mistake: &Mistake) -> Self {
        let (original, better) = (mistake.placing.clone(), Some(mistake.better.clone()));
        Self { original, better, is_shown: false, state: State::Playing, puzzle: None }
    }

    pub fn of_puzzle(due: &DuePuzzle, due_count: u32) -> Option<Self> {
        let credit = Credit { id: due.id, standing: due.standing, is_settled: false, due_count };
        let original = due.puzzle.placing()?;
        Some(Self {
            original,
            better: None,
            is_shown: false,
            state: State::Playing,
            puzzle: Some(credit),
        })
    }

    fn settle(&mut self, is_answered: bool, bench: &mut DrillBoard) {
        if let Some(credit) = self.puzzle.as_mut().filter(|credit| !credit.is_settled) {
            (credit.standing, credit.is_settled) = (credit.standing.after(is_answered), true);
            credit.due_count = credit.due_count.saturating_sub(1);
            let note = Note::Standing(credit.id, credit.standing);
            bench.requests.push(Request::History(HistoryRequest::Note(note)));
        }
    }

    fn conclude(
        &mut self,
        grade: Option<Grade>,
        mistake: Option<Box<Mistake>>,
        bench: &mut DrillBoard,
    ) {
        self.state = State::Judged(grade, mistake);
        if grade.is_some() {
            self.settle(self.is_answered(), bench);
        }
        bench.stage.play(if self.is_answered() { Sound::LevelUp } else { Sound::FailedTurn });
        bench.halt();
    }

    fn is_answered(&self) -> bool {
        matches!(self.state, State::Judged(Some(Grade::Good | Grade::Best), _))
    }

    fn remark(&self, words: &Words, bench: &DrillBoard) -> Option<Remark> {
        let verdict = match &self.state {
            State::Playing if self.is_shown => {
                return Remark::hold_for(self.better.as_ref()?.first().what, bench.game(), words);
            }
            State::Playing => return None,
            State::Judging => return Some(Remark::plain(words.get("retry-judging"))),
            State::Judged(_, Some(mistake)) => words.mistake(mistake),
            State::Judged(Some(Grade::Best), _) => words.get("retry-best"),
            State::Judged(Some(Grade::Good), _) => words.get("retry-good"),
            State::Judged(Some(_), _) => words.get("retry-weak"),
            State::Judged(None, _) => return Some(Remark::plain(words.get("retry-unknown"))),
        };
        let schedule = self.puzzle.as_ref().map(|credit| match credit.standing.wait() {
            Some(wait) => words.with("puzzle-returns", [("days", wait.as_millis() / 86_400_000)]),
            None => words.get("puzzle-solved"),
        });
        let text = Vec::from_iter([verdict].into_iter().chain(schedule)).join(" ");
        Some(if self.is_answered() { Remark::praise(text) } else { Remark::correction(text) })
    }
}

impl Exercise for Retry {
    fn act(&mut self, act: DrillAction, bench: &mut DrillBoard) {
        // A move that has been made is judged before it can be taken back.
        if matches!(self.state, State::Judging)
            || !matches!(act, DrillAction::Again | DrillAction::TakeBack | DrillAction::Show)
        {
            return;
        }
        (self.state, self.is_shown) = (State::Playing, act == DrillAction::Show);
        bench.set(self.original.game.clone());
        if self.is_shown {
            self.settle(false, bench);
            if self.better.is_none() {
                bench.ask(Task::Hint(self.original.game.clone()));
            }
        }
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, bench: &mut DrillBoard) {
        let attempt = Placing::new(self.original.game.clone(), lock, bench.game());
        if self.better.as_ref().is_some_and(|better| attempt.is(better.first().what)) {
            return self.conclude(Some(Grade::Best), None, bench);
        }
        self.state = State::Judging;
        bench.halt_for(0);
        bench.ask(Task::Examine(vec![attempt]));
    }

    fn hear(&mut self, answer: Answer, bench: &mut DrillBoard) {
        match answer {
            Answer::Findings(mut findings) => {
                let finding: Option<Finding> = findings.pop();
                let grade = finding.as_ref().and_then(Finding::grade);
                self.conclude(grade, finding.and_then(|it| it.mistake), bench);
            }
            Answer::Line(line) => self.better = line,
            Answer::Unknown => {}
        }
    }

    fn menu(&self, menu: &mut Rows<'_>, _: &DrillBoard) {
        let onward = match &self.puzzle {
            Some(credit) if credit.is_settled && credit.due_count > 0 => {
                Some(("next-puzzle", CoachAct::Start(Course::Puzzles)))
            }
            _ => None,
        };
        let leave = if self.puzzle.is_some() { "drill-leave" } else { "retry-to-review" };
        let mut rows = vec![
            ("try-again", CoachAct::Drill(DrillAction::Again)),
            ("drill-show", CoachAct::Drill(DrillAction::Show)),
        ];
        rows.extend(onward.into_iter().chain([(leave, CoachAct::LeaveDrill)]));
        if self.is_answered() {
            rows[..3].rotate_right(1);
        }
        rows.into_iter().for_each(|(key, act)| menu.button(key, Command::Coach(act)));
    }

    fn briefing(&self, words: &Words, bench: &DrillBoard) -> DrillText {
        let (title, figure) = match &self.puzzle {
            Some(credit) => ("puzzles", Stat::count(words, "stat-due", credit.due_count)),
            None => ("try-again", Stat::count(words, "stat-piece", self.original.number())),
        };
        let aim =
            words.get(&format!("aim-{}", minofall_search::Aim::of(self.original.game.goal())));
        let goal = format!("{aim} {}", words.get("retry-goal"));
        DrillText {
            remark: self.remark(words, bench),
            ..DrillText::new(words.get(title), goal, figure)
        }
    }

    fn marks(&self, bench: &DrillBoard) -> Vec<Mark> {
        match (&self.state, &self.better) {
            (State::Playing, Some(better)) if self.is_shown => {
                Mark::line(better.outlines(0, bench.game().rules()))
            }
            (State::Judged(_, Some(mistake)), _) => {
                // Its cells are those of the board before any rows cleared or rose.
                let (before, after) = (mistake.placing.game.board(), bench.game().board());
                let lock = mistake.placing.lock;
                let is_in_place =
                    after.blocks().count() == before.blocks().count() + lock.shape.cells().count();
                Vec::from_iter(
                    (is_in_place && lock.clear.lines == 0)
                        .then(|| Mark::flaw(mistake.reason.cells())),
                )
            }
            _ => Vec::new(),
        }
    }
}
