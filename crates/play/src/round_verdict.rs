//! Why a player won or lost a round.

use minofall_coach::review::{Advice, Cost, Review};
use minofall_engine::{Micros, Seat};
use minofall_formats::MatchReplay;

use crate::{BoardSummary, MatchSummary, VersusFigures};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundVerdict<'a> {
    pub has_won: bool,
    pub cause: RoundCause<'a>,
    /// The player's figures, and then those of the winner or of the last opponent to fall.
    pub figures: [VersusFigures; 2],
}

/// What decided a round. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundCause<'a> {
    /// The winner sent so many rows at once, just before the end.
    Spike(u32),
    /// The player made this costly mistake just before losing.
    Mistake(&'a Advice),
    /// The winner attacked faster, mostly by placing more pieces.
    Pace,
    /// The winner attacked faster, mostly by getting more from each piece.
    Efficiency,
    /// The winner attacked no faster, but stayed in longer.
    Endurance,
}

impl RoundCause<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Spike(_) => "spike",
            Self::Mistake(_) => "mistake",
            Self::Pace => "pace",
            Self::Efficiency => "efficiency",
            Self::Endurance => "endurance",
        }
    }
}

impl<'a> RoundVerdict<'a> {
    /// `review` is of the board of that round and seat. There is no verdict on a round that nobody
    /// won, or whose other board cannot be read.
    pub fn of(
        replay: &MatchReplay,
        summary: &MatchSummary,
        (round, seat): (usize, Seat),
        review: &'a Review,
    ) -> Option<Self> {
        let winner = replay.rounds[round].winner?;
        let has_won = winner == seat;
        let rivals = replay.seats().filter(|&it| if has_won { it != seat } else { it == winner });
        let rival =
            rivals.filter_map(|it| summary.board(round, it)).max_by_key(|it| it.figures.time)?;
        let own = summary.board(round, seat)?;
        let (winning, losing) = if has_won { (own, rival) } else { (rival, own) };
        let cause = last_spike(winning, losing)
            .or_else(|| last_mistake(review).filter(|_| !has_won))
            .unwrap_or_else(|| by_figures(winning.figures, losing.figures));
        Some(Self { has_won, cause, figures: [own.figures, rival.figures] })
    }
}

fn last_spike(winner: &BoardSummary, loser: &BoardSummary) -> Option<RoundCause<'static>> {
    /// Half of the usual well.
    const LEAST_ROWS: u32 = 10;
    const WITHIN: Micros = Micros::from_secs(8);
    let end = loser.heights.last()?.at;
    let late = winner.spikes.iter().filter(|it| it.at <= end && end <= it.at + WITHIN);
    late.map(|it| it.rows).max().filter(|&rows| rows >= LEAST_ROWS).map(RoundCause::Spike)
}

/// The first of the last mistakes, as the others mostly follow from it.
fn last_mistake(review: &Review) -> Option<RoundCause<'_>> {
    const LAST_PIECES: u32 = 12;
    const LEAST_COST: Cost = Cost(200);
    let end = review.findings.last()?.piece;
    let late = review.findings.iter().filter(|it| it.piece + LAST_PIECES > end);
    late.filter_map(|it| it.mistake())
        .find(|it| it.cost >= LEAST_COST && it.reason.is_dangerous())
        .map(RoundCause::Mistake)
}

fn by_figures(winner: VersusFigures, loser: VersusFigures) -> RoundCause<'static> {
    const CLEAR_LEAD: f64 = 1.1;
    let lead = |figure: fn(VersusFigures) -> f64| figure(winner) / figure(loser).max(0.01);
    if lead(VersusFigures::attack_per_minute) < CLEAR_LEAD {
        RoundCause::Endurance
    } else if lead(VersusFigures::pieces_per_second) > lead(VersusFigures::attack_per_piece) {
        RoundCause::Pace
    } else {
        RoundCause::Efficiency
    }
}
