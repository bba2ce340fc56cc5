//! Judging one placing. Every move gets a quick search, and only those that seem poor get a
//! thorough one.

use std::sync::Arc;

use futures_lite::future::block_on;
use minofall_engine::{FinesseJudge, Game, Goal, Micros, Move, Ruleset};
use minofall_search::{Forecast, Position};

use super::choice::{Adviser, Choice, Effort};
use super::comparison::MoveComparison;
use super::shift_speed::ShiftSpeed;
use super::slip::near_misses;
use super::{Cost, Fault, Finding, Mistake, Placing, Slip};
use crate::line::Line;

/// Judges a game's placings one at a time, from what the player could see.
pub struct Examiner {
    adviser: Adviser,
    finesse: FinesseJudge,
}

impl Examiner {
    pub fn new(rules: &Arc<Ruleset>, goal: Goal) -> Self {
        Self { adviser: Adviser::new(rules, goal), finesse: FinesseJudge::new(rules.clone()) }
    }

    pub fn examine(&mut self, placing: &Placing) -> Finding {
        block_on(self.examine_in_slices(placing))
    }

    pub(crate) async fn examine_in_slices(&mut self, placing: &Placing) -> Finding {
        self.adviser.set_keys(placing.keys);
        let piece = placing.number();
        let fault = self.fault(placing);
        let mut finding = Finding { piece, standing: None, cost: None, mistake: None, fault };
        let Some(position) = Position::of(&placing.game) else { return finding };
        let Some((standing, cost)) = self.examine_quickly(placing, &position).await else {
            return finding;
        };
        finding.standing = standing;
        finding.cost = Some(cost);
        if (cost > Cost::SLIGHT || placing.is_fatal)
            && !is_nearly_over(&placing.game)
            && let Some((cost, mistake)) = self.examine_thoroughly(placing, &position).await
        {
            finding.cost = Some(cost);
            finding.mistake = mistake.map(Box::new);
        }
        finding
    }

    /// The best line from a game as it stands: a perfect clear if one is in view and would pay.
    /// Where the search cannot look ahead it is the one move that the bot would make.
    pub(crate) async fn best_line(&mut self, game: &Game) -> Option<Line> {
        let (position, keys) = (Position::of(game)?, ShiftSpeed::default().keys(game.rules()));
        self.adviser.set_keys(keys);
        let ranking = self.adviser.ranking(&position, Effort::THOROUGH).await;
        let choices = self.adviser.choices(game, &position, &ranking, Effort::THOROUGH).await;
        let searched = choices.into_iter().next().map(|choice| choice.line);
        searched.or_else(|| ranking.iter().find_map(|&first| Line::playable(game, &[first], keys)))
    }

    /// The standing after the move, and roughly what it cost.
    async fn examine_quickly(
        &mut self,
        placing: &Placing,
        position: &Position,
    ) -> Option<(Option<i32>, Cost)> {
        let played = self.adviser.value(position, &[placing.played()], Effort::QUICK).await?;
        let ranking = self.adviser.ranking(position, Effort::QUICK).await;
        let choices = self.adviser.choices(&placing.game, position, &ranking, Effort::QUICK).await;
        let costs = choices.iter().map(|choice| Cost::between(&played, &choice.value));
        Some((
            (played.forecast != Forecast::Lost).then_some(played.standing),
            costs.max().unwrap_or_default(),
        ))
    }

    async fn examine_thoroughly(
        &mut self,
        placing: &Placing,
        position: &Position,
    ) -> Option<(Cost, Option<Mistake>)> {
        let adviser = &mut self.adviser;
        let played = adviser.value(position, &[placing.played()], Effort::THOROUGH).await?;
        let ranking = adviser.ranking(position, Effort::THOROUGH).await;
        let mut choices =
            adviser.choices(&placing.game, position, &ranking, Effort::THOROUGH).await;
        if choices.first().is_some_and(|best| placing.is(best.line.first().what)) {
            return Some((Cost::default(), None));
        }
        // The bot's own move is no mistake, whatever its value. Missing a perfect clear may be.
        if ranking.first().is_some_and(|&best| placing.is(best)) {
            choices.retain(|choice| choice.line.pieces_to_perfect_clear().is_some());
        }
        let gain = |choice: &Choice| Cost::between(&played, &choice.value);
        let cost = choices.iter().map(gain).max().unwrap_or_default();
        if cost < Cost::LEAST_NAMED {
            return Some((cost, None));
        }

        let offers = self.offers(placing, position, &ranking, choices).await;
        // What is offered must be a good move itself, and win back most of the loss.
        let mut offers = offers.into_iter().filter(|(_, offer)| {
            let still_lost = cost.0.saturating_sub(gain(offer).0);
            still_lost < Cost::LEAST_NAMED.0 && still_lost * 3 <= cost.0
        });
        let mistake = offers.find_map(|(slip, Choice { line: better, .. })| {
            let reason =
                MoveComparison::new(&self.adviser, placing, position, &played.moves, &better)
                    .reasons()
                    .find(|reason| cost >= Cost::least_for(reason))?;
            Some(Mistake { placing: placing.clone(), cost, reason, slip, better })
        });
        Some((cost, mistake))
    }

    /// Moves to show in place of the one played. A slip is the plainest explanation, so the moves
    /// that may have been meant come before the `choices` of the search.
    async fn offers(
        &mut self,
        placing: &Placing,
        position: &Position,
        ranking: &[Move],
        choices: Vec<Choice>,
    ) -> Vec<(Option<Slip>, Choice)> {
        let mut offers = Vec::new();
        for (slip, meant) in near_misses(placing, ranking) {
            let choice =
                self.adviser.choice(&placing.game, position, &[meant], Effort::THOROUGH).await;
            offers.extend(choice.map(|choice| (Some(slip), choice)));
        }
        offers.extend(choices.into_iter().map(|choice| (None, choice)));
        offers
    }

    fn fault(&self, placing: &Placing) -> Option<Fault> {
        let verdict = placing.finesse.filter(|verdict| verdict.is_fault())?;
        let piece = placing.lock.piece;
        Some(Fault {
            number: placing.number(),
            board: placing.game.board().clone(),
            piece,
            keys: verdict.used,
            shortest: self.finesse.shortest_way(piece.kind, placing.lock.shape)?.into(),
            cost: Cost::of_keys(verdict.used - verdict.fewest, self.adviser.aim),
        })
    }
}

/// In a game's last moments a tidy stack earns nothing more, which the search does not know.
fn is_nearly_over(game: &Game) -> bool {
    let progress = game.progress();
    match game.goal() {
        Goal::Time(limit) => {
            game.time_played() + Micros::from_secs(3) >= Micros::from_secs(limit.into())
        }
        Goal::LastLevel => {
            game.is_on_last_level() && progress.level_lines + 2 >= progress.level_goal
        }
        _ => false,
    }
}
