//! The coach's reasons, put into words.

use fluent_bundle::FluentValue;
use minofall_coach::review::{Fault, Habit, Mistake, Reason, Review};
use minofall_engine::{Action, PieceKind, Ruleset, Step};

use crate::words::Words;

impl Words {
    /// Says in one sentence what was wrong with a move.
    pub fn mistake(&self, mistake: &Mistake) -> String {
        let (rules, played) = (mistake.placing.game.rules(), mistake.placing.lock.piece);
        let key = mistake.slip.map_or("why".to_owned(), |slip| format!("why-slip-{slip}"));
        let reason = self.reason(&mistake.reason, rules);
        self.with(&key, [("piece", letter(played.kind, rules)), ("reason", reason)])
    }

    /// Says in one sentence which keys would have been fewer.
    pub fn fault(&self, fault: &Fault, rules: &Ruleset) -> String {
        let keys = fault.shortest.iter().map(|&step| self.step(step));
        self.with(
            "why-finesse",
            [
                ("piece", FluentValue::from(letter(fault.piece.kind, rules))),
                ("used", fault.keys.into()),
                ("number", fault.shortest.len().into()),
                ("keys", self.list(keys).into()),
            ],
        )
    }

    /// What a whole review comes to. Any further sentences advise, or say what was not judged.
    pub fn summary(&self, review: &Review, rules: &Ruleset) -> Vec<String> {
        let mut sentences = match review.habit_costs().first() {
            _ if review.findings.is_empty() => return vec![self.get("review-empty")],
            None => vec![self.get("review-clean")],
            Some(cost) => {
                let key = format!("habit-{}", cost.habit);
                let values =
                    [("habit", FluentValue::from(self.get(&key))), ("count", cost.count.into())];
                // The advice about holes is to use hold, which not all rules have.
                let applies = cost.habit != Habit::Holes || rules.allows(Action::Hold);
                let advice = self.help(&key).filter(|_| applies);
                [self.with("review-habit", values)].into_iter().chain(advice).collect()
            }
        };
        match review.findings.iter().filter(|it| it.cost.is_none()).count() {
            0 => {}
            count => sentences.push(self.with("review-unjudged", [("count", count)])),
        }
        sentences
    }

    pub(crate) fn step(&self, step: Step) -> String {
        self.get(&match (step, step.key()) {
            (Step::Slide(_), key) => format!("step-slide-{key}"),
            (_, key @ (Action::Left | Action::Right)) => format!("step-tap-{key}"),
            (_, key) => format!("step-{key}"),
        })
    }

    pub(crate) fn list(&self, items: impl Iterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.get("list-separator"))
    }

    fn reason(&self, reason: &Reason, rules: &Ruleset) -> String {
        let counted = |key, number: u32| self.with(key, [("number", number)]);
        match *reason {
            Reason::TopsOut => self.get("why-tops-out"),
            Reason::MissesPerfectClear { pieces } => counted("why-perfect-clear", pieces),
            Reason::BlocksWell { ref cells } => counted("why-blocks-well", cells.len() as u32),
            Reason::SpoilsSlot { is_filled: true, t_in, .. } => counted("why-fills-slot", t_in),
            Reason::SpoilsSlot { t_in, .. } => counted("why-spoils-slot", t_in),
            Reason::CoversHole { rows, .. } => counted("why-covers-hole", rows),
            Reason::Overhang { ref cells } => counted("why-overhang", cells.len() as u32),
            Reason::MissesClear { clear, pieces } => {
                let clear = FluentValue::from(self.get(&format!("big-{clear}")));
                self.with("why-misses-clear", [("clear", clear), ("number", pieces.into())])
            }
            Reason::LetsGarbageIn { rows } => counted("why-lets-garbage-in", rows),
            Reason::MissesDig { rows } => counted("why-misses-dig", rows),
            Reason::BuriesHole { rows, .. } => counted("why-buries-hole", rows),
            Reason::BreaksChain { lines } => counted("why-breaks-chain", lines),
            Reason::TooHigh { room } => counted("why-too-high", room),
            Reason::MakesWell { wells, .. } => counted("why-makes-well", wells),
            Reason::NoPlaceFor(kind) => {
                self.with("why-no-place", [("letter", letter(kind, rules))])
            }
            Reason::Rough { step } => counted("why-rough", step),
        }
    }
}

fn letter(kind: PieceKind, rules: &Ruleset) -> String {
    rules.piece(kind).letter.to_string()
}
