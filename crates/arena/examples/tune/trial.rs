//! What doing better means for each aim, and how sure of it one can be.

use std::fmt;

use minofall_arena::{Budget, Builtin, Exit, Terms, play_alone, play_game};
use minofall_engine::{Goal, Seat};
use minofall_search::{Aim, Bot, Weights};

const PLAYABLE: &str = "the level should be one that these rules start at";

pub struct Trial {
    pub aim: Aim,
    pub nodes: u64,
    /// Without these, the arena's usual rules are played.
    pub terms: Option<Terms>,
}

impl Trial {
    pub fn unit(&self) -> &'static str {
        match self.aim {
            Aim::Attack => "wins a game (from -1 to 1)",
            Aim::Score if self.terms.is_some() => "points a game",
            Aim::Score => "points a piece",
            Aim::Sprint => "keys in 40 lines",
            Aim::Dig => "pieces in 100 rows",
        }
    }

    /// By how much the first weights beat the second, on the same pieces.
    pub fn lead(&self, weights: [&Weights; 2], seed: u64) -> f64 {
        let terms = self.terms(1_000);
        let [mut first, mut second] = weights.map(|weights| {
            let mut bot = Bot::with_weights(terms.rules.clone(), weights.clone());
            bot.set_key_interval(terms.keys.key_interval);
            Builtin::new(bot, Budget::Nodes(self.nodes))
        });
        if self.aim != Aim::Attack {
            return self.merit(&mut first, seed) - self.merit(&mut second, seed);
        }
        match play_game([&mut first, &mut second], &terms, seed).expect(PLAYABLE).winner {
            Some(Seat(0)) => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        }
    }

    fn terms(&self, piece_limit: u32) -> Terms {
        Terms { piece_limit, ..self.terms.clone().unwrap_or(Terms::usual(0)) }
    }

    /// More is better. A lost game counts as one that used all its pieces.
    fn merit(&self, player: &mut Builtin, seed: u64) -> f64 {
        /// A piece costs its keys, and the time of this many more to look at.
        const LOOKING: f64 = 4.0;
        let (goal, piece_limit) = match self.aim {
            Aim::Sprint => (Goal::Lines(40), 200),
            Aim::Dig => (Goal::Dig(100), 400),
            Aim::Score if self.terms.is_some() => (Goal::LastLevel, 2_000),
            Aim::Attack | Aim::Score => (Goal::Lines(u32::MAX), 200),
        };
        let side = play_alone(player, &self.terms(piece_limit), goal, seed).expect(PLAYABLE);
        let pieces = match side.exit {
            Some(Exit::Finished) => side.stats.pieces,
            _ => piece_limit.into(),
        };
        match self.aim {
            Aim::Sprint => {
                let keys_a_piece = side.stats.keys as f64 / side.stats.pieces as f64;
                -(keys_a_piece + LOOKING) * pieces as f64
            }
            Aim::Dig => -(pieces as f64),
            Aim::Score if self.terms.is_some() => side.stats.points as f64,
            Aim::Attack | Aim::Score => side.stats.points as f64 / pieces as f64,
        }
    }
}

/// A mean, give or take its 95 % margin.
pub struct Estimate {
    mean: f64,
    margin: f64,
}

impl Estimate {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }

    pub fn is_surely_positive(&self) -> bool {
        self.mean > self.margin
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.3} ± {:.3}", self.mean, self.margin)
    }
}
