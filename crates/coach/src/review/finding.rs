//! What the coach finds of one piece.

use minofall_engine::{Board, KeyPlanner, Lock, Micros};

use super::{BigClear, Cost, Fault, Habit, Placing, Reason, Slip};
use crate::line::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The number of the piece in its game, counted from 1.
    pub piece: u32,
    /// The board before it.
    pub board: Board,
    pub lock: Lock,
    pub time: Micros,
    /// Whether garbage was waiting as it appeared.
    pub is_under_attack: bool,
    /// How good the position is after it, on the scale of [`Cost`] from no particular zero. There
    /// is none if the game is as good as lost, or the placing has no cost.
    pub standing: Option<i32>,
    /// What the move lost, or `None` if the search cannot judge it.
    pub cost: Option<Cost>,
    pub advice: Option<Box<Advice>>,
    pub fault: Option<Fault>,
}

/// A better move, and a reason for it that can be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub placing: Placing,
    /// Otherwise the move was sound, and only passed up a chance of something better.
    pub is_mistake: bool,
    pub cost: Cost,
    pub reason: Reason,
    /// With a slip, the better move is the one that the player seems to have meant.
    pub slip: Option<Slip>,
    pub better: Line,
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

/// The best thing that a better move leads to. `pieces` counts that move too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    PerfectClear {
        pieces: u32,
    },
    Clear {
        clear: BigClear,
        pieces: u32,
    },
    /// The move itself clears these.
    Lines(u32),
    /// None of so many pieces covers a cell.
    CleanStack {
        pieces: u32,
    },
}

impl Finding {
    /// All that can be said without a search.
    pub(super) fn of(placing: &Placing) -> Self {
        Self {
            piece: placing.number(),
            board: placing.game.board().clone(),
            lock: placing.played.lock,
            time: placing.time,
            is_under_attack: placing.game.incoming_rows() > 0,
            standing: None,
            cost: None,
            advice: None,
            fault: placing.fault.clone(),
        }
    }

    pub fn mistake(&self) -> Option<&Advice> {
        self.advice.as_deref().filter(|advice| advice.is_mistake)
    }

    /// How good the move was, or `None` if the search cannot judge it.
    pub fn grade(&self) -> Option<Grade> {
        Some(match self.cost? {
            _ if self.mistake().is_some() => Grade::Mistake,
            _ if self.advice.is_some() => Grade::Weak,
            cost if cost <= Cost::SLIGHT => Grade::Best,
            cost if cost < Cost::FAIR => Grade::Good,
            _ => Grade::Weak,
        })
    }
}

impl Fault {
    pub fn cost(&self) -> Cost {
        Cost::of_keys(self.keys - self.shortest.len() as u32)
    }
}

impl Advice {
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

    /// There is none where the reason has said it already.
    pub fn gain(&self) -> Option<Gain> {
        use Reason::{DropsCombo, ForgetsSpin, MissesClear, MissesPerfectClear, TakesLate};
        let plays = self.better.plays();
        let mut clears =
            (1..).zip(plays).filter_map(|(pieces, play)| Some((BigClear::of(play.clear)?, pieces)));
        let big = clears.find(|&(clear, pieces)| clear.is_worth(pieces));
        let clean = plays.iter().take_while(|play| !play.played.covers_a_cell).count() as u32;
        match (self.better.pieces_to_perfect_clear(), big, plays[0].clear.lines) {
            _ if matches!(
                self.reason,
                MissesClear { .. }
                    | MissesPerfectClear { .. }
                    | DropsCombo { .. }
                    | TakesLate { .. }
            ) =>
            {
                None
            }
            (Some(pieces), ..) => Some(Gain::PerfectClear { pieces }),
            (_, Some((clear, pieces)), _) => Some(Gain::Clear { clear, pieces }),
            _ if self.reason.habit() == Habit::Clears || self.reason == ForgetsSpin => None,
            (.., lines @ 1..) => Some(Gain::Lines(lines)),
            _ if clean as usize == plays.len() => Some(Gain::CleanStack { pieces: clean }),
            _ => (clean > 0).then_some(Gain::CleanStack { pieces: 1 }),
        }
    }

    /// What really followed, for as many pieces as the better line has, or until garbage rose.
    pub fn played_line(&self) -> Option<Line> {
        let Placing { game, sequel, .. } = &self.placing;
        let until_garbage = sequel.split_inclusive(|it| it.rows_risen > 0).next()?;
        let moves = until_garbage.iter().take(self.better.plays().len()).map(|it| it.what());
        Line::playable(game, &Vec::from_iter(moves), KeyPlanner::INSTANT)
    }
}
