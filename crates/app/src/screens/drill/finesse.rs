//! The finesse drill: one piece, one outline, the fewest keys.

use std::sync::Arc;

use minofall_coach::drill::{FinesseQuiz, Spot, Weaknesses};
use minofall_cues::Sound;
use minofall_engine::text::Bounded;
use minofall_engine::{Action, Edit, FinesseJudge, Input, Lock, Mode, Ruleset, Setup, Verdict};
use minofall_history::{HistoryRequest, Note};

use super::{DrillAction, DrillBoard, DrillScreen, DrillText, Exercise};
use crate::menu::Menu;
use crate::screen::{Command, Next};
use crate::shared::Shared;
use crate::view::{Mark, Remark};
use crate::words::Words;

pub(crate) struct Finesse {
    rules: Arc<Ruleset>,
    quiz: FinesseQuiz,
    judge: FinesseJudge,
    last: Option<Try>,
    asked: u32,
    clean: u32,
    streak: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Try {
    Clean,
    Fault(Verdict),
    Missed,
    /// The player asked for the keys.
    Shown,
}

impl Finesse {
    /// Opens the drill. Its first question is about `first`, if that is given.
    pub fn open(
        rules: &Arc<Ruleset>,
        known: Weaknesses,
        first: Option<Spot>,
        shared: &mut Shared,
    ) -> Next {
        let Some(mut quiz) = FinesseQuiz::new(rules, known, &mut shared.seeds) else {
            return Next::Stay;
        };
        if let Some(spot) = first {
            quiz.ask_for(&spot);
        }
        // The drill deals each piece itself.
        let bare = rules.edited(|sheet| {
            sheet.controls.hold = false;
            sheet.queue.previews = Bounded::clamped(0);
        });
        let rules = bare.map_or_else(|_| rules.clone(), Arc::new);
        let judge = FinesseJudge::new(rules.clone());
        let drill = Self { rules, quiz, judge, last: None, asked: 0, clean: 0, streak: 0 };
        Next::push(DrillScreen::new(drill, shared))
    }

    /// It deals by edits, so that a key which is down stays charged, as in a game.
    fn deal(&self, board: &mut DrillBoard) {
        board.apply(Input::Edit(Edit::Wipe));
        board.apply(Input::Edit(Edit::Piece(self.rules.spawn_placement(self.quiz.target().kind))));
    }

    /// Whether the keys are showing, so that this try says nothing of the player's memory.
    fn is_helped(&self) -> bool {
        self.last.is_some_and(|last| last != Try::Clean)
    }

    fn note(&mut self, outcome: Try, board: &mut DrillBoard) {
        if !self.is_helped() {
            let is_clean = outcome == Try::Clean;
            let (spot, owed) = self.quiz.mark(is_clean);
            board.requests.push(HistoryRequest::Note(Note::Owed(spot, owed)).into());
            self.asked += 1;
            self.clean += u32::from(is_clean);
            self.streak = if is_clean { self.streak + 1 } else { 0 };
        }
        self.last = Some(outcome);
    }
}

impl Exercise for Finesse {
    fn act(&mut self, action: DrillAction, board: &mut DrillBoard) {
        match action {
            DrillAction::Show => self.note(Try::Shown, board),
            DrillAction::Next => {
                self.last = None;
                self.quiz.draw(&mut board.chance);
            }
            _ => {}
        }
        board.set_up(Setup::new(self.rules.clone(), Mode::Sandbox));
        self.deal(board);
    }

    fn judge(&mut self, lock: Lock, finesse: Option<Verdict>, board: &mut DrillBoard) {
        let outcome = match finesse.filter(|verdict| verdict.is_fault()) {
            _ if lock.shape != self.rules.shape(self.quiz.target()) => Try::Missed,
            fault => fault.map_or(Try::Clean, Try::Fault),
        };
        self.note(outcome, board);
        if outcome == Try::Clean {
            self.quiz.draw(&mut board.chance);
        } else {
            board.shown.play(Sound::FailedTurn);
        }
        self.deal(board);
    }

    fn menu(&self, menu: &mut Menu<'_>) {
        menu.button("drill-show", DrillAction::Show.command());
        menu.button("finesse-skip", DrillAction::Next.command());
        menu.button("drill-leave", Command::pop());
    }

    fn text(&self, words: &Words, _: &DrillBoard) -> DrillText {
        let remark = self.last.map(|last| match last {
            Try::Clean => Remark::praise(words.get("finesse-clean")),
            Try::Fault(Verdict { used, fewest }) => Remark::correction(
                words.with("finesse-fault", [("used", used), ("fewest", fewest)]),
            ),
            Try::Missed => Remark::correction(words.get("finesse-missed")),
            Try::Shown => Remark::plain(words.get("finesse-shown")),
        });
        let target = self.quiz.target();
        let way =
            self.judge.shortest_way(target.kind, self.rules.shape(target)).unwrap_or_default();
        let drop =
            if self.rules.allows(Action::HardDrop) { Action::HardDrop } else { Action::SoftDrop };
        let keys = way.iter().map(|&step| (words.step(step), step.key()));
        let keys = keys.chain([(words.get(&format!("step-{drop}")), drop)]);

        let streak = words.count("stat-streak", self.streak);
        DrillText {
            remark,
            keys: keys.filter(|_| self.is_helped()).collect(),
            stats: vec![
                words.count("stat-weak", self.quiz.weak_count() as u32),
                words.share("stat-clean", self.clean, self.asked),
            ],
            ..DrillText::new(words.get("finesse-drill"), words.get("finesse-goal"), streak)
        }
    }

    fn marks(&self, _: &DrillBoard) -> Vec<Mark> {
        let target = self.quiz.target();
        vec![Mark::target(target.kind, self.rules.shape(target).cells())]
    }
}
