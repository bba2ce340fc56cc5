//! A review as JSON.

use minofall_coach::review::{self, Fault, Habit, Slip};
use minofall_engine::{Cell, Facing, Letter, Mode, Move, Ruleset, Spin, Step};
use minofall_formats::{Name, write_board};
use serde::Serialize;

use super::Report;

#[derive(Serialize)]
pub struct Review<'a> {
    mode: Mode,
    rules: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<usize>,
    pieces: u32,
    /// How many of them the search could judge.
    judged: usize,
    summary: String,
    habit: Option<Habit>,
    mistakes: Vec<Mistake>,
    /// The standing after each piece.
    standing: Vec<Option<i32>>,
}

#[derive(Serialize)]
struct Mistake {
    piece: u32,
    kind: Habit,
    slip: Option<Slip>,
    cost: u32,
    why: String,
    board: Vec<String>,
    played: Placed,
    better: Placed,
    /// What follows the better move.
    then: Vec<Placed>,
}

#[derive(Serialize)]
struct Placed {
    kind: Letter,
    facing: Facing,
    cells: Vec<Cell>,
    spin: Spin,
    /// The number of keys, given only for a fault of finesse.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

impl<'a> Review<'a> {
    pub fn of(report: &'a Report) -> Self {
        let Report { replay, board, review, words } = report;
        let rules = &replay.setup.rules;
        let mistakes = review.mistakes().into_iter().map(|it| Mistake::of(it, report));
        let faults = review.faults().into_iter().map(|it| Mistake::of_finesse(it, report));
        let mut standing = vec![None; replay.ending.pieces() as usize];
        review.findings.iter().for_each(|it| standing[it.piece as usize - 1] = it.standing);
        Self {
            mode: replay.mode,
            rules: &replay.rules_name,
            player: board.as_ref().map(|(name, _)| name),
            round: board.as_ref().map(|&(_, round)| round),
            pieces: replay.ending.pieces(),
            judged: review.findings.iter().filter(|it| it.cost.is_some()).count(),
            summary: words.summary(review, rules).join(" "),
            habit: review.habit_costs().first().map(|it| it.habit),
            mistakes: mistakes.chain(faults).collect(),
            standing,
        }
    }
}

impl Mistake {
    fn of(mistake: &review::Mistake, report: &Report) -> Self {
        let placing = &mistake.placing;
        let rules = &report.replay.setup.rules;
        Self {
            piece: placing.number(),
            kind: mistake.habit(),
            slip: mistake.slip,
            cost: mistake.cost.0,
            why: report.words.mistake(mistake),
            board: write_board(placing.game.board(), rules),
            played: Placed::of(placing.played(), rules),
            better: Placed::of(mistake.better.first().what, rules),
            then: mistake.better.plays()[1..].iter().map(|it| Placed::of(it.what, rules)).collect(),
        }
    }

    fn of_finesse(fault: &Fault, report: &Report) -> Self {
        let rules = &report.replay.setup.rules;
        let placed = || Placed::of(Move { piece: fault.piece, spin: Spin::None }, rules);
        let name = |step: &Step| match step {
            Step::Slide(_) => format!("hold {}", step.key()),
            _ => step.key().to_string(),
        };
        let keys = fault.shortest.len() as u32;
        let steps = fault.shortest.iter().map(name).collect();
        Self {
            piece: fault.number,
            kind: Habit::Finesse,
            slip: None,
            cost: fault.cost.0,
            why: report.words.fault(fault, rules),
            board: write_board(&fault.board, rules),
            played: Placed { keys: Some(fault.keys), ..placed() },
            better: Placed { keys: Some(keys), steps: Some(steps), ..placed() },
            then: Vec::new(),
        }
    }
}

impl Placed {
    fn of(Move { piece, spin }: Move, rules: &Ruleset) -> Self {
        let (kind, cells) = (rules.piece(piece.kind).letter, rules.shape(piece).cells().collect());
        Self { kind, facing: piece.facing, cells, spin, keys: None, steps: None }
    }
}
