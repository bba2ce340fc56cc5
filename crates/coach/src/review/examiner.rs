//! Judging one placing. Every move gets a quick search, and only those that seem poor get a
//! thorough one.

use std::sync::Arc;

use futures_lite::future::block_on;
use minofall_engine::{Game, Goal, Micros, Move, Ruleset, Spin};
use minofall_search::{Aim, Forecast, Position};

use super::choice::{Adviser, Choice, Effort, MoveValue, pays_for_style};
use super::combo::{Hand, longest_combo};
use super::comparison::MoveComparison;
use super::hindsight::excuses;
use super::shift_speed::ShiftSpeed;
use super::slip::near_misses;
use super::{Advice, BigClear, Cost, Finding, Placing, Reason, Slip};
use crate::board_facts::BoardFacts;
use crate::line::Line;

/// Judges a game's placings one at a time.
pub struct Examiner {
    adviser: Adviser,
    /// A beginner is advised to keep a clean stack with straight drops, whatever pays best.
    plain_adviser: Adviser,
}

impl Examiner {
    pub fn new(rules: &Arc<Ruleset>, goal: Goal) -> Self {
        let aim = Aim::of(goal);
        let plain_aim = if pays_for_style(aim) { Aim::Sprint } else { aim };
        Self { adviser: Adviser::new(rules, aim), plain_adviser: Adviser::new(rules, plain_aim) }
    }

    pub fn examine(&mut self, placing: &Placing) -> Finding {
        block_on(self.examine_in_slices(placing))
    }

    pub(crate) async fn examine_in_slices(&mut self, placing: &Placing) -> Finding {
        let mut finding = Finding::of(placing);
        let Some(position) = Position::of(&placing.game) else { return finding };
        let mut inquiry = Inquiry::new(&mut self.adviser, placing, position);
        let Some(Glance { standing, cost: rough_cost, spin }) = inquiry.look_quickly().await else {
            return finding;
        };
        finding.standing = standing;

        let is_doubtful = rough_cost > Cost::SLIGHT || placing.is_fatal;
        let (cost, advice) = if placing.is_in_opener || is_nearly_over(&placing.game) {
            (Cost::default(), None)
        } else if placing.repertoire.is_beginner {
            let can_hold = inquiry.position.can_hold && placing.repertoire.holds;
            let position = Position { can_hold, ..inquiry.position };
            let mut plain = Inquiry::new(&mut self.plain_adviser, placing, position);
            let is_doubtful = is_doubtful || placing.played.covers_a_cell;
            let verdict = if is_doubtful { plain.look_thoroughly().await } else { None };
            // Every player's accuracy is on one scale, so the cost is not the plain adviser's.
            (rough_cost, verdict.and_then(|(_, advice)| advice))
        } else if let Some(advice) = inquiry.dropped_combo() {
            (advice.cost.max(rough_cost), Some(advice))
        } else {
            let verdict = if is_doubtful { inquiry.look_thoroughly().await } else { None };
            let (cost, advice) = verdict.unwrap_or((rough_cost, None));
            (cost, advice.or(spin))
        };
        Finding { cost: Some(cost), advice: advice.map(Box::new), ..finding }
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
}

/// What a quick search finds of a move.
struct Glance {
    standing: Option<i32>,
    cost: Cost,
    /// A T-spin that it passed up.
    spin: Option<Advice>,
}

/// The questions about one placing.
struct Inquiry<'a> {
    adviser: &'a mut Adviser,
    placing: &'a Placing,
    position: Position,
}

impl<'a> Inquiry<'a> {
    fn new(adviser: &'a mut Adviser, placing: &'a Placing, position: Position) -> Self {
        adviser.set_keys(placing.keys);
        Self { adviser, placing, position }
    }

    /// What the move is worth, every move in the bot's order, and the moves to suggest.
    async fn search(&mut self, effort: Effort) -> Option<(MoveValue, Vec<Move>, Vec<Choice>)> {
        let Self { adviser, placing, position } = self;
        let played = adviser.value(position, &[placing.played.what()], effort).await?;
        let ranking = adviser.ranking(position, effort).await;
        let choices = adviser.choices(&placing.game, position, &ranking, effort).await;
        Some((played, ranking, choices))
    }

    async fn look_quickly(&mut self) -> Option<Glance> {
        let (played, _, choices) = self.search(Effort::QUICK).await?;
        let costs = choices.iter().map(|choice| Cost::between(&played, &choice.value));
        Some(Glance {
            standing: (played.forecast != Forecast::Lost).then_some(played.standing),
            cost: costs.max().unwrap_or_default(),
            spin: choices.into_iter().find_map(|it| self.spin_passed_up(&played, it.line)),
        })
    }

