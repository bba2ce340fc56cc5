//! Reviewing a game.
//!
//! A replay is cut into [`Placings`]. An [`Examiner`] judges each by itself, so they can be shared
//! among threads. A [`Review`] gathers the [`Finding`]s, and chooses the [`Moment`]s to show.
//!
//! A move is a mistake only if three things hold. The search must find that it *costs* much more
//! than another that the player could have seen and made. The boards must show a plain [`Reason`]
//! why. And what the player went on to do must not show that it was a plan (`hindsight`).

mod choice;
mod combo;
mod comparison;
mod cost;
mod digest;
mod examiner;
mod finding;
mod hindsight;
mod moments;
mod overview;
mod placing;
mod reason;
mod shift_speed;
mod slip;
mod whole_game;

use std::cmp::Reverse;

use minofall_engine::{Micros, SetupError};
use minofall_formats::Replay;
pub use minofall_search::Slip;

pub use self::cost::Cost;
pub use self::digest::{Digest, Example, HabitCost};
pub use self::examiner::Examiner;
pub use self::finding::{Advice, Finding, Gain, Grade};
pub use self::moments::{Moment, MomentKind};
pub use self::overview::{Overview, Repertoire};
pub use self::placing::{Fault, Placing, Placings};
pub use self::reason::{BigClear, Habit, Reason};
pub use self::whole_game::GameReview;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub overview: Overview,
    /// The findings so far, in order of play.
    pub findings: Vec<Finding>,
}

impl Review {
    /// Reviews a whole game on this thread.
    pub fn of(replay: Replay) -> Result<Self, SetupError> {
        let mut examiner = Examiner::new(&replay.setup.rules, replay.setup.goal);
        let placings = Placings::of(replay)?;
        let begun = Self::begun(&placings);
        Ok(Self { findings: placings.map(|it| examiner.examine(&it)).collect(), ..begun })
    }

    /// A review with no findings yet.
    pub fn begun(placings: &Placings) -> Self {
        Self { overview: placings.overview().clone(), findings: Vec::new() }
    }

    /// How near the moves came to the best, from 0 to 100. There is none until one has been judged.
    pub fn accuracy(&self) -> Option<u32> {
        Digest::of(self, 0).accuracy()
    }

    pub fn index_of(&self, finding: &Finding) -> usize {
        self.findings.partition_point(|other| other.piece < finding.piece)
    }

    pub fn attack_a_piece(&self) -> f64 {
        let attack: u32 = self.findings.iter().map(|it| it.lock.attack).sum();
        f64::from(attack) / self.findings.len().max(1) as f64
    }

    /// The mistakes, worst first.
    pub fn mistakes(&self) -> Vec<&Advice> {
        let mut mistakes = Vec::from_iter(self.findings.iter().filter_map(Finding::mistake));
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        mistakes
    }

    /// The sound moves that passed up a T-spin, the plainest first. One chance may last for some
    /// pieces, and is then given once.
    pub fn chances(&self) -> Vec<&Finding> {
        const LASTS: u32 = 3;
        let plainness = |finding: &Finding| match finding.advice.as_deref()? {
            Advice {
                is_mistake: false, reason: Reason::MissesClear { pieces, .. }, cost, ..
            } => Some((*pieces, Reverse(*cost))),
            _ => None,
        };
        let mut all = Vec::from_iter(self.findings.iter().filter(|it| plainness(it).is_some()));
        all.sort_by_key(|it| plainness(it));
        let mut chances: Vec<&Finding> = Vec::new();
        for chance in all {
            if chances.iter().all(|other| other.piece.abs_diff(chance.piece) > LASTS) {
                chances.push(chance);
            }
        }
        chances
    }

    /// Whether the player made no T-spin, though there were several chances and few mistakes.
    pub fn lacks_spins(&self) -> bool {
        !self.overview.repertoire.spins
            && self.chances().len() > 1
            && self.habit_costs()[0].habit == Habit::Spins
    }

    /// The faults of finesse, worst first.
    pub fn faults(&self) -> Vec<(&Finding, &Fault)> {
        let mut faults =
            Vec::from_iter(self.findings.iter().filter_map(|it| Some((it, it.fault.as_ref()?))));
        faults.sort_by_key(|(_, fault)| Reverse(fault.cost()));
        faults
    }

    /// The pieces over which the player stopped while the clock mattered, longest first.
    pub fn pauses(&self) -> Vec<&Finding> {
        let shortest = (self.overview.usual_time * 4).max(Micros::from_secs(2));
        let is_pause =
            |it: &&Finding| it.time >= shortest && (self.overview.is_race() || it.is_under_attack);
        let mut pauses = Vec::from_iter(self.findings.iter().filter(is_pause));
        pauses.sort_by_key(|it| Reverse(it.time));
        pauses
    }

    /// How much longer this piece took than the player's usual.
    pub fn time_lost(&self, finding: &Finding) -> Micros {
        finding.time - self.overview.usual_time
    }

    /// The good moves that made a big clear, biggest first.
    pub fn highlights(&self) -> Vec<&Finding> {
        let is_big = |it: &Finding| it.lock.clear.perfect || BigClear::of(it.lock.clear).is_some();
        let is_highlight = |it: &&Finding| is_big(it) && it.grade() >= Some(Grade::Good);
        let mut highlights = Vec::from_iter(self.findings.iter().filter(is_highlight));
        highlights
            .sort_by_key(|it| Reverse((it.lock.clear.perfect, it.lock.attack, it.lock.points)));
        highlights
    }

    /// The habits that showed, costliest first.
    pub fn habit_costs(&self) -> Vec<HabitCost> {
        Digest::of(self, 0).habits
    }

    /// Each time that a habit showed, with the piece and the cost. Keys can be weighed against
    /// mistakes only in a race, where both cost time.
    fn habits_shown(&self) -> impl Iterator<Item = (Habit, u32, Cost)> {
        let advised = self.lessons().into_iter().chain(self.chances());
        let advice = advised.filter_map(|it| it.advice.as_deref());
        let time_cost = |it| Cost::of_time(self.time_lost(it), self.overview.usual_time);
        let faults = self.faults().into_iter().filter(|_| self.overview.is_race());
        (advice.map(|it| (it.habit(), it.placing.number(), it.cost)))
            .chain(
                self.pauses().into_iter().map(move |it| (Habit::Pauses, it.piece, time_cost(it))),
            )
            .chain(faults.map(|(it, fault)| (Habit::Finesse, it.piece, fault.cost())))
    }
}
