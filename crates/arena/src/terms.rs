//! The terms of a game between bots.

use std::sync::Arc;

use minofall_engine::{Game, Goal, KeyPlan, KeyPlanner, Level, Micros, Mode, Move, Ruleset, Setup};

use crate::rules::rules;

/// The rules of a game, and how fast its players press their keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Arc<Ruleset>,
    /// Without one, a game starts at its rules' first level.
    pub level: Option<Level>,
    pub keys: KeyPlanner,
    /// A game is over when each player has placed this many pieces.
    pub piece_limit: u32,
}

impl Terms {
    /// Bots place two pieces a second, so that a garbage delay means what it does between people.
    const TURN: Micros = Micros::from_millis(500);

    /// The arena's [usual rules](rules()), with no limit on the keys.
    pub fn usual(piece_limit: u32) -> Self {
        Self { rules: rules(), level: None, keys: KeyPlanner::INSTANT, piece_limit }
    }

    pub(crate) fn setup(&self, goal: Goal, seed: u64) -> Setup {
        let plain = Setup::new(self.rules.clone(), Mode::Marathon);
        Setup { goal, seed, level: self.level.unwrap_or(plain.level), ..plain }
    }

    /// The same move with its keys started late, so that it takes a whole turn. It stays as it is
    /// if time does not matter, or if the piece would not wait.
    pub(crate) fn fill_the_turn(&self, game: &Game, played: Move, quickest: KeyPlan) -> KeyPlan {
        let sheet = self.rules.sheet();
        let is_timed = sheet.garbage.delay_ms.get() > Micros::ZERO
            || sheet.attack.growth.is_some()
            || sheet.gravity.growth.is_some();
        if !is_timed {
            return quickest;
        }
        let mut later = game.clone();
        later.advance_to(game.now() + (Self::TURN - (quickest.lock.at - game.now())));
        let is_same_piece = later.progress().pieces == game.progress().pieces;
        is_same_piece.then(|| self.keys.plan(&later, played)).flatten().unwrap_or(quickest)
    }
}
