//! Reviewing a game.
//!
//! A replay is cut into [`Placings`]. An [`Examiner`] judges each by itself, from what the player
//! could see, so they can be shared among threads. A [`Review`] gathers the [`Finding`]s.
//!
//! A move is a mistake only if two things hold. The search must find that it *costs* much more
//! than another that could have been made, and the boards must show a plain [`Reason`] why.

mod choice;
mod comparison;
mod cost;
mod examiner;
mod placing;
mod reason;
mod shift_speed;
mod slip;

use std::cmp::Reverse;

use minofall_engine::{Board, Placement, SetupError, Step};
use minofall_formats::Replay;
pub use minofall_search::Slip;

pub use self::cost::Cost;
pub use self::examiner::Examiner;
pub use self::placing::{Placing, Placings};
pub use self::reason::{BigClear, Habit, Reason};
use crate::line::Line;

/// What there is to say of one placing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The number of the piece in its game, counted from 1.
    pub piece: u32,
    /// How good the position is after it, on the scale of [`Cost`] from no particular zero. There
    /// is none if the game is as good as lost, or the placing has no cost.
    pub standing: Option<i32>,
    /// What the move lost, or `None` if the search cannot judge it.
    pub cost: Option<Cost>,
    pub mistake: Option<Box<Mistake>>,
    pub fault: Option<Fault>,
}

/// A move that cost a lot for a reason that can be shown, with a better move to put in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub placing: Placing,
    pub cost: Cost,
    pub reason: Reason,
    /// With a slip, the better move is the one that the player seems to have meant.
    pub slip: Option<Slip>,
    pub better: Line,
}

/// A piece that was placed with more keys than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The number of the piece in its game, counted from 1.
    pub number: u32,
    pub board: Board,
    pub piece: Placement,
    pub keys: u32,
    pub shortest: Vec<Step>,
    pub cost: Cost,
}

impl Finding {
    /// A key for sorting findings. Any mistake outweighs any fault of finesse.
    pub fn weight(&self) -> (Option<Cost>, Option<Cost>) {
        (self.mistake.as_ref().map(|it| it.cost), self.fault.as_ref().map(|it| it.cost))
    }

    /// How good the move was, or `None` if the search cannot judge it.
    pub fn grade(&self) -> Option<Grade> {
        Some(match self.cost? {
            _ if self.mistake.is_some() => Grade::Mistake,
            cost if cost <= Cost::SLIGHT => Grade::Best,
            cost if cost < Cost::FAIR => Grade::Good,
            _ => Grade::Weak,
        })
    }
}

/// How good a move was, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Mistake,
    /// It costs much, for no reason that is plain to see.
    Weak,
    Good,
    Best,
}

impl Mistake {
    /// Whether the better move is of another piece than the one in play.
    pub fn needs_hold(&self) -> bool {
        let better = self.better.first().what.piece.kind;
        self.placing.game.piece().is_some_and(|piece| piece.kind != better)
    }

    /// Whether it is worth trying again as a puzzle. A slip is not, since its plan was sound.
    pub fn makes_a_puzzle(&self) -> bool {
        self.slip.is_none()
    }

    pub fn habit(&self) -> Habit {
        self.slip.map_or(self.reason.habit(), |_| Habit::Slips)
    }
}

/// How often a habit showed, and what it cost in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCost {
    pub habit: Habit,
    pub count: u32,
    pub cost: u64,
}

/// The findings so far, in order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub findings: Vec<Finding>,
}

impl Review {
    /// Reviews a whole game on this thread.
    pub fn of(replay: Replay) -> Result<Self, SetupError> {
        let mut examiner = Examiner::new(&replay.setup.rules, replay.setup.goal);
        Ok(Self {
            findings: Placings::of(replay)?.map(|placing| examiner.examine(&placing)).collect(),
        })
    }

    /// The mistakes, worst first.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes =
            Vec::from_iter(self.findings.iter().filter_map(|it| it.mistake.as_deref()));
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        mistakes
    }

    /// The faults of finesse, worst first.
    pub fn faults(&self) -> Vec<&Fault> {
        let mut faults = Vec::from_iter(self.findings.iter().filter_map(|it| it.fault.as_ref()));
        faults.sort_by_key(|fault| Reverse(fault.cost));
        faults
    }

    /// The indices of the few findings that mattered most, in order of play. Faults of finesse
    /// come in only to fill a short list, and no two of them are about one kind of piece.
    pub fn moments(&self) -> Vec<usize> {
        const MOST: usize = 6;
        const MOST_WITH_FAULTS: usize = 3;
        let mut worst_first = Vec::from_iter(self.findings.iter().enumerate());
        worst_first.sort_by_key(|(_, finding)| Reverse(finding.weight()));
        let (mut moments, mut kinds) = (Vec::new(), Vec::new());
        for (index, finding) in worst_first {
            match (&finding.mistake, &finding.fault) {
                (Some(_), _) if moments.len() < MOST => moments.push(index),
                (None, Some(fault)) if moments.len() < MOST_WITH_FAULTS => {
                    if !kinds.contains(&fault.piece.kind) {
                        kinds.push(fault.piece.kind);
                        moments.push(index);
                    }
                }
                _ => break,
            }
        }
        moments.sort();
        moments
    }

    /// The habits that showed, costliest first.
    pub fn habit_costs(&self) -> Vec<HabitCost> {
        let mut habit_costs = Habit::ALL.map(|habit| HabitCost { habit, count: 0, cost: 0 });
        let mistakes = self.mistakes().into_iter().map(|it| (it.habit(), it.cost));
        for (habit, cost) in
            mistakes.chain(self.faults().iter().map(|it| (Habit::Finesse, it.cost)))
        {
            habit_costs[habit as usize].count += 1;
            habit_costs[habit as usize].cost += u64::from(cost.0);
        }
        habit_costs.sort_by_key(|habit_cost| Reverse(habit_cost.cost));
        habit_costs.into_iter().filter(|it| it.count > 0).collect()
    }
}
