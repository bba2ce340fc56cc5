//! Choosing the few things to show of a review: causes before their consequences, and no more than
//! this player can take in.

use std::cmp::Reverse;

use super::{Finding, Habit, Review};

/// One thing to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Its place among the review's findings.
    pub index: usize,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MomentKind {
    Advice,
    Pause,
    Finesse,
    Highlight,
}

impl Review {
    /// The few moments to learn from, the one that matters most first. A good move comes last.
    pub fn moments(&self) -> Vec<Moment> {
        const FEW: usize = 3;
        let most = if self.overview.repertoire.is_beginner { FEW } else { 2 * FEW };
        let costliest = self.habit_costs().first().map(|it| it.habit);
        let moment = |kind| move |it: &Finding| Moment { index: self.index_of(it), kind };
        let pauses = || self.pauses().into_iter().take(FEW).map(moment(MomentKind::Pause));
        let chances = || self.chances().into_iter().take(FEW).map(moment(MomentKind::Advice));

        let mut wanted = match costliest {
            Some(Habit::Pauses) => Vec::from_iter(pauses()),
            _ if self.lacks_spins() => Vec::from_iter(chances()),
            _ => Vec::new(),
        };
        wanted.extend(self.lessons().into_iter().map(moment(MomentKind::Advice)));
        wanted.extend(pauses().chain(chances()));
        let mut moments: Vec<Moment> = Vec::new();
        let mut add = |moment: Moment, most: usize| {
            if moments.len() < most && moments.iter().all(|it| it.index != moment.index) {
                moments.push(moment);
            }
        };
        wanted.into_iter().for_each(|it| add(it, most));
        self.varied_faults().map(moment(MomentKind::Finesse)).for_each(|it| add(it, FEW));
        self.highlights()
            .into_iter()
            .take(1)
            .map(moment(MomentKind::Highlight))
            .for_each(|it| add(it, most + 1));
        moments
    }

    /// The mistakes that are worth showing. A beginner's first comes first, as that is where the
    /// game went wrong.
    pub(super) fn lessons(&self) -> Vec<&Finding> {
        /// By then a game is being lost to its earlier mistakes.
        const LAST_PIECES: u32 = 6;
        /// A mistake this soon after another is mostly part of it.
        const AFTERMATH: u32 = 2;
        let is_late =
            |it: &Finding| self.overview.lost_at.is_some_and(|end| it.piece + LAST_PIECES > end);
        let mistakes = Vec::from_iter(self.findings.iter().filter(|it| it.mistake().is_some()));
        let rank = |&(at, it): &(usize, &&Finding)| {
            let follows = at > 0 && it.piece <= mistakes[at - 1].piece + AFTERMATH;
            let is_first_lesson = at == 0 && self.overview.repertoire.is_beginner;
            (is_late(it), !is_first_lesson, follows, Reverse(it.mistake().map(|it| it.cost)))
        };
        let mut ranked = Vec::from_iter(mistakes.iter().enumerate());
        ranked.sort_by_key(rank);
        // One of the last pieces is enough to show how it ended.
        let causes = ranked.iter().filter(|(_, it)| !is_late(it)).count();
        ranked.into_iter().take(causes + 1).map(|(_, &it)| it).collect()
    }

    /// The worst fault of finesse with each kind of piece.
    fn varied_faults(&self) -> impl Iterator<Item = &Finding> {
        let mut kinds = Vec::new();
        self.faults().into_iter().map(|(finding, _)| finding).filter(move |it| {
            let is_new = !kinds.contains(&it.lock.piece.kind);
            kinds.push(it.lock.piece.kind);
            is_new
        })
    }
}
