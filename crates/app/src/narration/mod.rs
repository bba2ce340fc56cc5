//! The coach's reasons, put into words.

mod insights;
mod rounds;

use fluent_bundle::FluentValue;
use minofall_coach::keys_for;
use minofall_coach::review::{
    Advice, BigClear, Fault, Finding, Gain, Habit, HabitCost, Moment, MomentKind, Reason, Review,
};
use minofall_engine::{Action, Goal, Move, PieceKind, Playfield, Ruleset, Step};

use crate::words::Words;

impl Words {
    /// All that there is to say of one moment of a review.
    pub fn moment(&self, review: &Review, moment: Moment, rules: &Ruleset) -> Vec<String> {
        let finding = &review.findings[moment.index];
        match (moment.kind, finding.advice.as_deref(), &finding.fault) {
            (MomentKind::Advice, Some(advice), _) => {
                [self.mistake(advice)].into_iter().chain(self.gain(advice)).collect()
            }
            (MomentKind::Finesse, _, Some(fault)) => vec![self.fault(finding, fault, rules)],
            (MomentKind::Pause, ..) => vec![self.pause(review, finding, rules)],
            _ => vec![self.highlight(finding, rules)],
        }
    }

    /// Says in one sentence what was wrong with a move.
    pub fn mistake(&self, advice: &Advice) -> String {
        let (rules, played) = (advice.placing.game.rules(), advice.placing.played.lock.piece);
        let key = advice.slip.map_or("why".to_owned(), |slip| format!("why-slip-{slip}"));
        let reason = self.reason(&advice.reason, rules);
        self.with(&key, [("piece", letter(played.kind, rules)), ("reason", reason)])
    }

    /// Says what the better move leads to.
    pub fn gain(&self, advice: &Advice) -> Option<String> {
        let counted = |key, number: u32| self.with(key, [("number", number)]);
        Some(match advice.gain()? {
            Gain::PerfectClear { pieces } => counted("gain-perfect-clear", pieces),
            Gain::Clear { clear, pieces } => self.about_clear("gain-clear", clear, pieces),
            Gain::Lines(lines) => counted("gain-lines", lines),
            Gain::CleanStack { pieces } => counted("gain-clean", pieces),
        })
    }

    /// Gives the keys of a tuck or a spin.
    pub fn keys_for(&self, field: Playfield<'_>, wanted: Move) -> Option<String> {
        let mut steps = keys_for(field, wanted)?;
        steps.dedup_by(|a, b| (*a, *b) == (Step::Down, Step::Down));
        let keys = self.list(steps.chunk_by(PartialEq::eq).map(|run| match run.len() {
            1 => self.step(run[0]),
            times => format!("{} ×{times}", self.step(run[0])),
        }));
        Some(
            self.with(
                "keys-for",
                [("piece", letter(wanted.piece.kind, field.rules)), ("keys", keys)],
            ),
        )
    }

    /// Says in one sentence which keys would have been fewer.
    pub fn fault(&self, finding: &Finding, fault: &Fault, rules: &Ruleset) -> String {
        let keys = fault.shortest.iter().map(|&step| self.step(step));
        self.with(
            "why-finesse",
            [
                ("piece", FluentValue::from(letter(finding.lock.piece.kind, rules))),
                ("used", fault.keys.into()),
                ("number", fault.shortest.len().into()),
                ("keys", self.list(keys).into()),
            ],
        )
    }

    pub fn pause(&self, review: &Review, finding: &Finding, rules: &Ruleset) -> String {
        let [time, usual] = [finding.time, review.overview.usual_time]
            .map(|it| self.decimal(format!("{:.1}", it.as_secs_f64())));
        let key = if finding.is_under_attack { "why-pause-attacked" } else { "why-pause" };
        self.with(
            key,
            [("piece", letter(finding.lock.piece.kind, rules)), ("time", time), ("usual", usual)],
        )
    }

