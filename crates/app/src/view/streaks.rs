//! The counters that stand beside the well for as long as a streak lasts.

use minofall_engine::rules::Formula;
use minofall_engine::{Game, Goal};

use crate::words::Words;

/// The words for each streak that is running, and that the rules pay for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// The second difficult clear in a row is the first back-to-back.
    pub back_to_back: Option<String>,
    /// The rows that ending the back-to-back chain would send.
    pub surge: Option<String>,
    /// The second clear in a row is a combo of 1.
    pub combo: Option<String>,
}

impl Streaks {
    pub(crate) fn new(game: &Game, words: &Words) -> Self {
        let counter = |key, count: u32, is_paid: bool| {
            (is_paid && count > 0).then(|| words.with(key, [("count", count)]))
        };
        let streak = game.streak();
        let chain = streak.difficult.saturating_sub(1);
        Self {
            back_to_back: counter("streak-back-to-back", chain, pays_for_chain(game)),
            surge: counter("streak-surge", game.surge_rows(), true),
            combo: counter("clear-combo", streak.clears.saturating_sub(1), pays_for_combo(game)),
        }
    }
}

/// A match pays in attack, and any other game in points.
fn pays_for_chain(game: &Game) -> bool {
    let sheet = game.rules().sheet();
    let bonus = match game.goal() {
        Goal::Versus => sheet.attack.back_to_back.get(),
        _ => sheet.scoring.back_to_back_percent.get(),
    };
    bonus > 0 || sheet.attack.surge_from.is_some()
}

fn pays_for_combo(game: &Game) -> bool {
    /// No list in a rule file is longer.
    const LONGEST_TABLE: u32 = 100;
    let (attack, scoring) = (&game.rules().sheet().attack, &game.rules().sheet().scoring);
    match game.goal() {
        Goal::Versus => {
            attack.combo_multiplies || (1..LONGEST_TABLE).any(|combo| attack.combo.at(combo) > 0)
        }
        _ => scoring.combo.get() > 0 || scoring.formula == Formula::Product,
    }
}
