//! What doing better means for each aim, and how sure of it one can be.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use minofall_arena::{Budget, Builtin, Exit, SequentialTest, Terms, play_alone, play_game};
use minofall_engine::rules::RuleFile;
use minofall_engine::{Goal, KeyPlanner, Level, Seat};
use minofall_search::{Aim, Bot, Evaluation, Network, Weights};
use rayon::prelude::*;

const PLAYABLE: &str = "the level should be one that these rules start at";

pub struct Trial {
    pub aim: Aim,
    pub nodes: u64,
    /// Without these, the arena's usual rules are played.
    pub terms: Option<Terms>,
}

impl Trial {
    /// Plays on fresh seeds until it is sure, and fails unless the first evaluation is the better.
    pub fn prove(&self, evaluations: [&Evaluation; 2], seeds: Range<u64>) -> Result<()> {
        const GAMES_AT_ONCE: usize = 20;
        let mut test = SequentialTest::default();
        for seeds in Vec::from_iter(seeds).chunks(GAMES_AT_ONCE) {
            let leads: Vec<f64> =
                seeds.par_iter().map(|&seed| self.lead(evaluations, seed)).collect();
            leads.into_iter().for_each(|lead| test.add(lead));
            if test.verdict().is_some() {
                break;
            }
        }
        eprintln!("{test} {}", self.unit());
        if test.verdict() != Some(true) {
            bail!("that is no sure gain, so nothing is replaced");
        }
        Ok(())
    }

    fn unit(&self) -> &'static str {
        match self.aim {
            Aim::Attack => "wins a game (from -1 to 1)",
            Aim::Score if self.terms.is_some() => "points a game",
            Aim::Score => "points a piece",
            Aim::Sprint => "keys in 40 lines",
            Aim::Dig => "pieces in 100 rows",
        }
    }

    /// By how much the first evaluation beats the second, on the same pieces.
    pub fn lead(&self, evaluations: [&Evaluation; 2], seed: u64) -> f64 {
        let terms = self.terms(1_000);
        let [mut first, mut second] = evaluations.map(|evaluation| {
            let mut bot = Bot::with_evaluation(terms.rules.clone(), evaluation.clone());
            bot.set_key_interval(terms.keys.key_interval);
            let player = Builtin::new(bot, Budget::Nodes(self.nodes));
            if self.terms.is_some() { player } else { player.blind_to_garbage() }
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

/// The terms for a rule file, at a person's key rate.
pub fn read_terms(path: &Path, level: Option<Level>) -> Result<Terms> {
    let name = || path.display().to_string();
    let text = std::fs::read_to_string(path).with_context(name)?;
    let rules = RuleFile::parse(&text).with_context(name)?.rules;
    Ok(Terms { rules, level, keys: KeyPlanner::HUMAN, piece_limit: 0 })
}

/// The weights in a file, and the network of the same name if there is one.
pub fn read_evaluation(path: &Path) -> Result<Evaluation> {
    let name = || path.display().to_string();
    let weights: Weights =
        std::fs::read_to_string(path).with_context(name)?.parse().with_context(name)?;
    let network = std::fs::read(path.with_extension("network")).ok().map(|bytes| {
        Network::from_bytes(&bytes)
            .with_context(|| format!("the network beside {} is damaged", name()))
    });
    // The rules decide which of the two searches plays.
    Ok(Evaluation {
        general: weights.clone(),
        weights,
        network: network.transpose()?.map(Arc::new),
    })
}
