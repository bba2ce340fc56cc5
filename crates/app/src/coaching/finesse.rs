//! The finesse drill: one piece, one outline, the fewest keys.

use std::sync::Arc;

use minofall_coach::drill::FinesseQuiz;
use minofall_engine::text::Bounded;
use minofall_engine::{Action, Edit, FinesseJudge, Input, Lock, Mode, Ruleset, Setup, Verdict};

use super::bench::DrillBoard;
use minofall_history::{HistoryRequest, Note};

use super::{DrillAction, Exercise};
use crate::app::CoachAct;
use crate::menu::{Command, Rows};
use crate::request::Request;
use crate::view::{DrillText, Mark, Remark, Stat};
use crate::words::Words;
use minofall_cues::Sound;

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
    pub fn new(rules: &Arc<Ruleset>, quiz: FinesseQuiz) -> Self {
        // The drill deals each piece itself.
        let bare = rules.edited(|sheet| {
            (sheet.controls.hold, sheet.queue.previews) = (false, Bounded::clamped(0));
        });
        let rules = bare.map_or_else(|_| rules.clone(), Arc::new);
        let judge = FinesseJudge::new(rules.clone());
        Self { rules, quiz, judge, last: None, asked: 0, clean: 0, streak: 0 }
    }

    /// By edits, so that a key which is down stays charged, as in a game.
    fn deal(&self, bench: &mut DrillBoard) {
        bench.apply(Input::Edit(Edit::Wipe));
        bench.apply(Input::Edit(Edit::Piece(self.rules.spawn_placement(self.quiz.target().kind))));
    }

    /// Whether the keys are showing, so that this try says nothing of the player's memory.
    fn is_helped(&self) -> bool {
        self.last.is_some_and(|last| last != Try::Clean)
    }

    fn note(&mut self, outcome: Try, bench: &mut DrillBoard) {
        if !self.is_helped() {
            let is_clean = outcome == Try::Clean;
            let (spot, owed) = self.quiz.mark(is_clean);
            bench.requests.push(Request::History(HistoryRequest::Note(Note::Owed(spot, owed))));
            (self.asked, self.clean) = (self.asked + 1, self.clean + u32::from(is_clean));
            self.streak = if is_clean { self.streak + 1 } else { 0 };
        }
        self.last = Some(outcome);
    }
}

impl Exercise for Finesse {
    fn act(&mut self, act: DrillAction, bench: &mut DrillBoard) {
        match act {
            DrillAction::Show => self.note(Try::Shown, bench),
            DrillAction::Next => {
                self.last = None;
                self.quiz.draw(&mut bench.chance);
            }
            _ => {}
        }
        bench.set_up(Setup::new(self.rules.clone(), Mode::Sandbox));
        self.deal(bench);
    }

    fn judge(&mut self, lock: Lock, finesse: Option<Verdict>, bench: &mut DrillBoard) {
        let outcome = match finesse.filter(|verdict| verdict.is_fault()) {
            _ if lock.shape != self.rules.shape(self.quiz.target()) => Try::Missed,
            fault => fault.map_or(Try::Clean, Try::Fault),
        };
        self.note(outcome, bench);
        if outcome == Try::Clean {
            self.quiz.draw(&mut bench.chance);
        } else {
            bench.stage.play(Sound::FailedTurn);
        }
        self.deal(bench);
    }

    fn menu(&self, menu: &mut Rows<'_>, _: &DrillBoard) {
        menu.button("drill-show", Command::Coach(CoachAct::Drill(DrillAction::Show)));
        menu.button("finesse-skip", Command::Coach(CoachAct::Drill(DrillAction::Next)));
        menu.button("drill-leave", Command::Coach(CoachAct::LeaveDrill));
    }

    fn briefing(&self, words: &Words, _: &DrillBoard) -> DrillText {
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

        let streak = Stat::count(words, "stat-streak", self.streak);
        DrillText {
            remark,
            keys: keys.filter(|_| self.is_helped()).collect(),
            stats: vec![
                Stat::count(words, "stat-weak", self.quiz.weak_count() as u32),
                Stat::share(words, "stat-clean", self.clean, self.asked),
            ],
            ..DrillText::new(words.get("finesse-drill"), words.get("finesse-goal"), streak)
        }
    }

    fn marks(&self, _: &DrillBoard) -> Vec<Mark> {
        let target = self.quiz.target();
        vec![Mark::target(target.kind, self.rules.shape(target).cells())]
    }
}
