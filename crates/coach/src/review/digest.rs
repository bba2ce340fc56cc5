//! The little of a review that is kept with its game, so that no game need be reviewed twice.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Cost, Habit, Review};

/// What the reviews of one or more boards come to. Histories store it by these names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    pub pieces: u32,
    /// How many of them the search could judge.
    judged: u32,
    /// The accuracies of those moves, added up.
    accuracy_sum: u32,
    /// The habits that showed, costliest first.
    pub habits: Vec<HabitCost>,
}

/// How often a habit showed, and what it cost in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HabitCost {
    pub habit: Habit,
    pub count: u32,
    pub cost: u32,
    pub worst: Example,
}

/// One piece that showed a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Example {
    pub cost: u32,
    /// Counted from 0. A solo game has one round.
    pub round: usize,
    /// Counted from 1.
    pub piece: u32,
}

impl Digest {
    /// Raise it when the coach comes to judge differently, and stored games are reviewed afresh.
    pub const VERSION: u32 = 1;

    /// The digest of one board, which was played in that round.
    pub fn of(review: &Review, round: usize) -> Self {
        let costs = Vec::from_iter(review.findings.iter().filter_map(|it| it.cost));
        let mut digest = Self {
            pieces: review.findings.len() as u32,
            judged: costs.len() as u32,
            accuracy_sum: costs.into_iter().map(Cost::accuracy).sum(),
            habits: Vec::new(),
        };
        for (habit, piece, Cost(cost)) in review.habits_shown() {
            digest.count(HabitCost {
                habit,
                count: 1,
                cost,
                worst: Example { cost, round, piece },
            });
        }
        digest
    }

    pub fn of_rounds(rounds: &[(usize, Review)]) -> Self {
        Self::total(&Vec::from_iter(rounds.iter().map(|(round, review)| Self::of(review, *round))))
    }

    /// Adds up the digests of several boards or games.
    pub fn total<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut total = Self::default();
        for part in parts {
            total.pieces = total.pieces.saturating_add(part.pieces);
            total.judged = total.judged.saturating_add(part.judged);
            total.accuracy_sum = total.accuracy_sum.saturating_add(part.accuracy_sum);
            part.habits.iter().for_each(|&habit| total.count(habit));
        }
        total
    }

    /// How near the moves came to the best, from 0 to 100. There is none until one has been judged.
    pub fn accuracy(&self) -> Option<u32> {
        let mean = self.accuracy_sum.saturating_add(self.judged / 2).checked_div(self.judged)?;
        Some(mean.min(100))
    }

    pub fn habit(&self, habit: Habit) -> Option<&HabitCost> {
        self.habits.iter().find(|it| it.habit == habit)
    }

    fn count(&mut self, more: HabitCost) {
        match self.habits.iter_mut().find(|it| it.habit == more.habit) {
            Some(known) => {
                known.count = known.count.saturating_add(more.count);
                known.cost = known.cost.saturating_add(more.cost);
                known.worst = known.worst.max(more.worst);
            }
            None => self.habits.push(more),
        }
        self.habits.sort_by_key(|it| (Reverse(it.cost), it.habit));
    }
}
