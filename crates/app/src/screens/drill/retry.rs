//! Playing one position again: from a review, from Insights, or as a puzzle.

use minofall_coach::drill::Standing;
use minofall_coach::review::{Advice, Finding, Grade, Placing};
use minofall_coach::{Answer, Line, Task};
use minofall_cues::Sound;
use minofall_engine::{Lock, Verdict};
use minofall_history::{HistoryRequest, Note, Notebook, PuzzleId};

use super::{DrillAction, DrillBoard, DrillText, Exercise};
use crate::menu::Menu;
use crate::screen::Command;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(crate) struct Retry {
    original: Placing,
    /// Outside a review there is none until the coach has been asked.
    better: Option<Line>,
    is_shown: bool,
    state: State,
    puzzle: Option<Credit>,
}

enum State {
    Playing,
    Judging,
    /// The notebook is being read for the next puzzle.
    Loading,
    Judged(Option<Grade>, Option<Box<Advice>>),
}

/// A puzzle's place in the notebook. Only its first try counts.
struct Credit {
    id: PuzzleId,
    standing: Standing,
    is_settled: bool,
    due_count: u32,
}

impl Retry {
    pub fn of_placing(original: Placing) -> Self {
        Self { original, better: None, is_shown: false, state: State::Playing, puzzle: None }
    }

    pub fn of_mistake(mistake: &Advice) -> Self {
        Self { better: Some(mistake.better.clone()), ..Self::of_placing(mistake.placing.clone()) }
    }

    pub fn of_due_puzzle(notebook: &Notebook) -> Option<Self> {
        let (due, due_count) = (notebook.puzzle.as_ref()?, notebook.due_count);
        let credit = Credit { id: due.id, standing: due.standing, is_settled: false, due_count };
        Some(Self { puzzle: Some(credit), ..Self::of_placing(due.puzzle.placing()?) })
    }

    fn settle(&mut self, is_answered: bool, board: &mut DrillBoard) {
        if let Some(credit) = self.puzzle.as_mut().filter(|credit| !credit.is_settled) {
            credit.standing = credit.standing.after(is_answered);
            credit.is_settled = true;
            credit.due_count = credit.due_count.saturating_sub(1);
            let note = Note::Standing(credit.id, credit.standing);
            board.requests.push(HistoryRequest::Note(note).into());
        }
    }

    fn conclude(
        &mut self,
        grade: Option<Grade>,
        mistake: Option<Box<Advice>>,
        board: &mut DrillBoard,
    ) {
        self.state = State::Judged(grade, mistake);
        if grade.is_some() {
            self.settle(self.is_answered(), board);
        }
        board.shown.play(if self.is_answered() { Sound::LevelUp } else { Sound::FailedTurn });
        board.wait_for_choice();
    }

    fn is_answered(&self) -> bool {
        matches!(self.state, State::Judged(Some(Grade::Good | Grade::Best), _))
    }

    fn remark(&self, words: &Words, board: &DrillBoard) -> Option<Remark> {
        let verdict = match &self.state {
            State::Playing if self.is_shown => {
                return Remark::how_to_make(
                    self.better.as_ref()?.first().what,
                    board.game(),
                    words,
                );
            }
            State::Playing | State::Loading => return None,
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
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard) {
        if action == DrillAction::Next {
            self.state = State::Loading;
            board.wait_for(0);
            return board.requests.push(HistoryRequest::ReadNotebook.into());
        }
        // A move that has been made is judged before it can be taken back.
        if matches!(self.state, State::Judging)
            || !matches!(action, DrillAction::Again | DrillAction::TakeBack | DrillAction::Show)
        {
            return;
        }
        self.state = State::Playing;
        self.is_shown = action == DrillAction::Show;
        board.set(self.original.game.clone());
        if self.is_shown {
            self.settle(false, board);
            if self.better.is_none() {
                board.ask(Task::Hint(self.original.game.clone()));
            }
        }
    }

    fn judge(&mut self, lock: Lock, _: Option<Verdict>, board: &mut DrillBoard) {
        let attempt = Placing::new(self.original.game.clone(), lock, board.game());
        let attempt =
            Placing { keys: self.original.keys, repertoire: self.original.repertoire, ..attempt };
        if self.better.as_ref().is_some_and(|better| attempt.is(better.first().what)) {
            return self.conclude(Some(Grade::Best), None, board);
        }
        self.state = State::Judging;
        board.wait_for(0);
        board.ask(Task::Examine(vec![attempt]));
    }

    fn hear(&mut self, answer: Answer, board: &mut DrillBoard) {
        match answer {
            Answer::Findings(mut findings) => {
                let finding: Option<Finding> = findings.pop();
                let grade = finding.as_ref().and_then(Finding::grade);
                self.conclude(grade, finding.and_then(|it| it.advice), board);
            }
            Answer::Line(line) => self.better = line,
            Answer::Unknown => {}
        }
    }

    fn hear_notebook(&mut self, notebook: &Notebook, board: &mut DrillBoard) {
        if matches!(self.state, State::Loading) {
            match (Self::of_due_puzzle(notebook), &mut self.puzzle) {
                (Some(next), _) => *self = next,
                // Another copy of the game has played the last one meanwhile.
                (None, credit) => credit.iter_mut().for_each(|credit| credit.due_count = 0),
            }
            self.act(DrillAction::Again, board);
        }
    }

    fn menu(&self, menu: &mut Menu<'_>) {
        let first = menu.rows.len();
        menu.button("try-again", DrillAction::Again.command());
        menu.button("drill-show", DrillAction::Show.command());
        if self.puzzle.as_ref().is_some_and(|credit| credit.is_settled && credit.due_count > 0) {
            menu.button("next-puzzle", DrillAction::Next.command());
        }
        menu.button("drill-leave", Command::pop());
        if self.is_answered() {
            menu.rows[first..first + 3].rotate_right(1);
        }
    }

    fn text(&self, words: &Words, board: &DrillBoard) -> DrillText {
        let (title, figure) = match &self.puzzle {
            Some(credit) => ("puzzles", words.count("stat-due", credit.due_count)),
            None => ("try-again", words.count("stat-piece", self.original.number())),
        };
        let aim =
            words.get(&format!("aim-{}", minofall_search::Aim::of(self.original.game.goal())));
        let goal = format!("{aim} {}", words.get("retry-goal"));
        DrillText {
            remark: self.remark(words, board),
            ..DrillText::new(words.get(title), goal, figure)
        }
    }

    fn marks(&self, board: &DrillBoard) -> Vec<Mark> {
        match (&self.state, &self.better) {
            (State::Playing, Some(better)) if self.is_shown => {
                Mark::line(better.outlines(0, board.game().rules()))
            }
            (State::Judged(_, Some(mistake)), _) => {
                // Its cells are those of the board before any rows cleared or rose.
                let (before, after) = (mistake.placing.game.board(), board.game().board());
                let lock = mistake.placing.played.lock;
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