    pub fn highlight(&self, finding: &Finding, rules: &Ruleset) -> String {
        let clear = BigClear::of(finding.lock.clear).filter(|_| !finding.lock.clear.perfect);
        let clear =
            self.get(&clear.map_or("big-perfect".to_owned(), |clear| format!("big-{clear}")));
        self.with(
            "why-highlight",
            [("piece", letter(finding.lock.piece.kind, rules)), ("clear", clear)],
        )
    }

    /// What a whole review comes to. Any further sentences advise, or say what was not judged.
    pub fn summary(&self, review: &Review, rules: &Ruleset) -> Vec<String> {
        let mut sentences = match review.habit_costs().first() {
            _ if review.findings.is_empty() => return vec![self.get("review-empty")],
            None => vec![self.get("review-clean")],
            Some(&cost) => {
                // The advice about holes is to use hold, which not all rules have.
                let applies = cost.habit != Habit::Holes || rules.allows(Action::Hold);
                let key = if review.lacks_spins() {
                    "review-no-spins".to_owned()
                } else {
                    format!("habit-{}", cost.habit)
                };
                let advice = self.help(&key).filter(|_| applies);
                [self.costliest(review, cost)].into_iter().chain(advice).collect()
            }
        };
        match review.findings.iter().filter(|it| it.cost.is_none()).count() {
            0 => {}
            count => sentences.push(self.with("review-unjudged", [("count", count)])),
        }
        sentences
    }

    fn costliest(&self, review: &Review, HabitCost { habit, count, .. }: HabitCost) -> String {
        if habit == Habit::Pauses {
            let lost: f64 =
                review.pauses().iter().map(|it| review.time_lost(it).as_secs_f64()).sum();
            let all: f64 = review.findings.iter().map(|it| it.time.as_secs_f64()).sum();
            let lost = lost.round().min(all);
            self.with(
                "review-pauses",
                [("count", count), ("lost", lost as u32), ("all", all as u32)],
            )
        } else if review.lacks_spins() {
            let attack = self.decimal(format!("{:.2}", review.attack_a_piece()));
            let key = if review.overview.goal == Goal::Versus {
                "review-no-spins-attack"
            } else {
                "review-no-spins"
            };
            self.with(
                key,
                [
                    ("attack", FluentValue::from(attack)),
                    ("number", review.chances().len().min(3).into()),
                ],
            )
        } else {
            self.costliest_habit(habit, count)
        }
    }

    fn costliest_habit(&self, habit: Habit, count: u32) -> String {
        let habit = FluentValue::from(self.get(&format!("habit-{habit}")));
        self.with("review-habit", [("habit", habit), ("count", count.into())])
    }

    pub fn habit_advice(&self, habit: Habit) -> String {
        self.help(&format!("habit-{habit}")).unwrap_or_default()
    }

    fn about_clear(&self, key: &str, clear: BigClear, pieces: u32) -> String {
        let clear = FluentValue::from(self.get(&format!("big-{clear}")));
        self.with(key, [("clear", clear), ("number", pieces.into())])
    }

    pub(crate) fn step(&self, step: Step) -> String {
        self.get(&match (step, step.key()) {
            (Step::Slide(_), key) => format!("step-slide-{key}"),
            (Step::Down, _) => "step-down".to_owned(),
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
                self.about_clear("why-misses-clear", clear, pieces)
            }
            Reason::DropsCombo { clears, more } => {
                self.with("why-drops-combo", [("count", clears), ("number", more)])
            }
            Reason::LetsGarbageIn { rows } => counted("why-lets-garbage-in", rows),
            Reason::TakesLate { clear, pieces, rows } => {
                let clear = FluentValue::from(self.get(&format!("big-{clear}")));
                self.with(
                    "why-takes-late",
                    [("clear", clear), ("count", pieces.into()), ("number", rows.into())],
                )
            }
            Reason::ForgetsSpin => self.get("why-forgets-spin"),
            Reason::FearsGarbage { rows } => counted("why-fears-garbage", rows),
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
