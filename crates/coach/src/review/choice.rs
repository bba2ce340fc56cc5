//! What a move is worth to a person, and which moves are worth suggesting.

use std::cmp::Reverse;
use std::sync::Arc;

use minofall_engine::{Game, Goal, Move, Ruleset};
use minofall_search::{Aim, Bot, Fate, Position, Weights};
use minofall_solver::Solver;

use crate::ground::Ground;
use crate::line::Line;
use crate::perfect::{BRIEFLY, perfect_clear};

/// How hard to look. Counting boards, not time, gives every machine the same review.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    nodes: u64,
    width: u16,
}

impl Effort {
    pub const GLANCE: Self = Self { nodes: 30_000, width: 48 };
    pub const LONG_LOOK: Self = Self { nodes: 200_000, width: 192 };
}

/// Where a move leads.
pub(super) struct Prospect {
    /// On the scale of a [`Cost`](super::Cost), from no particular zero.
    pub standing: i32,
    pub fate: Fate,
    /// The best play through the pieces in view, from that move on.
    pub moves: Vec<Move>,
}

/// A move that could be suggested.
pub(super) struct Choice {
    pub prospect: Prospect,
    pub line: Line,
}

pub(super) struct Adviser {
    pub aim: Aim,
    /// Only where a perfect clear pays.
    pub solver: Option<Solver>,
    rules: Arc<Ruleset>,
    bot: Bot,
}

impl Adviser {
    /// The search mends a hole with play that few people could find in time, and so makes light
    /// of it. A move that covers a cell to no purpose is marked down by this much more.
    const UNTIDINESS: i32 = 100;

    pub fn new(rules: &Arc<Ruleset>, goal: Goal) -> Self {
        let aim = Aim::of(goal);
        let weights = match aim {
            Aim::Attack => include_str!("../../weights/versus.toml").parse().expect("it is tested"),
            _ => Weights::of(aim),
        };
        Self {
            aim,
            solver: Solver::new(rules).ok().filter(|_| pays_for_style(aim)),
            rules: rules.clone(),
            bot: Bot::with_weights(rules.clone(), weights),
        }
    }

    /// None where the rules or the stack are beyond the search.
    pub async fn prospect(
        &mut self,
        at: &Position,
        opening: &[Move],
        effort: Effort,
    ) -> Option<Prospect> {
        let outlook = self.bot.outlook(at, opening, effort.width).await?;
        // Each aim's weights have a scale of their own.
        let hole = match self.aim {
            Aim::Sprint => 1_000,
            Aim::Dig => 1_500,
            Aim::Attack | Aim::Score => 2_500,
        };
        let untidiness = if self.is_untidy(at, opening[0]) { Self::UNTIDINESS } else { 0 };
        let standing = outlook.worth * 100 / hole - untidiness;
        Some(Prospect { standing, fate: outlook.fate, moves: outlook.line })
    }

    /// None also if the first move could not be made in `game`.
    pub async fn choice(
        &mut self,
        game: &Game,
        at: &Position,
        opening: &[Move],
        effort: Effort,
    ) -> Option<Choice> {
        let prospect = self.prospect(at, opening, effort).await?;
        Some(Choice { line: Line::flown(game, &prospect.moves)?, prospect })
    }

    /// Every move, in the bot's order.
    pub async fn ranking(&mut self, at: &Position, effort: Effort) -> Vec<Move> {
        self.bot.start(at);
        self.bot.think_in_slices(effort.nodes).await;
        self.bot.suggestions()
    }

    /// A perfect clear if one is in view. Then, the better first, the best move of `ranking` that
    /// can be made, and its best that covers nothing.
    pub async fn choices(
        &mut self,
        game: &Game,
        at: &Position,
        ranking: &[Move],
        effort: Effort,
    ) -> Vec<Choice> {
        let ground = Ground { rules: game.rules(), board: at.board.clone() };
        let can_be_made = |it: &&Move| Line::flown(game, &[**it]).is_some();
        let is_clean = |it: &&Move| ground.covered_by(it.piece).is_empty();
        let best = ranking.iter().find(can_be_made);
        let clean = best.filter(|best| !is_clean(best));
        let clean = clean.and_then(|_| ranking.iter().filter(is_clean).find(can_be_made));
        let mut choices = Vec::new();
        for &first in [best, clean].into_iter().flatten() {
            choices.extend(self.choice(game, at, &[first], effort).await);
        }
        choices.sort_by_key(|it| Reverse((it.prospect.fate, it.prospect.standing)));

        if let Some(moves) =
            self.solver.as_ref().and_then(|it| perfect_clear(it, at, BRIEFLY).ok()?)
        {
            let perfect = self.choice(game, at, &moves, effort).await;
            choices.splice(..0, perfect.filter(|it| it.line.pieces_to_perfect_clear().is_some()));
        }
        choices
    }

    /// Skimming lines off the top has a purpose, and so has the roof of a slot for a T-spin.
    fn is_untidy(&self, at: &Position, Move { piece, .. }: Move) -> bool {
        let ground = Ground { rules: &self.rules, board: at.board.clone() };
        let (after, cleared) = ground.after(piece);
        let is_roof = || {
            pays_for_style(self.aim)
                && after.spin_slot(0).is_some()
                && ground.sealed_by(piece).is_empty()
        };
        cleared.count() == 0 && !ground.covered_by(piece).is_empty() && !is_roof()
    }
}

/// Whether spins, quads and perfect clears are worth more than the lines that they clear.
pub(super) fn pays_for_style(aim: Aim) -> bool {
    matches!(aim, Aim::Attack | Aim::Score)
}
