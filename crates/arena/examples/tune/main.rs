//! Tunes the bot's weights by self-play, and keeps the result only if it wins a fresh match.
//!
//!     cargo run --release -p minofall-arena --example tune -- attack crates/search/weights/attack.toml
//!
//! Each trial nudges all the weights at random, plays that bot against the one nudged the
//! opposite way, and moves a little towards whichever did better. One game says almost nothing;
//! thousands find the slope. Search is counted in nodes, so a run can be repeated exactly.

mod trial;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use minofall_engine::Level;
use minofall_search::{Aim, Evaluation, Feature, Weights};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::trial::{Trial, read_evaluation, read_terms};

#[derive(Parser)]
struct Arguments {
    /// attack, score, sprint or dig
    aim: Aim,
    /// The weights to beat. The file is rewritten if they are beaten
    file: PathBuf,
    /// Start from these weights instead. With --trials 0, they are only put to the match
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10_000)]
    trials: u64,
    /// The most games in the deciding match
    #[arg(long, default_value_t = 2_000)]
    games: u64,
    /// Boards searched for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The first game's seed. Each later game has the next
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
    /// A rule file to play, at twelve keys a second. For score, a game is then a whole Marathon
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[arg(long, requires = "rules")]
    level: Option<Level>,
}

fn main() -> Result<()> {
    let Arguments { aim, file, from, trials, games, nodes, seed, rules, level } =
        Arguments::parse();
    let old = read_evaluation(&file)?;
    let start = from.map_or(Ok(old.clone()), |path| read_evaluation(&path))?;
    let trial =
        &Trial { aim, nodes, terms: rules.map(|path| read_terms(&path, level)).transpose()? };
    let new = tune(trial, &reweighted(&old, start.weights), seed, trials);
    print!("{}", new.weights);
    trial.prove([&new, &old], seed + trials..seed + trials + games)?;
    Ok(std::fs::write(&file, new.weights.to_string())?)
}

/// One weight, as a real number while it is being tuned.
struct Knob {
    feature: Feature,
    value: f64,
    /// How far a trial moves it, either way.
    nudge: f64,
    /// The sum of its values over the later part of the run, whose mean is steadier than its last.
    late_sum: f64,
}

/// Weights that are zero stay so, which is how an aim leaves a feature out.
fn tune(trial: &Trial, start: &Evaluation, first_seed: u64, trials: u64) -> Evaluation {
    const TRIALS_A_STEP: u64 = 50;
    /// The share of a nudge that a typical trial earns.
    const RATE: f64 = 0.01;
    let knob = |feature| {
        let value = f64::from(start.weights[feature]);
        Knob { feature, value, nudge: 0.3 * value.abs() + 6.0, late_sum: 0.0 }
    };
    let mut knobs: Vec<Knob> =
        Feature::ALL.into_iter().filter(|&it| start.weights[it] != 0).map(knob).collect();
    let steps = trials / TRIALS_A_STEP;
    let late_steps = steps.div_ceil(3);

    for step in 0..steps {
        let seeds =
            (0..TRIALS_A_STEP).into_par_iter().map(|at| first_seed + step * TRIALS_A_STEP + at);
        let results: Vec<(Vec<f64>, f64)> =
            seeds.map(|seed| try_nudges(trial, start, &knobs, seed)).collect();
        let squares: f64 = results.iter().map(|(_, lead)| lead * lead).sum();
        let typical_lead = (squares / results.len() as f64).sqrt().max(f64::EPSILON);
        for (index, knob) in knobs.iter_mut().enumerate() {
            let pull: f64 = results.iter().map(|(nudges, lead)| nudges[index] * lead).sum();
            knob.value += RATE * pull / typical_lead;
            // It follows the weight, which may be far from where it began.
            knob.nudge = knob.nudge.max(0.3 * knob.value.abs());
            if step + late_steps >= steps {
                knob.late_sum += knob.value;
            }
        }
        eprint!("\r{} of {trials} trials", (step + 1) * TRIALS_A_STEP);
    }
    eprintln!();
    let settled =
        |knob: &Knob| if steps == 0 { knob.value } else { knob.late_sum / late_steps as f64 };
    reweighted(start, weights(&knobs, knobs.iter().map(settled)))
}

/// Random nudges, and by how much the bot that has them beats the bot that has their opposites.
fn try_nudges(trial: &Trial, start: &Evaluation, knobs: &[Knob], seed: u64) -> (Vec<f64>, f64) {
    // Not the game's own stream, or the nudges would go with the pieces.
    let mut chance = SplitMix64::seed_from_u64(!seed);
    let either_way =
        |knob: &Knob| if chance.next_u32() % 2 == 0 { knob.nudge } else { -knob.nudge };
    let nudges: Vec<f64> = knobs.iter().map(either_way).collect();
    let [ahead, behind] = [1.0, -1.0].map(|sign| {
        let values = knobs.iter().zip(&nudges).map(|(knob, nudge)| knob.value + sign * nudge);
        reweighted(start, weights(knobs, values))
    });
    (nudges, trial.lead([&ahead, &behind], seed))
}

fn reweighted(evaluation: &Evaluation, weights: Weights) -> Evaluation {
    Evaluation { general: weights.clone(), weights, network: evaluation.network.clone() }
}

fn weights(knobs: &[Knob], values: impl Iterator<Item = f64>) -> Weights {
    let mut weights = Weights::default();
    for (knob, value) in knobs.iter().zip(values) {
        let rounded = value.round() as i16;
        weights[knob.feature] = if rounded == 0 { value.signum() as i32 } else { rounded.into() };
    }
    weights
}