    async fn look_thoroughly(&mut self) -> Option<(Cost, Option<Advice>)> {
        let placing = self.placing;
        let (played, ranking, mut choices) = self.search(Effort::THOROUGH).await?;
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

        // What is offered must be a good move itself, and win back most of the loss.
        let wins_it_back = |offer: &Choice| {
            let still_lost = cost.0.saturating_sub(gain(offer).0);
            still_lost < Cost::LEAST_NAMED.0 && still_lost * 3 <= cost.0
        };
        let (mut chance, mut is_excused) = (None, false);
        for (slip, offer) in self.offers(&ranking, choices).await {
            if !wins_it_back(&offer) || !self.suits_the_player(&offer.line) {
                continue;
            }
            let better = &offer.line;
            let comparison =
                MoveComparison::new(self.adviser, placing, &self.position, &played.moves, better);
            for reason in comparison.reasons() {
                let is_mistake = cost >= Cost::least_for(&reason);
                let is_spin = matches!(reason, Reason::MissesClear { clear, .. } if clear > BigClear::SpinSingle);
                if excuses(placing, self.adviser.aim, &reason, cost, better) {
                    is_excused = true;
                    // A plan is not then faulted for the look of the surface that it needed.
                    if reason.is_about_covering() {
                        return Some((Cost::SLIGHT, None));
                    }
                } else if is_mistake || is_spin {
                    let (placing, better, slip) =
                        (placing.clone(), better.clone(), slip.filter(|_| is_mistake));
                    let advice = Advice { placing, is_mistake, cost, reason, slip, better };
                    if is_mistake {
                        return Some((cost, Some(advice)));
                    }
                    chance.get_or_insert(advice);
                }
            }
        }
        Some((if is_excused && chance.is_none() { Cost::SLIGHT } else { cost }, chance))
    }

    /// A beginner is shown only straight drops that cover nothing.
    fn suits_the_player(&self, line: &Line) -> bool {
        let first = line.first().played;
        !self.placing.repertoire.is_beginner || (first.lock.open_to_sky && !first.covers_a_cell)
    }

    /// Moves to show in place of the one played. A slip is the plainest explanation, so the moves
    /// that may have been meant come before the `choices` of the search.
    async fn offers(
        &mut self,
        ranking: &[Move],
        choices: Vec<Choice>,
    ) -> Vec<(Option<Slip>, Choice)> {
        let mut offers = Vec::new();
        for (slip, meant) in near_misses(self.placing, ranking) {
            let choice = self
                .adviser
                .choice(&self.placing.game, &self.position, &[meant], Effort::THOROUGH)
                .await;
            offers.extend(choice.map(|choice| (Some(slip), choice)));
        }
        offers.extend(choices.into_iter().map(|choice| (None, choice)));
        offers
    }

    /// The search's weights favour spins and quads, so a combo is followed up on its own.
    fn dropped_combo(&self) -> Option<Advice> {
        const FEWEST_CLEARS: u32 = 3;
        let clears = self.position.streak.clears;
        if clears < FEWEST_CLEARS
            || !pays_for_style(self.adviser.aim)
            || self.placing.played.lock.clear.lines > 0
        {
            return None;
        }
        let moves = longest_combo(&self.facts(), Hand::of(&self.position));
        let line = Line::playable(&self.placing.game, &moves, self.placing.keys)?;
        let more = line.plays().len() as u32;
        let advice = self.chance(Reason::DropsCombo { clears, more }, line, more);
        let Advice { placing, cost, reason, better, .. } = &advice;
        let is_mistake = *cost >= Cost::least_for(reason)
            && !excuses(placing, self.adviser.aim, reason, *cost, better);
        is_mistake.then_some(Advice { is_mistake, ..advice })
    }

    /// A player who makes no T-spins is shown those that were near, however well their own move
    /// turned out.
    fn spin_passed_up(&self, played: &MoveValue, line: Line) -> Option<Advice> {
        const FURTHEST: u32 = 4;
        let mut clears =
            (1..=FURTHEST).zip(line.plays()).map(|(at, it)| (at, BigClear::of(it.clear)));
        let (pieces, clear) = clears.find(|(_, clear)| *clear > Some(BigClear::SpinSingle))?;
        let is_still_there =
            played.moves.iter().take(pieces as usize).any(|it| it.spin == Spin::Full);
        let is_shown = !self.placing.repertoire.spins
            && pays_for_style(self.adviser.aim)
            && self.placing.played.lock.clear.lines < 4
            && !is_still_there;
        let reason = Reason::MissesClear { clear: clear?, pieces };
        is_shown.then(|| self.chance(reason, line, pieces))
    }

    /// A chance that is worth the attack of the first so many pieces of a line.
    fn chance(&self, reason: Reason, better: Line, pieces: u32) -> Advice {
        let attack = better.played().iter().take(pieces as usize).map(|it| it.lock.attack).sum();
        let (placing, cost) = (self.placing.clone(), Cost::of_attack(attack));
        Advice { placing, is_mistake: false, cost, reason, slip: None, better }
    }

    fn facts(&self) -> BoardFacts<'a> {
        BoardFacts { rules: self.placing.game.rules(), board: self.position.board.clone() }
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
