//! What a move is worth to a person, and which moves are worth suggesting.

use std::cmp::Reverse;
use std::sync::Arc;

use minofall_engine::{Game, KeyPlanner, Move, Ruleset};
use minofall_search::{Aim, Bot, Evaluation, Forecast, Position};
use minofall_solver::Solver;

use crate::board_facts::BoardFacts;
use crate::line::Line;
use crate::perfect::{QUICK_SOLVE_WORK, perfect_clear};

/// How hard to look. Counting boards, not time, gives every machine the same review.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    nodes: u64,
    width: u16,
}

impl Effort {
    pub const QUICK: Self = Self { nodes: 30_000, width: 48 };
    pub const THOROUGH: Self = Self { nodes: 200_000, width: 192 };
}

/// How good the position is that a move leads to.
pub(super) struct MoveValue {
    /// Its worth on the scale of a [`Cost`](super::Cost). Only differences mean anything.
    pub standing: i32,
    pub forecast: Forecast,
    /// The best play through the pieces in view, from that move on.
    pub moves: Vec<Move>,
}

/// A move that could be suggested.
pub(super) struct Choice {
    pub value: MoveValue,
    pub line: Line,
}

/// Asks the bot and the solver which moves to suggest, and what each is worth.
pub(super) struct Adviser {
    pub aim: Aim,
    /// There is a solver only in modes that reward a perfect clear.
    pub solver: Option<Solver>,
    rules: Arc<Ruleset>,
    bot: Bot,
    /// What a hole costs on the scale of the bot's weights, of which each set has its own.
    hole: i32,
}

impl Adviser {
    /// The search mends a hole with play that few people could find in time, and so makes light
    /// of it. A move that covers a cell to no purpose is marked down by this much more.
    const UNTIDINESS: i32 = 100;

    pub fn new(rules: &Arc<Ruleset>, aim: Aim) -> Self {
        let mut evaluation = Evaluation::hand_made(aim, rules);
        if aim == Aim::Attack {
            evaluation.weights =
                include_str!("../../weights/versus.toml").parse().expect("it is tested");
        }
        let bot = Bot::with_evaluation(rules.clone(), evaluation);
        Self {
            aim,
            solver: Solver::new(rules).ok().filter(|_| pays_for_style(aim)),
            rules: rules.clone(),
            hole: match aim {
                _ if bot.is_general() => 1_000,
                Aim::Sprint => 1_000,
                Aim::Dig => 1_500,
                Aim::Attack | Aim::Score => 2_500,
            },
            bot,
        }
    }

    /// From now on it suggests only moves that can be made at this speed.
    pub fn set_keys(&mut self, keys: KeyPlanner) {
        self.bot.set_key_interval(keys.key_interval);
    }

    /// Values the line that starts with `opening`. Returns `None` if the search cannot play it.
    pub async fn value(
        &mut self,
        at: &Position,
        opening: &[Move],
        effort: Effort,
    ) -> Option<MoveValue> {
        let outlook = self.bot.outlook(at, opening, effort.width).await?;
        let untidiness = if self.is_untidy(at, opening[0]) { Self::UNTIDINESS } else { 0 };
        let standing = outlook.worth * 100 / self.hole - untidiness;
        Some(MoveValue { standing, forecast: outlook.forecast, moves: outlook.line })
    }

    /// Like [`Self::value`], but also returns `None` if a person could not make the first move in
    /// `game`.
    pub async fn choice(
        &mut self,
        game: &Game,
        at: &Position,
        opening: &[Move],
        effort: Effort,
    ) -> Option<Choice> {
        let value = self.value(at, opening, effort).await?;
        Some(Choice { line: Line::playable(game, &value.moves, self.bot.keys())?, value })
    }

    /// Every move, in the bot's order.
    pub async fn ranking(&mut self, at: &Position, effort: Effort) -> Vec<Move> {
        self.bot.start(at);
        self.bot.think_in_slices(effort.nodes).await;
        self.bot.suggestions()
    }

    /// Up to three suggestions. A perfect clear comes first, if one is in view. Then come the best
    /// playable move of `ranking` and the best that covers no cell, the better of them first.
    pub async fn choices(
        &mut self,
        game: &Game,
        at: &Position,
        ranking: &[Move],
        effort: Effort,
    ) -> Vec<Choice> {
        let facts = BoardFacts { rules: game.rules(), board: at.board.clone() };
        let can_be_made = |it: &&Move| Line::playable(game, &[**it], self.bot.keys()).is_some();
        let is_clean = |it: &&Move| facts.covered_by(it.piece).is_empty();
        let best = ranking.iter().find(can_be_made);
        let clean = best.filter(|best| !is_clean(best));
        let clean = clean.and_then(|_| ranking.iter().filter(is_clean).find(can_be_made));
        let mut choices = Vec::new();
        for &first in [best, clean].into_iter().flatten() {
            choices.extend(self.choice(game, at, &[first], effort).await);
        }
        choices.sort_by_key(|it| Reverse((it.value.forecast, it.value.standing)));

        if let Some(moves) =
            self.solver.as_ref().and_then(|it| perfect_clear(it, at, QUICK_SOLVE_WORK).ok()?)
        {
            let perfect = self.choice(game, at, &moves, effort).await;
            choices.splice(..0, perfect.filter(|it| it.line.pieces_to_perfect_clear().is_some()));
        }
        choices
    }

    /// Skimming lines off the top has a purpose, and so has the roof of a slot for a T-spin.
    fn is_untidy(&self, at: &Position, Move { piece, .. }: Move) -> bool {
        let facts = BoardFacts { rules: &self.rules, board: at.board.clone() };
        let (after, cleared) = facts.after(piece);
        let is_roof = || {
            pays_for_style(self.aim)
                && after.spin_slot(0).is_some()
                && facts.sealed_by(piece).is_empty()
        };
        cleared.count() == 0 && !facts.covered_by(piece).is_empty() && !is_roof()
    }
}

/// Whether spins, quads and perfect clears are worth more than the lines that they clear.
pub(super) fn pays_for_style(aim: Aim) -> bool {
    matches!(aim, Aim::Attack | Aim::Score)
}
